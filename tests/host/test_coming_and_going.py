"""Players leave at any moment, and a secret that was seen is dealt again."""

import pytest

from tests.parlour import PLAYERS, Parlour
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd

WORDS = ("tiger", "castle", "violin", "bread", "apple", "train", "moon", "garden")
FIVE = (*PLAYERS, "Eve")


def board(parlour):
    return parlour.host.board(Crowd.TABLE)


def end_the_night(parlour):
    return parlour.act("bell").act("next_card").act("the_end").act("go_on")


def roles(parlour):
    return [parlour.view(name).game.role for name in parlour.host.conductor.players]


def pick(parlour, *names):
    for name in names:
        parlour.act("pick", by=name, about=(parlour.view(name).game.hand.cards[0].card,))
    return parlour


def test_the_computer_hints_for_one_who_leaves_at_night_and_their_score_stays():
    parlour = Parlour(words=WORDS).act("ready").act("guess", text="tiger").act("leave", by="Bo").wait(3)
    assert [entry["by"] for entry in parlour.entries("say") if "by" in entry] == ["Bo"]
    assert board(parlour).absent == ("Bo",)
    (night,) = end_the_night(parlour).entries("round")
    assert board(parlour).players == ("Ann", "bot", "Cy", "Dee")
    assert board(parlour).left == {"Bo": night["points"]["Bo"]}
    assert parlour.view().game.dreamer == "Cy"


def test_they_can_come_back_and_an_undo_neither_fetches_them_nor_gets_stuck():
    parlour = Parlour(words=WORDS).act("ready").say("stripes", "host, Cy has to go", "yes").act("undo")
    assert (board(parlour).absent, parlour.view().game.cards[0].hints) == (("Cy",), ())
    assert board(parlour.say("host, add Cy")).absent == ()
    end_the_night(parlour.act("leave", by="Dee")).act("undo")
    assert (parlour.view().game.phase, board(parlour).absent) == ("review", ("Dee",))


def test_a_night_ends_when_its_dreamer_leaves_and_a_leaver_does_not_win():
    parlour = Parlour(words=WORDS, rounds=1).act("ready").act("guess", text="tiger").act("leave", by="Ann")
    assert parlour.view().game.phase == "review"
    (result,) = parlour.act("story_whole").act("go_on").entries("result")
    assert result["scores"]["Ann"] == max(result["scores"].values()) and "Ann" not in result["winners"]


def test_with_real_role_cards_somebody_shows_the_leavers_card():
    parlour = Parlour(words=WORDS, cards="real").act("ready").act("leave", by="Bo").wait(4)
    parlour.act("bell").act("next_card").act("the_end").say("Bo was a fairy", "sandman", "sandman", "go on")
    assert parlour.entries("round")[0]["roles"]["Bo"] == "fairy"


@pytest.mark.parametrize("game", ["dream", "dicht"])
def test_the_last_person_cannot_leave(game):
    parlour = Parlour(game, ("Ann", "bot", "bot2", "bot3")).act("leave", by="Ann")
    assert "Somebody has to stay" in parlour.lines[-1] and "Ann" in board(parlour).players


def test_the_computer_plays_out_a_hand_and_the_seat_goes_before_the_next_deal():
    parlour = pick(Parlour("dicht"), *PLAYERS)
    pick(parlour, "Ann", "Cy", "Dee").act("leave", by="Bo")
    assert len(parlour.entries("turn")) == 2
    resumed = Parlour("dicht", journal=Journal(None, parlour.journal.entries, parlour.journal.notes))
    assert board(resumed).absent == ("Bo",)
    while not parlour.entries("cycle"):
        pick(parlour, "Ann", "Cy", "Dee")
    assert board(parlour).players == ("Ann", "Cy", "Dee")
    assert board(parlour).left == {"Bo": parlour.entries("cycle")[0]["points"]["Bo"]}


def test_with_three_hands_of_real_cards_the_others_call_the_leavers():
    parlour = Parlour("dicht", PLAYERS[:3], cards="real").say("67 38 20 90").act("leave", by="Bo")
    assert "call its top card" in " ".join(parlour.lines) and board(parlour).absent == ("Bo",)
    assert len(parlour.say("4 32 33").view().game.table.turns) == 1


def test_roles_do_not_stay_on_their_seats_when_players_swap():
    changed = 0
    for seed in range(12):
        parlour = Parlour(players=FIVE, seed=seed)
        before = roles(parlour)
        assert (
            roles(parlour.act("reseat", players=("Ann", "Bob", *FIVE[2:]), renamed=(("Bo", "Bob"),)))
            == before
        )
        changed += roles(parlour.act("reseat", players=("Ann", "Cy", "Bob", "Dee", "Eve"))) != before
    assert changed > 8


def test_a_new_deal_is_offered_once_a_hand_was_seen_even_in_mid_cycle():
    parlour = pick(Parlour("dicht"), *PLAYERS)
    hand = parlour.view("Bo").game.hand
    assert board(parlour.act("seen", players=("Bo",))).seen == "Bo"
    assert board(parlour.act("keep_deal")).seen is None and parlour.view("Bo").game.hand == hand
    parlour.act("seen", players=("Bo",)).say("host, deal again")
    assert board(parlour).seen is None and parlour.view().game.table.turns == ()
    assert parlour.view("Bo").game.hand.cards != hand.cards


def test_no_new_deal_is_offered_or_made_in_the_night():
    parlour = Parlour(words=WORDS).act("ready").act("seen", players=("Bo",)).act("new_deal")
    assert (board(parlour).seen, parlour.view().game.word) == (None, "tiger")
