"""Dicht dran on the full screen and line by line."""

import re

import pytest

from tests.games.dicht.real_deck import NAMES
from tests.parlour import Parlour
from tests.terminal.users import Reader, Viewer
from voice_host.screens.terminal.page import width_of

TWO = ("Ann", "Bo", "bot")


def viewer(players=TWO, size=(80, 24), encoding="utf-8", **choices):
    return Viewer(Parlour("dicht", players, live=True, **choices), encoding, size)


def hand(at, name):
    return [held.card for held in at.parlour.view(name).game.hand.cards]


def shows(at, cards):
    return any([int(number) for number in re.findall(r"\d+", row)] == cards for row in at.rows)


def test_the_laptop_is_passed_round_for_a_whole_game():
    at = viewer(rounds=1)
    while not at.host.finished:
        at.press("tab")
        for name in TWO[:2]:
            cards = hand(at, name)
            assert f"Pass the laptop to {name}" in at.text
            assert not shows(at, cards)
            assert shows(at.press("space"), cards)
            at.press("left", "enter") if name == "Ann" else at.say(str(cards[0]))
            if at.game.table:
                assert len(hand(at, name)) < 3 or not shows(at, hand(at, name))
                at.press("enter")
        assert at.parlour.entries("turn")[-1]["played"]["Bo"] == cards[0]
    assert re.search("wins|share the win", at.text)
    assert at.frame.result()[-2].startswith("Final scores")


def test_a_pick_can_be_changed_and_a_card_not_held_is_refused_in_silence():
    at = viewer()
    ann, bo, said = hand(at, "Ann"), hand(at, "Bo"), len(at.parlour.lines)
    at.press("tab", "space").say(str(bo[0]))
    assert "one card in the hand" in at.text
    assert len(at.parlour.lines) == said
    at.say(str(ann[0])).press("escape", "tab", "right", "space")
    assert f"You picked {ann[0]}" in at.text
    at.say(str(ann[1])).press("escape", "tab", "space").say(str(bo[0]))
    assert at.parlour.entries("turn")[0]["played"]["Ann"] == ann[1]


def test_alone_the_hand_is_on_the_table_and_played_by_key():
    at = viewer(("Ann", "bot", "bot2"))
    cards = hand(at, "Ann")
    assert shows(at, cards)
    at.press("enter", "right", "right", "enter", "enter")
    assert [turn["played"]["Ann"] for turn in at.parlour.entries("turn")] == [cards[1]]


def test_real_cards_show_the_question_and_the_last_turn():
    at = viewer(NAMES[:4], cards="real").say("67 38 12 85", "4 32 63 70", "5")
    for text in ("Bo, your card?", "63 drew 2", "70 took the 67", "Free between 70 and 100", "[38 ]"):
        assert text in at.text


@pytest.mark.parametrize("size", [(20, 6), (40, 15), (80, 24), (200, 60)])
@pytest.mark.parametrize(("language", "encoding"), [("en", "ascii"), ("ko", "utf-8")])
def test_every_scene_fits_the_window(size, language, encoding):
    names = ("김수한무거북이와두루미" * 3, "Maximiliana Featherstonehaugh", "bot", "bot2", "bot3")
    dealt = viewer(names, size, encoding, language=language, rounds=1)
    pictures = [viewer(NAMES, size, encoding, language=language, cards="real").rows, dealt.rows]
    pictures.append(dealt.press("tab", "space", "right").rows)
    while not dealt.host.finished:
        for name in names[:2]:
            dealt.parlour.act("pick", by=name, about=(hand(dealt, name)[0],))
    for rows in (*pictures, dealt.rows):
        assert len(rows) == size[1]
        assert max(map(width_of, rows)) <= size[0]
        assert "".join(rows).encode(encoding)


def test_a_screen_reader_gets_a_hand_only_through_the_earphone():
    reader = Reader(game="dicht", players=TWO, words=())
    assert "Target" in reader.type("no", "/look")
    assert "earphone" in reader.type("/hand Ann")
    assert "'s hand" not in reader.text
    cards = hand(reader, "Bo")
    assert [int(card) for card in re.findall(r"(\d+), \d chilli", reader.type("/earphone Bo"))] == cards
    assert f"You picked {cards[2]}" in reader.type(f"/play {cards[2]}")
    reader.type(f"/play {hand(reader, 'Ann')[0]} Ann")
    assert reader.parlour.entries("turn")[0]["played"]["Bo"] == cards[2]
    assert "Ann's hand" not in reader.text
