"""Whose ears a screen reader reaches. Until someone confirms an earphone, it is the whole room's."""

from collections.abc import Callable, Sequence

from voice_host.languages import Language
from voice_host.languages.lines import Lines
from voice_host.rules import Audience, Crowd
from voice_host.screens.terminal.keys import find_name, numbered_list, yes_or_no


class Earphone:
    def __init__(self, language: Language, labels: Lines, write: Callable[[str], None]) -> None:
        self.audience: Audience = Crowd.ROOM
        self.opened = False
        self._language = language
        self._labels = labels
        self._write = write
        self._attended = False
        self._question: Callable[[str, Sequence[str]], bool] | None = None

    def open(self, attended: bool) -> None:
        """Piped lines are speech, so only a person at the keyboard is asked."""
        self.opened, self._attended = True, attended
        self._write(self._labels("terminal.earphone.ask" if attended else "terminal.earphone.off"))
        self._question = self._whether if attended else None

    def answers(self, line: str, players: Sequence[str]) -> bool:
        """Whether the line was the answer to a question about the earphone."""
        return self._question is not None and self._question(line, players)

    def put_on(self, who: str, players: Sequence[str]) -> None:
        """Whoever wore it last may have handed it on, so a name that fits nobody leaves it off."""
        self.audience, self._question = Crowd.ROOM, None
        if not who and self._attended:
            self.open(attended=True)
        else:
            self._who(who, players)

    def take_off(self) -> None:
        self.audience, self._question = Crowd.ROOM, None
        self._write(self._labels("terminal.earphone.off"))

    def follow(self, players: Sequence[str]) -> None:
        """The wearer may have left or been renamed."""
        if isinstance(self.audience, str) and self.audience not in players:
            self.take_off()

    def _whether(self, line: str, players: Sequence[str]) -> bool:
        worn = yes_or_no(line, self._language)
        if worn and players:
            self._question = self._who
            self._write(self._labels("terminal.earphone.who", names=numbered_list(self._wearers(players))))
        else:
            # Left open, the question would take a later "yes" that was meant for the host.
            self.take_off()
        return worn is not None

    def _who(self, line: str, players: Sequence[str]) -> bool:
        if line not in players and yes_or_no(line, self._language) is False:
            self.take_off()
            return True
        name = find_name(line, self._wearers(players))
        self.audience, self._question = name if name in players else Crowd.TABLE, None
        self._write(self._labels("terminal.earphone.on", name=name))
        return True

    def _wearers(self, players: Sequence[str]) -> list[str]:
        return [*players, self._labels("terminal.earphone.onlooker")]
