"""Nights in which each line names its speaker."""

import pytest

from tests.parlour import Parlour
from voice_host.games.dream.rules.state import Place
from voice_host.journal.journal import Journal

WORDS = ("tiger", "sofa", "snowman", "horse", "egg", "bread")


def night(*lines, **choices):
    return Parlour(**{"words": WORDS, **choices}).say("ready").say(*lines)


def places(party):
    return [card.place for card in party.view().game.cards[:-1]]


def to_dawn(party):
    return party.act("bell").say("next card", "the end")


def test_the_dreamers_bare_word_is_a_guess_and_sounds_the_same_right_or_wrong():
    right, wrong = (night("[Bo] stripes", f"[Ann] {word}") for word in ("tiger", "zebra"))
    assert (places(right), places(wrong)) == ([Place.YELLOW], [Place.BLUE])
    assert right.to_the_room == wrong.to_the_room


def test_in_korean_too():
    party = Parlour(players=("민수", "지영", "하나", "준"), language="ko", words=("호랑이", "소파", "달걀"))
    party.say("준비", "[지영] 줄무늬", "[민수] 줄무늬…", "[민수] 호랑이", "[민수] 통과")
    assert places(party) == [Place.YELLOW, Place.BLUE]


@pytest.mark.parametrize(
    "muttered",
    ["hmm", "stripes", "stripes… jungle…", "Jungle?", "oh no", "I really have no idea what this could be"],
)
def test_thinking_aloud_costs_nothing(muttered):
    party = night("[Bo] stripes", "[Cy] jungle", f"[Ann] {muttered}")
    assert (places(party), party.view().game.turn) == ([], "Dee")
    assert party.entries("heard")[-1]["as"] == "talk"


def test_a_word_after_the_hints_said_back_is_the_guess():
    assert places(night("[Bo] stripes", "[Ann] stripes… tiger!")) == [Place.YELLOW]


def test_a_guess_said_twice_costs_one_card():
    assert places(night("[Bo] stripes", "[Ann] tiger", "[Ann] Tiger!")) == [Place.YELLOW]


def test_pass_gives_the_word_up_only_from_the_dreamer():
    party = night("[Cy] pass")
    assert (places(party), party.view().game.turn) == ([], "Dee")
    assert places(party.say("[Ann] pass", "[Ann] I'll pass on this one")) == [Place.BLUE, Place.BLUE]


def test_a_foul_is_the_speakers_and_dawn_does_not_ask():
    party = night("[Dee] tiger")
    assert party.view().game.turn == "Bo"
    to_dawn(party)
    assert party.lines[-2:] == ["tiger is a penalty for Dee.", "Any corrections?"]
    assert party.say("go on").entries("round")[0]["fouls"] == [{"player": "Dee", "card": "tiger"}]


def test_the_table_can_still_change_who_is_blamed():
    party = to_dawn(night("[Dee] tiger")).say("that was Cy", "go on")
    assert party.entries("round")[0]["fouls"] == [{"player": "Cy", "card": "tiger"}]


def test_a_hint_just_after_a_lone_cue_is_not_the_guess():
    party = night("[Ann] my guess is", "[Bo] stripes", "[Ann] tiger")
    assert places(party) == [Place.YELLOW]
    assert [hint.player for hint in party.view().game.cards[0].hints] == ["Bo"]


def test_a_cue_or_the_key_makes_a_guess_in_any_voice_and_a_shape_does_not():
    assert places(night("[Bo] my guess is tiger")) == [Place.YELLOW]
    assert places(night().act("guess").say("[Bo] tiger")) == [Place.YELLOW]
    assert places(night("[Bo] it's a predator", "[Cy] is it a cat?")) == []


@pytest.mark.parametrize("words", ["that was a hint", "[Bo] no no, I was only giving a clue", "that was Bo"])
def test_a_hint_taken_for_a_guess_is_put_right_without_telling_whether_it_matched(words):
    right, wrong = (night("[Cy] stripes", f"[Ann] {word}", words, words) for word in ("tiger", "zebra"))
    assert places(right) == places(wrong) == [Place.ASIDE]
    assert right.to_the_room == wrong.to_the_room


def test_it_can_be_put_right_at_dawn_and_undone():
    party = to_dawn(night("[Ann] tiger")).say("that was a hint")
    assert party.view().game.cards[0].place is Place.ASIDE
    assert party.act("undo").view().game.cards[0].place is Place.YELLOW


def test_the_story_is_the_dreamers_words_alone():
    party = (
        night("[Ann] tiger").act("bell").say("next card", "[Bo] don't forget the tiger", "[Ann] it rained")
    )
    assert not party.say("the end", "go on").entries("round")[0]["recalled"]


def test_after_the_bell_the_dreamers_word_is_the_last_guess_and_anothers_is_nothing():
    party = night().act("bell").say("[Bo] stripes")
    assert party.view().game.cards[0].place is Place.SHOWING
    assert party.say("[Ann] tiger").view().game.cards[0].place is Place.YELLOW


def test_the_transcript_and_the_screen_say_who_was_heard():
    party = night(
        "[bo] stripes", "jungle", "[Cy] well this one is really hard", "[Dee] host, time", "[Ann] tiger"
    )
    assert [(line["t"], line["by"], line["as"]) for line in party.entries("heard")] == [
        (4, "Bo", "hint"),
        (6, None, "hint"),
        (8, "Cy", "talk"),
        (10, "Dee", "phrase"),
        (12, "Ann", "guess"),
    ]
    assert [party.host.board(seat).heard_by for seat in ("Bo", "Ann")] == ["Ann", None]


def test_a_misspelt_speaker_is_named_and_accuses_nobody():
    party = night("[Anne] tiger")
    assert party.lines[-1] == "Nobody here is called Anne."
    assert places(party) == []
    assert to_dawn(party).lines[-1].startswith('On tiger, someone said "tiger".')
    assert party.say("that was a guess").view().game.cards[0].place is Place.YELLOW


def test_such_a_night_resumes():
    journal = Journal(None)
    before = night("[Dee] tiger", "[Cy] pass", "[Ann] sofa", "that was a hint", "[Cy] cold", journal=journal)
    assert Parlour(words=WORDS, journal=Journal(None, journal.entries)).view().game == before.view().game


def test_real_cards_in_dicht_dran_go_to_whoever_calls_them():
    party = Parlour("dicht", ("Ann", "Bo", "Cy"), cards="real").say("1, 20, 30, 100, 50, 60")
    party.say("[Cy] 33", "[Ann] 4", "[Cy] no, 34", "[Bo] 67").wait(5).host.checkpoint()
    assert party.entries("turn")[0]["played"] == {"Ann": 4, "Bo": 67, "Cy": 34}


def test_one_player_may_still_call_them_all():
    party = Parlour("dicht", ("Ann", "Bo", "Cy"), cards="real").say("1, 20, 30, 100, 50, 60")
    party.say("[Ann] 4", "[Ann] 67", "[Ann] 33").wait(5).host.checkpoint()
    assert party.entries("turn")[0]["played"] == {"Ann": 4, "Bo": 67, "Cy": 33}
