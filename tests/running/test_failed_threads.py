"""No thread of the host or of its children ends unseen."""

import os
import threading

import pytest

from testbed import virtual_room
from testbed.live_table import live_table
from tests.audio.processes import wait_until
from tests.command import PLAYERS, voice_host, write
from tests.parlour import Parlour
from voice_host.processes.pipes import Child
from voice_host.running.threads import telling_of_failed_threads

# What Python says on a Windows that lacks the runtime, as seen under Wine with that library switched off.
NO_RUNTIME = "DLL load failed while importing onnxruntime_pybind11_state: Module not found."
CHILD = """
import os, stat, threading

def serve(parent):
    parent.send(stat.S_ISFIFO(os.fstat(0).st_mode))
    parent.send(parent.receive())
    threading.Thread(target=lambda: 1 / 0).start()
    parent.receive()
"""


@pytest.fixture
def importable(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    return lambda name, code: write(tmp_path / f"{name}.py", code)


def test_a_child_reads_its_messages_off_descriptor_0_and_ends_with_any_of_its_threads(importable):
    importable("trial", CHILD)
    child = Child("trial")
    try:
        assert child.receive(20) is False, "a library that looks at standard input would hang on Windows"
        child.send("\r\n\x1a")
        assert child.receive(20) == "\r\n\x1a"
        assert child.receive(20) is None
    finally:
        child.kill()


def test_the_table_is_told_once_aloud_and_the_screens_name_the_cause(monkeypatch):
    parlour, reported = Parlour(), []
    monkeypatch.setattr(threading, "excepthook", reported.append)
    with telling_of_failed_threads(parlour.host):
        for _ in range(2):
            thread = threading.Thread(target=lambda: 1 / 0, name="typing")
            thread.start()
            thread.join()
    parlour.wait(1)
    assert sum("A part of me has stopped" in entry.get("text", "") for entry in parlour.transcript) == 1
    assert "typing: division by zero" in " ".join(parlour.host.display.notices)
    assert len(reported) == 2


def test_a_command_names_the_missing_runtime(importable):
    importable("soxr", f"raise ImportError({NO_RUNTIME!r})")
    done = voice_host("play", "dream", *PLAYERS)
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "vc_redist.x64.exe" in line


@pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio")
def test_a_live_table_without_the_runtime_is_told_aloud_and_shown_the_cure(importable, tmp_path):
    importable("onnxruntime", f"raise ImportError({NO_RUNTIME!r})")
    settings = "learn_voices: false\nscreen: {enabled: false}"
    with live_table(tmp_path, "play", "dream", *PLAYERS, "--mute", settings=settings) as table:
        table.expect("I cannot hear you")
        wait_until(lambda: "vc_redist.x64.exe" in (tmp_path / "screen.txt").read_text())
    shown = (tmp_path / "screen.txt").read_text()
    assert "light: true" not in shown
    assert "Traceback" not in shown
