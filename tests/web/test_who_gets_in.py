import http.client
import json
import random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from testbed.served_party import ServedParty, dream_setup
from voice_host.cards import Card
from voice_host.host.draft import Draft
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.settings import Settings

PLAYERS = ("Ann", "Bo", "Cy", "Dee")
WORDS = ("penguin", "castle", "violin", "bread", "tiger", "rainbow")


@pytest.fixture
def seat(party, visit):
    party.begin(dream_setup(PLAYERS, WORDS))

    def seat(name):
        phone = visit(2 + PLAYERS.index(name), code=party.pages.code)
        return phone.until(lambda: phone.state["seats"]).sit(name).until(lambda: phone.game)

    return seat


def fetch(party, path, method="GET", body=None, source="127.0.0.1", **headers):
    line = http.client.HTTPConnection("127.0.0.1", party.port, source_address=(source, 0))
    line.request(method, path, body, headers)
    response = line.getresponse()
    response.body = response.read()
    line.close()
    return response


def test_no_byte_sent_to_a_phone_holds_anothers_secret(party, seat, visit):
    phones = {name: seat(name) for name in PLAYERS}
    outsiders = [visit(8, code=party.pages.code, table=True), visit(9, table=True)]
    table = visit(1, table=True)
    for night, dreamer in enumerate(PLAYERS[:2]):
        words = WORDS[3 * night : 3 * night + 3]
        roles = {name: party.ask(lambda host, name=name: host.board(name).view.game.role) for name in PLAYERS}
        party.say("ready")
        for index, said in enumerate([("cold", f"my guess is {words[0]}"), ("old", "my guess is spoon")]):
            for phone in (phones[name] for name in PLAYERS if name != dreamer):
                phone.until(lambda phone=phone, word=words[index]: phone.game["word"] == word)
            party.say(*said)
        party.say("end the night", "next card", f"a {words[0]} sang")
        for name, phone in [*phones.items(), ("table", table)]:
            phone.until(lambda phone=phone: phone.game.get("phase") == "story")
            tonight = "".join(phone.received)
            if night:
                # The first night is over, so its diary page is no secret.
                page = json.dumps(phone.game["diary"], separators=(",", ":"))
                tonight = tonight.replace(page, "")
            assert phone.game["role"] == roles.get(name)
            for role in {"fairy", "boogeyman", "sandman"} - {roles.get(name)}:
                assert role not in tonight, (name, role)
            assert '"roles"' not in tonight
            for secret in (*words, "spoon", '"yellow"', '"blue"', '"verdict"'):
                assert (secret in tonight) == (name != dreamer), (name, secret)
            assert not any(other.token in tonight for other in phones.values() if other is not phone)
        party.say("the end")
        for phone in (*phones.values(), table):
            phone.until(lambda phone=phone: phone.game["phase"] == "review")
            phone.received.clear()
        party.say("go on")
        for phone in (*phones.values(), table):
            phone.until(lambda phone=phone: phone.game["phase"] == "dusk")
            # Only the review's last messages may name the night just played.
            phone.received[:] = phone.received[-1:]
    for outsider in outsiders:
        outsider.send("look", names=["Bo"])
        assert outsider.refusal() == "not_allowed"
        assert not any(word in "".join(outsider.received) for word in (*WORDS, "board", "invitation"))
    assert outsiders[1].state == {"role": "stranger", "language": "en"}


@pytest.mark.parametrize("host", ["party.example", "127.0.0.1.example", "localhost.example", "a b", ""])
def test_a_foreign_host_name_is_refused(party, host):
    assert fetch(party, "/", Host=host).status in (400, 403)


@pytest.mark.parametrize("origin", [None, "null", "http://party.example", "http://127.0.0.1:1"])
def test_only_the_pages_own_origin_may_connect_or_post(party, origin):
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{party.port}/line", origin=origin, proxy=None)
    assert fetch(party, "/speech", "POST", "{}", **({"Origin": origin} if origin else {})).status == 403


def test_responses_carry_the_policy_and_only_static_files_are_served(party):
    for path in ("/", "/join", "/static/frame/main.js"):
        response = fetch(party, path)
        assert response.status == 200
        assert "default-src 'none'; script-src 'self';" in response.getheader("Content-Security-Policy")
    assert fetch(party, "/static/../room.py").status == 404


def test_wrong_codes_are_limited_per_device(party, visit):
    wrong = f"{(int(party.pages.code) + 1) % 10**6:06}"
    assert [visit(2, code=wrong).refusal() for _ in range(5)] == ["wrong_code"] * 5
    assert visit(2, code=party.pages.code).refusal() == "too_many_tries"
    assert visit(3, code=party.pages.code).state["role"] == "visitor"


