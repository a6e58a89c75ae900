"""Dicht dran in sentences, and on the full screen: the ring, the number line, the seats and a hand."""

from collections.abc import Sequence
from itertools import groupby

from voice_host.games.dicht.conductor.board import DichtBoard
from voice_host.games.dicht.rules.cards import CARDS
from voice_host.games.dicht.rules.events import Fate, Play, TurnPlayed
from voice_host.games.dicht.rules.moves import Cards
from voice_host.games.dicht.rules.views import Hand, HeldCard, TableView, View
from voice_host.languages.lines import Lines
from voice_host.screens.terminal.game_screen import GameWording
from voice_host.screens.terminal.page import Page, Part, Style, width_of

_NAME = 16
_RING_WIDTH = 32
_CARD_WIDTH = 6
# The ring's places on each row, from the left. Clockwise runs down the right-hand side.
_RING_ROWS = ((0,), (5, 1), (4, 2), (3,))
# A card's style, and the marks on either side that say the same without colour.
_PLAIN, _SAFE, _CHOSEN = (Style.STRONG, " ", " "), (Style.BLUE, "░", "░"), (Style.CHOSEN, "[", "]")
_FATES = {Fate.WON: Style.YELLOW, Fate.MISSED: Style.ALERT}


def last_turn(view: View) -> TurnPlayed | None:
    if view.table and view.table.turns:
        return view.table.turns[-1]
    return None


def standings(view: View) -> list[tuple[str, int]]:
    return sorted(zip(view.players, view.totals, strict=True), key=lambda score: -score[1])


class DichtWording(GameWording):
    prefix = "dicht"

    def heading(self, view: View) -> str:
        return f"{self._labels('game.dicht')} · {self('cycle_of', cycle=view.cycle, cycles=view.cycles)}"

    def free_space(self, view: View) -> str:
        assert view.table
        free = view.table.free_space
        return self(
            "free_between" if free.high - free.low > 1 else "no_free_space", low=free.low, high=free.high
        )

    def fate(self, play: Play, turn: TurnPlayed) -> str:
        key = "drew_none" if play.fate is Fate.MISSED and not play.drew else play.fate
        return self(f"fate.{key}", target=turn.target, count=play.drew)

    def held(self, held: HeldCard) -> str:
        return self("card_safe" if held.in_free_space else "card", card=held.card, count=held.chillies)

    def hand(self, view: View, name: str) -> list[str]:
        if not view.hand:
            return []
        cards = "; ".join(map(self.held, view.hand.cards))
        pick = [self("your_pick", card=view.hand.pick)] if view.hand.pick else []
        return [f"{self('hand_of', name=name)}: {cards}.", *pick]

    def scores(self, view: View) -> list[str]:
        return self.score_lines(standings(view), view.winners) if view.scored else []

    def survey(self, view: View) -> list[str]:
        table, lines = view.table, [self.heading(view)]
        if table:
            ring = table.ring[table.target_place :] + table.ring[: table.target_place]
            lines.append(f"{self('target')} {table.target}. {self.free_space(view)}.")
            lines.append(self("ring_from_target", cards=", ".join(map(str, ring))))
            for name, size, won in zip(view.players, table.hand_sizes, view.won, strict=True):
                lines.append(self("seat", name=name, cards=size, won=won))
            lines.append(self("deck", count=table.deck_size) + ".")
        if turn := last_turn(view):
            plays = (
                f"{self._labels.called(play.player)} {play.card}, {self.fate(play, turn)}"
                for play in turn.plays
            )
            lines.append(f"{self('last_turn')}: {'; '.join(plays)}.")
        if view.waiting_for:
            lines.append(self("waiting_for", names=[view.players[seat] for seat in view.waiting_for]))
        return [*lines, *self.scores(view)]


def _chillies(count: int | None) -> str:
    return "●" * count if count else "?"


