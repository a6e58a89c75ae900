"""Nights played from a sound file through the real recognisers."""

import numpy as np
import soundfile

from testbed.conditions import SPEECH, load, recordings
from testbed.live_table import read_transcript, spoken
from testbed.synthetic import espeak
from tests.command import (
    PLAYERS,
    korean_vosk,
    needs_recordings,
    needs_whisper,
    voice_host,
    write,
)
from voice_host.audio.sound import RATE

KOREAN = ("--lang", "ko", "--players", "민수,지영,하늘,서윤")


def night_from(folder, words, speech, *options):
    """`speech` gives the samples that begin at each second."""
    sound = np.zeros(round((max(speech) + 5) * RATE), np.float32)
    for second, samples in speech.items():
        sound[round(second * RATE) :][: len(samples)] += samples
    soundfile.write(folder / "night.flac", sound, RATE)
    files = {
        "--wordlist": write(folder / "words.txt", *words),
        "--config": write(folder / "config.yaml", "dream: {night_seconds: 45}"),
        "--input": folder / "night.flac",
        "--transcript": folder / "transcript.jsonl",
    }
    done = voice_host(
        "play", "dream", *sum(files.items(), ()), "--in-order", "--mute", "--rounds", 1, *options
    )
    assert done.returncode == 0, done.stderr
    nights = read_transcript(folder / "transcript.jsonl", "round")
    assert nights, done.stdout
    return nights[0]


@needs_whisper
@needs_recordings
def test_a_night_of_human_recordings(tmp_path):
    """Every hint, guess and story word is a person's. Nobody recorded the phrases: those are synthetic."""

    def person(word):
        return load(SPEECH / "en-words" / f"{word}.flac")

    speech = {1: spoken("ready"), 4: person("animal"), 6: person("tall")}
    speech |= {8: spoken("my guess is"), 10: person("giraffe")}
    speech |= {13: person("fruit"), 15: person("strawberry")}
    speech |= {18: person("fire"), 20: spoken("my guess is"), 22: person("dragon")}
    speech |= {25: person("royal"), 27: spoken("my guess is"), 29: person("princess")}
    speech |= {32: person("food"), 34: spoken("next card"), 49: spoken("next card")}
    speech |= {52: person("princess"), 54: person("ride"), 56: person("giraffe"), 59: spoken("the end")}
    words = ["giraffe", "strawberry", "candle", "princess", "sandwich", "pencil"]
    night = night_from(tmp_path, words, speech | {64: spoken("go on")}, *PLAYERS)
    assert (night["yellow"], night["blue"]) == (["giraffe", "princess"], ["candle", "sandwich"])
    assert night["fouls"] == [{"player": "Bo", "card": "strawberry"}]
    assert (night["recalled"], night["points"]["Ann"]) == (True, 4)


@needs_whisper
@needs_recordings
def test_a_korean_night_of_human_recordings(tmp_path):
    """The cards are the first lone words of the talks. The phrases are synthetic, and each is said once."""
    talks = {each.text: each.path for each in recordings(SPEECH / "ko-talks") if " " not in each.text}
    words = list(talks)[:4]
    right, foul = (load(talks[word]) for word in words[:2])
    phrases = {1: "준비", 7: "정답", 18: "정답", 49: "다음 카드", 58: "이야기 끝", 70: "계속해"}
    speech = {second: spoken(text, "ko") for second, text in phrases.items()}
    speech |= {9: right, 14: foul, 20: right, 55: right}
    night = night_from(tmp_path, words, speech, *KOREAN, "--engine", "whisper")
    assert (night["yellow"], night["blue"], night["recalled"]) == ([words[0]], [words[2]], True)
    assert [each["card"] for each in night["fouls"]] == [words[1]]


def test_a_korean_night_of_synthetic_speech_through_vosk(tmp_path):
    """Each line has a voice that Vosk happens to follow, so this shows the path and not its accuracy."""
    lines = [(1, "준비 완료", "+m1", 220), (5, "정답", "+m1", 220), (7, "카메라", "+f5", 175)]
    lines += [(11, "라디오", "", 175), (55, "다음 카드", "+linda", 175)]
    lines += [(63, "카메라", "+f5", 175), (70, "이야기 끝", "", 175), (82, "계속해", "", 175)]
    speech = {second: espeak(text, f"ko{variant}", pace) for second, text, variant, pace in lines}
    options = ["--engine", "vosk", "--vosk-model", korean_vosk()]
    night = night_from(tmp_path, ["카메라", "라디오", "토끼", "피아노"], speech, *KOREAN, *options)
    assert (night["yellow"], night["blue"], night["recalled"]) == (["카메라"], [], True)
    assert [each["card"] for each in night["fouls"]] == ["라디오"]


@needs_whisper
def test_the_demo_plays_a_night_to_its_winner(tmp_path):
    done = voice_host("demo", "--mute", "--transcript", tmp_path / "demo.jsonl")
    (night,) = read_transcript(tmp_path / "demo.jsonl", "round")
    assert (done.returncode, night["yellow"], night["blue"]) == (0, ["elephant", "banana"], ["guitar"])
    assert night["fouls"] == [{"player": "Star", "card": "umbrella"}]
