"""`--voices`, the model, and whole nights with no cue, through the real command. The speech is synthetic."""

import json
import zipfile

import numpy as np
import pytest
import soundfile

from testbed import virtual_room
from testbed.live_table import FINISHED, live_table, read_transcript
from testbed.synthetic import silence
from tests.command import PLAYERS, korean_vosk, needs_whisper, voice_host, write
from tests.speakers.voices import INTRODUCTION, VOICES, needs_encoder, speech
from voice_host.audio.sound import RATE
from voice_host.hearing.voiceprints import MODEL
from voice_host.journal import shelf
from voice_host.models import store

pytestmark = needs_encoder

GAME = ["play", "dream", *PLAYERS, "--in-order", "--rounds", 1, "--seed", 1]
WORDS = ("elephant", "umbrella", "banana", "guitar", "window")


def folder_of_voices(tmp_path, text=INTRODUCTION, language="en"):
    (folder := tmp_path / "voices").mkdir()
    for name, file in zip(VOICES, ("Ann.wav", "bo.flac", "Cy.WAV", "Dee.flac"), strict=True):
        soundfile.write(folder / file, speech(name, text.format(name), language), RATE)
    return folder


def play(tmp_path, said, *options, words=WORDS, language="en", env=None):
    parts = [part for name, text in said for part in (silence(2), speech(name, text, language))]
    soundfile.write(tmp_path / "night.wav", np.concatenate([*parts, silence(1)]), RATE)
    files = ["--wordlist", write(tmp_path / "words.txt", *words), "--transcript", tmp_path / "lines.jsonl"]
    done = voice_host(
        *GAME, "--mute", "--lang", language, "--input", tmp_path / "night.wav", *files, *options, env=env
    )
    assert done.returncode == 0, done.stderr
    return done, [(line["by"], line["as"]) for line in read_transcript(tmp_path / "lines.jsonl", "heard")]


@needs_whisper
def test_a_recorded_night_and_an_export_that_holds_no_voice(tmp_path):
    said = [("Ann", "I'm ready"), ("Bo", "enormous"), ("Dee", "Africa"), ("Ann", "elephant")]
    _, heard = play(tmp_path, said, "--voices", folder_of_voices(tmp_path))
    assert heard == [("Bo", "hint"), ("Dee", "hint"), ("Ann", "guess")]
    (party,) = shelf.files()
    numbers = shelf.look_at(party).notes["voices"]["known"]["Bo"]["examples"][0][0]
    voice_host("parties", "export", party.stem, tmp_path / "party.json", "--secrets")
    exported = (tmp_path / "party.json").read_text(encoding="utf-8")
    assert "elephant" in exported
    assert numbers[:40] not in exported


def test_with_vosk_in_korean(tmp_path):
    folder = folder_of_voices(
        tmp_path, "안녕하세요 저는 오늘 아침에 강아지와 함께 강가를 걷고 빵을 사 왔습니다", "ko"
    )
    said = [("Ann", "준비 완료"), ("Bo", "아프리카"), ("Cy", "동물원"), ("Ann", "코끼리")]
    vosk = ["--engine", "vosk", "--vosk-model", korean_vosk()]
    _, heard = play(tmp_path, said, "--voices", folder, *vosk, words=("코끼리", "우산"), language="ko")
    assert heard == [("Bo", "hint"), ("Cy", "hint"), ("Ann", "guess")]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("Zed.wav", silence(3), "named after a player"),
        ("Ann.wav", silence(3), "less than two seconds"),
        ("Ann.wav", b"not sound", "Ann.wav"),
        (None, None, "cannot be read"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_with_the_cause(tmp_path, file, content, cause):
    if isinstance(content, bytes):
        (tmp_path / file).write_bytes(content)
    elif file:
        soundfile.write(tmp_path / file, content, RATE)
    done = voice_host(*GAME, "--input", "-", "--mute", "--voices", tmp_path if file else tmp_path / "none")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr
    assert shelf.files() == []


def test_without_the_model_the_game_goes_on_and_says_why(tmp_path):
    # A file stands where the models' folder should be, so nothing can be fetched.
    env = {"VOICE_HOST_MODELS": str(write(tmp_path / "models"))}
    options = ["--input", write(tmp_path / "night.txt", "1 ready"), "--voices", folder_of_voices(tmp_path)]
    done = voice_host(*GAME, "--mute", *options, env=env)
    assert done.returncode == 0
    assert "cannot tell voices apart" in done.stdout + done.stderr
    assert "Bo" in done.stdout


def test_an_installed_model_can_be_imported_and_another_pickle_is_never_opened(tmp_path):
    env = {"VOICE_HOST_MODELS": str(tmp_path / "models")}
    with zipfile.ZipFile(tmp_path / "other.whl", "w") as wheel:
        wheel.writestr("resemblyzer/pretrained.pt", "not even a pickle")
    refused = voice_host("models", "import", MODEL, tmp_path / "other.whl", env=env)
    assert refused.returncode == 2 and "Traceback" not in refused.stderr
    assert voice_host("models", "import", MODEL, store.installed(MODEL), env=env).returncode == 0
    assert json.loads((tmp_path / "models" / MODEL / "receipt.json").read_text())


@pytest.mark.live
@needs_whisper
@pytest.mark.skipif(not virtual_room.AVAILABLE, reason="no PulseAudio")
def test_a_night_with_no_cue_through_the_microphone(tmp_path):
    settings = "screen: {enabled: false}\nvoice: {engine: pyttsx3, rate: 2}\ndream: {night_seconds: 25}"
    words = write(tmp_path / "words.txt", *WORDS)
    with live_table(tmp_path, *GAME, "--wordlist", words, settings=settings) as table:

        def says(name, text, after, pause=0.7):
            table.expect(after)
            table.quiet(pause)
            table.say(speech(name, text), pause=0)

        for name in VOICES:
            says(name, INTRODUCTION.format(name), f"{name}, say your name")
        says("Ann", "I'm ready", 'ay "ready"', FINISHED)
        says("Ann", "good night everyone and see you in the morning", "Blindfold on!")
        says("Bo", "enormous", "Bo")
        says("Cy", "Africa", "")
        says("Ann", "elephant", "")
        says("Bo", "umbrella", "next word", 1.5)
        says("Cy", "yellow", "Rule broken!")
        says("Ann", "telephone", "")
        says("Ann", "next card", "last guess")
        says("Ann", "I was riding on an elephant", "the end")
        table.say(silence(1))
        table.say(speech("Ann", "the end"))
        table.expect("umbrella is a penalty for Bo")
        table.expect("Ann dreamt")
    (night,) = table.entries("round")
    assert (night["yellow"], night["blue"]) == (["elephant"], ["banana"])
    assert night["fouls"] == [{"player": "Bo", "card": "umbrella"}]
