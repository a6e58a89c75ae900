"""Printed sheets, real role cards, and what the host explains."""

import re

import pytest

from tests.parlour import Parlour
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import find_sheet, new_sheet, sheet_with_code
from voice_host.errors import UserError

DECK = shipped_deck("en")
WORDS = [card.word for card in DECK]


def numbers(party):
    return [int(found[1]) for line in party.lines if (found := re.search(r"[Nn]umber (\d+)\.$", line))]


def end_night(party):
    return party.wait(125).say("next card", "the end")


def test_a_sheet_has_a_page_for_each_night_and_no_word_twice():
    sheet = new_sheet(WORDS)
    printed = [word for page in sheet.pages for word in page.words]
    assert (len(sheet.pages), len(printed), len(set(printed))) == (10, 400, 400)
    assert sheet_with_code(sheet.code, [WORDS[::-1]]) == sheet


def test_nearly_every_misheard_code_is_refused():
    codes = [f"48{number:04}" for number in range(1500, 1600)]
    assert sum(sheet_with_code(code, [WORDS]) is not None for code in codes) == 1


def test_the_host_calls_only_numbers_and_turns_a_page_each_night():
    sheet = new_sheet(WORDS)
    first, second = (page.words for page in sheet.pages[:2])
    party = Parlour(sheet=sheet).say("ready", f"guess {first[0]}", first[1], "next card")
    assert numbers(party) == [1, 2, 3, 4]
    assert not {*first[:4]} & {word for line in party.lines[5:] for word in re.findall(r"\w+", line)}
    end_night(party).say("go on", "ready")
    assert party.entries("round")[0]["yellow"] == [first[0]]
    assert (numbers(party)[-1], party.view().game.word) == (41, second[0])
    assert [page.number for page in find_sheet(sheet.code, DECK).pages] == [3, 4, 5, 6, 7, 8, 9, 10]


def test_a_night_that_outruns_its_page_goes_on_to_the_next():
    party = Parlour(sheet=new_sheet(WORDS)).say("ready", *["next card"] * 41)
    assert numbers(party) == list(range(1, 43))
    assert "Page 2, number 41." in party.lines


def test_a_sheet_needs_a_page_for_each_dreamer():
    with pytest.raises(UserError, match="too few"):
        Parlour(sheet=new_sheet(WORDS[:40]))


def test_real_roles_are_declared_and_checked():
    party = Parlour(words=["cat", "sofa"], cards="real")
    assert any("1 Fairy, 1 Boogeyman and 2 Sandmen" in line for line in party.lines)
    assert party.view("Bo").game.role is None
    end_night(party.say("ready", "guess cat")).say("go on", "I was a fairy", "Dee had clubs")
    assert party.lines[-1] == "Cy, what was your role?"
    assert party.say("hearts").lines[-2:] == [
        "That can't be. The cards hold only 1 Fairy.",
        "Bo, what was your role?",
    ]
    night = party.say("boogie man", "fairy", "go on").entries("round")[0]
    assert night["roles"] == {"Bo": "boogeyman", "Cy": "fairy", "Dee": "sandman"}
    assert night["points"] == {"Ann": 1, "Bo": 0, "Cy": 1, "Dee": 1}


def test_each_dreamer_is_reminded_of_the_cue_and_again_after_forty_seconds_without_a_guess():
    def reminders(party):
        return [entry["t"] for entry in party.entries("say") if entry["text"].startswith("Remember")]

    party = Parlour(words=["cat", "sofa"]).play("0 ready\n30 guess cat").wait(89)
    assert reminders(party) == [70]
    assert len(reminders(end_night(party).say("go on"))) == 2


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "Host, what does the Sandman do?", "dream.sandman"),
        ("en", "hey host what's a foul", "dream.foul"),
        ("en", "Host, what happens in a tie?", "dream.winning"),
        ("en", "host, what are chillies for", "dicht.chilli"),
        ("ko", "사회자, 샌드맨은 뭐 하는 거야?", "dream.sandman"),
        ("ko", "사회자님 요정이 뭐예요", "dream.fairy"),
    ],
)
def test_a_question_gets_its_answer(language, question, answer):
    party = Parlour(language=language).say(question)
    assert party.lines[-1] == party.stage.wording(f"answer.{answer}")


def test_points_are_explained_at_dawn_and_never_before():
    party = Parlour(words=["cat", "sofa"]).say("ready", "guess cat", "host, why did Cy get that?")
    assert party.lines[-1] == "Nobody has scored yet."
    end_night(party).say("go on", "Host, explain Cy's points")
    assert party.lines[-1] == "Cy was a Sandman: 1 and 0 are one apart, so the larger counts: 1."
