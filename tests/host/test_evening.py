"""A live table, from one game to the next."""

from random import Random

import pytest

from tests.games.dicht.real_deck import RealCycle
from tests.parlour import PLAYERS, Parlour
from voice_host.host.intents import Action, Command
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd

WORDS = {"en": ("tiger", "castle", "violin", "bread"), "ko": ("호랑이", "달걀", "우산", "기차")}
NAMES = {"en": PLAYERS, "ko": ("민수", "지아", "서윤", "하준")}


def play_a_night(parlour, guess="?"):
    parlour.act("ready").wait(4).act("guess", text=guess)
    return parlour.act("bell").act("next_card").act("the_end").act("go_on")


def after_a_game(language="en", players=None, **choices):
    players = players or NAMES[language]
    return play_a_night(
        Parlour("dream", players, language=language, words=WORDS[language], stays=True, rounds=1, **choices)
    )


def board(parlour):
    return parlour.host.board(Crowd.TABLE)


def test_the_host_stays_with_the_ending_on_show_however_long_the_table_chats():
    parlour = after_a_game().wait(8 * 60 * 60)
    shown = board(parlour)
    assert (parlour.host.finished, shown.between_games, shown.finished) == (False, True, True)
    assert shown.view.game.winners and parlour.lines[-1] == "A rematch, or the other game?"
    assert parlour.say("host, rematch").host.conductor.game == "dream"


@pytest.mark.parametrize(
    ("language", "words", "game"),
    [
        ("en", ["yes"], "dream"),
        ("en", ["let's go again"], "dream"),
        ("en", ["no", "host, one more"], "dream"),
        ("en", ["the other one", "no"], "dicht"),
        ("en", ["no thanks", "host, let's play the chilli game", "no"], "dicht"),
        ("ko", ["또 하자!"], "dream"),
        ("ko", ["아니 됐어", "사회자, 다른 게임 하자", "아니"], "dicht"),
    ],
)
def test_the_next_game_is_asked_for_in_ordinary_words(language, words, game):
    conductor = after_a_game(language).say(*words).host.conductor
    assert (conductor.game, conductor.players, conductor.finished) == (game, NAMES[language], False)


def test_a_rematch_has_the_seats_and_settings_as_they_now_are_and_another_shuffle():
    parlour = Parlour(words=WORDS["en"], stays=True, rounds=1).act("night_seconds", text="90")
    parlour.act("reseat", players=("Ann", "Cy", "Bo", "Dee"))
    play_a_night(parlour).say("Eve is joining us", "call Bo Robert", "Dee has to go home", "yes", "rematch")
    assert parlour.host.conductor.players == ("Ann", "Cy", "Robert", "Eve")
    assert parlour.view().night_seconds == 90
    assert parlour.host.journal.notes["setup"]["seed"] != parlour.setup.seed


def test_all_the_names_can_be_given_afresh():
    parlour = after_a_game().say("change players", "Ann, Bo and Eve").wait(6).say("yes").wait(6)
    assert parlour.say("rematch").host.conductor.players == ("Ann", "Bo", "Eve", "bot")


def test_a_computer_that_only_filled_a_seat_does_not_follow_to_the_other_game():
    parlour = Parlour("dicht", PLAYERS[:3], stays=True).act("quit").act("other_game")
    parlour.act("other_game", text="dream")
    assert parlour.host.conductor.players == (*PLAYERS[:3], "bot")
    parlour.act("quit").act("other_game").act("other_game", text="dicht")
    assert parlour.host.conductor.players == PLAYERS[:3]


def test_too_many_for_the_other_game_are_told_so_and_lose_nothing():
    parlour = after_a_game(players=(*PLAYERS, "Eve", "Flo")).act("other_game", text="dicht")
    assert "3 to 5 players, not 6" in parlour.lines[-1] and board(parlour).between_games
    assert len(parlour.act("rematch").host.conductor.players) == 6


