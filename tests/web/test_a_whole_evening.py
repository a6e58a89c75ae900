"""Game after game in Chromium, and what befalls phones meanwhile."""

from contextlib import closing

from testbed.served_party import ServedParty, dicht_setup, dream_setup
from tests.web.browsing import (
    announced,
    audit,
    close_all,
    from_menu,
    open_page,
    phone_of,
    press,
    until,
)
from voice_host.journal.journal import Journal

NAMES = ("Ann", "Bo", "Cy", "Dee")
WORDS = ("penguin", "castle", "violin", "bread", "tiger", "rainbow")
# While `window.away` is set, the phone cannot reach the host.
OUT_OF_REACH = """
const Real = WebSocket;
window.WebSocket = class extends Real {
  constructor(url) {
    super(window.away ? url.replace("/line", "/nowhere") : url);
    window.line = this;
  }
};
"""


def go_away(phone):
    phone.evaluate("away = true; line.close()")
    phone.wait_for_selector(".banner:has-text('out of reach')")


def play_the_night(party, table):
    press(table, "Ready")
    table.wait_for_selector(".word")
    party.say(f"my guess is {table.inner_text('.word')}", "end the night", "next card")
    press(table, "The end")
    table.wait_for_selector(".review")
    party.say("go on")
    table.wait_for_selector(".what-next")


def test_a_game_a_rematch_with_a_changed_seat_and_the_other_game_on_the_same_phones(browser, party):
    party.begin(dream_setup(NAMES, WORDS, rounds=1), stays=True)
    code, table = party.pages.code, open_page(browser, party.url, 1280, 720)
    ann, bo, cy, dee = (phone_of(browser, party, name, before=OUT_OF_REACH) for name in NAMES)
    press(bo, "I am wearing an earphone")
    go_away(cy)
    table.wait_for_selector(".standing:has-text('Phone out of reach: Cy')")
    play_the_night(party, table)
    cy.evaluate("away = false")
    assert cy.inner_text(".ending h1") == table.inner_text(".ending h1")
    audit(table, cy)

    press(table, "Correct the scores")
    press(table, "The story had every word")
    press(bo, "On to the scores")
    table.wait_for_selector(".what-next")
    assert party.board().evening[0].scores["Ann"] == 3

    press(table, "Change players")
    press(table, "Remove Dee")
    press(table, "Move Bo up")
    table.get_by_label("Name in seat 3").fill("Cyrus")
    table.fill("#new-player", "Eve")
    press(table, "Use these seats")
    announced(dee, "Dee has no seat in this game any more")
    announced(cy, "Cy is now called Cyrus")
    press(dee, "Eve")
    press(ann, "Rematch")
    bo.wait_for_selector("h1:has-text('You dream tonight')")
    assert party.board().players == ("Bo", "Ann", "Cyrus", "Eve")
    go_away(ann)
    play_the_night(party, table)
    assert "This evening: 2 games" in table.inner_text(".tally") and "Dee" in table.inner_text(".tally")

    press(table, "Change the set-up")
    # The choice shows once the host has it.
    table.get_by_label("Dicht dran").click()
    table.get_by_label("Cycles").select_option("1")
    audit(table)
    press(table, "Start this game")
    table.wait_for_selector(".dd-seats:has-text('Cycle 1 of 1')")
    ann.evaluate("away = false")
    announced(ann, "When I Dream ended while you were away")
    announced(bo, "Bo's hand")
    for name, phone in zip(party.board().players, (bo, ann, cy, dee), strict=True):
        phone.wait_for_selector(".dd-hand")
        hand = [held.card for held in party.board(name).view.game.hand.cards]
        assert [int(card) for card in phone.locator(".dd-held b").all_inner_texts()] == hand
        phone.locator(".dd-held").first.click()
    table.wait_for_selector(".dd-reveal")

    from_menu(dee, "Leave the game")
    press(dee, "Yes, leave")
    table.wait_for_selector(".standing:has-text('Left: Eve')")
    press(dee, "I am back")
    dee.wait_for_selector(".dd-hand")
    assert party.pages.code == code
    close_all(table, ann, bo, cy, dee)


def test_the_wrong_name_is_asked_about_first_and_a_new_deal_offered_after(browser, party):
    party.begin(dicht_setup(NAMES), stays=True)
    table = open_page(browser, party.url, 1280, 720)
    phone = open_page(browser, f"{party.url}join#{party.pages.code}")
    press(phone, "Ann")
    phone.wait_for_selector("h1:has-text('Are you Ann?')")
    assert phone.get_attribute("html", "data-role") == "visitor"
    press(phone, "Yes, I am Ann")
    phone.wait_for_selector(".dd-hand")
    seen = party.board("Ann").view.game.hand
    from_menu(phone, "I am not Ann")
    announced(table, "Someone else may have seen Ann's cards")
    press(table, "Deal again")
    table.wait_for_selector(".banner", state="detached")
    assert party.board("Ann").view.game.hand != seen

    press(phone, "Bo")
    press(phone, "Yes, I am Bo")
    press(table, "Players")
    press(table, "Free Bo's seat")
    announced(phone, "The table has freed Bo's seat")
    table.keyboard.press("Escape")
    press(table, "Keep this deal")
    table.click("#dd-open-2")
    press(table, "Yes, I am Cy")
    table.locator(".dd-held").first.click()
    announced(table, "Cy has picked")
    close_all(table, phone)


