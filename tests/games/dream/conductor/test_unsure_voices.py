"""What the room hears of a voice that may be the dreamer's does not depend on the card."""

from functools import cache

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.voiced_table import VoicedTable
from tests.parlour import PLAYERS
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.games.dream.rules.state import Place
from voice_host.hearing.ear import Clip, Heard, Voiceprint
from voice_host.hearing.voiceprints import ROWS, SIZE, unit
from voice_host.referee.rulings import Verdict
from voice_host.rules import Crowd

DECKS = (
    ("tiger", "sofa", "hot air balloon", "time", "egg", "snowman", "horse", "swan"),
    ("bread", "knight", "spy", "lamp", "cloud", "violin", "desert", "pirate"),
)
SAID = (
    *DECKS[0][:4],
    *("couch", "tigers", "purple", "hmm", "pass", "?", "is it a sofa?", "my guess is", "my guess is tiger"),
    *(
        "I keep thinking of a tiger on a sofa",
        "that was a hint",
        "host whose turn",
        "host, what were the hints?",
    ),
)
_RANDOM = np.random.default_rng(0)
VOICES = dict(zip(PLAYERS, unit(_RANDOM.normal(size=(4, ROWS, SIZE))), strict=True))


class Blender:
    """An encoder whose clips are the numbers themselves, so that a test can ask for a voice between two."""

    def voiceprint(self, clip):
        return Voiceprint(clip.samples, 0.5, clip.start)

    def pieces(self, clips, most):
        noise = np.random.default_rng(most).normal(size=(most, ROWS, SIZE)) / 50
        return [Voiceprint(unit(clips[0].samples + each), 0.2) for each in noise]


class Ear:
    """It takes down what it was asked to listen for, and mishears "purple" as the card when it knows that."""

    def __init__(self):
        self.words, self.asked = "", []

    def hear(self, clip, expect):
        self.asked.append(expect.sought and expect.sought.word)
        return self.hear_carefully(clip, expect)

    def hear_carefully(self, clip, expect):
        return Heard(expect.sought.word if expect.sought and self.words == "purple" else self.words)


def voice(other, share):
    return Clip(0, 0.5, unit(VOICES["Ann"] * (1 - share) + VOICES[other] * share), 30)


@cache
def cards_of(deck):
    return with_shipped_lists(map(Card, deck), "en")


def table_with(deck):
    ear, introductions = Ear(), {name: [voice(name, 1)] for name in PLAYERS}
    cards = cards_of(tuple(deck))
    table = VoicedTable(Blender(), PLAYERS, introductions, ear, wordlist=cards, in_order=True)
    table.type("ready")
    return table, ear


def say(table, ear, words, clip, after=1.5):
    ear.words = words
    return table.say(clip, words, after)


steps = st.tuples(
    st.sampled_from(SAID),
    st.sampled_from(PLAYERS[1:]),
    st.sampled_from([0, 0.3, 0.4, 0.44, 0.47, 0.5]),
    st.sampled_from([0.3, 1.5, 7]),
)


@settings(max_examples=120)
@given(st.lists(steps, max_size=14))
def test_the_room_hears_the_same_at_the_same_moments_whatever_the_cards(steps):
    tables = [table_with(deck) for deck in DECKS]
    for words, other, share, after in steps:
        for table, ear in tables:
            say(table, ear, words, voice(other, share), after)
        if any(ear.asked[-1] for _, ear in tables):
            # That one was surely a hint-giver's, which must not depend on the card either.
            assert all(ear.asked[-1] for _, ear in tables)
            return
        first, second = (
            ([line for line in table.transcript if line.get("to") == "room"], table.host.board("Ann"))
            for table, _ in tables
        )
        assert first == second
        assert tables[0][0].host.board(Crowd.ROOM) == tables[1][0].host.board(Crowd.ROOM)


def test_an_unsure_voice_is_at_most_doubtful_and_its_second_try_is_the_guess():
    table, ear = table_with(DECKS[0])
    assert [line["kind"] for line in say(table, ear, "tiger", voice("Bo", 0.45))] == ["heard"]
    assert [hint.verdict for hint in table.view.cards[0].hints] == [Verdict.DOUBTFUL]
    assert say(table, ear, "tiger", voice("Bo", 0.47))[0]["as"] == "guess"
    assert (table.view.cards[0].place, table.view.cards[0].hints, table.view.turn) == (Place.YELLOW, (), "Bo")


def test_a_foul_that_the_quick_pass_missed_is_doubted_in_silence():
    table, ear = table_with(DECKS[0])
    assert [line["kind"] for line in say(table, ear, "purple", voice("Bo", 0.45))] == ["heard"]
    assert [(hint.text, hint.verdict) for hint in table.view.cards[0].hints] == [("tiger", Verdict.DOUBTFUL)]


def test_a_sure_hint_givers_foul_is_called():
    table, ear = table_with(DECKS[0])
    say(table, ear, "tiger", voice("Dee", 1))
    assert (table.view.cards[0].place, table.view.cards[0].hints[0].player) == (Place.PENALTY, "Dee")
