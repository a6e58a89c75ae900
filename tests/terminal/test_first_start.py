"""The first start, on a pseudo-terminal in a virtual room."""

import os
import signal
import socket

import numpy as np
import pytest

from testbed import virtual_room
from testbed.live_table import COMMAND, spoken
from tests.command import needs_whisper, write
from tests.terminal.test_real_terminal import Terminal
from voice_host.audio.sound import RATE, Sound

pytestmark = pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio")


@pytest.fixture
def start(stack, room, home):
    write(home / "config.yaml", "screen: {enabled: false}", "voice: {engine: pyttsx3, rate: 3}")

    def start(*arguments, **environment):
        terminal = Terminal([*COMMAND, *arguments], room.env | {"PYTHONUTF8": "1", **environment})
        terminal.resize(400, 60)
        for descriptor in (terminal.master, terminal.slave):
            stack.callback(os.close, descriptor)
        stack.callback(terminal.process.wait)
        stack.callback(terminal.process.kill)
        return terminal

    return start


@needs_whisper
def test_a_missing_microphone_is_put_right_and_the_second_start_asks_nothing_more(start, room):
    room.unplug()
    terminal = start()
    terminal.send("\n", "try again?")
    assert "FAULT Microphone: The microphone could not be opened" in terminal.text
    room.replug()
    with room.recording() as tape:
        terminal.send("okay\n", "Speak now")
        assert np.abs(tape.sound.samples).max() > 0.1, "the greeting was not heard"
    assert "Loudness" not in terminal.text, "the host took its own voice for the user's"
    room.say(Sound(spoken("hello"), RATE))
    terminal.send("", "play itself first?")
    assert "ok    Loudness" in terminal.text
    terminal.send("yes\n", "Four synthetic voices")
    os.killpg(terminal.process.pid, signal.SIGINT)
    terminal.send("", "Which game?")
    assert terminal.text.count("Which language?") == 1
    assert "Traceback" not in terminal.text
    again = start()
    again.send("\n", "Which game?")
    assert "Welcome" not in again.text


def test_with_no_network_the_download_is_named_and_the_table_goes_on(start, room, stack, tmp_path):
    # Bound and not listening, so it refuses.
    refusing = stack.enter_context(socket.socket())
    refusing.bind(("127.0.0.1", 0))
    offline = {
        "VOICE_HOST_MODELS": str(tmp_path),
        "HF_ENDPOINT": "http://{}:{}".format(*refusing.getsockname()),
    }
    terminal = start("--lang", "ko", "--mute", **offline)
    terminal.until(lambda: ">>>" in terminal.text)
    room.say(Sound(spoken("안녕하세요", "ko"), RATE))
    terminal.send("", "다시 해 볼까요?")
    assert "309 MB" in terminal.text
    assert "models fetch whisper-base" in terminal.text
    terminal.send("\n", "어떤 게임")
    assert "시범" not in terminal.text
