"""At 100%, 150% and 200%, on a small phone and a small laptop, in every phase of both games."""

from contextlib import closing

import pytest

from testbed.served_party import ServedParty, dicht_setup, dream_setup
from tests.web.browsing import close_all, open_page, phone_of
from tests.web.in_view import LAPTOP, PHONE, covers_the_screen, faults
from voice_host import languages
from voice_host.host.intents import Action

NAMES = {
    "en": ("Alexandra", "Bo", "Christopher", "Dee", "Eun"),
    "ko": ("민준", "서연", "남궁지호", "하은", "도윤"),
}
WORDS = {"en": ("hippopotamus", "ice cream", "tiger"), "ko": ("아이스크림", "회전목마", "호랑이")}
TOTALS = ".now .scores tbody tr"


def open_all(browser, party, *names):
    phones = [phone_of(browser, party, name, width=PHONE[0], height=PHONE[1]) for name in names]
    return open_page(browser, party.url, *LAPTOP), *phones


def act(party, name, **fields):
    party.ask(lambda host: host.act(Action(host.intent_named(name), **fields)))


@pytest.mark.parametrize("language", languages.CODES)
def test_when_i_dream(browser, language):
    names, words, found = NAMES[language], WORDS[language], []
    with closing(ServedParty(language=language)) as party:
        party.begin(dream_setup(names, words * 9, language, rounds=2), stays=True)
        table, dreamer, hinter = open_all(browser, party, *names[:2])
        found += faults(table, ".dusk", "h1", ".grand", ".role-cards button")
        found += faults(hinter, ".reveal", "h1", ".reveal", ".grand") + faults(
            dreamer, ".grand", "h1", ".grand"
        )

        act(party, "ready")
        found += faults(hinter, ".mine", ".word", ".status", ".clock", ".pair button")
        found += faults(table, ".word", ".word", ".status", ".clock", ".moves button")
        found += faults(dreamer, ".guess", ".guess")
        assert covers_the_screen(dreamer, ".guess")
        for card in range(12):
            act(party, "guess", text=party.board().view.game.word if card else "?")
        act(party, "pass")
        act(party, "hint", text=party.board().view.game.word)
        for page in (hinter, table):
            found += faults(page, ".doubt", ".word", ".status")
        act(party, "bell")
        for page in (hinter, table):
            found += faults(page, ".clock.late", ".word", ".status")
        assert covers_the_screen(dreamer, ".guess")

        act(party, "next_card")
        act(party, "tell", text=" ".join(words))
        for page in (hinter, table):
            found += faults(page, ".story", "h1", ".grand")
        found += faults(dreamer, ".main.guess", ".guess")
        assert covers_the_screen(dreamer, ".guess")
        act(party, "the_end")
        for page in (table, hinter, dreamer):
            found += faults(page, ".play.asked", "#question", ".question .main")

        act(party, "go_on")
        found += faults(table, ".dusk .scores", ".grand", TOTALS)
        for page in (hinter, dreamer):
            found += faults(page, ".own-total", "h1", ".own-total", ".grand")
        assert max(party.board().view.game.totals.values()) > 9

        act(party, "ready")
        hinter.wait_for_selector(".guess")
        for name in ("bell", "next_card", "the_end", "go_on"):
            act(party, name)
        found += faults(table, ".what-next", "h1", TOTALS, ".what-next .main")
        found += faults(hinter, ".what-next", "h1", TOTALS)
        close_all(table, dreamer, hinter)
    assert found == []


def play_a_cycle(party):
    cycle = party.board().view.game.cycle
    while (game := party.board().view.game).table and game.cycle == cycle:
        for name in (game.players[seat] for seat in game.waiting_for):
            act(party, "pick", by=name, about=(party.board(name).view.game.hand.cards[0].card,))


@pytest.mark.parametrize("language", languages.CODES)
def test_dicht_dran_with_dealt_cards(browser, language):
    names, found = NAMES[language], []
    target, free = ":is(.dd-aim, .dd-ring) h1 b", ":is(.dd-aim p, .dd-ring h1)"
    with closing(ServedParty(language=language)) as party:
        party.begin(dicht_setup(names, language), stays=True)
        table, phone = open_all(browser, party, names[2])
        found += faults(phone, ".dd-hand", target, free, ".dd-held b")
        found += faults(table, ".dd-seats", target, free, ".dd-seats tbody tr")
        table.click("#dd-open-0")
        found += faults(table, ".dd-own", target, ".dd-own .main")
        table.click(".dd-own .main")
        found += faults(table, ".dd-hand", target, ".dd-held b")
        play_a_cycle(party)
        found += faults(phone, ".own-total", target, free, ".own-total", ".dd-held b")
        found += faults(table, ".sum", target, free, ".sum")
        play_a_cycle(party)
        for page in (table, phone):
            found += faults(page, ".ending", "h1", TOTALS)
        act(party, "go_on")
        for page in (table, phone):
            found += faults(page, ".what-next", "h1", TOTALS)
        close_all(table, phone)
    assert found == []


@pytest.mark.parametrize("language", languages.CODES)
def test_dicht_dran_with_real_cards(browser, language):
    names, found = NAMES[language][:3], []
    with closing(ServedParty(language=language)) as party:
        party.begin(dicht_setup(names, language, cards="real"), stays=True)
        pages = open_all(browser, party, names[1])
        party.say("67 38")
        for page in pages:
            found += faults(page, "#dd-numbers", "h1", "#dd-numbers")
        party.say("20 90", "4 32 67")
        for page in pages:
            found += faults(page, ".dd-refusal", ":is(.dd-aim, .dd-ring) h1 b", "#dd-numbers", ".dd-refusal")
        close_all(*pages)
    assert found == []


@pytest.mark.parametrize("language", languages.CODES)
def test_setting_up_joining_and_the_panels(browser, language):
    found = []
    with closing(ServedParty(language=language)) as party:
        party.ask_setup()
        table, phone = open_page(browser, party.url, *LAPTOP), open_page(browser, f"{party.url}join", *PHONE)
        table.fill("#new-player", ",".join(NAMES[language]))
        table.keyboard.press("Enter")
        found += faults(table, ".seating", "h1") + faults(phone, "#code", "h1", "#code")
        phone.fill("#code", party.pages.code)
        phone.keyboard.press("Enter")
        found += faults(phone, "button.whole", "h1")
        phone.click("button.whole")
        party.begin(dream_setup(NAMES[language], language=language), stays=True)
        for page, panels in ((phone, ["reading"]), (table, ["reading", "players", "earphone"])):
            for panel in panels:
                page.click("#open-menu")
                found += faults(page, ".said", "#panel-title", "#open-menu")
                page.click(f".panel #open-{panel}")
                found += faults(page, ".panel", "#panel-title")
        close_all(table, phone)
    assert found == []


def test_the_check_finds_what_is_hidden_clipped_or_broken(browser, party):
    party.begin(dream_setup(NAMES["en"]))
    page = phone_of(browser, party, "Bo")
    page.evaluate("""() => {
      Object.assign(document.querySelector("h1").style, { width: "30px", wordBreak: "break-all" });
      Object.assign(document.querySelector(".grand").style, { position: "absolute", top: "900px" });
      Object.assign(document.querySelector(".reveal").style, { width: "20px", overflow: "hidden" });
    }""")
    found = " ".join(faults(page, ".reveal", ".grand", ".brand", ".word"))
    assert all(each in found for each in ("Alexandra is broken", ".grand is out of view", "no .word"))
    assert not covers_the_screen(page, ".reveal")
    close_all(page)
