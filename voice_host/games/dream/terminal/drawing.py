"""When I Dream on the full screen, phase by phase."""

import math

from voice_host.games.dream.conductor.board import DreamBoard
from voice_host.games.dream.rules.state import Phase, Place
from voice_host.games.dream.rules.views import View
from voice_host.games.dream.terminal.rulings import STORY, Item, items
from voice_host.games.dream.terminal.wording import DreamWording, flagged, pile, standings
from voice_host.languages.lines import Lines
from voice_host.referee.rulings import Verdict
from voice_host.screens.terminal.page import Page, Part, Style

_PLACES = {Place.YELLOW: Style.YELLOW, Place.BLUE: Style.BLUE, Place.PENALTY: Style.ALERT}
_MARKS = {Verdict.FOUL: "!", Verdict.DOUBTFUL: "?"}
_NAME = 20
# From this many rows, there is room for a large clock and name beside the word.
_TALL = 28


def clock(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(max(0.0, seconds)), 60)
    return f"{minutes}:{rest:02}"


class DreamDrawing:
    def __init__(self, labels: Lines) -> None:
        self._labels = labels
        self._say = DreamWording(labels)

    def dusk(self, page: Page, view: View, real_roles: bool) -> None:
        steps = page.part()
        steps.wrap(self._say("dusk", name=view.dreamer), Style.STRONG, centre=True)
        steps.wrap(self._say("dusk_steps_real" if real_roles else "dusk_steps"), centre=True)
        above = page.part(page.room - 1 if view.diary else page.room - len(steps.rows) - 1)
        if view.diary:
            self.scores(above, view)
        else:
            above.large(self._labels("game.dream"), min(above.room - 2, 16))
            above.gap()
            above.flow(
                ([above.short(self._labels.called(name), _NAME)] for name in view.players),
                centre=True,
                between=" → ",
            )
        page.place(above)
        page.gap(page.room > len(steps.rows))
        page.place(steps)

    def countdown(self, page: Page, seconds: float) -> None:
        page.large(str(max(1, math.ceil(seconds))), page.room - 2)
        page.gap()
        page.wrap(self._say("blindfold"), Style.STRONG, centre=True)

    def role(self, page: Page, view: View, name: str) -> None:
        # Small enough to be hidden from the next seat by a hand.
        page.add(
            self._say("role_of", name=page.short(self._labels.called(name), page.width // 2)), centre=True
        )
        page.gap()
        page.add((Style.CHOSEN, f"  {self._labels(f'role.{view.role}')}  "), centre=True)
        page.gap()
        page.wrap(self._labels(f"aim.{view.role}"), centre=True)

    def night(self, page: Page, board: DreamBoard, elapsed: float, chosen: Item | None) -> None:
        """Each part keeps its rows whatever it holds, so that the word never jumps."""
        view, tall = board.game, page.room >= _TALL
        below = page.part(min(page.room - 1, 13 if tall else 4))
        if tall:
            self._large_turn(below, board, elapsed)
        self._turn(below, board)
        self._piles(below, view)
        self._flags(below, view, chosen)
        above = page.part(page.room - below.height)
        if view.phase is Phase.STORY:
            self._story(above, view)
        else:
            word = view.word or ""
            if above.large(word, above.room - tall):
                above.add(word, centre=True)
        page.place(above, middle_of=above.height)
        page.place(below)
        page.gap(page.room)

    def review(self, page: Page, board: DreamBoard, chosen: Item | None) -> None:
        view, listed = board.game, items(board.game)
        self._piles(page, view)
        question = page.part(2)
        question.wrap(board.question or self._say("judging"), Style.STRONG)
        room = max(1, page.room - 2 - len(question.rows))
        at = listed.index(chosen) if chosen in listed else 0
        first = max(0, min(at - room // 2, len(listed) - room))
        page.add(right=[self._say("more_above", count=first)] if first else [])
        for item in listed[first : first + room]:
            parts = self._review_row(page, view, item)
            if item == chosen:
                text = "".join(part if isinstance(part, str) else part[1] for part in parts)
                parts = [(Style.CHOSEN, page.cell(text, page.width - 2))]
            page.add("▸ " if item == chosen else "  ", *parts)
        hidden = len(listed) - first - room
        page.gap(page.room - 1 - len(question.rows))
        page.add(self._say("choose"), right=[self._say("more_below", count=hidden)] if hidden > 0 else [])
        page.place(question)

    def scores(self, page: Page, view: View) -> None:
        say, last = self._say, view.diary[-1]
        roles = {last.dreamer: "dreamer", **last.roles}
        table = [[say(f"column.{name}") for name in ("player", "role", "night", "penalties", "total")]]
        for name, total in standings(view):
            penalties = sum(night.penalties.get(name, 0) for night in view.diary)
            role = self._labels(f"role.{roles[name]}") if name in roles else ""
            points = f"+{last.points[name]}" if name in last.points else ""
            table.append(
                [
                    page.short(self._labels.called(name), _NAME),
                    role,
                    points,
                    f"-{penalties}" * bool(penalties),
                    str(total),
                ]
            )
        widths = [max(page.measure(row[column]) for row in table) for column in range(len(table[0]))]
        for index, row in enumerate(table):
            cells = [page.cell(text, width) for text, width in zip(row[:2], widths, strict=False)]
            cells += [
                " " * (width - page.measure(text)) + text
                for text, width in zip(row[2:], widths[2:], strict=True)
            ]
            page.add((Style.PLAIN if index else Style.KEY, "   ".join(cells)), centre=True)

    def over(self, page: Page, view: View) -> None:
        table = page.part(page.room - 2)
        if view.diary:
            self.scores(table, view)
        if len(view.winners) == 1 and (room := page.room - len(table.rows) - 2) >= 5:
            name = page.part(room)
            if name.large(self._labels.called(view.winners[0]), min(room, 16)):
                page.place(name)
        page.wrap(self._say("winners", names=view.winners), Style.STRONG, centre=True)
        page.gap()
        page.place(table)

    def _story(self, page: Page, view: View) -> None:
        page.wrap(self._say("telling", name=view.dreamer), Style.STRONG, centre=True)
        page.gap()
        for line in page.lines(view.story[-page.width * page.room :])[-page.room :]:
            page.add(line, centre=True)

    def _large_turn(self, page: Page, board: DreamBoard, elapsed: float) -> None:
        turn, time = page.part(8, page.width * 2 // 3), page.part(8, page.width // 3)
        if board.game.turn and not turn.large(board.game.turn, 8, Style.KEY):
            turn.rows.clear()
        if board.seconds_left is not None:
            time.large(clock(board.seconds_left - elapsed), 8, Style.PLAIN)
        both = page.part(8)
        both.beside(turn, time)
        page.place(both, middle_of=8)

    def _turn(self, page: Page, board: DreamBoard) -> None:
        view, say = board.game, self._say
        if board.cued:
            now = say("cued")
        elif view.turn:
            now = say("turn", name=page.short(view.turn, _NAME))
        else:
            now = say("last_guess") if view.phase is Phase.LAST_GUESS else ""
        showing = view.cards[-1].hints if view.word else ()
        hints = [page.short(self._say.said(hint.text), _NAME) for hint in showing if not hint.talk]
        while hints and page.measure(now, *hints) + 3 * len(hints) + 4 > page.width:
            del hints[0]
        page.add((Style.CHOSEN, f" {now} " if now else ""), "  ", " · ".join(hints))

    def _piles(self, page: Page, view: View) -> None:
        """The newest first, as on the table."""
        halves = []
        for place in (Place.YELLOW, Place.BLUE):
            words, half = pile(view, place), page.part(1, page.width // 2)
            name = self._say(f"pile.{place}", count=len(words))
            half.add((_PLACES[place], f" {name} "), " ", ", ".join(reversed(words)), right=[" "])
            halves.append(half)
        page.beside(*halves)

    def _flags(self, page: Page, view: View, chosen: Item | None) -> None:
        """The latest, or those round the chosen one."""
        flags = list(flagged(view))
        if not flags or not page.room:
            return
        spots = [spot for spot, _ in flags]
        end = max(page.room, spots.index(chosen) + 1) if chosen in spots else len(flags)
        fouls = len(pile(view, Place.PENALTY))
        notes = [self._say("pile.penalty", count=fouls), self._say("choose_among", count=len(flags))]
        for index, (spot, hint) in enumerate(flags[:end][-page.room :]):
            word = page.short(view.cards[spot[0]].word, _NAME)
            said = self._say(
                "hint",
                name=page.short(self._labels.called(hint.player), 12),
                text=page.short(self._say.said(hint.text), _NAME),
                word=word,
            )
            style = Style.ALERT if hint.verdict is Verdict.FOUL else Style.STRONG
            text = f"{'▸' if spot == chosen else ' '}{_MARKS[hint.verdict]} {said}: {self._say.call(hint)}"
            note = " · ".join(notes[not fouls :]) if len(flags) == 1 else notes[index] if index < 2 else ""
            page.add((Style.CHOSEN if spot == chosen else style, text), right=[note])

    def _review_row(self, page: Page, view: View, item: Item) -> list[Part]:
        if item == STORY:
            return [(Style.STRONG, self._say.story_verdict(view)), "  ", view.story[: page.width]]
        card = view.cards[item[0]]
        if item[1] < 0:
            word = page.cell(f"{item[0] + 1} {card.word}", _NAME + 1)
            return [
                (Style.STRONG, word),
                (_PLACES.get(card.place, Style.PLAIN), f" {self._say.outcome(card)} "),
            ]
        hint = card.hints[item[1]]
        text = page.short(self._say.said(hint.text), 28)
        said = f"  {item[0] + 1}.{item[1] + 1} {page.short(self._labels.called(hint.player), 12)}: {text}"
        if hint.verdict is Verdict.LEGAL:
            return [said]
        return [said, "  ", (Style.ALERT, f"{_MARKS[hint.verdict]} {self._say.call(hint)}")]
