import pytest

from tests.parlour import Parlour
from voice_host.games.dream.rules.state import Phase, Place

WORDS = ("cat", "sofa", "snowman", "horse", "egg", "bread", "knight", "spy")
FOUL = "Rule broken! Rule broken!"


def night(**options):
    """Begins at second 0."""
    return Parlour(words=WORDS, **options).say("ready", every=0)


def places(party):
    return [(card.word, card.place) for card in party.view().game.cards]


def finish(party, story="the end"):
    party.wait(125).say("next card", story, "go on")
    return party.entries("round")[-1]


def test_no_word_before_the_night():
    party = Parlour(words=WORDS)
    assert (party.view().game.word, party.view().game.cards) == (None, ())
    assert party.say("ready").view().game.word == "cat"


def test_live_the_word_waits_for_a_countdown_that_wait_cancels():
    party = Parlour(words=WORDS, live=True).say("ready").say("wait", every=2.9).wait(10)
    assert party.view().game.word is None
    assert party.say("ready").wait(2.9).view().game.word is None
    assert party.wait(0.2).view().game.word == "cat"


def test_turns_go_clockwise_past_the_dreamer_and_on_through_a_new_word():
    party, turns = night(), []
    for said in (
        "whiskers",
        "pass",
        "purr",
        "guess cat",
        "cushion",
        "hmm",
        "I have no idea at all",
        "next card",
    ):
        turns.append(party.say(said).view().game.turn)
    assert turns == ["Cy", "Dee", "Bo", "Bo", "Cy", "Cy", "Cy", "Cy"]


def test_only_more_than_five_seconds_of_silence_passes_the_turn():
    party = night().play("5.1 whiskers\n10.1 purr")
    assert party.view().game.turn == "Bo"
    assert party.wait(5.01).view().game.turn == "Cy"
    assert party.wait(5).view().game.turn == "Dee"


def test_a_player_may_have_a_longer_turn_or_none():
    party = night(settings={"dream": {"turn_seconds_for": {"Bo": 20, "Cy": "off"}}})
    assert party.wait(19).view().game.turn == "Bo"
    assert party.wait(60).view().game.turn == "Cy"


def test_the_warning_and_the_bell_keep_time():
    times = {entry["text"]: entry["t"] for entry in night().wait(130).entries("sound")}
    assert (times["ten seconds"], times["bell"]) == (110, 120)


def test_a_night_without_a_clock_ends_on_request():
    party = night(settings={"dream": {"night_seconds": "off"}}).wait(500)
    assert party.view().game.phase is Phase.NIGHT
    assert party.say("end the night").view().game.phase is Phase.LAST_GUESS


@pytest.mark.parametrize(
    "guess",
    [
        ["my guess is cat"],
        ["I dream of a cat."],
        ["Guess: cats!"],
        ["okay, my guess is, um, a cat"],
        ["my guess is", "cat"],
        ["guess", "um", "cat"],
    ],
)
def test_ways_to_guess(guess):
    assert places(night().say(*guess))[0] == ("cat", Place.YELLOW)


def test_a_lone_cue_lasts_three_seconds():
    assert places(night().say("my guess is").say("cat", every=3.1))[0] == ("cat", Place.PENALTY)


def test_the_dreamers_key_stands_for_the_cue():
    assert places(night().wait(2).act("guess", by="Ann").say("cat"))[0] == ("cat", Place.YELLOW)


def test_a_phone_can_only_do_what_its_seat_may():
    party = night().wait(2).act("next_card", by="Bo").act("pass", by="Cy").act("pass", by="Ann")
    assert (party.view().game.word, party.view().game.turn) == ("cat", "Bo")


def test_a_foul_is_called_at_once_naming_nobody_and_costs_a_point():
    party = night().say("whiskers", "hat")
    assert party.lines[-1] == FOUL
    assert party.view().game.word == "sofa"
    scored = finish(party)
    assert (scored["fouls"], scored["yellow"], scored["blue"]) == ([{"player": "Cy", "card": "cat"}], [], [])
    assert party.view().game.totals["Cy"] == scored["points"]["Cy"] - 1


def test_a_kind_of_foul_can_be_switched_off():
    party = night(settings={"dream": {"fouls": {"sound": False}}}).say("hat")
    assert party.view().game.word == "cat"