def test_a_taken_seat_needs_the_tables_consent(party, seat, visit):
    old, table, new = seat("Bo"), visit(1, table=True), visit(7, code=party.pages.code)
    for given in (False, True):
        new.send("sit", name="Bo")
        number = table.until(lambda: table.state["requests"]).state["requests"][0]["number"]
        new.send("consent", request=number, given=True)
        assert new.refusal() == "not_allowed"
        assert "board" not in new.state
        table.send("consent", request=number, given=given)
        table.until(lambda: not table.state["requests"])
        assert given or new.refusal() == "not_agreed"
    assert new.until(lambda: new.game).state["name"] == "Bo"
    assert "board" not in old.until(lambda: old.state["role"] == "visitor").state
    assert visit(3, token=old.token).state["role"] == "stranger"


def test_the_dreamer_cannot_slip_into_a_free_seat_or_the_table_view(party, seat, visit):
    ann = seat("Ann")
    assert visit(2, token=ann.token, table=True).state["role"] == "seat"
    second_tab = visit(2, code=party.pages.code)
    second_tab.send("sit", name="Bo")
    second_tab.until(lambda: second_tab.state["asking"])
    party.say("ready")
    ann.until(lambda: ann.game["phase"] == "night")
    late = visit(7, code=party.pages.code)
    late.send("sit", name="Cy")
    late.until(lambda: late.state["asking"])
    assert [(r["seat"], r["had"]) for r in visit(1, table=True).state["requests"]] == [
        ("Bo", ["Ann"]),
        ("Cy", []),
    ]
    party.say("host, let them in")
    assert late.until(lambda: late.game).game["word"] == "penguin"
    assert "penguin" not in "".join(second_tab.received)


def test_another_machine_is_a_table_screen_only_by_token(party, seat, visit):
    table, tablet = visit(1, table=True), visit(7, code=party.pages.code, table=True)
    tablet.send("sit", name=None)
    number = table.until(lambda: table.state["requests"]).state["requests"][0]["number"]
    table.send("consent", request=number, given=True)
    tablet.until(lambda: tablet.state["role"] == "table")
    assert visit(7, token=tablet.token, table=True).state["role"] == "table"
    table.send("free", name=None)
    assert "board" not in tablet.until(lambda: tablet.state["role"] != "table").state


def test_the_table_borrows_only_views_that_have_no_phone(seat, visit):
    seat("Bo")
    table = visit(1, table=True)
    table.send("look", names=["Bo", "Cy"])
    looks = table.until(lambda: table.state["looks"]).state["looks"]
    assert list(looks) == ["Cy"] and looks["Cy"]["game"]["role"]


def test_a_phone_sends_only_its_own_moves(party, seat):
    ann, bo, cy = seat("Ann"), seat("Bo"), seat("Cy")
    party.say("ready")
    cy.until(lambda: cy.game["turn"] == "Bo")
    for phone, name in [
        (ann, "hint"),
        (ann, "was_fine"),
        *((bo, n) for n in ("guess", "say", "undo", "quit")),
    ]:
        phone.send("act", name=name, text="penguin")
        assert phone.refusal() == "not_now"
    cy.send("act", name="pass", seat="Bo")
    assert cy.refusal() == "not_allowed"
    cy.send("act", name="hint", text="snow")
    bo.send("act", name="hint", text="ice")
    hints = cy.until(lambda: cy.game["cards"][0]["hints"]).game["cards"][0]["hints"]
    assert (hints[0]["player"], hints[0]["text"]) == ("Bo", "ice")


@pytest.mark.parametrize(
    "messages",
    [
        ['{"do": "act", "name": "pass", "by": "Cy"}'],
        ['{"do": "act", "name": "hint", "text": "\\ud800"}'],
        ['{"do": "act", "name": "was_fine", "about": [-1, 0]}'],
        ["[" * 5000],
        [b"\x00"],
        ["x" * 20_000],
        ['{"do": "act", "name": "looking"}'] * 400,
    ],
    ids=["forged seat", "half a character", "negative card", "deep", "binary", "large", "flood"],
)
def test_bad_messages_close_only_their_own_line(party, seat, messages):
    bo, cy = seat("Bo"), seat("Cy")
    with pytest.raises(ConnectionClosed):
        for message in messages:
            bo.line.send(message)
        bo.until(lambda: False)
    party.say("ready")
    assert cy.until(lambda: cy.game["word"]).game["word"] == "penguin"


