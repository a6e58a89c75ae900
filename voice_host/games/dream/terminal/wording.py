"""When I Dream in sentences: what the line-by-line mode prints, and the table reuses."""

from collections.abc import Iterator
from typing import NamedTuple

from voice_host.games.dream.rules.state import CardView, Hint, Phase, Place
from voice_host.games.dream.rules.views import View
from voice_host.languages.lines import Lines
from voice_host.languages.text import UNCLEAR
from voice_host.referee.rulings import Verdict
from voice_host.rules import Audience
from voice_host.screens.terminal.game_screen import Facts, GameWording

# A card and one of its hints, each counted from 0.
Spot = tuple[int, int]


def pile(view: View, place: Place) -> list[str]:
    return [card.word for card in view.cards if card.place is place]


def flagged(view: View) -> Iterator[tuple[Spot, Hint]]:
    """Fouls and doubtful hints, in the order of play."""
    for index, card in enumerate(view.cards):
        for number, hint in enumerate(card.hints):
            if hint.verdict is not Verdict.LEGAL:
                yield (index, number), hint


def standings(view: View) -> list[tuple[str, int]]:
    return sorted(view.totals.items(), key=lambda entry: (entry[0] not in view.winners, -entry[1]))


class _Worded(NamedTuple):
    card: CardView
    # The sizes of the piles, with this card.
    yellow: int
    blue: int
    facts: Facts


class DreamWording(GameWording):
    prefix = "terminal.dream"

    def __init__(self, labels: Lines) -> None:
        super().__init__(labels)
        self._worded: list[_Worded] = []

    def heading(self, view: View) -> str:
        if view.dreamer is None:
            return self._labels("game.dream")
        return self("heading", night=view.night, nights=view.nights, name=view.dreamer)

    def call(self, hint: Hint) -> str:
        return f"{self._labels(f'verdict.{hint.verdict}')}, {self._labels(f'reason.{hint.reason}')}"

    def outcome(self, card: CardView) -> str:
        guess = f", {self('guessed', text=self.said(card.guess))}" if card.guess else ""
        return self(f"place.{card.place}") + guess

    def story_verdict(self, view: View) -> str:
        return self("story_whole" if view.recalled else "story_short")

    def role(self, view: View, name: str) -> str:
        role = "dreamer" if name == view.dreamer else view.role
        if role is None:
            return self("real_role", name=name)
        return f"{self('role', name=name, role=self._labels(f'role.{role}'))} {self._labels(f'aim.{role}')}"

    def scores(self, view: View) -> list[str]:
        return self.score_lines(standings(view), view.winners) if view.diary else []

    def facts(self, view: View, audience: Audience, deal: object) -> Facts:
        facts: Facts = {}
        if view.phase is Phase.DUSK and isinstance(audience, str):
            facts["role", view.night, view.players, deal] = self.role(view, audience)
        if view.phase is Phase.REVIEW:
            return {"review": self("how_to_review")}
        for worded in self._word_cards(view.cards):
            facts |= worded.facts
        # A screen reader that named every turn would talk over the hints.
        if view.turn == audience:
            facts["turn"] = self("your_turn")
        elif view.turn and view.cards and not isinstance(audience, str):
            facts["turn"] = self("turn", name=view.turn)
        return facts

    def survey(self, view: View, audience: Audience) -> list[str]:
        lines = [self.heading(view)]
        if view.phase is Phase.REVIEW:
            for index, card in enumerate(view.cards):
                lines.append(f"{index + 1} {card.word}: {self.outcome(card)}.")
                lines += [self._hint(card, (index, number), hint) for number, hint in enumerate(card.hints)]
            return [*lines, self("story", text=view.story), self.story_verdict(view)]
        if isinstance(audience, str) and view.dreamer:
            lines.append(self.role(view, audience))
        if view.word:
            lines.append(self("word", word=view.word))
        if view.turn:
            lines.append(self("turn", name=view.turn))
        for place in (Place.YELLOW, Place.BLUE, Place.PENALTY) if view.cards else ():
            words = pile(view, place)
            lines.append(f"{self(f'pile.{place}', count=len(words))}: {', '.join(words)}".removesuffix(": "))
        lines += [self._hint(view.cards[spot[0]], spot, hint) for spot, hint in flagged(view)]
        return [*lines, *self.scores(view)]

    def said(self, text: str) -> str:
        return self._labels("unclear") if text == UNCLEAR else text

    def _hint(self, card: CardView, spot: Spot, hint: Hint) -> str:
        said = self("hint", name=hint.player, text=self.said(hint.text), word=card.word)
        call = "" if hint.verdict is Verdict.LEGAL else f": {self.call(hint)}"
        return f"{spot[0] + 1}.{spot[1] + 1} {said}{call}."

    def _word_cards(self, cards: tuple[CardView, ...]) -> list[_Worded]:
        """Only those from the first that has changed since the last move are put into words again."""
        worded = self._worded
        changed = (at for at, old in enumerate(worded[: len(cards)]) if old.card is not cards[at])
        first = next(changed, min(len(worded), len(cards)))
        before = worded[first] if first < len(worded) else None
        del worded[first:]
        for index, card in enumerate(cards[first:], first):
            yellow = (worded[-1].yellow if worded else 0) + (card.place is Place.YELLOW)
            blue = (worded[-1].blue if worded else 0) + (card.place is Place.BLUE)
            facts = self._word_and_hints(index, card, before if index == first else None)
            if card.place not in (Place.SHOWING, Place.UNJUDGED):
                count = self("count", yellow=yellow, blue=blue)
                facts["place", index] = f"{card.word}: {self(f'place.{card.place}')}. {count}"
            worded.append(_Worded(card, yellow, blue, facts))
        return worded

    def _word_and_hints(self, index: int, card: CardView, before: _Worded | None) -> Facts:
        """A card that has only gained hints keeps the wording of those that it had `before`."""
        facts: Facts = {("word", index): self("word", word=card.word)}
        done = len(before.card.hints) if before else 0
        if before and before.card == CardView(card.word, Place.SHOWING, card.hints[:done], None):
            facts |= before.facts
        else:
            done = 0
        for number, hint in enumerate(card.hints[done:], done):
            if hint.verdict is not Verdict.LEGAL:
                facts["hint", index, number] = self._hint(card, (index, number), hint)
        return facts
