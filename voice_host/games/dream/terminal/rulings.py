"""Overruling the host from the keyboard: what is pointed at, and the keys that change it."""

import re
from functools import partial

from voice_host.errors import UserError
from voice_host.games.dream.conductor.conductor import DreamBoard
from voice_host.games.dream.rules.review import Matter, Query
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.rules.views import View
from voice_host.games.dream.terminal.wording import flagged
from voice_host.host.conductor import Action
from voice_host.languages.lines import Lines
from voice_host.screens.terminal.keys import Key, find_name

# A card and one of its hints, where -1 is none: so a card itself, or with no card the story.
Item = tuple[int, int]
STORY: Item = (-1, -1)


def items(view: View) -> list[Item]:
    """What can be pointed at, from the top."""
    if view.phase is not Phase.REVIEW:
        return [spot for spot, _ in flagged(view)]
    cards = [(index, hint) for index, card in enumerate(view.cards) for hint in range(-1, len(card.hints))]
    return [*cards, STORY]


class Rulings:
    def __init__(self, labels: Lines) -> None:
        self._labels = labels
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

    def keys(self, board: DreamBoard) -> list[Key]:
        """For the full screen, where a key is about what is pointed at."""
        view, chosen = board.game, self.chosen(board)
        reviewing = view.phase is Phase.REVIEW
        keys = []
        if items(view):
            keys += [
                Key("up", "up", partial(self._step, board, -1), shown=False),
                Key("down", "down", partial(self._step, board, 1), shown=False),
            ]
        if chosen == STORY:
            keys += [Key("story_short", "left"), Key("story_whole", "right")]
        elif chosen and chosen[1] < 0:
            for name, press in (("card_wrong", "left"), ("card_right", "right")):
                keys.append(Key(name, press, partial(self._on_card, view, name, chosen[0])))
        else:
            names = {"rule_broken": "c-f", "was_fine": "c-o", "was_guess": "c-g"}
            if view.phase is Phase.STORY:
                del names["rule_broken"]
            keys += [
                Key(name, press, partial(self._on_hint, view, name, chosen)) for name, press in names.items()
            ]
            if reviewing:
                keys.append(Key("was_player", "tab", partial(self._blame, view, chosen)))
        pressable = {key.name for key in keys}
        return [*keys, *(key for key in self.commands(board) if key.name not in pressable)]

    def commands(self, board: DreamBoard) -> list[Key]:
        """With numbers in place of pointing."""
        view = board.game
        self.chosen(board)
        names = (
            ["was_fine", "was_guess"]
            if view.phase is Phase.STORY
            else ["rule_broken", "was_fine", "was_guess"]
        )
        keys = [Key(name, None, partial(self._on_hint, view, name, None), takes="hint") for name in names]
        if view.phase is Phase.REVIEW:
            keys.append(Key("was_player", None, partial(self._blame, view, None), takes="hint_and_name"))
            for name in ("card_right", "card_wrong"):
                keys.append(Key(name, None, partial(self._on_card, view, name, None), takes="card"))
            keys += [Key("story_whole"), Key("story_short")]
        return keys

    def _step(self, board: DreamBoard, step: int, _: str) -> None:
        listed: list[Item | None] = [*items(board.game)]
        if board.game.phase is not Phase.REVIEW:
            listed.append(None)
        self._chosen = listed[(listed.index(self.chosen(board)) + step) % len(listed)]
        self._editing = True

    def _on_card(self, view: View, name: str, card: int | None, rest: str) -> Action:
        if rest or card is None:
            words = [each.word for each in view.cards]
            number = rest.isdecimal() and len(rest) < 5 and 0 < int(rest) <= len(words)
            card = int(rest) - 1 if number else words.index(find_name(rest, words, self._labels))
        self._editing = True
        return Action(name, card=card)

    def _on_hint(self, view: View, name: str, chosen: Item | None, rest: str) -> Action:
        """With no hint named, the host takes the likeliest."""
        spot = self._spot(view, rest) if rest else chosen
        if view.phase is not Phase.REVIEW:
            self._chosen = None
        self._editing = True
        return Action(name, card=spot[0], hint=spot[1]) if spot else Action(name)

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
            name = find_name(rest, hinters, self._labels)
        # Naming someone settles the foul that was asked about, but the pointer must stay for the next press.
        self._blaming |= chosen is not None and self._asked == Query(Matter.FOUL, *chosen)
        self._editing = True
        card, hint = chosen or (None, None)
        return Action("was_player", text=name, card=card, hint=hint)

    def _spot(self, view: View, text: str) -> Item:
        for card, each in enumerate(view.cards):
            for hint in range(len(each.hints)):
                if text == f"{card + 1}.{hint + 1}":
                    return card, hint
        raise UserError(self._labels("terminal.dream.no_hint"))
