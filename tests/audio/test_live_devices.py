"""Real PortAudio streams in a virtual room. Each device is a process that inherits the room's environment."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from testbed import virtual_room
from tests.audio.processes import children, is_running, wait_until
from voice_host.audio import devices, microphone
from voice_host.audio.device_list import DeviceKind
from voice_host.audio.devices import AudioError
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone, MicState
from voice_host.audio.sound import RATE, Sound

pytestmark = pytest.mark.skipif(not virtual_room.AVAILABLE, reason="needs PulseAudio")


@pytest.fixture
def mic(room, stack):
    return stack.enter_context(closing(Microphone()))


@pytest.fixture
def speaker(room, stack):
    return stack.enter_context(closing(Loudspeaker()))


def tone(pitch, seconds=0.4, rate=22_050):
    return Sound(0.3 * np.sin(2 * np.pi * pitch * np.arange(seconds * rate) / rate).astype(np.float32), rate)


def listen(mic, until):
    """The samples up to that moment, and the time of each."""
    blocks = [mic.read(10)]
    while blocks[-1].at < until:
        blocks.append(mic.read(10))
    times = [block.at + np.arange(len(block.samples)) / RATE for block in blocks]
    return np.concatenate([block.samples for block in blocks]), np.concatenate(times)


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def loud_seconds(samples):
    """Counted rather than spanned, since a busy machine leaves gaps."""
    return np.count_nonzero(np.abs(samples) > 0.3 * np.sin(np.pi / 4)) * 2 / RATE


@pytest.mark.parametrize(
    "room", [{}, {"stereo_48k": True}], indirect=True, ids=["any format", "48 kHz stereo"]
)
def test_sound_goes_round_the_room_in_tune_and_on_time(room, mic, speaker):
    for pitch in (440, 1000):
        if pitch == 440:
            ended = room.say(tone(pitch))
        else:
            playing = speaker.play(tone(pitch))
            wait_until(lambda: playing.done)  # noqa: B023
            ended = playing.ends_at
        samples, times = listen(mic, ended + 0.3)
        assert pitch_of(samples) == pytest.approx(pitch, abs=10)
        assert loud_seconds(samples) == pytest.approx(0.4, abs=0.12)
        assert times[np.abs(samples) > 0.1][-1] == pytest.approx(ended, abs=0.3)
    assert mic.state is MicState.OK


def test_the_meter_rises_and_falls(mic, speaker):
    playing = speaker.play(tone(440, 20))
    wait_until(lambda: mic.level > 0.6)
    playing.stop()
    wait_until(lambda: mic.level < 0.2)


def test_sounds_mix_each_at_its_own_volume_and_stop_alone(room, speaker):
    with room.recording() as tape:
        long = speaker.play(tone(500, 30))
        short = speaker.play(tone(1500), volume=0.5)
        assert not short.done
        wait_until(lambda: short.done)
        assert not long.done
        long.stop()
        assert long.done
        assert long.ends_at < time.monotonic() + 2
        wait_until(lambda: not tape.sound.samples[-3200:].any())
    frames = tape.sound.samples[: len(tape.sound.samples) // 320 * 320].reshape(-1, 320)
    strength = np.abs(np.fft.rfft(frames)) / 160
    together = strength[strength[:, 1500 // 50] > 0.1]
    assert np.median(together[:, 500 // 50]) == pytest.approx(0.3, abs=0.03)
    assert np.median(together[:, 1500 // 50]) == pytest.approx(0.15, abs=0.02)


def test_devices_are_chosen_by_a_part_of_their_name(room):
    assert "room_microphone" in devices.device_names(DeviceKind.MICROPHONE)
    assert "room_microphone" not in devices.device_names(DeviceKind.LOUDSPEAKER)
    with closing(Microphone("ROOM_mic")) as mic:
        assert mic.name == "room_microphone"
    with pytest.raises(AudioError, match=r"No loudspeaker has 'Jabra' in its name.*room_loudspeaker"):
        Loudspeaker("Jabra")


@pytest.mark.parametrize("name", ["jabra", "Jabra SPEAK USB: USB Audio (hw:1,0)"])
def test_a_named_device_is_reached_through_the_sound_server(room, stack, name):
    about = {
        "device.description": "Jabra Speak",
        "alsa.card_name": "Jabra SPEAK USB",
        "alsa.name": "USB Audio",
    }
    about = " ".join(f'{key}="{value}"' for key, value in about.items()) + " alsa.card=1 alsa.device=0"
    for module in (
        ["module-null-sink", "sink_name=usb", "norewinds=1", f"sink_properties='{about}'"],
        ["module-remap-source", "master=usb.monitor", f"source_properties='{about}'"],
    ):
        subprocess.run(["pactl", "load-module", *module], check=True)
    with Path(room.env["ALSA_CONFIG_PATH"]).open("a") as file:
        file.write("pcm.pulse { type pulse }")
    listed = devices.device_names(DeviceKind.MICROPHONE)
    assert [each for each in listed if "Jabra" in each] == ["Jabra Speak"]
    mic, speaker = (stack.enter_context(closing(kind(name))) for kind in (Microphone, Loudspeaker))
    assert mic.name == speaker.name == "Jabra Speak"
    listen(mic, time.monotonic())
    room.say(tone(440, 1))
    playing = speaker.play(tone(900))
    wait_until(lambda: playing.done)
    assert pitch_of(listen(mic, playing.ends_at + 0.3)[0]) == pytest.approx(900, abs=10)


def test_a_slow_answer_to_the_permission_prompt_is_waited_for_on_macos(room, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(1.5)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(devices, "_ANSWER_SECONDS", 0.5)
    with pytest.raises(AudioError, match="did not answer"):
        Microphone()
    monkeypatch.setattr(sys, "platform", "darwin")
    with closing(Microphone()) as mic:
        assert mic.read(10)


def test_no_microphone_is_explained_without_alsa_chatter(room, capfd, tmp_path, monkeypatch):
    room.unplug("microphone")
    with pytest.raises(AudioError, match=r"microphone could not be opened.*plug"):
        Microphone()
    (tmp_path / "none.conf").write_text("pcm.absent { type hw card 99 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none.conf"))
    with pytest.raises(AudioError, match="No microphone was found: plug one in"):
        Microphone()
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("system", "fix"), [("linux", "apt install libportaudio2"), ("darwin", "brew")])
def test_no_portaudio_names_this_systems_fix(system, fix, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes.util\nctypes.util.find_library = lambda _: None"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(AudioError, match=f"PortAudio.*{fix}"):
        Microphone()


@pytest.mark.parametrize("room", [{"hiss": False}], indirect=True)
def test_exact_zeros_are_silent_only_until_something_is_heard(room, mic, monkeypatch):
    assert mic.state is MicState.OK
    monkeypatch.setattr(microphone, "_SILENT_SECONDS", 0.3)
    wait_until(lambda: mic.state is MicState.SILENT)
    listen(mic, room.say(tone(440, 0.1)) + 0.5)
    assert mic.state is MicState.OK


def test_an_unplugged_microphone_returns_and_the_loudspeaker_plays_on(room, mic, speaker, capfd):
    listen(mic, time.monotonic() + 0.1)
    speaker.play(tone(700, 60))
    room.unplug("microphone")
    wait_until(lambda: mic.state is MicState.LOST)
    assert mic.level == 0
    room.replug("microphone")
    wait_until(lambda: mic.state is MicState.OK)
    samples, times = listen(mic, time.monotonic() + 0.5)
    assert np.diff(times).max() > 0.2
    assert pitch_of(samples[-4000:]) == pytest.approx(700, abs=10)
    assert capfd.readouterr() == ("", "")


def test_a_vanished_loudspeaker_keeps_time_and_returns(room, mic, speaker):
    caught_out = speaker.play(tone(440))
    room.unplug("loudspeaker")
    wait_until(lambda: speaker.lost)
    unheard = speaker.play(tone(440))
    assert not unheard.done
    wait_until(lambda: unheard.done and caught_out.done)
    room.replug("loudspeaker")
    wait_until(lambda: not speaker.lost)
    listen(mic, time.monotonic())
    samples, _ = listen(mic, speaker.play(tone(900)).ends_at + 0.3)
    assert pitch_of(samples) == pytest.approx(900, abs=10)


def test_devices_whose_processes_get_no_time_for_a_while_are_not_lost(room, stack):
    before = children()
    mic, speaker = (stack.enter_context(closing(kind())) for kind in (Microphone, Loudspeaker))
    listen(mic, speaker.play(tone(440, 0.1)).ends_at)
    starved = children() - before
    for sent, seconds in ((signal.SIGSTOP, 2.5), (signal.SIGCONT, 0.5)):
        for process in starved:
            os.kill(process, sent)
        time.sleep(seconds)
        assert not (mic.lost or speaker.lost)
    assert children() - before == starved


def test_a_sound_server_that_stalls_and_recovers_is_not_announced(room, mic, speaker, monkeypatch):
    monkeypatch.setattr(devices, "_GRACE_SECONDS", 60)
    listen(mic, speaker.play(tone(440, 0.1)).ends_at)
    with room.frozen():
        wait_until(lambda: mic.lost and speaker.lost)
    wait_until(lambda: mic.gone or speaker.gone or not (mic.lost or speaker.lost))
    assert mic.state is MicState.OK
    assert not (speaker.gone or speaker.lost)


def test_devices_that_just_stop_calling_back_are_lost_and_found(room, mic, speaker):
    listen(mic, speaker.play(tone(440, 0.1)).ends_at)
    with room.frozen():
        # Far more than a pipe holds.
        speaker.play(tone(440, 30))
        wait_until(lambda: speaker.gone and mic.state is MicState.LOST)
    wait_until(lambda: not speaker.lost and mic.state is MicState.OK)


def test_a_sound_is_not_done_before_it_has_been_played(room, speaker):
    with room.frozen():
        time.sleep(0.3)
        playing = speaker.play(tone(440, 0.05))
        time.sleep(0.4)
        assert not playing.done or speaker.lost
    wait_until(lambda: playing.done)


def test_closing_leaves_no_process(room):
    before = children()
    mic = Microphone()
    assert children() > before
    mic.close()
    mic.close()
    assert children() == before


def test_a_killed_host_leaves_no_process_on_the_microphone(room):
    program = "from voice_host.audio.microphone import Microphone; Microphone(); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as host:
        host.stdout.readline()
        (listener,) = children(host.pid)
        host.kill()
    wait_until(lambda: not is_running(listener))
