import re
import socket
import sys
import time
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from testbed.wire_phone import patched
from tests.parlour import Parlour
from voice_host import languages, registry
from voice_host.running.pages import Pages, open_browser, open_pages
from voice_host.screens.web import network
from voice_host.screens.web.app import STATIC
from voice_host.screens.web.limits import Allowance
from voice_host.screens.web.messages import changes, for_a_page
from voice_host.screens.web.microphone_check import outcome
from voice_host.settings import Options, Settings, settings_in

STATES = st.recursive(
    st.none() | st.integers() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
)


def options(input="-", **screen):
    screen = {"this_machine_only": True, "open_browser": False, "port": 0, **screen}
    return Options(settings_in({"screen": screen}), input)


@given(STATES, STATES)
def test_changes_turn_any_state_into_any_other(old, new):
    for path, value in list(changes(old, new)):
        old = patched(old, path, value)
    assert old == new


def test_an_allowance_is_earned_back_and_is_each_keys_own():
    now = [0.0]
    allowance = Allowance(2, 0.5, lambda: now[0])
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]
    assert allowance.spend("b")
    now[0] = 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_the_rooms_network_comes_before_virtual_ones():
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.3"), ("wlan0", "10.0.0.7")]
    assert network.likeliest_first(found) == ["10.0.0.7", "169.254.3.3", "172.17.0.1"]


def test_a_busy_port_picks_another():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with open_pages(options(port=port)) as pages:
            assert f":{port}/" not in pages.address and not pages.can_join


def test_this_machine_only_listens_on_loopback():
    with network.listen(0, this_machine_only=True) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("chosen", [options(enabled=False), options(Path("night.txt"))])
def test_no_pages_when_switched_off_or_playing_a_file(chosen):
    with open_pages(chosen) as pages:
        assert pages is None


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browsers are shell scripts")
def test_a_text_mode_browser_is_passed_over(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    for name in ("w3m", "window"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$1" >> {opened}\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("BROWSER", f"{tmp_path / 'w3m'}:{tmp_path / 'window'}")
    open_browser("http://127.0.0.1:1/")
    deadline = time.monotonic() + 30
    while not (opened.exists() and opened.read_text()) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert opened.read_text() == "window http://127.0.0.1:1/\n"


@pytest.mark.parametrize(
    ("language", "asked", "spoken"),
    [
        ("en", "host, phones", "one nine two, dot, one six eight, dot, zero, dot, one two, colon, "),
        ("ko", "사회자, 주소 알려줘", "일 구 이, 점, 일 육 팔, 점, 공, 점, 일 이, 콜론, "),
    ],
)
def test_the_host_reads_the_address_digit_by_digit(language, asked, spoken):
    pages = Pages(Settings(), network.listen(0, this_machine_only=True), lambda: ["192.168.0.12"])
    try:
        parlour = Parlour(language=language, phones=pages)
        address, code = parlour.say(asked).lines[-2:]
    finally:
        pages.close()
    assert spoken in address and not re.search(r"\d", address + code)
    assert pages.code in parlour.host.board("Ann").notices[0]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [([0.0] * 9, "silent"), ([0.1, 0.3], "quiet"), ([0.6, 0.65], "noisy"), ([0.1, 0.1, 0.7], "heard")],
)
def test_the_microphone_check_ends_in_a_verdict(levels, expected):
    assert outcome(levels) == expected


def test_every_label_that_the_pages_name_exists_in_a_form_they_can_fill():
    games = [registry.folder(game) for game in registry.names()]
    scripts = [*STATIC.glob("frame/*.js"), *(path for game in games for path in game.glob("web/**/*.js"))]
    source = "".join(path.read_text(encoding="utf-8") for path in scripts)
    named = set(re.findall(r'"(web\.[\w.]+)"', source)) - {"web.host_name"}
    assert len(named) > 100
    for code in languages.CODES:
        assert named - set(languages.load(code).labels.templates) == set()
    # Pages know no Korean particles.
    files = [Path(languages.__file__).parent / "ko/web.yaml"]
    for path in files + [path for game in games for path in game.glob("lines/ko/web.yaml")]:
        korean = yaml.safe_load(path.read_text(encoding="utf-8"))
        assert not [text for text in korean["labels"].values() if re.search(r"\{\w+:", text)]
    assert not re.search(r"innerHTML|insertAdjacentHTML|document\.write", source, re.IGNORECASE)


def test_a_page_is_not_advised_to_type_a_command():
    advice = (
        "The model is missing. Run `voice-host models fetch`. Or play with --input -. Typing still works."
    )
    assert for_a_page(advice) == "The model is missing. Typing still works."
