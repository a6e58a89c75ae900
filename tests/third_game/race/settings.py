from voice_host.settings import Section


class RaceSettings(Section):
    long_goal: int = 9


SECTION = RaceSettings
