"""The real engine in its real process. Faults are put into that process as it starts."""

import importlib.util
import itertools
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from tests.audio.processes import children, wait_until
from voice_host import languages, paths
from voice_host.models.store import installed
from voice_host.speaking import renderer
from voice_host.speaking.speech_child import casting
from voice_host.speaking.system_engine import voices_for
from voice_host.speaking.voices import Voice

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("espeak-ng"), reason="needs eSpeak NG"
)


@pytest.fixture
def new_voice(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    with ExitStack() as stack:
        yield lambda language="en", engine="pyttsx3", **options: stack.enter_context(
            closing(Voice(language, engine=engine, **options))
        )


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    def with_code(code):
        (tmp_path / "sitecustomize.py").write_text(f"import os, time, pyttsx3\n{code}")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)

    return with_code


def on_the_word_doom(action):
    return (
        "save = pyttsx3.Engine.save_to_file\n"
        "pyttsx3.Engine.save_to_file = lambda self, text, file: "
        f"{action} if 'doom' in text else save(self, text, file)"
    )


def say(voice, text, **options):
    return voice.render(text, **options).result(60)


def trouble(voice):
    return languages.load("en").text(voice.trouble)


def spectrum(sound):
    power = np.abs(np.fft.rfft(sound.samples, 2 * sound.rate))[:8000].reshape(-1, 20).sum(axis=1)
    return power / np.linalg.norm(power)


@pytest.mark.parametrize(("language", "text"), [("en", "The night is over."), ("ko", "밤이 끝났습니다.")])
def test_speakers_are_distinct_trimmed_and_equally_loud(new_voice, language, text, capfd):
    voice = new_voice(language)
    sounds = [say(voice, text, speaker=speaker) for speaker in range(10)]
    for sound in sounds:
        audible = np.flatnonzero(np.abs(sound.samples) > 0.003) / sound.rate
        assert 0.6 < sound.seconds < 3
        assert audible[0] < 0.05
        assert audible[-1] > sound.seconds - 0.05
        assert 0.07 < sound.samples.std() < 0.13
    for one, other in itertools.combinations(sounds, 2):
        assert spectrum(one) @ spectrum(other) < 0.98
    assert voice.trouble is None
    assert capfd.readouterr() == ("", "")


def test_rate_sets_the_pace_within_its_limits(new_voice):
    voice = new_voice()
    slow, usual, fast, absurd = (
        say(voice, "Who dreams next tonight", rate=r).seconds for r in (0.5, 1, 3, 99)
    )
    assert slow > 1.6 * usual
    assert absurd == fast < usual / 2


def test_nothing_to_say_does_no_harm(new_voice):
    voice = new_voice()
    for text in ("", " ", "🎉", "...", "\x00", "\ud800", "word " * 1000) * 2:
        assert say(voice, text) is None
    for text in ("ㅤ", "𓀀", "𓀁", "ʻ", "ʼ", "ˈ", "ˌ", "ー", "ᅠᅠ"):
        say(voice, text)
    assert say(voice, "Hello 🎉")
    assert voice.trouble is None


def test_urgent_lines_jump_the_queue_and_cancelled_ones_harm_nobody(new_voice):
    voice, order = new_voice(), []
    futures = [voice.render(f"Line {number}") for number in range(10)]
    futures += [voice.render("Foul", urgent=True), voice.render("Line 8", urgent=True)]
    for index, future in enumerate(futures):
        future.add_done_callback(lambda _, index=index: order.append(index))
    voice.render("Line 9").cancel()
    assert futures[9].result(60)
    assert order[:4] == [10, 8, 11, 0]


def test_lines_are_cached_unless_secret(new_voice, sabotage):
    first = new_voice()
    kept = say(first, "doom, kept")
    assert say(first, "doom, kept") is kept
    assert say(first, "doom, secret", keep=False) is not say(first, "doom, secret", keep=False)
    sabotage(on_the_word_doom("os._exit(1)"))
    second = new_voice()
    assert say(second, "doom, kept").samples == pytest.approx(kept.samples, abs=1e-4)
    assert say(second, "doom, secret") is None


