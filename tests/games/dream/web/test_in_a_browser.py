import pytest

from testbed.served_party import ServedParty, dream_setup
from tests.web.browsing import (
    announced,
    audit,
    exposed,
    from_menu,
    key,
    open_page,
    phone_of,
    press,
    tab_to,
    until,
)
from voice_host.games.dream.computers.waking import loading
from voice_host.games.dream.intents import DreamIntent
from voice_host.host.intents import Action
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd

MARKUP = "<img src=x>"
WORDS = ("penguin", "castle", "violin", "bread", "tiger", "rainbow", "apple", "train", "moon", "garden")
NEEDED = "Secrets are not read out until you confirm that you wear an earphone."
EARPHONE = "I am wearing an earphone"
# Stands in for the system's voices: one online and one on the device.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "online", lang: "en-US", localService: false, default: true },
  ...(window.noLocalVoice ? [] : [{ name: "offline", lang: "en_GB", localService: true }])];
speechSynthesis.speak = (u) => { if (u.text) spoken.push([u.text, u.voice.name, u.rate]); u.onend?.(); };
"""


def board(party, audience=Crowd.TABLE):
    return party.ask(lambda host: host.board(audience).view)


@pytest.mark.timeout(900)
def test_a_table_and_four_phones_play_a_whole_game(browser, party, tmp_path):
    answer = party.ask_setup()
    table = open_page(browser, party.url, 1280, 720)
    table.fill("#new-player", f"Ann, Bo, {MARKUP}")
    table.keyboard.press("Enter")
    press(table, "Start the party")
    announced(table, "4 to 10 players, and there are 3")

    # Bo uses the keyboard alone.
    bo = open_page(browser, f"{party.url}join")
    bo.wait_for_selector("#code")
    audit(bo)
    bo.keyboard.type(f"{party.pages.code}\n")
    bo.wait_for_selector("button.whole")
    audit(bo)
    key(bo, "Bo")
    ann, cy = phone_of(browser, party, "Ann"), phone_of(browser, party, MARKUP)
    dee = open_page(browser, f"{party.url}join#{party.pages.code}")
    dee.fill("#name", "Dee")
    press(dee, "Join")
    announced(table, "Dee has joined by phone.")
    table.get_by_label("Our own list").check()
    table.get_by_label("A turn lasts").select_option(label="No limit")
    table.get_by_label("A night lasts").select_option(label="20 minutes")
    audit(table, bo)
    table.get_by_label("Type a word on each line").fill("\n".join(WORDS))
    press(table, "Start the party")
    table.wait_for_selector(".setup", state="detached")
    party.begin(answer.result(30).model_copy(update={"in_order": True}))

    assert NEEDED in announced(bo, "ready")
    role = board(party, "Bo").game.role.title()
    key(bo, "Hold to see your role")
    assert role in bo.inner_text(".face") and role not in exposed(bo)
    assert announced(bo, NEEDED) == [NEEDED]
    audit(table, bo, ann)
    key(bo, EARPHONE)
    assert [text.split(".")[0] for text in announced(bo, role)] == [f"Your role: {role}"]
    key(bo, "Ready")
    assert announced(bo, "Bo")[:2] == ["The word is penguin.", "Your turn!"]
    assert table.inner_text(".word") == cy.inner_text(".word") == "penguin"
    assert "penguin" in exposed(bo) and "penguin" not in exposed(table) + exposed(cy) + ann.content()

    tab_to(bo, "Type a hint")
    bo.keyboard.type("ice\n")
    assert announced(bo, "ice") == ["Bo says: ice."]
    dee.fill("#hint", "waddle")
    press(dee, "Send")
    press(cy, "Pass")
    assert announced(bo, "waddle") == ["Your turn!", "Dee says: waddle."]
    party.say("I think a penguin is so very sweet")
    table.wait_for_selector(".doubt")
    audit(table, bo, ann)
    press(table, "That was fine")
    table.wait_for_selector(".doubt", state="detached")
    # The clock has been running all this while.
    assert bo.evaluate("announced") == []
    ann.click("button.guess")
    ann.wait_for_selector(".cued", state="attached")
    party.say("my guess is penguin")
    assert announced(bo, "castle")[0] == "The word is castle."
    ann.mouse.move(160, 450)
    ann.mouse.down()
    ann.mouse.move(160, 250)
    ann.mouse.up()
    assert announced(bo, "violin")[0] == "The word is violin."
    bo.keyboard.press("Alt+Shift+R")
    assert announced(bo, "seconds left")[1] == "The word is violin."
    party.say("strings")
    cy.reload()
    assert cy.inner_text(".word") == "violin"
    press(cy, "Rule broken")
    assert "Rule broken! Rule broken!" in announced(bo, "bread")
    party.say("end the night", "next card", "A penguin came to tea")
    ann.wait_for_selector("button.main.guess")
    audit(table, ann)
    assert not any(word in " ".join(ann.evaluate("announced")) for word in WORDS)
    press(ann, "The end")
    table.wait_for_selector(".play.asked")
    audit(table, bo)
    press(table, "It was Dee")
    party.say("go on")

    assert any("You dream tonight." in text for text in announced(bo, "You dream"))
    assert board(party).game.diary[0].penalties == {"Dee": 1}
    press(table, "Players")
    table.get_by_label("Name in seat 4").fill("Dora")
    audit(table)
    press(table, "Use these seats")
    dee.wait_for_selector(".brand:has-text('Dora')")
    key(bo, "Ready")
    bo.wait_for_selector("button.guess")
    # Any sooner, and it would be the second half of a double press.
    bo.wait_for_timeout(500)
    bo.keyboard.press("Space")
    bo.wait_for_selector(".cued", state="attached")
    party.say("my guess is tiger")
    key(bo, "Next card")
    table.wait_for_selector(".word:has-text('apple')")
    assert not any(word in " ".join(bo.evaluate("announced")) + bo.content() for word in WORDS[4:])
    to_the_scores = ("end the night", "next card", "the end", "go on")
    party.say(*to_the_scores, *("ready", *to_the_scores) * 2)
    table.wait_for_selector(".diary-night >> nth=3")
    party.close()

    audit(table, bo)
    assert table.locator("img").count() == 0 and MARKUP in table.inner_text(".scores")
    with bo.expect_download() as saving:
        key(bo, "Save the diary")
    saving.value.save_as(tmp_path / "diary.html")
    diary = open_page(browser, (tmp_path / "diary.html").as_uri())
    assert all(
        text in diary.inner_text("main") for text in ("waddle", "A penguin came to tea", MARKUP, "Dora")
    )
    assert diary.locator("script, link, img, button").count() == 0
    audit(diary)
    diary.evaluate("document.querySelector('h1').style.color = '#eee'")
    with pytest.raises(AssertionError, match="color-contrast"):
        audit(diary)
    for page in (table, ann, bo, cy, dee, diary):
        assert page.errors == []
        page.context.close()


def test_the_table_screen_speaks_secrets_only_to_a_hint_givers_earphone(browser):
    party = ServedParty(language="ko")
    party.begin(dream_setup(("민준", "서연", "지호", "bot"), ("펭귄", "달걀"), "ko"))
    table = open_page(browser, party.url, 640, 360)
    from_menu(table, "이어폰", "메뉴")
    press(table, "서연 이어폰 착용")
    assert announced(table, "내 역할")
    press(table, "민준 이어폰 착용")
    party.say("준비")
    assert table.inner_text(".word") == "펭귄"
    assert "펭귄" not in exposed(table) + str(table.evaluate("announced"))
    table.locator(".panel").get_by_role("button", name="서연 이어폰 착용").click()
    assert "이번 단어: 펭귄." in announced(table, "펭귄")
    press(table, "메뉴")
    audit(table)
    press(table, "게임 끝내기")
    table.wait_for_selector(".ending")
    party.ask_setup()
    press(table, "다음 판으로")
    assert table.get_by_label("2번 자리의 이름").input_value() == "서연"
    table.context.close()
    party.close()


def test_the_pages_own_voice_is_the_hosts_or_a_chosen_one_and_replaces_the_live_region(browser, party):
    setup = dream_setup(("Ann", "Bo", "Cy", "Dee"), WORDS)
    party.begin(setup)
    bo = phone_of(browser, party, "Bo", before=VOICES)
    from_menu(bo, "Settings")
    bo.get_by_label("This page's own voice").check()
    assert bo.get_by_label("Which voice").locator("option").all_inner_texts() == ["The host's own", "offline"]
    assert bo.evaluate("spoken") == []
    bo.get_by_label("Which voice").select_option("offline")
    bo.get_by_label("Speed of").select_option("3")
    bo.get_by_label("How much").select_option("brief")
    bo.get_by_label("Text size").select_option("200")
    bo.get_by_label("My own turn").select_option("50")
    bo.get_by_label("High contrast").check()
    audit(bo)
    assert board(party, "Bo").turn_seconds == 50
    bo.reload()
    bo.wait_for_selector("html.contrast .reveal")
    party.say("ready")
    bo.wait_for_selector(".word")
    audit(bo)
    assert "penguin" not in str(bo.evaluate("spoken"))
    press(bo, EARPHONE)
    until(bo, "spoken.some(([text]) => text === 'penguin.')")
    assert {(voice, rate) for _, voice, rate in bo.evaluate("spoken")} == {("offline", 3)}

    bo.evaluate("noLocalVoice = true; spoken = []")
    with bo.expect_response(lambda response: "castle" in (response.request.post_data or "")) as rendered:
        party.say("next card")
    assert rendered.value.status == 503 or rendered.value.headers["content-type"] == "audio/wav"
    assert bo.evaluate("[...spoken, ...announced]") == []

    saved = party.ask(lambda _: Journal(None, party.journal.entries, party.journal.notes))
    party.close()
    bo.wait_for_selector(".banner:has-text('out of reach')")
    again = ServedParty(port=party.port)
    again.begin(setup, saved)
    again.say("next card")
    bo.wait_for_selector(".word:has-text('violin')")
    assert bo.errors == []
    bo.context.close()
    again.close()


def test_a_table_screen_hears_of_its_list_and_lets_a_computer_dream(browser):
    loading("en").wait()
    party = ServedParty()
    chosen = party.ask_setup()
    table = open_page(browser, party.url, 1280, 720)
    table.get_by_label("Add a name").fill("Ann, bot, bot2, bot3")
    table.keyboard.press("Enter")
    table.get_by_label("Our own list").check()
    table.get_by_label("Type a word").fill("penguin, cat, zorbling")
    table.get_by_label("Computers' hints").focus()
    table.get_by_label("Computers' hints").select_option(label="Easy")
    table.get_by_text("computer players will pass on them: zorbling").wait_for()
    audit(table)
    press(table, "Start the party")
    party.begin(chosen.result(10).model_copy(update={"in_order": True}), stays=True)
    table.get_by_role("button", name="Yes").wait_for()
    press(table, "Yes")
    table.get_by_text("Night 1 of 4").wait_for()
    party.ask(lambda host: host.conductor.act(Action(DreamIntent.READY)))
    table.wait_for_selector(".word")
    party.ask(lambda host: host.conductor.act(Action(DreamIntent.BELL)))
    party.say("next card", "the end", "go on", "ready")
    press(table, "Make it guess")
    assert "Gizmo" in table.inner_text(".circle .dreamer") and "bot" not in table.inner_text(".circle")
    table.get_by_text("Gizmo will guess after a round of hints").first.wait_for()
    assert board(party).difficulty == "easy"
    table.context.close()
    party.close()