def test_the_set_up_outlasts_a_reload_and_a_refused_list_does_not_leave_the_old_one(browser, party, tmp_path):
    answer = party.ask_setup()
    table = open_page(browser, party.url, 1280, 720)
    table.get_by_label("Our own list").check()
    table.get_by_label("A night lasts").select_option(label="3 minutes")
    table.get_by_label("Type a word on each line").fill("\n".join(WORDS))
    table.fill("#new-player", ", ".join(NAMES))
    announced(table, "The list has 6 words")
    table.reload()
    assert table.get_by_label("A night lasts").input_value() == "180"
    assert table.get_by_label("Type a word on each line").input_value().split() == list(WORDS)

    (tmp_path / "words.xlsx").write_bytes(b"PK\x03\x04\x00\x00 cut short")
    table.set_input_files("[type=file]", tmp_path / "words.xlsx")
    announced(table, "words.xlsx")
    press(table, "Start the party")
    announced(table, "Your list has no words yet")
    assert not answer.done() and "`" not in table.inner_text("main")
    table.get_by_label("The whole deck").check()
    press(table, "Start the party")
    table.wait_for_selector(".setup", state="detached")
    setup = answer.result(30)
    assert (setup.players, setup.wordlist, setup.dream.night_seconds) == (NAMES, (), 180)
    close_all(table)


def test_typed_words_are_never_thrown_away_and_presses_are_announced(browser, party):
    party.begin(dream_setup(NAMES, WORDS))
    table = open_page(browser, party.url, 1280, 720)
    ann, cy = phone_of(browser, party, "Ann"), phone_of(browser, party, "Cy")
    party.say("ready")
    cy.fill("#hint", "waddle")
    press(cy, "Send")
    ann.click(".guess")
    announced(ann, "My guess is")
    party.say("my guess is penguin")
    announced(cy, "Your hint was not said in time")
    assert cy.input_value("#hint") == "waddle"

    party.say("end the night")
    announced(cy, "The bell has rung")
    party.say("next card")
    table.fill("#story", "A penguin came to")
    table.reload()
    press(ann, "The end")
    announced(cy, "Any corrections?")
    table.wait_for_selector(".told blockquote:has-text('A penguin came to')")
    table.wait_for_selector("[aria-pressed=true]:has-text('had every word')")
    assert party.board().view.held
    close_all(table, ann, cy)


def test_a_phone_out_of_reach_stops_its_clock_and_keeps_its_settings(browser, party):
    party.ask_setup()
    table = open_page(browser, party.url, 1280, 720)
    bo = open_page(browser, f"{party.url}join#{party.pages.code}", before=OUT_OF_REACH)
    bo.fill("#name", "Bo")
    press(bo, "Join")
    from_menu(bo, "Settings")
    bo.get_by_label("My own turn lasts").select_option("20")
    party.begin(setup := dream_setup(NAMES, WORDS))
    party.say("ready")
    bo.wait_for_selector(".word")
    press(bo, "I am wearing an earphone")
    announced(bo, "penguin")
    assert party.board("Bo").view.turn_seconds == 20

    go_away(bo)
    stopped = bo.inner_text(".clock b")
    bo.get_by_label("Text size").select_option("150")
    until(
        table,
        "stopped => document.querySelector('.clock b').textContent.slice(-2) < stopped - 1",
        int(stopped[-2:]) or 60,
    )
    assert bo.inner_text(".clock b") == stopped
    bo.reload()
    bo.wait_for_selector(".word")
    assert bo.evaluate("getComputedStyle(document.documentElement).fontSize") == "24px"

    saved = party.ask(lambda _: Journal(None, party.journal.entries, party.journal.notes))
    party.close()
    with closing(ServedParty(port=party.port)) as again:
        again.begin(setup, saved)
        announced(bo, "Confirm again that you wear an earphone")
    close_all(table, bo)


def test_the_screen_is_kept_awake_by_a_lock_or_else_by_a_video(browser, party):
    party.begin(dream_setup(NAMES, WORDS))
    granting = "navigator.wakeLock.request = async () => (window.lock = { release: () => (lock = null) });"
    table = open_page(browser, party.url, before=granting)
    phone = phone_of(browser, party, "Bo", before="delete Navigator.prototype.wakeLock;")
    until(table, "() => window.lock && !document.querySelector('video')")
    until(phone, "() => document.querySelector('video')?.currentTime > 0")
    party.say("host, quit")
    until(table, "() => !lock")
    until(phone, "() => document.querySelector('video').paused")
    close_all(table, phone)