def test_an_unwritable_cache_does_no_harm(new_voice, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's way")
    assert say(new_voice(), "Hello")


def test_a_killed_voice_is_restarted_and_loses_no_line(new_voice):
    before = children()
    voice = new_voice()
    assert say(voice, "One")
    (process,) = children() - before
    os.kill(process, signal.SIGKILL)
    assert say(voice, "Two")
    assert voice.trouble is None


def test_a_hung_voice_costs_one_line(new_voice, sabotage, monkeypatch):
    sabotage(on_the_word_doom("time.sleep(999)"))
    before = children()
    voice = new_voice()
    with monkeypatch.context() as patch:
        patch.setattr(renderer, "_LINE_SECONDS", 0.2)
        assert say(voice, "doom") is None
    assert say(voice, "Hello")
    assert len(children() - before) == 1


def test_a_voice_that_keeps_failing_is_given_up_on(new_voice, sabotage):
    sabotage(on_the_word_doom("os._exit(1)"))
    voice = new_voice()
    assert [say(voice, text) for text in ("doom 1", "doom 2", "Hello")] == [None] * 3
    assert "keeps failing: install or reinstall eSpeak NG" in trouble(voice)


def test_a_voice_that_writes_only_silence_is_given_up_on(new_voice, sabotage):
    sabotage("import wave\nwave.Wave_write.writeframes = lambda *_: None")
    voice = new_voice()
    assert [say(voice, text) for text in ("One", "Two")] == [None] * 2
    assert "keeps failing" in trouble(voice)


def test_closing_resolves_every_line_and_leaves_nothing_behind(new_voice, sabotage, tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(renderer, "_IN_MEMORY", str(tmp_path / "scratch"))
    sabotage(on_the_word_doom("time.sleep(999)"))
    before = children()
    voice = new_voice()
    hello, *stuck = (voice.render(text) for text in ("Hello", "doom", "Goodbye"))
    assert hello.result(60)
    voice.close()
    assert [future.result(3) for future in (*stuck, voice.render("More"))] == [None] * 3
    wait_until(lambda: children() == before and not any((tmp_path / "scratch").iterdir()))


def test_no_espeak_names_the_fix(new_voice, sabotage):
    sabotage("import ctypes\ndef missing(name): raise OSError(name)\nctypes.cdll.LoadLibrary = missing")
    voice = new_voice()
    assert say(voice, "Hello") is None
    assert "No speech engine" in trouble(voice)
    assert "apt install espeak-ng" in trouble(voice)


def test_konkani_does_not_stand_in_for_a_missing_korean_voice(new_voice, sabotage):
    sabotage(
        "get = pyttsx3.Engine.getProperty\n"
        "pyttsx3.Engine.getProperty = lambda *args: [v for v in get(*args) if v.name != 'Korean']"
    )
    voice = new_voice("ko")
    assert say(voice, "안녕") is None
    assert trouble(voice).startswith("No Korean voice is installed: install")


def test_a_voice_is_chosen_by_name_and_a_wrong_name_still_speaks(new_voice):
    scottish, unknown = new_voice(name="scotland"), new_voice(name="HAL")
    assert spectrum(say(scottish, "Go home now")) @ spectrum(say(unknown, "Go home now")) < 0.99
    assert scottish.trouble is None
    assert "'HAL'" in trouble(unknown)
    assert "Scotland" in trouble(unknown)


def test_no_player_gets_the_hosts_voice_from_an_espeak_that_lacks_a_variant(new_voice, tmp_path, monkeypatch):
    data = Path(subprocess.check_output(["espeak-ng", "--version"], text=True).split("Data at:")[1].strip())
    older = shutil.ignore_patterns("edward", "[!e]*_dict")
    shutil.copytree(data, tmp_path / "espeak-ng-data", ignore=older)
    monkeypatch.setenv("ESPEAK_DATA_PATH", str(tmp_path))
    voice = new_voice()
    host, player = (say(voice, "The night is over.", speaker=speaker) for speaker in (0, 1))
    assert spectrum(host) @ spectrum(player) < 0.9


def test_voices_are_found_as_macos_and_windows_describe_them():
    voices = [
        SimpleNamespace(id="com.apple.speech.synthesis.voice.Bells", name="Bells", languages=["en_US"]),
        SimpleNamespace(id="com.apple.voice.compact.en-US.Samantha", name="Samantha", languages=["en_US"]),
        SimpleNamespace(id=r"Voices\Tokens\TTS_MS_KO-KR_HEAMI_11.0", name="Heami", languages=[]),
    ]
    assert [voice.name for voice in voices_for("en", voices)] == ["Samantha"]
    assert [voice.name for voice in voices_for("ko", voices)] == ["Heami"]


@pytest.mark.parametrize("voices", [1, 2, 3, 7])
def test_nobody_sounds_like_the_host(voices):
    assert len({casting(speaker, voices) for speaker in range(7)}) == 7
    assert casting(0, voices) not in {casting(speaker, voices) for speaker in range(1, 200)}


def test_a_broken_piper_falls_back_to_the_system_voice(new_voice, tmp_path, monkeypatch):
    (tmp_path / "voice.onnx").write_text("not a model")
    monkeypatch.setattr(renderer, "_fetched_voices", lambda name: (tmp_path / "voice.onnx",))
    voice = new_voice(engine="auto")
    assert say(voice, "Hello")
    assert trouble(voice).startswith("Piper cannot speak")


@pytest.mark.skipif(
    not (importlib.util.find_spec("piper") and installed("piper-ljspeech")), reason="needs Piper"
)
def test_piper_speaks_english_and_stays_out_of_this_process(new_voice):
    voice = new_voice(engine="auto")
    host, player, system = (
        say(voice, "Night falls."),
        say(voice, "Night falls.", speaker=1),
        say(new_voice(), "Night falls."),
    )
    assert spectrum(host) @ spectrum(player) < 0.95
    assert spectrum(host) @ spectrum(system) < 0.95
    assert voice.trouble is None
    assert "piper" not in sys.modules
