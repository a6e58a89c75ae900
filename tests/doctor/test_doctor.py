import argparse
import contextlib
import itertools
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing

import numpy as np
import pytest

from testbed import virtual_room
from tests.journal.evening import edit, saved_party
from voice_host import languages
from voice_host.audio.sound import RATE
from voice_host.cli import doctor as doctor_command
from voice_host.doctor import computer, room
from voice_host.doctor.findings import Finding, Grade, guarded
from voice_host.doctor.speech import SpeechChecks
from voice_host.hearing.ear import Clip
from voice_host.languages.lines import Message
from voice_host.models import store
from voice_host.models.progress import silent
from voice_host.running.ears import chosen_ear
from voice_host.settings import ScreenSettings, Settings
from voice_host.speaking.voices import Voice

needs_a_room = pytest.mark.skipif(not virtual_room.AVAILABLE, reason="needs PulseAudio")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the devices are hidden from ALSA")
ENGLISH = languages.load("en")
SUBJECT = Message("doctor.home")


def said(finding):
    return ENGLISH.text(finding.text)


def graded(output):
    """Each subject's last grade and text."""
    lines = (line for line in output.splitlines() if ": " in line[6:])
    return {line[6:].split(": ")[0]: (line[:6].strip(), line[6:].split(": ", 1)[1]) for line in lines}


@contextlib.contextmanager
def in_room(monkeypatch, **options):
    with virtual_room.VirtualRoom(**options) as virtual, ExitStack() as stack:
        for name, value in virtual.env.items():
            monkeypatch.setenv(name, value)
        yield virtual, stack