def test_stray_taps_in_any_phase_never_stop_the_host(party, seat, visit):
    names = (
        "guess hint pass rule_broken was_fine was_guess was_player card_right card_wrong story_whole fairy"
    )
    chance = random.Random(1)
    for step in ("ready", "end the night", "next card", "the end", "go on"):
        table = visit(1, table=True)
        for _ in range(35):
            table.send(
                "act",
                name=chance.choice([*names.split(), "turn_seconds", "reseat"]),
                text=chance.choice(["", "Bo", "nan", "<b>", "\x1b[2J"]),
                about=[chance.choice([0, 1, 99]), chance.choice([0, 99])][: chance.randrange(3)],
            )
        table.send("act", name="say", text=step)
        table.send("check_microphone")
        assert table.refusal() == "not_now"
    assert party.ask(lambda host: host.board(Crowd.TABLE)).view.game.night == 2


def test_a_phone_that_reads_nothing_delays_nobody(party, seat):
    asleep, awake = seat("Bo"), seat("Cy")
    # Far more than the sockets' buffers hold.
    for number in range(40):
        text = f"{number} {'z' * 400_000}"
        party.host.post(lambda text=text: party.host.display.notice("long", text))
        awake.until(lambda text=text: text in awake.state["board"]["notices"])
        awake.received.clear()
    party.say("ready")
    awake.until(lambda: awake.game["word"])
    assert asleep.until(lambda: asleep.game["word"]).game["word"] == "penguin"


def test_phones_follow_a_swap_of_names_and_its_undoing(party, seat, visit):
    bo, cy, table = seat("Bo"), seat("Cy"), visit(1, table=True)
    table.send(
        "act", name="reseat", players=["Ann", "Cy", "Bob", "Dee"], renamed=[["Bo", "Cy"], ["Cy", "Bob"]]
    )
    bo.until(lambda: bo.state["name"] == "Cy")
    cy.until(lambda: cy.state["name"] == "Bob")
    table.send("act", name="undo")
    assert bo.until(lambda: bo.state["name"] != "Cy").state["name"] == "Bo"
    assert cy.until(lambda: cy.state["name"] != "Bob").state["name"] == "Cy"


def test_seats_the_code_and_a_readers_settings_survive_a_resume(party, seat, visit):
    bo = seat("Bo")
    bo.send("prefer", preferences={"rate": 3})
    bo.until(lambda: bo.state["preferences"])
    saved = party.ask(lambda _: Journal(None, party.journal.entries, party.journal.notes))
    party.close()
    assert bo.token not in json.dumps(saved.notes)
    again = ServedParty()
    try:
        early = visit(3, to=again, token=bo.token)
        assert early.state["role"] == "stranger"
        again.begin(dream_setup(PLAYERS, WORDS), saved)
        assert early.until(lambda: early.game).game["role"] == bo.game["role"]
        assert (again.pages.code, early.state["preferences"]["rate"]) == (party.pages.code, 3)
    finally:
        again.close()


def test_only_the_table_uploads_words_and_a_bad_list_is_explained(party, visit):
    answer, origin = party.ask_setup(), party.url.rstrip("/")
    table = visit(1, table=True)
    visit(2).close()
    assert fetch(party, "/words", "POST", b"owl", "127.0.0.2", Origin=origin).status == 403
    assert fetch(party, "/speech", "POST", b"{}", "127.0.0.2", Origin=origin).status == 403
    refused = json.loads(fetch(party, "/words?name=mine.pdf", "POST", b"%PDF-1", Origin=origin).body)
    assert "mine.pdf" in refused["detail"] and "PDF" in refused["detail"]
    assert fetch(party, "/words?name=a.csv", "POST", b"word\nowl\nfox\n", Origin=origin).status == 200
    form = table.state["setup"]["games"]["dream"]["form"] | {"deck": "own"}
    table.send("start", form=form)
    assert table.refusal() == "because"
    table.send("draft", players=PLAYERS, language="ko")
    table.send("start", form=form | {"night_seconds": 9999})
    assert table.refusal() == "form"
    table.send("start", form=form)
    setup = answer.result(30)
    assert (setup.language, [card.word for card in setup.wordlist]) == ("ko", ["owl", "fox"])


def test_a_party_set_up_on_the_page_keeps_the_commands_options(party, visit):
    choices = {"seed": 7, "rounds": 2, "wordlist": (Card("owl"), Card("fox"))}
    answer = party.pages.ask_setup(Draft(Settings(), "en", "dream", choices=choices))
    table = visit(1, table=True)
    table.send("draft", players=PLAYERS)
    table.send("start", form=table.state["setup"]["games"]["dream"]["form"])
    setup = answer.result(30)
    assert (setup.seed, setup.rounds, [card.word for card in setup.wordlist]) == (7, 2, ["owl", "fox"])