class DichtDrawing:
    def __init__(self, labels: Lines) -> None:
        self._labels = labels
        self._say = DichtWording(labels)

    def table(self, page: Page, board: DichtBoard, chosen: int | None) -> None:
        """When rows are short, the large letters go first, and then the ring."""
        view = board.game
        if not view.table:
            self._between_cycles(page, board)
            return
        seats, line, foot = page.part(), page.part(), page.part()
        self._seats(seats, board)
        self._number_line(line, view)
        if view.hand:
            self._cards(foot, view.hand, chosen)
        self._question(foot, board)
        rest = [part for part in (line, seats, foot) if part.rows]
        spare = page.room - sum(len(part.rows) for part in rest)
        gaps = spare >= 5 + len(rest)
        top = page.part(max(1, min(12, spare - gaps * len(rest))))
        self._ring_and_target(top, view)
        page.place(top)
        for part in rest:
            page.gap(gaps)
            page.place(part)

    def hand(self, page: Page, view: View, name: str, chosen: int | None) -> None:
        assert view.hand and view.table
        page.add(
            (Style.STRONG, self._say("hand_of", name=page.short(self._labels.called(name), page.width // 2))),
            centre=True,
        )
        page.gap(page.room > 9)
        self._target_line(page, view)
        self._number_line(page, view)
        page.gap(page.room > 5)
        self._cards(page, view.hand, chosen)
        page.gap(page.room > 1)
        pick = view.hand.pick
        page.wrap(self._say("your_pick", card=pick) if pick else self._say("how_to_pick"), centre=True)

    def _between_cycles(self, page: Page, board: DichtBoard) -> None:
        view, foot = board.game, page.part()
        self._question(foot, board)
        if view.winners and not board.offering:
            foot.wrap(self._say("winners", names=view.winners), Style.STRONG, centre=True)
        above = page.part(page.room - len(foot.rows) - 1)
        if view.scored:
            self._scores(above, view)
        else:
            above.large(self._labels("game.dicht"), min(above.room - 2, 12))
            above.gap()
            above.flow(
                ([above.short(self._labels.called(name), _NAME)] for name in view.players),
                centre=True,
                between=" → ",
            )
        page.place(above)
        page.gap()
        page.place(foot)

    def _question(self, page: Page, board: DichtBoard) -> None:
        doubt = board.doubt and self._say("doubt", card=board.doubt)
        page.wrap(
            doubt or (self._say("offer") if board.offering else board.question), Style.STRONG, centre=True
        )

    def _target_line(self, page: Page, view: View) -> None:
        assert view.table
        target = view.table.target
        worth = _chillies(view.chillies[target - 1])
        page.add(f"{self._say('target')} ", (Style.CHOSEN, f" {target} "), f" {worth}", centre=True)

    def _ring_and_target(self, page: Page, view: View) -> None:
        assert view.table
        if page.room < len(_RING_ROWS) or page.width < _RING_WIDTH + 16:
            page.flow((self._ring_card(view, place) for place in range(6)), centre=True, between=" ")
            return
        side = min(_RING_WIDTH + 6, page.width - _RING_WIDTH)
        margin, ring = page.part(width=(page.width - _RING_WIDTH - side) // 2), page.part(width=_RING_WIDTH)
        for index, places in enumerate(_RING_ROWS):
            ring.gap(index > 0 and page.room >= 7)
            first, *second = (self._ring_card(view, place) for place in places)
            arrows = " ↑        ↓ " if index == 1 else " " * 12
            ring.add(*first, *([arrows, *second[0]] if second else []), centre=True)
        target = page.part(width=side)
        if page.room < 6 or not target.large(str(view.table.target), page.room - 1):
            target.rows.clear()
            target.gap()
        self._target_line(target, view)
        middle = page.part(width=_RING_WIDTH)
        middle.place(ring, middle_of=len(target.rows))
        page.beside(margin, middle, target)

    def _ring_card(self, view: View, place: int) -> list[Part]:
        assert view.table
        card, away = view.table.ring[place], (place - view.table.target_place) % 6
        style = {0: Style.CHOSEN, 1: Style.BLUE, 5: Style.BLUE}.get(away, Style.STRONG)
        left, right = ("[", "]") if away == 0 else (" ", " ")
        return [(style, f"{left}{card:^3}{right}"), f"{_chillies(view.chillies[card - 1]):<3}"]

    def _number_line(self, page: Page, view: View) -> None:
        table = view.table
        assert table
        width = max(2, min(len(CARDS), page.width - 8))

        def column(card: int) -> int:
            return round((card - 1) * (width - 1) / (len(CARDS) - 1))

        free = {column(card) for card in CARDS if card in table.free_space}
        cells = [(Style.BLUE, "░") if at in free else (Style.PLAIN, "─") for at in range(width)]
        cells[column(table.target)] = (Style.CHOSEN, "↓")
        spans = [
            (style, "".join(c for _, c in run)) for style, run in groupby(cells, key=lambda cell: cell[0])
        ]
        page.add("  1 ", *spans, " 100", centre=True)
        page.add(
            (Style.BLUE, "░"),
            f" {self._say.free_space(view)} · ",
            self._say("deck", count=table.deck_size),
            centre=True,
        )

    def _seats(self, page: Page, board: DichtBoard) -> None:
        view, turn, table = board.game, last_turn(board.game), board.game.table
        assert table
        turn = turn or (view.scored[-1].last_turn if view.scored else None)
        plays = {play.player: play for play in turn.plays} if turn else {}
        headings = ("", "now", "in_hand", "won", "total", "last_turn")
        rows: list[list[Part]] = [[self._say(key) if key else "" for key in headings]]
        for seat, name in enumerate(view.players):
            last: Part = ""
            if turn and (play := plays.get(name)):
                last = (_FATES.get(play.fate, Style.PLAIN), f"{play.card:>3} {self._say.fate(play, turn)}")
            counts = (table.hand_sizes[seat], view.won[seat], view.totals[seat])
            rows.append(
                [
                    (Style.STRONG, page.short(self._labels.called(name), _NAME)),
                    self._now(view, table, seat),
                    *map(str, counts),
                    last,
                ]
            )
        _columns(page, rows)

    def _now(self, view: View, table: TableView, seat: int) -> Part:
        if table.called[seat]:
            return (Style.STRONG, str(table.called[seat]))
        if seat not in view.waiting_for:
            return self._say("picked" if view.cards is Cards.DEALT else "counted")
        if view.cards is Cards.DEALT:
            return (Style.KEY, self._say("choosing"))
        return (Style.KEY, self._say("next")) if seat == view.waiting_for[0] else ""

    def _cards(self, page: Page, hand: Hand, chosen: int | None) -> None:
        across = max(1, page.width // _CARD_WIDTH)
        for start in range(0, len(hand.cards), across):
            numbers: list[Part] = []
            marks: list[Part] = []
            for held in hand.cards[start : start + across]:
                style, left, right = _SAFE if held.in_free_space else _PLAIN
                if held.card == chosen:
                    style, left, right = _CHOSEN
                numbers += [(style, f"{left}{held.card:^3}{right}"), " "]
                marks.append(f" {_chillies(held.chillies):^3}  ")
            page.add(*numbers, centre=True)
            page.add(*marks, centre=True)

    def _scores(self, page: Page, view: View) -> None:
        # The latest cycles, as many as fit.
        cycles = view.scored[-max(1, (page.width - 30) // 12) :]
        rows: list[list[Part]] = [
            ["", *(self._say("cycle", cycle=s.cycle) for s in cycles), self._say("total")]
        ]
        for name, total in standings(view):
            points = (
                next((str(t.points) for t in scored.tallies if t.player == name), "") for scored in cycles
            )
            style = Style.YELLOW if name in view.winners else Style.STRONG
            rows.append([(style, page.short(self._labels.called(name), _NAME)), *points, (style, str(total))])
        _columns(page, rows)


def _columns(page: Page, rows: Sequence[Sequence[Part]]) -> None:
    widths = [max(page.measure(row[at]) for row in rows) for at in range(len(rows[0]))]
    between = "   " if sum(widths) + 3 * len(widths) <= page.width else " "
    indent = " " * ((page.width - sum(widths) - width_of(between) * (len(widths) - 1)) // 2)
    for row in rows:
        cells = (
            [cell, " " * (width - page.measure(cell)), between]
            for cell, width in zip(row, widths, strict=True)
        )
        page.add(indent, *[part for cell in cells for part in cell][:-2])
