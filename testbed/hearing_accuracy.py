"""How often a recorded word is accepted or called a foul, against its own card and against others."""

import random
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from testbed.conditions import Recording, Rooms, load, recordings
from testbed.listeners import Listener
from testbed.tally import Tally
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Reason, Verdict

PARTS = ("held-out", "tuning", "all")


@dataclass
class Scores:
    accepted: Tally = field(default_factory=Tally)
    accepted_for_review: Tally = field(default_factory=Tally)
    called: Tally = field(default_factory=Tally)
    called_or_doubted: Tally = field(default_factory=Tally)
    unrelated_accepted: Tally = field(default_factory=Tally)
    unrelated_called: Tally = field(default_factory=Tally)
    legal_doubted: Tally = field(default_factory=Tally)
    near_accepted: Tally = field(default_factory=Tally)
    near_unreviewed: Tally = field(default_factory=Tally)
    wrong_reviewed: Tally = field(default_factory=Tally)
    taken_for_phrase: Tally = field(default_factory=Tally)


def part_of(folder: Path, part: str) -> list[tuple[int, Recording]]:
    """Half of the speakers, or half of the words if there is one speaker, in a fixed shuffled order.

    Each comes with its place in the manifest, which picks its room and noise.
    """
    listed = recordings(folder)
    by_speaker = len({each.speaker for each in listed}) > 1
    chosen = [
        (turn, each)
        for turn, each in enumerate(listed)
        if part in ("all", PARTS[zlib.crc32((each.speaker if by_speaker else each.text).encode()) % 2 == 0])
    ]
    random.Random(0).shuffle(chosen)
    return chosen


class Cards:
    """The shipped deck with its lists, and a bare card for each other word of the recordings."""

    def __init__(self, folder: Path) -> None:
        listed = recordings(folder)
        self._referee = Referee(listed[0].language)
        self._cards = {each.text: Card(each.text) for each in listed}
        self._cards |= {card.word: card for card in shipped_deck(listed[0].language)}

    def own(self, said: str) -> Card:
        return self._cards[said]

    def unrelated(self, said: str, count: int, seed: int) -> list[Card]:
        """Cards for which the word, if it were typed, would be a legal hint and a wrong guess."""
        shuffled = random.Random(seed).sample(list(self._cards.values()), min(2 * count, len(self._cards)))
        legal = (card for card in shuffled if self._referee.hint(card, said).verdict is Verdict.LEGAL)
        return [card for card in legal if self._is_wrong(card, said)][:count]

    def near(self, said: str) -> list[Card]:
        """Cards for the two commonest words that sound nearly the same."""
        return [Card(word) for word in self._referee.near_sounds(said, 2) if self._is_wrong(Card(word), said)]

    def _is_wrong(self, card: Card, said: str) -> bool:
        return self._referee.guess(card, said).verdict is Verdict.WRONG


def measure(
    listener: Listener,
    folder: Path,
    condition: str,
    chosen: Sequence[tuple[int, Recording]],
    others: int,
    note: Callable[[str], None] = lambda line: None,
) -> Scores:
    """`note` is told of each miss."""
    rooms, cards, scores = Rooms(folder.parent), Cards(folder), Scores()
    for turn, recording in chosen:
        said = recording.text

        def count(tally: Tally, hit: bool, wanted: bool, what: str, said: str = said) -> None:
            tally.add(hit)
            if hit != wanted:
                note(f"{folder.name} {condition}: {said!r} {what}")

        listener.play(rooms.mix(load(recording.path), condition, turn))
        call, heard = listener.guess(cards.own(said))
        count(scores.accepted, call.verdict is Verdict.RIGHT, True, f"as a guess was heard as {heard!r}")
        scores.accepted_for_review.add(call.verdict is Verdict.RIGHT and call.unsure)
        call, heard = listener.hint(cards.own(said))
        scores.called.add(call.verdict is Verdict.FOUL)
        caught = call.verdict in (Verdict.FOUL, Verdict.DOUBTFUL)
        count(scores.called_or_doubted, caught, True, f"as a foul was heard as {heard!r}")
        for at, card in enumerate(cards.unrelated(said, others, turn)):
            call, heard = listener.guess(card)
            count(
                scores.unrelated_accepted,
                call.verdict is Verdict.RIGHT,
                False,
                f"was accepted for {card.word}",
            )
            scores.wrong_reviewed.add(call.unsure)
            call, heard = listener.hint(card)
            count(scores.unrelated_called, call.verdict is Verdict.FOUL, False, f"was a foul on {card.word}")
            scores.legal_doubted.add(call.verdict is Verdict.DOUBTFUL)
            if at == 0:
                count(
                    scores.taken_for_phrase,
                    call.reason is Reason.GAME_PHRASE,
                    False,
                    f"was the phrase {heard!r}",
                )
        for card in cards.near(said):
            call, heard = listener.guess(card)
            scores.near_accepted.add(passed := call.verdict is Verdict.RIGHT)
            count(scores.near_unreviewed, passed and not call.unsure, False, f"passed for near {card.word}")
    return scores
