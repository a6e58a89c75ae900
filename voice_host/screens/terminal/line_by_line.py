"""The party as a growing page of plain lines: for screen readers, pipes and files."""

import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from voice_host.errors import UserError
from voice_host.host.board import Board
from voice_host.host.host import LONGEST_TEXT, Host
from voice_host.host.intents import Action, Command
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.rules import Audience, Crowd
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.game_screen import Facts, GameScreen, Lingering, screens_by_game
from voice_host.screens.terminal.keys import (
    Key,
    common_keys,
    find_name,
    is_command,
    numbered_list,
    reseating,
    run_command,
    yes_or_no,
)
from voice_host.screens.terminal.line_reader import GivenUp, LineReader
from voice_host.screens.terminal.margins import heard_line, who_left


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


class LineByLine:
    """`plain` is for a screen reader. `attended` is whether a person is typing, who can be asked things."""

    def __init__(
        self, host: Host, write: Callable[[str], None], charset: Charset, *, plain: bool, attended: bool
    ) -> None:
        self._host = host
        self._write: Callable[[str], None] = lambda text: write(charset.shown(text))
        self._labels = labels = charset.labels(host.stage.language)
        self._attended = attended
        self._screen_for = screens_by_game(labels)
        self._earphone = Earphone(host.stage.language, labels, self._write) if plain else None
        self._lingering = Lingering(host)
        # A screen reader would only talk over the host's own voice.
        self._all_captions = not plain
        self._caption = 0
        self._notices: tuple[str, ...] = ()
        self._facts: Facts = {}
        self._heard: tuple[str, str | None] = ("", None)
        self._typed = ""
        self._opened = self._result_given = False
        if not charset.writes(host.stage.language):
            self._write(labels("terminal.not_utf8"))

    def show(self, host: Host) -> None:
        board = self._board()
        if (board.heard, board.heard_by) != self._heard:
            self._heard = board.heard, board.heard_by
            if board.heard and not self._earphone and not (self._attended and board.heard == self._typed):
                self._write(heard_line(board, self._labels))
        captions = [caption for caption in board.captions if caption.number > self._caption]
        for notice in board.notices:
            if notice not in self._notices:
                self._write(notice)
        self._notices = board.notices
        for caption in captions:
            self._caption = caption.number
            if (self._all_captions or not caption.aloud) and caption.text not in board.notices:
                self._write(caption.text)
        facts = self._game.facts(board, self._audience)
        for key, text in facts.items():
            if self._facts.get(key) != text:
                self._write(text)
        self._facts = facts
        if board.stays:
            self._give_result(board)
        self._introduce()

    def take(self, line: str) -> None:
        """A line of standard input, on the host's thread."""
        host, line = self._host, line[:LONGEST_TEXT]
        self.show(host)
        self._lingering.touch(host.stage.real)
        if self._attended:
            host.act(Action(Command.HUSH))
        try:
            if is_command(line):
                if action := run_command(line, self._commands(), self._labels):
                    host.act(action)
            elif line and not self._about_the_earphone(line):
                self._typed = line
                host.typed(line)
        except UserError as error:
            self._write(self._labels.text(error.message))
        # Piped lines come all at once, and the host would show only where they end.
        self.show(host)

    def linger(self) -> None:
        if self._game.lingering(self._board()):
            self._lingering.keep(self._host.stage.real)

    def close(self) -> None:
        self._give_result(self._board())

    def _give_result(self, board: Board) -> None:
        """Once for each ending."""
        if board.finished and not self._result_given:
            for line in (*self._game.result(board), *who_left(board, self._labels)):
                self._write(line)
        self._result_given = board.finished

    def _about_the_earphone(self, line: str) -> bool:
        if not self._earphone or self._board().confirming_quit:
            return False
        return self._earphone.answers(line, self._players)

    def _introduce(self) -> None:
        if self._attended and not self._opened:
            self._write(self._labels("terminal.how_to_type"))
        self._opened = True
        # Until there are players there are no secrets, and nobody to name.
        if self._earphone and not self._earphone.opened and self._players:
            self._earphone.open(self._attended)

    @property
    def _game(self) -> GameScreen:
        return self._screen_for(self._host.evening.game_on_show.game)

    @property
    def _players(self) -> tuple[str, ...]:
        return self._host.conductor.players

    @property
    def _audience(self) -> Audience:
        return self._earphone.audience if self._earphone else Crowd.TABLE

    def _board(self) -> Board:
        if self._earphone:
            self._earphone.follow(self._players)
        return self._host.board(self._audience)

    def _commands(self) -> list[Key]:
        board, game, earphone = self._board(), self._game, self._earphone
        keys = [] if board.paused or board.between_games else game.commands(board, self._audience)
        keys += [Key("look", do=self._look), Key(game.secret, do=self._tell_secret, takes="maybe_name")]
        if board.seats:
            keys.append(Key("seats", do=partial(reseating, seated=self._players), takes="names"))
        if earphone:
            keys += [
                Key("earphone", do=lambda who: earphone.put_on(who, self._players), takes="name"),
                Key("no_earphone", do=lambda _: earphone.take_off()),
                Key("captions", do=self._switch_captions),
            ]
        return [*keys, *common_keys(board), Key("keys", do=self._list_commands)]

    def _list_commands(self, _: str) -> None:
        usages = dict.fromkeys(key.usage(self._labels) for key in self._commands())
        self._write(self._labels("terminal.commands", commands=", ".join(usages)))

    def _switch_captions(self, _: str) -> None:
        self._all_captions = not self._all_captions
        self._write(self._labels("terminal.captions_on" if self._all_captions else "terminal.captions_off"))

    def _look(self, _: str) -> None:
        board = self._board()
        heard = [heard_line(board, self._labels)] if board.heard else []
        for line in (
            *self._game.survey(board, self._audience),
            *who_left(board, self._labels),
            *heard,
            *board.notices,
        ):
            self._write(line)

    def _tell_secret(self, who: str) -> Action:
        audience = self._audience
        if audience is Crowd.ROOM:
            raise UserError(Message("terminal.earphone.needed"))
        own = isinstance(audience, str) and not who
        name = str(audience) if own else find_name(who, self._players)
        if audience not in (Crowd.TABLE, name):
            raise UserError(Message("terminal.earphone.not_yours", name=audience))
        for line in self._game.tell_secret(self._host.board(name), name):
            self._write(line)
        return Action(Command.LOOKING)


@contextmanager
def line_by_line(host: Host, input_ended: threading.Event | None, *, plain: bool) -> Iterator[None]:
    attended = input_ended is not None and sys.stdin is not None and sys.stdin.isatty()
    screen = LineByLine(
        host, partial(print, flush=True), Charset.of(sys.stdout), plain=plain, attended=attended
    )
    closed = threading.Event()
    lingered = 0.0

    def waiting() -> bool:
        nonlocal lingered
        if attended and time.monotonic() > lingered + 1:
            lingered = time.monotonic()
            host.post(screen.linger)
        return closed.is_set()

    def read(ended: threading.Event) -> None:
        reader = LineReader(waiting, greedy=True)
        with suppress(GivenUp):
            while (line := reader.read()) is not None:
                host.post(partial(screen.take, line))
            ended.set()

    if input_ended:
        threading.Thread(target=read, args=(input_ended,), name="typing", daemon=True).start()
    try:
        with host.display.showing(screen):
            yield
        screen.close()
    finally:
        closed.set()