@pytest.mark.parametrize("script", ["0.9 cat", "3 I think my cat would like this"])
def test_the_first_second_and_table_talk_are_only_doubtful_until_confirmed(script):
    party = night().play(script)
    assert FOUL not in party.lines
    assert party.view().game.cards[0].hints[0].verdict == "doubtful"
    assert places(party.say("rule broken"))[0] == ("cat", Place.PENALTY)


def test_joining_in_with_the_hosts_call_costs_no_second_card():
    assert places(night().say("cat", "rule broken")) == [("cat", Place.PENALTY), ("sofa", Place.SHOWING)]


def test_an_objection_just_after_the_guess_takes_that_card_off_its_pile():
    party = night().say("fur", "guess cat", "rule broken")
    assert places(party) == [("cat", Place.PENALTY), ("sofa", Place.SHOWING)]


def test_a_withdrawn_foul_goes_on_neither_pile():
    assert places(night().say("hat", "that was fine"))[0] == ("cat", Place.ASIDE)


@pytest.mark.parametrize(("said", "place"), [("cat", Place.YELLOW), ("hat", Place.BLUE), ("dog", Place.BLUE)])
def test_that_was_a_guess_repairs_the_score_and_the_turn(said, place):
    party = night().say(said, "that was a guess")
    assert places(party) == [("cat", place), ("sofa", Place.SHOWING)]
    assert party.view().game.turn == "Bo"


def test_a_setting_makes_the_bare_word_a_guess():
    party = night(settings={"dream": {"bare_word_is_guess": True}}).say("cat", "couch")
    assert places(party)[:2] == [("cat", Place.YELLOW), ("sofa", Place.PENALTY)]


@pytest.mark.parametrize(
    ("last", "place"), [("guess cat", Place.YELLOW), ("guess dog", Place.BLUE), ("next card", Place.ASIDE)]
)
def test_after_the_bell_hints_stop_and_one_guess_remains(last, place):
    party = night().wait(121).say("cat", "oh no", last)
    assert places(party) == [("cat", place)]
    assert party.view().game.phase is Phase.STORY


def test_a_cue_before_the_bell_is_not_talked_over():
    party = night().play("119 my guess is\n121 cat")
    assert places(party) == [("cat", Place.YELLOW)]
    assert not any("last guess" in line for line in party.lines)


def test_a_pause_stops_the_clock_and_the_listening():
    party = night().say("host, pause", every=10).say("cat").wait(300).say("host", "resume", "host, time")
    assert party.lines[-1] == "108 seconds left."
    assert places(party) == [("cat", Place.SHOWING)]


def test_undo_takes_back_a_foul_and_keeps_the_clock():
    party = night().say("guess cat", "couch", "host undo")
    assert places(party) == [("cat", Place.YELLOW), ("sofa", Place.SHOWING)]
    assert (party.view().game.turn, party.view().seconds_left) == ("Bo", 114)


def test_a_typed_hint_is_spoken_unless_it_is_a_foul():
    party = night().wait(2).act("hint", by="Bo", text="whiskers").act("hint", by="Cy", text="cats")
    assert party.lines[-2:] == ["Bo says: whiskers.", FOUL]


def test_a_short_list_comes_round_again():
    party = Parlour(words=["cat", "sofa"]).say("ready", *["next card"] * 5)
    assert [word for word, _ in places(party)] == ["cat", "sofa"] * 3


def test_a_resumed_night_has_the_same_cards_turn_and_time():
    party = night().say("whiskers", "guess cat", "couch", "host quit")
    resumed = Parlour(words=WORDS, journal=party.journal)
    assert resumed.view().game == party.view().game
    assert resumed.wait(60).view().seconds_left == 112
    assert places(resumed.say("snowman").wait(2))[2] == ("snowman", Place.PENALTY)
    assert resumed.view().seconds_left == 110


def test_a_korean_night():
    party = Parlour(
        players=("민수", "지영", "하늘", "서윤"), language="ko", words=["달걀", "지붕", "사탕", "고니", "달"]
    )
    party.say("준비됐어요", "노른자", "통과요", "정답은 계란이요", "지분", "정답 통과", "정답", "백조", "문")
    party.wait(120).say(
        "다음 카드", "백조가 계란을 낳았어요 이야기 끝", "지영이었어", "위반 아니에요", "계속"
    )
    scored = party.entries("round")[0]
    assert (scored["yellow"], scored["blue"], scored["recalled"]) == (["달걀", "고니"], ["사탕"], True)
    assert scored["fouls"] == [{"player": "지영", "card": "지붕"}]
    assert "맞힌 카드는 두 장이고, 놓친 카드는 한 장이에요." in party.lines
