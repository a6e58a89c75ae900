"""With real cards, talk is no card, and questions are answered."""

import pytest

from tests.parlour import Parlour

PLAYERS = {"en": ("Ann", "Bo", "Cy", "Dee"), "ko": ("민수", "지영", "하늘", "철수")}
TURNS = ("2, 50, 60, 90", "21, 51, 61, 91", "36, 52, 62, 92", "99, 53, 63, 93", "71, 54, 64, 94")


def table(language="en"):
    return Parlour("dicht", PLAYERS[language], language=language, cards="real").say("1, 20, 35, 100, 70, 85")


def calls(party):
    return [
        (entry.data["seat"], entry.data["card"]) for entry in party.journal.entries if entry.kind == "Call"
    ]


def played(party):
    return party.wait(61).entries("turn")[-1]["played"]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        *(
            ("en", said)
            for said in ("give me five", "it's nine o'clock", "you two are useless", "I need to draw three")
        ),
        *(("ko", said) for said in ("오!", "오이", "구이", "이사", "오, 대박!")),
    ],
)
def test_talk_is_no_card(language, said):
    assert calls(table(language).say(said)) == []


@pytest.mark.parametrize(
    ("language", "said", "card"),
    [
        ("en", "I've got four", 4),
        ("en", "thirty-two for me", 32),
        ("en", "ha seventy-one", 71),
        ("ko", "오", 5),
        ("ko", "오십이", 52),
    ],
)
def test_a_call_in_ordinary_words_is_a_card(language, said, card):
    assert calls(table(language).say(said)) == [(0, card)]


def test_named_calls_come_in_any_order_and_the_rest_fill_the_gaps():
    party = table().say("Cy has forty", "twelve", "Dee ninety, Bo thirteen")
    assert played(party) == {"Ann": 12, "Bo": 13, "Cy": 40, "Dee": 90}


def test_a_bare_correction_is_about_the_last_call_made():
    party = table().say("Dee has ninety", "Bo has forty", "no, fourteen", "3", "4")
    assert played(party) == {"Ann": 3, "Bo": 14, "Cy": 4, "Dee": 90}


def test_the_host_says_who_got_it_and_who_draws():
    party = table().say(TURNS[0], "so who got that one?")
    assert party.lines[-1] == "Ann took the 20, with the 2."
    party.say("wait, how many do I draw?")
    assert party.lines[-2:] == ["Bo draws 1 card. Cy draws 2 cards. Dee draws 2 cards.", "Ann draws nothing."]


def test_a_turn_takes_half_the_words_once_the_table_knows_the_game():
    def words_of_the_last_turn(party):
        told = len(party.say(*TURNS[:-1]).lines)
        return len(" ".join(party.say(TURNS[-1]).lines[told:]).split())

    assert (
        words_of_the_last_turn(table())
        <= words_of_the_last_turn(table().say("host, explain everything")) * 0.6
    )
