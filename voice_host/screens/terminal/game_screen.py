"""How a game looks in the terminal, and keeping the host from hurrying on while someone is at work there."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache

from voice_host import registry
from voice_host.host.board import Board
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.languages.lines import Lines
from voice_host.rules import Audience
from voice_host.screens.terminal.keys import Key
from voice_host.screens.terminal.page import Page, Part

Facts = dict[Hashable, str]
# Well inside the shortest wait that this has to outlast, which is eight seconds.
_EVERY = 2.0
# After this long without a key, they have probably walked away.
_PATIENCE = 90.0


class GameWording:
    """A game's sentences, from the labels under its `prefix`."""

    prefix = ""

    def __init__(self, labels: Lines) -> None:
        self._labels = labels

    def __call__(self, key: str, /, **values: object) -> str:
        return self._labels(f"{self.prefix}.{key}", **values)

    def score_lines(self, standings: Iterable[tuple[str, int]], winners: Sequence[str]) -> list[str]:
        points = ", ".join(f"{self._labels.called(name)} {total}" for name, total in standings)
        if winners:
            return [self("final_scores", scores=points), self("winners", names=winners)]
        return [self("scores", scores=points)]


class GameScreen:
    """As it stands, this serves a game with nothing to draw: the host's lines fill the window."""

    # The name of the key that asks for a player's secret, line by line.
    secret = "secret"

    def __init__(self, labels: Lines) -> None:
        self.labels = labels

    # The full screen. Its board is the table's, or during a pause the room's.

    def heading(self, board: Board) -> str:
        return self.labels(f"game.{board.game}") if board.game else "Voice Host"

    def corner(self, board: Board, elapsed: float) -> list[Part]:
        """The top right. `elapsed` is the table's time since the board was made."""
        return []

    def draw(self, page: Page, board: Board, elapsed: float) -> None:
        """Called again when the board changes, a key is pressed, or `corner` gives something new."""

    def keys(self, board: Board) -> list[Key]:
        """Those that do something just now. The frame has ^C ^E ^K ^L ^P ^Q ^R ^U ^W ^Z, and Tab while
        there are `holders`."""
        return [Key.of(intent) for intent in board.intents if intent.use.key] if board.game else []

    def result(self, board: Board) -> list[str]:
        """Left on the normal screen afterwards, whether or not the game is over."""
        return []

    # Passing the laptop round. `own` is the board of the player who holds it.

    def holders(self, board: Board) -> tuple[str, ...]:
        """Who has a secret to look at now. One who drops out of this has the laptop passed on."""
        return ()

    def draw_secret(self, page: Page, own: Board, name: str) -> None:
        pass

    def secret_keys(self, own: Board, name: str) -> list[Key]:
        """These come before the frame's Enter, which hides the secret and passes on."""
        return []

    def secret_line(self, own: Board, name: str, text: str) -> Action | None:
        """What a line typed in private means. None makes it ordinary speech."""
        return None

    # Both modes.

    def lingering(self, board: Board) -> bool:
        """Someone is at work on the screen, so the host should not hurry on."""
        return False

    # Line by line. The board is the audience's own, so nothing in it needs hiding.

    def facts(self, board: Board, audience: Audience) -> Facts:
        """Sentences, each printed when it first appears under its key or changes."""
        return {}

    def survey(self, board: Board, audience: Audience) -> list[str]:
        """How things stand, when asked."""
        return list(self.facts(board, audience).values())

    def tell_secret(self, own: Board, name: str) -> list[str]:
        return []

    def commands(self, board: Board, audience: Audience) -> list[Key]:
        return self.keys(board)


def screens_by_game(labels: Lines) -> Callable[[str], GameScreen]:
    """Each is made once, so that it may keep a pointer from one board to the next."""
    return cache(lambda game: registry.game(game).terminal(labels) if game else GameScreen(labels))


class Lingering:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._touched = self._told = float("-inf")

    def touch(self, now: float) -> None:
        self._touched = now

    def keep(self, now: float) -> None:
        if self._told + _EVERY <= now <= self._touched + _PATIENCE:
            self._told = now
            self._host.submit(Action(Command.LOOKING))
