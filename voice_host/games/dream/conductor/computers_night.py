"""A night on which a computer dreams, so that whatever people say is a hint, a phrase or talk."""

from collections.abc import Mapping

from voice_host.games.dream.conductor.dreaming import Dreaming
from voice_host.games.dream.conductor.night import NightScene
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.judge import Cued, Hinted, Talked
from voice_host.hearing.ear import Utterance
from voice_host.host.intents import Action, Intent, Reply
from voice_host.languages.phrases import Meaning
from voice_host.referee.rulings import Reason, Ruling, Verdict

_ONLY_FOR_A_PERSON = (DreamIntent.GUESS, DreamIntent.WAS_GUESS, DreamIntent.WAS_HINT, Reply.YES)


class ComputersNight(NightScene):
    help_line = "dream.bot.help"
    _dreaming: Dreaming

    def __init__(self, table: DreamTable) -> None:
        self._dreaming = Dreaming(table)
        super().__init__(table)

    def enter(self, again: bool) -> None:
        super().enter(again)
        self._dreaming.follow()

    def moved(self) -> None:
        super().moved()
        self._dreaming.follow()

    def senses(self, named: bool) -> Mapping[str, Intent]:
        senses = super().senses(named)
        return {label: intent for label, intent in senses.items() if intent not in _ONLY_FOR_A_PERSON}

    def act(self, action: Action) -> None:
        if action.intent is DreamIntent.NEXT_CARD:
            self._dreaming.hurry()
        elif action.intent not in _ONLY_FOR_A_PERSON and not (
            self._after_bell and action.intent is DreamIntent.PASS
        ):
            super().act(action)

    def _read(self, said: Utterance) -> tuple[int, Meaning[DreamIntent] | Cued | Hinted | Talked]:
        table, card = self.table, self._card_at(said.start)
        reading = table.judge.read(
            table.card(card), said.heard, table.state.players, by_another=True, brief=self._is_brief(said)
        )
        if isinstance(reading, Cued):
            self.stage.aside("dream.dreamer_is", name=table.night.dreamer)
            return card, Talked(Ruling(Verdict.LEGAL, Reason.TABLE_TALK))
        return card, reading
