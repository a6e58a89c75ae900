"""The shipped decks' lists are the referee's regression corpus."""

from itertools import pairwise

import pytest

from voice_host.decks import shipped_deck
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict


@pytest.fixture(scope="module", params=["en", "ko"])
def table(request):
    return Referee(request.param), list(shipped_deck(request.param))


def test_no_listed_hint_is_a_foul_and_few_are_doubted(table):
    referee, cards = table
    calls = [
        (card.word, hint, referee.hint(card, hint).verdict)
        for card in cards
        for hint in card.hints + card.misleading
    ]
    assert [call for call in calls if call[2] is Verdict.FOUL] == []
    assert sum(call[2] is Verdict.DOUBTFUL for call in calls) <= 0.05 * len(calls)


def test_every_synonym_is_a_foul_and_a_right_guess(table):
    referee, cards = table
    for card in cards:
        for said in (card.word, *card.synonyms):
            assert referee.hint(card, said).verdict is Verdict.FOUL, (card.word, said)
            assert referee.guess(card, said).verdict is Verdict.RIGHT, (card.word, said)


def test_every_translation_is_flagged(table):
    referee, cards = table
    for card in cards:
        for said in card.translations:
            assert referee.hint(card, said).verdict in (Verdict.FOUL, Verdict.DOUBTFUL), (card.word, said)


def test_no_hint_or_neighbouring_card_is_a_right_guess(table):
    referee, cards = table
    for card, neighbour in pairwise(cards):
        for said in (*card.hints, *card.misleading, neighbour.word):
            assert referee.guess(card, said).verdict is Verdict.WRONG, (card.word, said)
