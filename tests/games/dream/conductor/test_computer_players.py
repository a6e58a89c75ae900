from itertools import chain, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parlour import Parlour
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.errors import UserError
from voice_host.games.dream.computers.repertoire import graded_hints
from voice_host.games.dream.rules.state import Phase
from voice_host.referee.nouns import key_of

SOLO = ("Ann", "bot", "bot2", "bot3")


def hints(party):
    return [entry for entry in party.entries("say") if "hint" in entry]


def play_alone(language, seed, guesses):
    """Guesses right or gives up every twelve seconds. Returns each hint with the card and the piles then."""
    party = Parlour(players=SOLO, language=language, seed=seed)
    phrases, told = party.stage.language.phrases.phrases, []
    party.say(phrases["ready"][0])
    for right in guesses:
        before, seen = len(hints(party)), party.view().game
        party.wait(12)
        told += [(hint, seen) for hint in hints(party)[before:]]
        party.say(f"{phrases['guess'][0]} {seen.word}" if right else phrases["next_card"][0], every=0)
    party.wait(120).say(phrases["next_card"][0], phrases["the_end"][0], phrases["go_on"][0])
    return party, told


@settings(max_examples=25)
@given(st.sampled_from(["en", "ko"]), st.integers(0, 10**6), st.lists(st.booleans(), min_size=3, max_size=8))
def test_computers_play_their_roles_by_the_rules(language, seed, guesses):
    party, told = play_alone(language, seed, guesses)
    night, cards = party.entries("round")[0], {card.word: card for card in shipped_deck(language)}
    assert (night["fouls"], len(night["yellow"])) == ([], sum(guesses))
    assert len(hints(party)) >= 3 * len(guesses)
    assert all(later["t"] - earlier["t"] >= 3 for earlier, later in pairwise(hints(party)))
    for hint, seen in told:
        places = [card.place for card in seen.cards]
        role, card = night["roles"][hint["by"]], cards[seen.word]
        helps = role == "fairy" or (role == "sandman" and places.count("yellow") <= places.count("blue"))
        true = {*card.hints, *chain(*graded_hints(language)[key_of(card.word)])}
        assert hint["hint"] in true if helps else hint["hint"] in card.misleading or hint["hint"] not in true
    assert party.host.finished
    assert len(party.entries("round")) == len(party.entries("result")) == 1


def test_a_personal_best_is_remembered():
    lines = [play_alone("en", 1, [True] * right)[0].lines[-1] for right in (0, 2, 1, 3)]
    assert "best" not in lines.pop(0)
    assert "your personal best to beat" in lines[0]
    assert lines[1].endswith("Your personal best is 2.")
    assert lines[2].endswith("a new personal best, up from 2!")


def test_a_computer_waits_while_a_person_speaks():
    party = Parlour(players=SOLO).say("ready", every=0)
    for tenth in range(100):
        party.host.advance(tenth / 10, heard_until=0.5, speaking=True)
    assert not hints(party)
    assert hints(party.wait(1))


def test_a_computer_waits_for_the_word_after_a_cue():
    assert not hints(Parlour(players=SOLO).say("ready").say("my guess is", every=1).wait(2.9))


def test_alone_a_bare_word_is_the_guess_and_pass_gives_the_word_up():
    party = Parlour(players=SOLO, words=["cat", "sofa", "egg", "piano"]).say("ready", "cat", "ladder", "pass")
    assert [card.place for card in party.view().game.cards] == ["yellow", "blue", "blue", "showing"]


def test_alone_muttering_and_a_hint_said_back_cost_nothing():
    party = Parlour(players=SOLO, words=["cat", "sofa"]).say("ready").wait(2)
    party.say(party.view().game.cards[0].hints[0].text, "hmm, tricky", "let me think")
    assert party.view().game.word == "cat"


def test_the_host_says_when_the_hints_have_run_out():
    party = (
        Parlour(players=SOLO, words=["cat"], settings={"dream": {"night_seconds": "off"}})
        .say("ready")
        .wait(200)
    )
    assert sum("all the hints" in line for line in party.lines) == 1


def test_a_person_out_of_turn_is_blamed_rather_than_a_computer_and_only_people_dream():
    party = Parlour(players=("Ann", "bot", "bot2", "Bo"), words=["cat", "sofa", "egg"])
    party.say("ready").say("cat", every=1.2).wait(125).say("next card", "the end", "go on")
    assert party.entries("round")[0]["fouls"] == [{"player": "Bo", "card": "cat"}]
    assert (party.view().game.dreamer, party.view().game.nights) == ("Bo", 2)


def test_a_listed_hint_that_breaks_a_rule_is_never_said():
    card = Card("cat", hints=("hat", "cats", "two words", "whiskers"), misleading=("bat",))
    party = Parlour(players=SOLO, wordlist=(card,)).say("ready").wait(60)
    assert [hint["hint"] for hint in hints(party)] == ["whiskers"]
    assert party.view().game.phase is Phase.NIGHT


def test_a_list_with_no_hints_is_refused_for_playing_alone():
    with pytest.raises(UserError, match="hints"):
        Parlour(players=SOLO, wordlist=(Card("zorbling"),))


def test_no_word_of_an_own_list_is_dropped_and_unknown_ones_are_passed_on():
    words = ["cat", "stapler", "Grandma's cottage", "zorbling"]
    party = Parlour(players=SOLO, words=words, in_order=False).say("ready")
    cards = party.say(*["next card"] * 3, every=10).wait(10).view().game.cards
    assert {card.word: bool(card.hints) for card in cards} == {word: word != "zorbling" for word in words}
    assert any("Nobody has a hint" in line for line in party.lines)


def first_true_hints(difficulty, seed):
    party = Parlour(players=SOLO, words=["cat"], seed=seed, settings={"dream": {"difficulty": difficulty}})
    given = hints(party.say("ready").wait(9))
    return [hint["hint"] for hint in given if party.view(hint["by"]).game.role != "boogeyman"]


def test_hints_vary_from_game_to_game_and_each_level_has_its_own():
    easy, medium, hard = (
        {hint for seed in range(6) for hint in first_true_hints(level, seed)}
        for level in ("easy", "medium", "hard")
    )
    assert min(len(easy), len(medium), len(hard)) > 4
    assert not easy & hard and not {"meow", "purr"} & (medium | hard)


def test_the_level_can_be_asked_for_and_a_computer_by_its_name():
    party = Parlour(players=SOLO, words=["cat", "egg"]).say("ready", "host, this is too easy")
    assert party.view().difficulty == "hard"
    party.say("end the night", "next card", "the end", "host, why did Sprocket get those points?")
    assert party.lines[-1].startswith("Sprocket was a") and "bot" not in " ".join(party.lines)


def test_a_corrected_score_corrects_the_personal_best():
    party = Parlour(players=SOLO, words=["cat", "egg", "sofa"], stays=True, rounds=1).say("ready").wait(4)
    party.say("cat", "egg").wait(125).say("next card", "the end", "go on").wait(1)
    party.say("host, egg was wrong", "go on")
    assert [line[:24] for line in party.lines if "to beat" in line] == [
        "Ann, you scored 2 points",
        "Ann, you scored 1 point.",
    ]
