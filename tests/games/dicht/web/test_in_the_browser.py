"""Whole games on the table screen and phones, in Chromium, with axe-core looking on."""

import re
from contextlib import closing
from random import Random

import pytest

from tests.games.dicht.real_deck import NAMES, RealCycle, kept, records
from tests.web.browsing import audit, key, press
from tests.web.slow_party import SlowParty
from voice_host.cli.main import main


def hand_of(party, name):
    return [held.card for held in party.parlour.view(name).game.hand.cards]


def cards_on(page):
    return [int(text) for text in page.locator(".dd-held b").all_inner_texts()]


def test_a_whole_game_on_three_phones_one_by_keyboard_alone(browser):
    with closing(SlowParty(browser, "dicht", (*NAMES[:3], "bot"))) as party:
        parlour = party.parlour
        phones = {name: party.phone(name) for name in NAMES[:3]}
        while not parlour.host.finished:
            turns, picks = len(parlour.entries("turn")), {}
            target = parlour.view().game.table.target
            for name, page in phones.items():
                hand = hand_of(party, name)
                party.until(lambda page=page, hand=hand: cards_on(page) == hand)
                picks[name] = min(hand, key=lambda card: abs(card - target))
                card = page.locator(".dd-held").nth(hand.index(picks[name]))
                if name == "Ann" and turns == 1:
                    page.locator(".dd-held").nth((hand.index(picks[name]) + 1) % len(hand)).click()
                    party.until(page.locator('.dd-held[aria-pressed="true"]').count)
                    audit(party.table, page)
                key(page, f"Card {hand.index(picks[name]) + 1} of") if name == "Cy" else card.click()
                party.until(
                    lambda name=name, turns=turns, picks=picks: (
                        len(parlour.entries("turn")) > turns
                        or parlour.view(name).game.hand.pick == picks[name]
                    )
                )
            assert picks.items() <= parlour.entries("turn")[turns]["played"].items()
            assert not cards_on(party.table)
        (result,) = parlour.entries("result")
        for page in (party.table, *phones.values()):
            party.until(page.locator(".ending").count)
            assert all(
                parlour.stage.language.labels.called(name) in page.inner_text("h1")
                for name in result["winners"]
            )
        assert len(parlour.entries("cycle")) == 2
        audit(party.table, phones["Cy"])


def test_a_screen_reader_gets_the_hand_only_with_an_earphone(browser):
    with closing(SlowParty(browser, "dicht", NAMES[:3])) as party:
        phone = party.phone("Ann")
        hand = phone.locator(".dd-hand")
        assert "Card 1 of 8" in hand.aria_snapshot()
        assert "chilli" not in hand.aria_snapshot() + phone.locator("#announcer").inner_text()
        phone.get_by_role("button", name=re.compile("earphone")).click()
        party.until(lambda: "chilli" in hand.aria_snapshot())
        assert [int(card) for card in re.findall(r'"(\d+), \d chilli', hand.aria_snapshot())] == hand_of(
            party, "Ann"
        )
        assert ", ".join(map(str, hand_of(party, "Ann"))) in phone.locator("#announcer").inner_text()


def test_players_without_phones_pick_on_the_table_screen(browser):
    with closing(SlowParty(browser, "dicht", ("민수", "지아", "bot"), language="ko")) as party:
        for name in ("민수", "지아"):
            party.table.get_by_role("button", name=re.compile(f"고르기.*{name}")).click()
            assert not cards_on(party.table)
            press(party.table, f"네, {name} 맞아요")
            party.until(lambda name=name: cards_on(party.table) == hand_of(party, name))
            audit(party.table)
            party.table.locator(".dd-held").first.click()
            party.until(lambda: not cards_on(party.table))
        party.until(party.table.locator(".dd-reveal").count)


def test_real_cards_can_be_typed_on_the_table_screen(browser):
    cycle = RealCycle(NAMES[:4], Random(3))
    with closing(SlowParty(browser, "dicht", NAMES[:4], cards="real", rounds=1)) as party:
        for index, cards in enumerate(cycle.lists()):
            if index in (0, 2):
                party.table.locator(".dd-reveal" if index else "#dd-numbers").wait_for()
                audit(party.table)
            said = len(party.parlour.lines)
            party.table.locator("#dd-numbers").fill(" ".join(map(str, cards)))
            party.table.keyboard.press("Enter")
            party.until(lambda said=said: len(party.parlour.lines) > said)
            party.until(lambda: party.parlour.lines[-1] in party.table.locator(".caption").inner_text())
        party.parlour.replay.run_out()
        assert kept(party.parlour.transcript) == records([cycle])


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_deck_prints_on_twelve_sheets(browser, tmp_path, paper):
    assert main(["cards", "--output", str(tmp_path / "deck.html")]) == 0
    with closing(browser.new_page()) as page:
        page.goto((tmp_path / "deck.html").as_uri())
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 12
        cards = page.locator(".card").evaluate_all(
            "cards => cards.map(card => [card.querySelector('.number').textContent,"
            " card.querySelectorAll('.chillies svg').length,"
            " card.querySelector('.number').offsetWidth < card.offsetWidth])"
        )
        assert cards == [[str(card), 1 + (card + 1) % 3, True] for card in range(1, 101)]


def test_the_deck_overwrites_no_other_file(tmp_path, capsys):
    deck = ["cards", "--output", str(tmp_path / "deck.html")]
    assert (main(deck), main(deck), main([*deck, "--lang", "ko"])) == (0, 0, 2)
    assert "--output" in capsys.readouterr().err
