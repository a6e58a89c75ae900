"""Overruling the host from the keyboard: what is pointed at, and the keys that change it."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from voice_host.errors import UserError
from voice_host.games.dream.conductor.board import DreamBoard
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules.review import Matter, Query
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.rules.views import View
from voice_host.games.dream.terminal.wording import flagged
from voice_host.host.intents import Action, Intent
from voice_host.languages.lines import Message
from voice_host.screens.terminal.keys import Key, find_name

# A card and one of its hints, where -1 is none: so a card itself, or with no card the story.
Item = tuple[int, int]
STORY: Item = (-1, -1)

_ON_A_HINT = (DreamIntent.RULE_BROKEN, DreamIntent.WAS_FINE, DreamIntent.WAS_GUESS)
_ON_A_CARD = (DreamIntent.CARD_RIGHT, DreamIntent.CARD_WRONG)
_ON_THE_STORY = (DreamIntent.STORY_WHOLE, DreamIntent.STORY_SHORT)
RULINGS = (*_ON_A_HINT, DreamIntent.WAS_PLAYER, DreamIntent.WAS_HINT, *_ON_A_CARD, *_ON_THE_STORY)


def items(view: View) -> list[Item]:
    """What can be pointed at, from the top."""
    if view.phase is not Phase.REVIEW:
        return [spot for spot, _ in flagged(view)]
    cards = [(index, hint) for index, card in enumerate(view.cards) for hint in range(-1, len(card.hints))]
    return [*cards, STORY]


class Rulings:
    def __init__(self) -> None:
        self._chosen: Item | None = None
        self._occasion: object = None
        self._asked: Query | None = None
        self._blaming = False
        self._editing = False

    def chosen(self, board: DreamBoard) -> Item | None:
        """At night, nothing until an arrow is pressed. In the review, it follows the host's questions."""
        view = board.game
        reviewing = view.phase is Phase.REVIEW
        # At night a new card lets go, so that a key is never about some hint long past.
        occasion = (view.night, reviewing, len(view.cards))
        if occasion != self._occasion:
            self._occasion, self._chosen, self._asked, self._editing = occasion, None, None, False
        if board.asked != self._asked:
            self._asked = asked = board.asked
            if asked and not self._blaming:
                self._chosen = STORY if asked.matter is Matter.STORY else (asked.card, asked.hint)
            self._blaming = False
        listed = items(view)
        if self._chosen not in listed:
            card = (self._chosen[0], -1) if self._chosen else listed[0] if listed else None
            self._chosen = card if reviewing and card in listed else None
        return self._chosen

    def in_hand(self, board: DreamBoard) -> bool:
        """Whether someone has begun to go through this review."""
        self.chosen(board)
        return self._editing and board.game.phase is Phase.REVIEW

    def take_in_hand(self, board: DreamBoard) -> None:
        self.chosen(board)
        self._editing = True

    def keys(self, board: DreamBoard, allowed: Collection[Intent]) -> list[Key]:
        """For the full screen, where a key is about what is pointed at."""
        view, chosen = board.game, self.chosen(board)
        arrows = [
            Key(name, name, partial(self._step, board, step), shown=False)
            for name, step in (("up", -1), ("down", 1))
            if items(view)
        ]
        if chosen == STORY:
            keys = [Key.of(intent) for intent in reversed(_ON_THE_STORY)]
        elif chosen and chosen[1] < 0:
            keys = [
                Key.of(each, partial(self._on_card, view, each, chosen[0]))
                for each in (
                    *reversed(_ON_A_CARD),
                    *[DreamIntent.WAS_HINT] * bool(view.cards[chosen[0]].guess),
                )
            ]
        else:
            keys = [Key.of(intent, partial(self._on_hint, view, intent, chosen)) for intent in _ON_A_HINT]
            keys.append(Key.of(DreamIntent.WAS_PLAYER, partial(self._blame, view, chosen)))
            if view.phase is not Phase.REVIEW and any(card.guess for card in view.cards[-2:]):
                keys.append(Key.of(DreamIntent.WAS_HINT))
        pressable = {key.name: key for key in keys if key.name in allowed}
        typed = (key for key in self.commands(board, allowed) if key.name not in pressable)
        return [*arrows, *pressable.values(), *typed]

    def commands(self, board: DreamBoard, allowed: Collection[Intent]) -> list[Key]:
        """With numbers in place of pointing."""
        view = board.game
        self.chosen(board)
        keys = [
            *(Key.of(each, partial(self._on_hint, view, each, None), takes="hint") for each in _ON_A_HINT),
            Key.of(DreamIntent.WAS_PLAYER, partial(self._blame, view, None), takes="hint_and_name"),
            *(Key.of(each, partial(self._on_card, view, each, None), takes="card") for each in _ON_A_CARD),
            *map(Key.of, (DreamIntent.WAS_HINT, *_ON_THE_STORY)),
        ]
        return [replace(key, press=None) for key in keys if key.name in allowed]

    def _step(self, board: DreamBoard, step: int, _: str) -> None:
        listed: list[Item | None] = [*items(board.game)]
        if board.game.phase is not Phase.REVIEW:
            listed.append(None)
        self._chosen = listed[(listed.index(self.chosen(board)) + step) % len(listed)]
        self._editing = True

    def _on_card(self, view: View, intent: Intent, card: int | None, rest: str) -> Action:
        if rest or card is None:
            words = [each.word for each in view.cards]
            number = rest.isdecimal() and len(rest) < 5 and 0 < int(rest) <= len(words)
            card = int(rest) - 1 if number else words.index(find_name(rest, words))
        self._editing = True
        return Action(intent, about=(card,))

    def _on_hint(self, view: View, intent: Intent, chosen: Item | None, rest: str) -> Action:
        """With no hint named, the host takes the likeliest."""
        spot = self._spot(view, rest) if rest else chosen
        if view.phase is not Phase.REVIEW:
            self._chosen = None
        self._editing = True
        return Action(intent, about=spot or ())

    def _blame(self, view: View, chosen: Item | None, rest: str) -> Action:
        """The key alone blames the next player round."""
        hinters = [name for name in view.players if name != view.dreamer]
        first, _, others = rest.partition(" ")
        if re.fullmatch(r"\d+\.\d+", first):
            chosen, rest = self._spot(view, first), others
        if chosen and not rest:
            blamed = view.cards[chosen[0]].hints[chosen[1]].player
            name = hinters[(hinters.index(blamed) + 1) % len(hinters)]
        else:
            name = find_name(rest, hinters)
        # Naming someone settles the foul that was asked about, but the pointer must stay for the next press.
        self._blaming |= chosen is not None and self._asked == Query(Matter.FOUL, *chosen)
        self._editing = True
        return Action(DreamIntent.WAS_PLAYER, text=name, about=chosen or ())

    def _spot(self, view: View, text: str) -> Item:
        for card, each in enumerate(view.cards):
            for hint in range(len(each.hints)):
                if text == f"{card + 1}.{hint + 1}":
                    return card, hint
        raise UserError(Message("terminal.dream.no_hint"))
