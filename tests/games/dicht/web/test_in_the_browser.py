"""Whole games on the table screen and phones, in Chromium, with axe-core looking on."""

import re
import time
from contextlib import closing
from random import Random

import pytest
from axe_playwright_python import sync_playwright as axe

from testbed import served_party as served
from tests.games.dicht.real_deck import NAMES, RealCycle, kept, records
from tests.parlour import Parlour
from voice_host.cli.main import main
from voice_host.running.pages import Pages
from voice_host.screens.web import network
from voice_host.settings import Settings

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 720}


@pytest.fixture(scope="module")
def browser():
    if not served.find_chromium():
        pytest.skip("Chromium is not installed")
    with served.open_chromium() as chromium:
        yield chromium


class Party:
    """The host runs on the test's own thread, whenever it waits for something."""

    def __init__(self, browser, players, find_addresses=list, **choices):
        self.browser, self.errors, self.contexts = browser, [], []
        self.pages = Pages(Settings(), network.listen(0, this_machine_only=True), find_addresses)
        self.parlour = Parlour("dicht", players, phones=self.pages, **choices)
        self.table = self.open("", LAPTOP)

    def open(self, path, viewport):
        self.contexts.append(self.browser.new_context(viewport=viewport, reduced_motion="reduce"))
        page = self.contexts[-1].new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(self.pages.address + path)
        return page

    def phone(self, name, by_keyboard=False):
        page = self.open(f"join#{self.pages.code}", PHONE)
        seat = page.get_by_role("button", name=name, exact=True)
        seat.wait_for()
        press_by_keyboard(page, seat) if by_keyboard else seat.click()
        self.until(page.locator(".dd-phone").count)
        return page

    def until(self, happened):
        deadline = time.monotonic() + 30
        while self.parlour.wait(0) and not happened():
            assert time.monotonic() < deadline
            assert not self.errors
            time.sleep(0.01)

    def hand(self, name):
        return [held.card for held in self.parlour.view(name).game.hand.cards]

    def close(self):
        for context in self.contexts:
            context.close()
        self.pages.close()
        assert not self.errors


def press_by_keyboard(page, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError("Tab never reached it")


def cards_on(page):
    return [int(text) for text in page.locator(".dd-held b").all_inner_texts()]


def assert_accessible(*pages):
    for page in pages:
        found = axe.Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_whole_game_on_three_phones_one_by_keyboard_alone(browser):
    with closing(Party(browser, (*NAMES[:3], "bot"))) as party:
        parlour = party.parlour
        phones = {name: party.phone(name, by_keyboard=name == "Cy") for name in NAMES[:3]}
        while not parlour.host.finished:
            turns, picks = len(parlour.entries("turn")), {}
            target = parlour.view().game.table.target
            for name, page in phones.items():
                hand = party.hand(name)
                party.until(lambda page=page, hand=hand: cards_on(page) == hand)
                picks[name] = min(hand, key=lambda card: abs(card - target))
                card = page.locator(".dd-held").nth(hand.index(picks[name]))
                if name == "Ann" and turns == 1:
                    page.locator(".dd-held").nth((hand.index(picks[name]) + 1) % len(hand)).click(delay=400)
                    party.until(page.locator('.dd-held[aria-pressed="true"]').count)
                    assert_accessible(party.table, page)
                # A press this soon after the last turn's is taken for a bounce.
                page.wait_for_timeout(400 if name == "Ann" else 0)
                press_by_keyboard(page, card) if name == "Cy" else card.click()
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
            party.until(page.locator(".dd-ending").count)
            assert all(name in page.locator("h1").inner_text() for name in result["winners"])
        assert len(parlour.entries("cycle")) == 2
        assert_accessible(party.table, phones["Cy"])


def test_a_screen_reader_gets_the_hand_only_with_an_earphone(browser):
    with closing(Party(browser, NAMES[:3])) as party:
        phone = party.phone("Ann")
        hand = phone.locator(".dd-hand")
        assert "Card 1 of 8" in hand.aria_snapshot()
        assert "chilli" not in hand.aria_snapshot() + phone.locator("#announcer").inner_text()
        phone.get_by_role("button", name=re.compile("earphone")).click()
        party.until(lambda: "chilli" in hand.aria_snapshot())
        assert [int(card) for card in re.findall(r'"(\d+), \d chilli', hand.aria_snapshot())] == party.hand(
            "Ann"
        )
        assert ", ".join(map(str, party.hand("Ann"))) in phone.locator("#announcer").inner_text()


def test_players_without_phones_pick_on_the_table_screen(browser):
    with closing(Party(browser, ("민수", "지아", "bot"), language="ko")) as party:
        for name in ("민수", "지아"):
            party.table.get_by_role("button", name=re.compile(f"고르기.*{name}")).click()
            party.until(lambda name=name: cards_on(party.table) == party.hand(name))
            assert_accessible(party.table)
            party.table.locator(".dd-held").first.click()
            party.until(lambda: not cards_on(party.table))
        party.until(party.table.locator(".dd-reveal").count)


def test_real_cards_can_be_typed_on_the_table_screen(browser):
    cycle = RealCycle(NAMES[:4], Random(3))
    with closing(Party(browser, NAMES[:4], cards="real", rounds=1)) as party:
        for index, cards in enumerate(cycle.lists()):
            if index in (0, 2):
                party.table.locator(".dd-reveal" if index else "#dd-numbers").wait_for()
                assert_accessible(party.table)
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
