"""The full-screen table that every game shares: what its keys do, and what fills the window."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voice_host.errors import UserError
from voice_host.host.board import Board
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.rules import Crowd
from voice_host.screens.terminal import margins
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.game_screen import GameScreen, Lingering, screens_by_game
from voice_host.screens.terminal.keys import Key, common_keys, is_command, reseating, run_command
from voice_host.screens.terminal.margins import TypedLine
from voice_host.screens.terminal.page import Page, Row, Style

# An Enter this soon after the last is a bounce or a held key, and must not accept the next step unseen.
_BOUNCE = 0.3


class Round:
    """Showing and hiding have different keys, so one held down cannot run on into the next secret."""

    def __init__(self) -> None:
        self.holder: str | None = None
        self.showing = False
        self._done: set[str] = set()

    def begin(self, holders: Sequence[str]) -> None:
        self._done = set()
        self._hand_to_next(holders)

    def show(self) -> None:
        self.showing = True

    def pass_on(self, holders: Sequence[str]) -> None:
        if self.holder is not None:
            self._done.add(self.holder)
            self._hand_to_next(holders)

    def follow(self, holders: Sequence[str]) -> None:
        if self.holder not in holders:
            self.pass_on(holders)

    def end(self) -> None:
        self.holder, self.showing = None, False

    def _hand_to_next(self, holders: Sequence[str]) -> None:
        self.holder = next((name for name in holders if name not in self._done), None)
        self.showing = False


@dataclass(frozen=True)
class Picture:
    rows: list[Row]
    # On the last row.
    cursor: int


@dataclass(frozen=True, eq=False)
class _Seen:
    game: GameScreen
    board: Board
    # The board of each player who has a secret to look at.
    own: dict[str, Board]
    timed: bool
    at: float


class Frame:
    """`show` is called on the host's thread, and everything else on the terminal's."""

    def __init__(self, host: Host, charset: Charset, clock: Callable[[], float] = time.monotonic) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._host = host
        self._charset = charset
        self._clock = clock
        self._labels = charset.labels(host.stage.language)
        self._screen_for = screens_by_game(self._labels)
        self._line = TypedLine()
        self._round = Round()
        self._lingering = Lingering(host)
        self._message = "" if charset.writes(host.stage.language) else self._labels("terminal.not_utf8")
        self._listing_keys = False
        self._began: float | None = None
        self._entered = float("-inf")
        self._presses = 0
        # The number of the last line that the host gave out while the game was still on.
        self._last_in_play = 0
        self._drawn: tuple[object, Page, int, int] | None = None
        self.show(host)
        self._seen = self._latest

    def show(self, host: Host) -> None:
        # Anyone may look at the screen during a pause, and when a party is resumed.
        board = host.board(Crowd.ROOM if host.paused else Crowd.TABLE)
        game = self._screen_for(board.game)
        if board.captions and not (host.conductor.finished or (host.resting and board.finished)):
            self._last_in_play = board.captions[-1].number
        own = {name: host.board(name) for name in game.holders(board)}
        self._latest: _Seen = _Seen(
            game, board, own, host.conductor.timed and not board.paused, self._clock()
        )
        self.on_change()

    def result(self) -> list[str]:
        """A host with no voice ends the game at once, before anyone can read its closing lines."""
        game, board = self._latest.game, self._latest.board
        unheard = [
            each.text for each in board.captions if each.number > self._last_in_play and not each.aloud
        ]
        left = margins.who_left(board, self._labels)
        return [self._charset.shown(line) for line in (*unheard, *game.result(board), *left)]

    def type(self, text: str) -> None:
        self._touch(hush=not self._line.text)
        self._line.insert(text)
        self._time_typing()

    def press(self, press: str) -> None:
        now = self._touch(hush=not self._line.text)
        bounced = press == "enter" and now < self._entered + _BOUNCE
        if press == "enter":
            self._entered = now
        try:
            if self._line.text and press == "enter":
                self._enter()
            elif not (self._line.text and self._line.edit(press)) and not bounced:
                key = next((key for key in self._keys() if key.press == press), None)
                self._send(key.do("") if key else None)
        except UserError as error:
            self._message = self._labels.text(error.message)
        self._time_typing()

    def picture(self, width: int, height: int) -> Picture:
        seen, now = self._catch_up(), self._clock()
        if self._round.holder or self._listing_keys or self._line.text or seen.game.lingering(seen.board):
            self._lingering.keep(now)
        elapsed = now - seen.at if seen.board.clock_running else 0.0
        # Most pictures differ from the last only in the microphone's level.
        state = (seen, self._presses, width, height, seen.game.corner(seen.board, elapsed))
        if not self._drawn or self._drawn[0] != state:
            self._drawn = (state, *self._draw(Page(width, height, self._charset), elapsed))
        _, page, heard_row, cursor = self._drawn
        heard = page.part(1)
        margins.draw_heard(heard, seen.board, self._host.stage.hearing.level, self._labels)
        return Picture(
            [heard.rows[0] if index == heard_row else row for index, row in enumerate(page.rows)], cursor
        )

    def _catch_up(self) -> _Seen:
        self._seen = seen = self._latest
        self._round.follow(list(seen.own))
        return seen

    def _touch(self, hush: bool) -> float:
        now = self._clock()
        self._catch_up()
        self._presses += 1
        self._lingering.touch(now)
        if hush:
            self._message = ""
            self._host.submit(Action(Command.HUSH))
        return now

    def _time_typing(self) -> None:
        """A line is timed from its first key, as speech is from its first sound."""
        speech = bool(self._line.text) and not is_command(self._line.text)
        if speech == (self._began is None):
            self._began = began = self._clock() if speech else None
            # Posted, so that the turn goes on waiting until the host has had the line.
            self._host.post(partial(self._host.typing, began))

    def _enter(self) -> None:
        text, began, seen, holder = self._line.text, self._began, self._seen, self._round.holder
        self._line.set()
        self._message = ""
        self._host.submit(Action(Command.HUSH))
        if is_command(text):
            self._send(run_command(text, self._keys(), self._labels))
        elif (
            holder and self._round.showing and (own := seen.game.secret_line(seen.own[holder], holder, text))
        ):
            self._send(own)
        else:
            self._host.post(lambda: self._host.typed(text, began))

    def _send(self, action: Action | None) -> None:
        if action:
            self._host.submit(action)

    def _keys(self) -> list[Key]:
        seen = self._seen
        if seen.board.confirming_quit:
            return common_keys(seen.board)
        if self._listing_keys:
            closing = [Key("back", press, self._list_keys, press == "escape") for press in ("escape", "c-k")]
            return [*closing, *common_keys(seen.board)]
        return self._keys_in_play()

    def _keys_in_play(self) -> list[Key]:
        seen, passing = self._seen, self._round
        game, board, holders = seen.game, seen.board, list(seen.own)
        common = [*common_keys(board), Key("keys", "c-k", self._list_keys)]
        if passing.holder:
            stop = Key("back", "escape", lambda _: passing.end())
            if passing.showing:
                hide = Key("hide", "enter", lambda _: passing.pass_on(holders))
                return [*game.secret_keys(seen.own[passing.holder], passing.holder), hide, stop, *common]
            skip = Key("skip", "right", lambda _: passing.pass_on(holders))
            return [Key("show", "space", lambda _: passing.show()), skip, stop, *common]
        keys = [Key("pass_round", "tab", lambda _: passing.begin(holders))] if holders else []
        keys += [] if board.paused or board.finished else game.keys(board)
        if board.seats:
            keys.append(Key("seats", "c-e", self._reseat, takes="names"))
        return [*keys, *common]

    def _list_keys(self, _: str) -> None:
        self._listing_keys = not self._listing_keys
        self._round.showing = False

    def _reseat(self, circle: str) -> Action | None:
        players = self._seen.board.players
        if circle:
            return reseating(circle, players)
        self._line.set(f"{Key('seats').command(self._labels)} {', '.join(players)}")
        self._message = self._labels("terminal.seats")
        return None

    def _draw(self, page: Page, elapsed: float) -> tuple[Page, int, int]:
        """The page, the row that is left for what was heard, and the cursor's column."""
        seen, labels = self._seen, self._labels
        game, board = seen.game, seen.board
        foot, line = page.part(page.height // 4), page.part(1)
        margins.draw_keys(foot, self._keys(), labels)
        cursor = self._line.draw(line, labels("terminal.type_here"))
        page.height -= 1
        page.add((Style.STRONG, game.heading(board)), right=game.corner(board, elapsed))
        for left in margins.who_left(board, labels):
            page.add(left)
        notices = page.part(page.room // 4)
        margins.draw_notices(notices, self._message, board.notices, briefly=seen.timed)
        page.place(notices)
        spoken = margins.caption_rows(page.height)
        body = page.part(page.room - len(foot.rows) - spoken - 1)
        self._draw_body(body, elapsed)
        if body.rows:
            page.place(body, middle_of=body.height)
        captions = page.part(page.room - len(foot.rows) - 1)
        margins.draw_captions(captions, board.captions)
        heard_row = len(page.rows)
        page.gap()
        page.place(captions)
        page.place(foot)
        page.gap(page.room)
        page.height += 1
        page.place(line)
        return page, heard_row if heard_row < page.height - 1 else -1, cursor

    def _draw_body(self, page: Page, elapsed: float) -> None:
        seen, labels, holder = self._seen, self._labels, self._round.holder
        if seen.board.confirming_quit:
            asked = "terminal.confirm_end" if seen.board.between_games else "terminal.confirm_quit"
            page.wrap(labels(asked), Style.STRONG, centre=True)
        elif self._listing_keys:
            margins.draw_key_list(page, self._keys_in_play(), labels)
        elif holder and self._round.showing:
            seen.game.draw_secret(page, seen.own[holder], holder)
        elif holder:
            page.wrap(labels("terminal.pass_to", name=holder), Style.STRONG, centre=True)
            page.gap()
            page.wrap(labels("terminal.look_away"), centre=True)
        elif seen.board.paused:
            page.large(labels("terminal.paused"), min(8, page.room - 2))
            page.gap()
            page.wrap(labels("terminal.how_to_resume"), centre=True)
        else:
            seen.game.draw(page, seen.board, elapsed)
