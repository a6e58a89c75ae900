"""A table that has not read the manual."""

import pytest

from tests.parlour import Parlour
from voice_host.games.dream.rules.state import Phase
from voice_host.hearing.ear import Clip, Heard, Utterance

WORDS = {"en": ("tiger", "pizza", "umbrella"), "ko": ("호랑이", "피자", "우산")}
PLAYERS = {"en": ("Ann", "Bo", "Cy", "Dee"), "ko": ("민수", "지영", "하늘", "철수")}


def night(language="en", **choices):
    party = Parlour(players=PLAYERS[language], language=language, words=WORDS[language], **choices)
    return party.say({"en": "ready", "ko": "준비"}[language])


def dawn(*said):
    return night().say(*said, "end the night", "next card", "the end")


def game(party):
    return party.view().game


def places(party):
    return [card.place for card in game(party).cards]


def aloud(party, text, after=2.0, sure=True):
    """As if from the microphone, half a second long."""
    start = party.wait(after).stage.real
    party.host.advance(start + 0.5, heard_until=start, speaking=True)
    party.host.understand(Utterance(start, start + 0.5, Heard(text, sure), Clip(start, start + 0.5, [], 30)))
    return party.wait(0)


@pytest.mark.parametrize(
    ("language", "frame", "wrong"),
    [
        *(("en", frame, "ladder") for frame in ("is it a {}?", "I think it's a {}", "um... a {}?", "{}?")),
        *(
            ("en", frame, "hot air balloon")
            for frame in ("could it be a {}", "stripes, jungle, must be a {}")
        ),
        *(
            ("ko", frame, "사다리")
            for frame in ("{}인가?", "혹시 {} 아니야?", "{} 정답!", "{}인 것 같아", "답 {}")
        ),
    ],
)
def test_a_guess_in_any_shape_uses_the_card_and_sounds_the_same_right_or_wrong(language, frame, wrong):
    right = night(language).say(frame.format(WORDS[language][0]))
    missed = night(language).say(frame.format(wrong))
    assert (places(right), places(missed)) == (["yellow", "showing"], ["blue", "showing"])
    assert right.to_the_room == missed.to_the_room


@pytest.mark.parametrize(
    "said",
    [
        "guess who",
        "nice",
        "really?",
        "shh",
        "go Bo",
        "Cy, you",
        "that's hard",
        "I guess we can",
        "pass the crisps",
    ],
)
def test_chatter_moves_no_turn_and_costs_no_card(said):
    party = night()
    lines = party.lines
    assert (game(party.say(said)).turn, places(party), party.lines) == ("Bo", ["showing"], lines)
    assert not game(party).cards[0].hints


def test_a_question_about_the_turn_is_answered_and_is_no_guess():
    party = night().say("is it my turn?")
    assert (places(party), party.lines[-1]) == (["showing"], "Bo is next.")


@pytest.mark.parametrize("opening", ["My guess is, um", "is it a..."])
def test_a_guess_that_trails_off_waits_for_its_word(opening):
    assert places(night().say(opening, "um", "tiger")) == ["yellow", "showing"]


def test_a_spoken_question_mark_does_not_make_a_hint_a_guess():
    assert [hint.text for hint in game(aloud(night(), "Stripes?")).cards[0].hints] == ["Stripes?"]


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "no"), ("en", "pass"), ("en", "I've got nothing"), ("ko", "없어요"), ("ko", "아니요")],
)
def test_the_last_guess_can_be_declined(language, said):
    party = night(language).wait(121).say(said)
    assert (game(party).phase, places(party)) == (Phase.STORY, ["aside"])


def test_a_bare_word_after_the_bell_is_asked_about():
    party = night().wait(121).say("tiger")
    assert (party.lines[-1], places(party)) == ("Is that your guess?", ["showing"])
    assert places(party.say("yep")) == ["yellow"]


@pytest.mark.parametrize(
    ("language", "said"), [("en", "that's it"), ("en", "I'm done"), ("ko", "이상입니다")]
)
def test_the_story_ends_in_ordinary_words(language, said):
    party = night(language).act("bell").act("next_card").say(WORDS[language][0], said)
    assert game(party).phase is Phase.REVIEW


def test_after_a_long_silence_the_host_asks_whether_that_was_all():
    party = night().act("bell").act("next_card").say("I met a tiger").wait(9)
    assert party.lines[-1] == "Was that the whole dream?"
    assert game(party.say("no", "it ate my hat").wait(9)).phase is Phase.STORY
    assert game(party.say("yeah")).phase is Phase.REVIEW


def test_an_answer_rules_on_the_question_that_was_asked():
    party = dawn("I once saw a very big tiger at the zoo", "my guess is tiger", "my guess is pizza or pasta")
    before = places(party)
    party.say("yes that's right")
    assert places(party) == ["penalty", *before[1:]]


def test_a_spoken_answer_in_two_parts_is_one_answer():
    party = aloud(aloud(dawn("tiger"), "no"), "I think Cy said that one", after=0.3).wait(1)
    assert party.lines[-2] == "tiger is a penalty for Cy."
    assert not any(line.startswith('Say "that was"') for line in party.lines)


def test_a_foul_goes_to_the_dreamer_as_a_guess_once_however_often_it_is_said():
    party = night().say(
        "stripes", "tiger", "cheese", "no that was Ann", "hey that was me guessing", "that was a guess"
    )
    assert places(party) == ["yellow", "showing"]


def test_the_hints_so_far_leave_out_whatever_might_be_the_word():
    party = aloud(night().say("stripes", "I once saw a very big tiger at the zoo"), "tigers", sure=False)
    aloud(party, "orange", sure=False).say("jungle", "host, what were the hints?")
    assert party.lines[-1] == "So far: stripes, jungle."


def test_a_word_that_the_dreamer_saw_is_changed_for_free():
    party = night().say("host, Ann saw the word")
    assert (places(party), game(party).word) == (["aside", "showing"], "pizza")
    assert places(Parlour(journal=party.journal, words=WORDS["en"])) == ["aside", "showing"]


def test_more_time_lengthens_this_night_only():
    party = night().say("host, give us forty-five more seconds")
    assert (party.view().seconds_left, party.view().night_seconds) == (163, 120)


@pytest.mark.parametrize("said", ["host, what's the word?", "host, was that right?", "host, what's my role?"])
def test_no_question_gets_a_secret_out_of_the_host(said):
    right, wrong = night().say("is it a tiger?", said), night().say("is it a ladder?", said)
    assert right.lines == wrong.lines
    assert len(right.lines) > len(night().lines)
    assert not any(word in right.lines[-1] for word in WORDS["en"])


def test_players_come_and_go_and_change_their_names_between_nights():
    party = Parlour().say("host, my sister Priya wants to join", "host, call Bo Robert from now on")
    assert game(party).players == ("Ann", "Robert", "Cy", "Dee", "Priya")
    assert len(game(party.say("host, Cy has to leave")).players) == 5
    party.say("yes", "host, remove Dee", "yes")
    assert game(party).players == ("Ann", "Robert", "bot", "Priya")
    assert game(party.say("host, add Eve")).players == ("Ann", "Robert", "Priya", "Eve")


def test_at_night_the_host_says_when_the_seats_can_change():
    party = night().say("host, add Eve")
    assert party.lines[-1].startswith("Seats can change between nights")
    assert game(party).players == PLAYERS["en"]


def test_a_name_that_clashes_with_a_phrase_is_warned_of():
    assert "that was right" in Parlour(players=("Ann", "Right", "Cy", "Dee")).lines[0]
