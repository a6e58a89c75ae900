"""Cards that bring no lists, as a family's own do."""

import pytest

from voice_host.cards import Card
from voice_host.referee.nouns import key_of, nouns
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import Verdict
from voice_host.referee.sought import SoughtCard


def pairs(text):
    return [pair.strip() for pair in text.split(";")]


def referee_and_words(pair):
    word, said = pair.split("/")
    return Referee("en" if pair.isascii() else "ko"), Card(word), said


@pytest.mark.parametrize(
    "pair",
    pairs(
        """bunny/rabbit; rabbit/bunny; mother/mums; sneakers/trainers; couch/a sofa; trash/rubbish;
        계란/달걀; 엄마/어머니요; 어머니/엄마; 백조/고니; 채소/야채; 사랑/러브;
        The Wizard of Oz/wizard of oz; salt & pepper/salt and pepper; Dr. Seuss/doctor seuss;
        St. Paul/saint paul; Baker St./baker street; Rocky IV/rocky four; Henry VIII/henry the eighth;
        1984/nineteen eighty four; 101 Dalmatians/a hundred and one dalmatians; C#/c sharp;
        crane (bird)/crane; 배(탈것)/배;
        trunk (car)/boot; PC방/피씨방; DJ/디제이; 119/일일구; 63빌딩/육십삼 빌딩; 배(바다)/선박"""
    ),
)
def test_the_same_thing_is_a_right_guess_and_a_foul_hint(pair):
    referee, card, said = referee_and_words(pair)
    assert referee.guess(card, said).verdict is Verdict.RIGHT
    assert referee.hint(card, said).verdict is Verdict.FOUL


@pytest.mark.parametrize(
    "pair",
    pairs(
        """dog/puppy; dog/dachshund; guitar/electric guitar; tree/sycamore; rabbit/baby bunny; boot/trunk;
        teapot/samovar; 휴대폰/스마트폰; 개/진돗개; 배/복부"""
    ),
)
def test_a_kind_or_another_sense_is_put_to_the_table(pair):
    referee, card, said = referee_and_words(pair)
    call = referee.guess(card, said)
    assert (call.verdict, call.unsure) == (Verdict.WRONG, True)


@pytest.mark.parametrize(
    "pair", pairs("C++/C; Aunt Rosalind/tiger; bunny/ladder; 배(과일)/사다리; 뽀로로/사다리")
)
def test_another_thing_is_wrong_with_no_question(pair):
    referee, card, said = referee_and_words(pair)
    call = referee.guess(card, said)
    assert (call.verdict, call.unsure) == (Verdict.WRONG, False)


@pytest.mark.parametrize("pair", pairs("bat (animal)/animal; 배(과일)/과일; dog/poodle"))
def test_a_bracket_and_a_kind_are_fair_hints(pair):
    referee, card, said = referee_and_words(pair)
    assert referee.hint(card, said).verdict is Verdict.LEGAL


def test_what_a_card_lists_as_a_hint_is_no_name_of_it():
    card = Card("boat", hints=("ship", "oars"))
    assert Referee("en").hint(card, "ship").verdict is Verdict.LEGAL
    assert Referee("en").guess(card, "ship").verdict is Verdict.WRONG


def test_a_story_holds_a_card_as_it_is_said():
    words = ["bat (animal)", "Dr. Seuss", "salt & pepper", "tiger"]
    assert Referee("en").recalled("doctor Seuss fed a bat salt and pepper", words) == set(words[:3])


def test_an_ear_listens_for_the_spoken_word_and_its_synonyms():
    sought = SoughtCard(Card("bunny (animal)"), Referee("en"))
    assert (sought.word, "rabbit" in sought.synonyms) == ("bunny", True)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_line_of_the_table_is_whole(language):
    senses = list(nouns(language))
    assert len(senses) > 3000
    assert [sense for sense in senses if not (all(map(key_of, sense.names)) and len(sense.hints) > 2)] == []
