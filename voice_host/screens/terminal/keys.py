"""What can be done from the keyboard: by a key at the table, and by a /command in either mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_host.errors import UserError
from voice_host.files.text import quoted
from voice_host.host.conductor import Action
from voice_host.host.host import Board
from voice_host.languages.lines import Lines
from voice_host.screens.terminal.answers import numbered_list, split_names

# In words.
_LONGEST_COMMAND = 3


@dataclass(frozen=True)
class Key:
    """Its label is `terminal.key.NAME`. Its command is that label without spaces, or its name."""

    name: str
    # "enter", "space", "tab", "escape", "up", "down", "left", "right" or "c-" and a letter. None of these
    # types anything, whatever the input method. Without one, there is only the command.
    press: str | None = None
    # Given what was typed after the command. It may raise UserError. By default, the action of that name.
    do: Callable[[str], Action | None] | None = None
    # Whether it is worth a place at the foot of the screen.
    shown: bool = True
    # The label `terminal.takes.TAKES` says what may follow the command.
    takes: str = ""

    def action(self, rest: str = "") -> Action | None:
        return self.do(rest) if self.do else Action(self.name)

    def label(self, labels: Lines) -> str:
        return labels(f"terminal.key.{self.name}")

    def command(self, labels: Lines) -> str:
        return "/" + _squeezed(self.label(labels))

    def usage(self, labels: Lines) -> str:
        return self.command(labels) + (" " + labels(f"terminal.takes.{self.takes}") if self.takes else "")


def common_keys(board: Board) -> list[Key]:
    if board.confirming_quit:
        return [Key("yes", "c-y"), Key("no", "c-n"), Key("no", "escape", shown=False), Key("quit", "c-q")]
    return [
        Key("resume" if board.paused else "pause", "c-p"),
        Key("undo", "c-z"),
        Key("repeat", "c-r", shown=False),
        *map(Key, ("scores", "time", "whose_turn", "rules", "help", "faster", "slower", "louder", "quieter")),
        Key("quit", "c-q", shown=False),
    ]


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
                return key.action(" ".join(words[count:]))
    raise UserError(labels("terminal.no_command", command=quoted("/" + "".join(words[:1]))))


def find_name(text: str, names: Sequence[str], labels: Lines) -> str:
    """By the whole name, its start, or its number in the list."""
    text = " ".join(text.split()).casefold()
    whole = [name for name in names if name.casefold() == text]
    numbered = [name for number, name in enumerate(names, 1) if str(number) == text]
    found = whole or numbered or [name for name in names if text and name.casefold().startswith(text)]
    if len(found) != 1:
        raise UserError(labels("terminal.no_name", names=numbered_list(names)))
    return found[0]


def reseating(text: str, seated: Sequence[str], labels: Lines) -> Action:
    """From the new circle as typed, where OLD=NEW renames a player."""
    players, renamed = [], []
    for entry in split_names(text):
        old, equals, new = entry.partition("=")
        if equals and entry not in seated:
            entry = " ".join(new.split())
            renamed.append((find_name(old, seated, labels), entry))
        # Another spelling would be another player, with no points.
        players.append(
            entry if equals else next((n for n in seated if n.casefold() == entry.casefold()), entry)
        )
    if not players or not all(players):
        raise UserError(f"{labels('terminal.seated', names=', '.join(seated))} {labels('terminal.seats')}")
    return Action("reseat", players=tuple(players), renamed=tuple(renamed))


def _squeezed(text: str) -> str:
    return "".join(char for char in text.casefold() if char.isalnum())