def test_the_tally_counts_wins_and_follows_a_new_name():
    parlour = play_a_night(Parlour(words=WORDS["en"], stays=True, rounds=1), "tiger")
    first = parlour.entries("result")[0]
    parlour.act("reseat", players=("Anna", *PLAYERS[1:]), renamed=(("Ann", "Anna"),)).act("rematch")
    play_a_night(parlour, "tiger")
    assert "Ann" in first["winners"] and "Anna, 2." in parlour.lines[-2]
    assert [set(result.scores) for result in board(parlour).evening] == [{"Anna", *PLAYERS[1:]}] * 2


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["actually tiger should count", "go on"]),
        ("en", ["wait, the score is wrong", "tiger was right", "that's all"]),
        ("ko", ["호랑이 맞았어", "계속"]),
        ("ko", ["점수가 잘못된 것 같아", "호랑이 맞았어", "계속"]),
    ],
)
def test_the_last_scores_can_be_corrected_until_the_next_game(language, words):
    parlour = after_a_game(language, journal=Journal.create()).wait(600)
    dreamer = NAMES[language][0]
    parlour.say(*words[:-1]).wait(600)
    assert not board(parlour).finished
    (result,) = board(parlour.say(words[-1])).evening
    assert (parlour.entries("result")[0]["scores"][dreamer], result.scores[dreamer]) == (0, 1)
    saved = shelf.look_at(parlour.journal.path)
    assert (saved.standing.over, saved.standing.scores[dreamer]) == (True, 1)


def test_a_correction_keeps_the_changes_of_seat_made_since():
    parlour = after_a_game().say("call Ann Anna", "add Eve").act("correct_scores")
    parlour.act("card_right", about=(0,)).act("go_on")
    assert board(parlour).players == ("Anna", *PLAYERS[1:], "Eve")
    assert board(parlour).evening[0].scores["Anna"] == 1


def test_a_misread_hand_can_be_corrected_after_the_end():
    cycle = RealCycle(PLAYERS, Random(3))
    parlour = Parlour("dicht", cards="real", rounds=1, stays=True)
    parlour.say(*(" ".join(map(str, cards)) for cards in cycle.lists()), every=3).wait(30)
    name, (wrong, *_) = next((name, hand) for name, hand in cycle.hands.items() if hand)
    parlour.act("correct_scores").wait(300)
    unseen = set(parlour.view().game.table.unseen) - {card for hand in cycle.hands.values() for card in hand}
    right = next(card for card in sorted(unseen) if card % 3 != wrong % 3)
    parlour.say(f"{right}, not {wrong}").wait(300).say("go on")
    change = (wrong + 1) % 3 - (right + 1) % 3
    assert board(parlour).evening[0].scores == {**cycle.points, name: cycle.points[name] + change}


def test_quitting_ends_the_evening_after_a_question_and_a_no_does_not():
    assert not after_a_game().say("goodbye", "no").host.finished
    assert after_a_game().say("goodbye", "yes").host.finished
    assert Parlour(stays=True).act("quit").act("yes").host.finished


def test_a_tap_names_the_board_that_it_was_made_on():
    parlour = Parlour(words=WORDS["en"], stays=True, rounds=1).act("ready").wait(4).say("stripes")

    def twice(name):
        """Two people, at the same moment."""
        occasion, before = board(parlour).occasion, len(parlour.journal.entries)
        tap = Action(parlour.host.intent_named(name), occasion=occasion)
        parlour.host.act(tap)
        once = len(parlour.wait(0).journal.entries), parlour.host.evening.changes
        parlour.host.act(tap)
        parlour.wait(0)
        assert once[0] > before or parlour.host.journal is not parlour.journal
        assert (len(parlour.journal.entries), parlour.host.evening.changes) == once

    for name in ("pass", "rule_broken", "next_card", "undo"):
        twice(name)
    parlour.act("bell").act("next_card")
    story = board(parlour).occasion
    twice("the_end")
    assert not board(parlour.act("go_on", occasion=story)).finished
    twice("go_on")
    twice("rematch")
    asking = board(parlour).occasion
    parlour.host.submit(Action(Command.QUIT, occasion=asking))
    assert board(parlour.act("quit", occasion=asking)).confirming_quit