@needs_a_room
def test_it_hears_a_word_says_how_loud_and_plays_it_back(voice_host, light_models):
    with closing(Voice("en")) as voice:
        word = voice.render("Hello, how are you?", keep=False).result(60) or pytest.skip("needs a voice")
    keyboard, terminal = os.openpty()
    with (
        virtual_room.VirtualRoom() as virtual,
        virtual.recording() as tape,
        subprocess.Popen(
            [*voice_host, "doctor"],
            env=virtual.env,
            stdin=terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as doctor,
    ):
        output = ""
        for line in doctor.stdout:
            output += line
            if "Say a word" in line:
                assert not tape.sound.samples.any()
                virtual.say(word)
        played = np.flatnonzero(np.abs(tape.sound.samples) > 0.02)
    os.close(keyboard)
    os.close(terminal)
    found = graded(output)
    assert doctor.returncode == 0 and output.endswith("All is ready for a party.\n"), output
    # Whisper tiny does not get every word of a synthetic voice.
    assert re.search("heard as .*(hello|how|you)", found["Your word"][1].lower())
    assert found["Loudness"][0] == "ok"
    assert "room_microphone" in found["PortAudio"][1] and "room_loudspeaker" in found["PortAudio"][1]
    assert {"English voice", "Korean voice", "whisper-base", "Recogniser", "Playback"} <= set(found)
    # The word, and then the host's own phrase.
    assert (played[-1] - played[0]) / RATE > word.seconds


@linux_only
def test_it_names_every_fault_at_once_and_fetches_nothing(voice_host, no_models, no_devices, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.getsockname()[1]}")
        # Standard input stays open: a doctor that asked anything would wait for ever.
        with subprocess.Popen(
            [*voice_host, "doctor"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as doctor:
            output = doctor.stdout.read()
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
    found = graded(output)
    assert doctor.returncode == 1 and "Say a word" not in output and not no_models.exists()
    for subject, cure in {
        "Microphone": "plug one in",
        "whisper-base": "voice-host models fetch whisper-base",
    }.items():
        assert found[subject][0] == "FAULT" and cure in found[subject][1]
        assert subject in output.splitlines()[-1]


def test_bad_settings_are_a_fault_and_the_checks_go_on(home):
    (home / "config.yaml").write_text("langauge: ko")
    parser = argparse.ArgumentParser()
    doctor_command.add_arguments(parser, ENGLISH.labels)
    findings = doctor_command._findings(parser.parse_args([]), ExitStack())
    _, settings, following = itertools.islice(findings, 3)
    assert settings.grade is Grade.FAULT and 'Did you mean "language"?' in said(settings)
    assert ENGLISH.text(following.subject) == "Locale"


@needs_a_room
def test_a_muted_microphone_and_a_misnamed_loudspeaker(monkeypatch):
    monkeypatch.setattr("voice_host.audio.microphone._SILENT_SECONDS", 0.3)
    with in_room(monkeypatch, hiss=False) as (_, stack):
        checks = room.DeviceChecks(Settings(loudspeaker="gramophone"), stack)
        list(checks.portaudio())
        (microphone,), (loudspeaker,) = checks.microphone(), guarded(SUBJECT, checks.loudspeaker())
    assert microphone.grade is loudspeaker.grade is Grade.FAULT
    assert "unmute" in said(microphone) and "room_loudspeaker" in said(loudspeaker)


@needs_a_room
def test_it_does_not_wait_for_ever_for_a_word(monkeypatch):
    monkeypatch.setattr(room, "_WORD_SECONDS", 0.5)
    with in_room(monkeypatch) as (_, stack):
        checks = room.DeviceChecks(Settings(), stack)
        *_, last = *checks.portaudio(), *checks.microphone(), *checks.word(None, None)
    assert last.grade is Grade.FAULT and "No speech" in said(last)


@pytest.mark.parametrize(("system", "cure"), [("linux", "apt install libportaudio2"), ("darwin", "brew")])
@linux_only
def test_without_portaudio_only_that_is_blamed(tmp_path, monkeypatch, system, cure):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util\nctypes.util.find_library = lambda _: None"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(sys, "platform", system)
    checks = room.DeviceChecks(Settings(), ExitStack())
    (finding,) = *guarded(SUBJECT, checks.portaudio()), *checks.microphone(), *checks.loudspeaker()
    assert finding.grade is Grade.FAULT and cure in said(finding)


@pytest.mark.parametrize(
    ("gain", "snr_db", "advice"),
    [(0.3, 30, None), (4, 40, "distorts"), (0.3, 6, "closer"), (0.003, 30, "faint")],
)
def test_advice_on_loudness(gain, snr_db, advice):
    samples = np.clip(gain * np.sin(np.arange(RATE, dtype=np.float32)), -1, 1)
    (finding,) = room._findings_on(Clip(0, 1, samples, snr_db), None, lost=False)
    assert (finding.grade is Grade.NOTE and advice in said(finding)) if advice else finding.grade is Grade.OK


def test_a_check_that_hangs_or_breaks_is_a_finding():
    released = threading.Event()

    def hangs():
        yield Finding(Grade.OK, SUBJECT, Message("doctor.speaks"))
        released.wait()

    def breaks():
        yield from ()
        raise ImportError("no module")

    assert [finding.grade for finding in guarded(SUBJECT, hangs(), 0.5)] == [Grade.OK, Grade.FAULT]
    released.set()
    assert "no module" in said(next(guarded(SUBJECT, breaks())))


def test_a_home_that_cannot_be_written_and_a_damaged_party(home, monkeypatch):
    path = saved_party(0).path
    assert not list(computer.parties()) and next(computer.home()).grade is Grade.OK
    edit(path, "DELETE FROM entries WHERE number = 3")
    assert f"{path.stem} is damaged" in said(next(computer.parties()))
    monkeypatch.setenv("VOICE_HOST_HOME", str(path))
    (finding,) = computer.home()
    assert finding.grade is Grade.FAULT and "VOICE_HOST_HOME" in said(finding)


def test_a_taken_port_is_only_a_note():
    with socket.create_server(("127.0.0.1", 0)) as other:
        screen = ScreenSettings(port=other.getsockname()[1], this_machine_only=True)
        (taken,) = computer.port(screen)
    assert taken.grade is Grade.NOTE and next(computer.port(screen)).grade is Grade.OK


def test_a_damaged_model_is_named_and_not_loaded(tmp_path, monkeypatch):
    whole = store.installed("whisper-tiny") or pytest.skip("whisper-tiny is not fetched")
    with (shutil.copytree(whole, tmp_path / "whisper-tiny") / "model.bin").open("r+b") as weights:
        weights.write(b"rot")
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    speech = SpeechChecks(Settings(light=True), ExitStack())
    damaged, *_, recogniser = *speech.models(), *speech.recogniser()
    assert damaged.grade is Grade.FAULT and "'model.bin' is corrupt" in said(damaged)
    assert "cannot be tried" in said(recogniser)


@pytest.mark.parametrize("settings", [Settings(), Settings(light=True), Settings(engine="vosk")])
def test_the_models_that_are_checked_are_those_that_the_ear_would_fetch(settings, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(store, "fetch", lambda name, _: asked.append(name) or tmp_path)
    with contextlib.suppress(Exception):
        chosen_ear(settings, "en").open(print, silent)
    assert asked[: len(chosen_ear(settings, "en").models)] == chosen_ear(settings, "en").models
