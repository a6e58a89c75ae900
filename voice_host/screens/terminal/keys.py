"""What can be done from the keyboard: by a key at the table, and by a /command in either mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voice_host import languages
from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.host.board import Board
from voice_host.host.intents import TYPED, Action, Command, Intent, Reply
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.setup import split_names
from voice_host.languages.lines import Lines, Message

# In words.
_LONGEST_COMMAND = 3


@dataclass(frozen=True)
class Key:
    """Its label is `terminal.key.NAME`. Its command is that label without spaces, or its name."""

    name: str
    # "enter", "space", "tab", "escape", "up", "down", "left", "right" or "c-" and a letter. None of these
    # types anything, whatever the input method. Without one, there is only the command.
    press: str | None = None
    # Given what was typed after the command. It may raise UserError.
    do: Callable[[str], Action | None] = lambda rest: None
    # Whether it is worth a place at the foot of the screen.
    shown: bool = True
    # The label `terminal.takes.TAKES` says what may follow the command.
    takes: str = ""

    @classmethod
    def of(
        cls,
        intent: Intent,
        do: Callable[[str], Action | None] | None = None,
        shown: bool = True,
        takes: str = "",
    ) -> "Key":
        """On the key that the intent declares. By default it simply sends the intent."""
        press = None if intent.use.key == TYPED else intent.use.key
        return cls(intent, press, do or (lambda rest: Action(intent)), shown, takes)

    def label(self, labels: Lines) -> str:
        return labels(f"terminal.key.{self.name}")

    def command(self, labels: Lines) -> str:
        return "/" + _squeezed(self.label(labels))

    def usage(self, labels: Lines) -> str:
        return self.command(labels) + (" " + labels(f"terminal.takes.{self.takes}") if self.takes else "")


def common_keys(board: Board) -> list[Key]:
    if board.confirming_quit:
        escape = replace(Key.of(Reply.NO, shown=False), press="escape")
        another = [Key.of(KitchenIntent.OTHER_GAME)] if board.stays and not board.between_games else []
        return [*map(Key.of, Reply), escape, *another, Key.of(Command.QUIT)]
    keyed = [each for each in Command if each.use.key and each not in (Command.PAUSE, Command.RESUME)]
    if board.between_games:
        offers = (Key.of(each) for each in board.intents if each.use.key)
        return [
            *offers,
            *(Key.of(each, shown=each is Command.QUIT) for each in keyed if each.use.between_games),
        ]
    if not board.may_deal_again:
        keyed.remove(Command.NEW_DEAL)
    keys = [Key.of(Command.RESUME if board.paused else Command.PAUSE)]
    keys += [Key.of(each, shown=each is Command.UNDO) for each in keyed]
    keys.append(_about_a_player(Command.LEAVE, board.players))
    return [*keys, _about_a_player(Command.REJOIN, board.absent)] if board.absent else keys


def _about_a_player(intent: Intent, names: Sequence[str]) -> Key:
    return Key.of(intent, lambda who: Action(intent, players=(find_name(who, names),)), False, "name")


def key_name(press: str, labels: Lines) -> str:
    if press.startswith("c-"):
        return "^" + press[2:].upper()
    return labels(f"terminal.press.{press}")


def is_command(line: str) -> bool:
    return line.lstrip().startswith(("/", "／"))


def run_command(line: str, keys: Sequence[Key], labels: Lines) -> Action | None:
    """A command of several words may be typed with its spaces or without."""
    words = line.strip()[1:].split()
    for count in range(min(len(words), _LONGEST_COMMAND), 0, -1):
        typed = "".join(words[:count]).casefold()
        for key in keys:
            if typed in (key.command(labels)[1:], _squeezed(key.name)):
                return key.do(" ".join(words[count:]))
    raise UserError(Message("terminal.no_command", command=quoted("/" + "".join(words[:1]))))


def numbered_list(names: Sequence[str]) -> str:
    return ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))


def yes_or_no(text: str, language: languages.Language) -> bool | None:
    """In the party's language or in English, since the keyboard may be set to either."""
    text = text.strip().casefold()
    for each in (language, languages.load("en")):
        for reply in Reply:
            if text in each.labels(f"terminal.short_{reply}").split():
                return reply is Reply.YES
        if meaning := each.phrases.menu(Reply).match(text):
            return meaning.intent is Reply.YES
    return None


def find_name(text: str, names: Sequence[str]) -> str:
    """By the whole name, its start, or its number in the list."""
    text = " ".join(text.split()).casefold()
    whole = [name for name in names if name.casefold() == text]
    numbered = [name for number, name in enumerate(names, 1) if str(number) == text]
    found = whole or numbered or [name for name in names if text and name.casefold().startswith(text)]
    if len(found) != 1:
        raise UserError(Message("terminal.no_name", names=numbered_list(names)))
    return found[0]


def reseating(text: str, seated: Sequence[str]) -> Action:
    """From the new circle as typed, where OLD=NEW renames a player."""
    players, renamed = [], []
    for entry in split_names(text):
        old, equals, new = entry.partition("=")
        if equals and entry not in seated:
            entry = " ".join(new.split())
            renamed.append((find_name(old, seated), entry))
        # Another spelling would be another player, with no points.
        players.append(
            entry if equals else next((n for n in seated if n.casefold() == entry.casefold()), entry)
        )
    if not players or not all(players):
        raise UserError(Message("terminal.seated", names=", ".join(seated), how=Message("terminal.seats")))
    return Action(Command.RESEAT, players=tuple(players), renamed=tuple(renamed))


def _squeezed(text: str) -> str:
    return "".join(char for char in text.casefold() if char.isalnum())
