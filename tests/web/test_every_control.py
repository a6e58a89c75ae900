"""A seeded wander through both games: no control does nothing or something else, and no question traps."""

import secrets
from collections import defaultdict
from contextlib import closing
from random import Random

import pytest

from tests.games.dicht.real_deck import RealCycle
from tests.parlour import PLAYERS
from tests.web.controls import MEANINGS
from tests.web.slow_party import SlowParty
from tests.web.wanderer import WATCH, Wanderer
from voice_host.rules import Crowd

ROLES = ("Fairy", "Boogeyman", "Sandman")
WORDS = ("penguin", "castle", "violin", "bread", "tiger", "rainbow", "apple", "train", "moon", "garden")


def board(parlour):
    return parlour.host.board(Crowd.TABLE)


def move_on(parlour, rng):
    """What the table says and does aloud, which also proves that no question holds the game up."""
    shown = board(parlour)
    game = shown.view and shown.view.game
    if shown.between_games:
        parlour.act("other_game", text="dream" if shown.game == "dicht" else "dicht")
    elif shown.game == "dream":
        match game.phase:
            case "dusk":
                parlour.act("ready").wait(4)
            case "night" if len(game.cards) < 6 and game.turn:
                doubt = f"I think a {game.word} is so very sweet"
                parlour.say("purple", f"my guess is {game.word}", "purple", every=1.5)
                parlour.say(rng.choice([doubt, board(parlour).view.game.word]), every=1.5)
                parlour.say(f"I think a {board(parlour).view.game.word} is so very sweet")
            case "night" | "last_guess":
                parlour.act("bell" if game.phase == "night" else "next_card")
            case "story":
                parlour.act("the_end")
            case _:
                parlour.say(*ROLES * shown.view.declaring).act("go_on")
    elif game.phase == "over":
        parlour.act("go_on")
    else:
        for _ in range(4):
            for seat in game.waiting_for:
                if hand := parlour.view(game.players[seat]).game.hand:
                    parlour.act("pick", by=game.players[seat], about=(hand.cards[-1].card,))
            game = board(parlour).view.game


def wander(party, rng, pressed, done):
    parlour = party.parlour
    wanderer = Wanderer(party, PLAYERS[:2], rng, pressed)
    for _ in range(150):
        if not wanderer.explore():
            if done(board(parlour)):
                return
            move_on(parlour, rng)
    raise AssertionError(f"it never ended: {parlour.lines[-5:]} {untried(pressed)}")


def untried(pressed):
    return [label for label in MEANINGS if pressed[label] != {1, 2}]


@pytest.mark.timeout(900)
def test_every_control_of_both_games_once_and_twice(browser, monkeypatch):
    rng, pressed = Random(1), defaultdict(set)
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)
    settings = {"dream": {"turn_seconds": 0, "night_seconds": 0}, "dicht": {"cycles": 1}}
    choices = {"before": WATCH, "settings": settings, "stays": True}

    with closing(SlowParty(browser, "dream", PLAYERS, words=WORDS, rounds=2, **choices)) as party:
        wander(
            party,
            rng,
            pressed,
            lambda shown: shown.between_games and {*untried(pressed)} <= {*ROLES, "That's all"},
        )
    with closing(SlowParty(browser, "dream", PLAYERS, words=WORDS, cards="real", **choices)) as party:
        wander(party, rng, pressed, lambda shown: not {*ROLES} & {*untried(pressed)})
    with closing(SlowParty(browser, "dicht", PLAYERS, cards="real", **choices)) as party:
        cycle = RealCycle(PLAYERS, Random(3))
        party.parlour.say(
            *(" ".join(map(str, cards)) for cards in list(cycle.lists())[: 1 + len(cycle.turns)])
        )
        wanderer = Wanderer(party, PLAYERS[:2], rng, pressed)
        for hand in filter(None, cycle.hands.values()):
            party.parlour.say(str(hand[0]))
            wanderer.explore()
    assert untried(pressed) == []
