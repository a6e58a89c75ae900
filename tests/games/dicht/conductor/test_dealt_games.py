"""Games that the host deals: alone by ear, and with secrets between several people."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.dicht.real_deck import in_words, kept
from tests.parlour import Parlour
from voice_host import languages
from voice_host.journal.journal import Entry, Journal
from voice_host.rules import Crowd

ALONE = ("Ann", "bot", "bot2")
TOGETHER = ("Ann", "Bo", "Cy", "bot")
QUESTIONS = ["my hand", "what is safe?", "my chillies", "target", "the ring", "last turn", "cards left"]
QUESTIONS += ["collections", "host scores", "host whose turn", "host help", "host rules", "host repeat"]


def hand(parlour, name):
    return [held.card for held in parlour.view(name).game.hand.cards]


def numbers(line):
    return [int(number) for number in re.findall(r"(?<![a-z\d])\d+", line)]


def turns(parlour):
    return len(parlour.entries("turn"))


def play_alone(parlour, ask="my hand", play="play {}"):
    """With nothing but what the host says."""
    while not parlour.host.finished:
        card = numbers(parlour.say(ask).lines[-1])[0]
        parlour.say(play.format(in_words(card, parlour.setup.language)))
    return parlour


@pytest.mark.parametrize(
    ("language", "ask", "play"), [("en", "my hand", "play {}"), ("ko", "내 패", "{} 번 낼게요")]
)
def test_one_person_plays_a_whole_game_by_ear(language, ask, play):
    parlour = play_alone(Parlour("dicht", ALONE, language=language), ask, play)
    first, second = parlour.entries("cycle")
    assert parlour.transcript[-1]["scores"] == {n: first["points"][n] + second["points"][n] for n in ALONE}
    assert parlour.journal.notes["finished"]


def test_a_seed_fixes_the_game_across_a_resume():
    whole = play_alone(Parlour("dicht", ALONE, seed=9))
    begun = Parlour("dicht", ALONE, seed=9)
    for _ in range(3):
        begun.say(f"play {hand(begun, 'Ann')[0]}")
    ended = play_alone(Parlour("dicht", ALONE, seed=9, journal=begun.journal))
    assert kept(begun.transcript + ended.transcript) == kept(whole.transcript)
    assert ended.lines[-40:] == whole.lines[-40:]
    assert kept(play_alone(Parlour("dicht", ALONE, seed=10)).transcript) != kept(whole.transcript)


def test_trying_every_number_in_turn_finishes_a_game():
    parlour = Parlour("dicht", ALONE, rounds=1, settings={"dicht": {"computer": "easy"}})
    parlour.say(*(f"play {in_words(card)}" for _ in range(8) for card in range(1, 101)), every=0.5)
    assert len(parlour.entries("cycle")) == len(parlour.entries("result")) == 1


def test_what_is_safe():
    parlour = Parlour("dicht", ALONE)
    for _ in range(4):
        free, cards = parlour.view().game.table.free_space, hand(parlour, "Ann")
        assert numbers(parlour.say("what is safe?").lines[-1]) == [
            c for c in cards if free.low < c < free.high
        ]
        assert numbers(parlour.say("free space").lines[-1])[1:] == [free.low, free.high]
        parlour.say(f"play {cards[0]}")


@pytest.mark.parametrize("question", ["my hand", "target", "free space", "what is safe?"])
def test_a_question_may_follow_the_hosts_name(question):
    assert (
        Parlour("dicht", ALONE).say(f"host, {question}").lines == Parlour("dicht", ALONE).say(question).lines
    )


def test_alone_a_play_can_be_corrected_or_undone():
    parlour = Parlour("dicht", ALONE)
    cards = hand(parlour, "Ann")
    parlour.say(f"play {cards[0]}", f"no, {cards[1]}")
    assert [turn.plays[0].card for turn in parlour.view().game.table.turns] == [cards[1]]
    assert hand(parlour.say("host undo"), "Ann") == cards


def test_a_pick_can_change_until_all_have_picked():
    parlour = Parlour("dicht", TOGETHER)
    ann, bo, cy = (hand(parlour, name) for name in TOGETHER[:3])
    parlour.act("pick", by="Ann", about=(ann[0],)).act("pick", by="Bo", about=(bo[0],)).act(
        "pick", by="Ann", about=(ann[1],)
    )
    parlour.act("pick", by="Cy", about=(ann[2],)).act("pick", by="Zed", about=(cy[0],)).act(
        "pick", about=(cy[0],)
    )
    assert parlour.wait(16).lines[-1] == "Waiting for Cy."
    parlour.act("say", by="Cy", text=f"play {cy[0]}").say(f"no, {cy[1]}")
    (turn,) = parlour.entries("turn")
    assert list(turn["played"].values())[:3] == [ann[1], bo[0], cy[0]]


def test_picks_said_aloud_go_in_seat_order_or_by_name():
    parlour = Parlour("dicht", TOGETHER)
    ann, bo, cy = (hand(parlour, name) for name in TOGETHER[:3])
    parlour.say(f"Bo plays {bo[0]}", f"play {ann[0]}", f"no, {ann[1]}", f"play {cy[0]}")
    assert list(parlour.entries("turn")[0]["played"].values())[:3] == [ann[1], bo[0], cy[0]]


def redealt(parlour, change):
    begin, deal = parlour.journal.entries[:2]
    return Journal(None, [begin, Entry("Deal", {**deal.data, **change(deal.data)})])


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from([ALONE, TOGETHER]), st.randoms())
def test_other_hands_and_picks_change_nothing_that_ann_or_the_room_gets(seed, players, rng):
    def shuffled(deal):
        rest = [*(card for cards in deal["hands"][1:] for card in cards), *deal["deck"]]
        rng.shuffle(rest)
        return {
            "hands": [deal["hands"][0], *([rest.pop() for _ in range(8)] for _ in players[1:])],
            "deck": rest,
        }

    dealt = Parlour("dicht", players, seed=seed)
    probes = [f"play {card}" for card in rng.sample(range(1, 101), 12) if card not in hand(dealt, "Ann")]
    seen = []
    for change in (lambda _: {}, shuffled):
        parlour = Parlour("dicht", players, seed=seed, journal=redealt(dealt, change))
        if "Bo" in players:
            parlour.act("pick", by="Bo", about=(rng.choice(hand(parlour, "Bo")),))
        parlour.say(*QUESTIONS, *probes).wait(20)
        seen.append((parlour.transcript, [parlour.host.board(who) for who in ("Ann", *Crowd, "Nobody")]))
    assert seen[0] == seen[1]


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.randoms())
def test_no_line_of_a_whole_cycle_names_a_card_never_shown(seed, rng):
    parlour = Parlour("dicht", TOGETHER, seed=seed)
    shown = set(parlour.view().game.table.ring)
    while not parlour.entries("cycle"):
        heard = len(parlour.lines)
        for name in rng.sample(TOGETHER[:3], 3):
            parlour.say(rng.choice(QUESTIONS))
            assert parlour.host.board(name).heard == parlour.host.board(Crowd.TABLE).heard == ""
            # Lines that count cards or chillies name none.
            lines = (line for line in parlour.lines[heard:] if not re.search("cards?\\b|hilli|scored", line))
            assert {number for line in lines for number in numbers(line)} <= shown
            parlour.say(f"{name} plays {rng.choice(hand(parlour, name))}")
        shown.update(parlour.entries("turn")[-1]["played"].values())


def test_between_cycles_people_come_go_and_are_renamed():
    parlour = Parlour("dicht", ALONE)
    while not parlour.entries("cycle"):
        parlour.say(f"play {hand(parlour, 'Ann')[0]}")
    first, before = parlour.entries("cycle")[0]["points"], hand(parlour, "Ann")
    parlour.act("reseat", players=("Bo", "Anna", "bot2", "bot3"), renamed=(("Ann", "Anna"),))
    assert parlour.view().game.totals == (0, first["Ann"], first["bot2"], 0)
    assert before not in (hand(parlour, "Bo"), hand(parlour, "Anna"))
    assert parlour.say("host undo").lines[-1] == "There is nothing to undo."
    resumed = Parlour("dicht", ALONE, journal=parlour.journal)
    assert resumed.view("Bo") == parlour.view("Bo")


def test_a_computer_takes_over_a_hand_that_is_left():
    parlour = Parlour("dicht", ("Ann", "Bo", "bot"))
    parlour.act("pick", by="Ann", about=(hand(parlour, "Ann")[0],))
    assert turns(parlour.act("reseat", players=("Ann", "bot2", "bot"), renamed=(("Bo", "bot2"),))) == 1


def test_another_cycle_can_be_asked_for_during_the_last():
    parlour = Parlour("dicht", ALONE, rounds=1).say("another cycle", "another cycle")
    assert len(play_alone(parlour).entries("cycle")) == 2


def test_both_languages_have_the_same_keys():
    def keys(code):
        language = languages.load(code)
        texts = {**language.lines.templates, **language.labels.templates}
        return {
            key: set(re.findall(r"{(\w+)", " ".join(ways)))
            for key, ways in texts.items()
            if key.startswith("dicht.")
        }

    assert keys("en") == keys("ko")
