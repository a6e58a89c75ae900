import json
import re

import numpy as np
import pytest
import soundfile

from testbed.live_table import spoken
from tests.command import needs_whisper, write
from voice_host.audio.sound import RATE
from voice_host.cli.main import main

RULES = {
    "en": """egg hint eggs foul|sofa hint couch foul|knight hint night foul|cat hint hat foul
        |cat hint gato foul
        |snowman hint snow foul|snow hint snowman foul|elephant hint ant legal|bread hint pan doubtful
        |sofa guess couch right|horse guess house wrong|zeppelin hint zeppelins foul|cat hint pass legal""",
    "ko": """달걀 hint 달걀 foul|달걀 hint 달걀이요 foul|달걀 hint 계란 foul|지붕 hint 지분 foul
        |사탕 hint 캔디 foul
        |사탕 hint candy foul|스파이 hint 간첩 foul|눈사람 hint 눈 foul|담배 hint 배 legal|달 hint 문 doubtful
        |달걀 guess 계란 right|고니 guess 백조 right|지붕 guess 지분 wrong|은행 guess 정답은행 right""",
}


def batch(capsys, folder, language, rows):
    cases = write(folder / "cases.tsv", "card\tas\tsaid", *("\t".join(map(str, row)) for row in rows))
    assert main(["judge", "--lang", language, "--batch", str(cases)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("language", RULES)
def test_the_examples_in_the_rules(language, tmp_path, capsys):
    rows = [case.split() for case in RULES[language].split("|")]
    answers = batch(capsys, tmp_path, language, [row[:3] for row in rows])
    assert [answer["verdict"] for answer in answers] == [row[3] for row in rows]
    assert all(
        list(answer)[:4] == ["verdict", "reason", "heard", "ms"] and answer["reason"] for answer in answers
    )


def test_a_single_call_gives_a_reason(capsys):
    assert main(["judge", "--card", "Knight", "--hint", "night"]) == 0
    assert capsys.readouterr().out == "foul: sounds the same as the word\n"


@needs_whisper
def test_sound_goes_through_voice_detection(tmp_path, capsys):
    soundfile.write(tmp_path / "word.wav", spoken("elephant"), RATE)
    soundfile.write(tmp_path / "hiss.wav", np.random.default_rng(0).normal(0, 0.01, RATE), RATE)
    rows = [(card, kind, "word.wav") for card in ("elephant", "window") for kind in ("hint", "guess")]
    answers = batch(
        capsys, tmp_path, "en", [*rows, ("elephant", "hint", "hiss.wav"), ("elephant", "guess", "")]
    )
    assert [answer["verdict"] for answer in answers] == [
        "foul",
        "right",
        "legal",
        "wrong",
        "nothing",
        "nothing",
    ]


@pytest.mark.parametrize(
    ("language", "story", "told", "untold"),
    [("en", "Two elephants ran off", "elephant", "ant"), ("ko", "코끼리가 담배를 피웠어요", "코끼리", "배")],
)
def test_a_typed_story_holds_a_word_or_does_not(language, story, told, untold, tmp_path, capsys):
    answers = batch(
        capsys, tmp_path, language, [(told, "story", story), (untold, "Story", story), (told, "story", "")]
    )
    assert [answer["verdict"] for answer in answers] == ["right", "wrong", "wrong"]


@needs_whisper
def test_a_spoken_story_holds_a_word_or_does_not(tmp_path, capsys):
    soundfile.write(tmp_path / "story.wav", spoken("I was riding on an elephant in the garden"), RATE)
    answers = batch(capsys, tmp_path, "en", [(card, "story", "story.wav") for card in ("elephant", "window")])
    assert [answer["verdict"] for answer in answers] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("said.webm", b"\x1aE\xdf\xa3" + bytes(99), "is in the WEBM format"),
        ("said.M4A", b"\0\0\0\x1cftypM4A " + bytes(99), "is in the M4A format"),
        ("said.xyz", b"anything", "not a recording that the host can read"),
        ("said.wav", b"", "holds no sound"),
        ("said.aac", None, "There is no audio file"),
    ],
)
def test_a_recording_that_cannot_be_read_is_named_with_its_cause(tmp_path, capsys, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert main(["judge", "--card", "cat", "--hint", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err
    cases = write(tmp_path / "cases.tsv", "card\tas\tsaid", "cat\thint\tfur", "", f"cat\thint\t{name}")
    assert main(["judge", "--batch", str(cases)]) == 2
    assert re.search(f"cases.tsv, line 4: .*{cause}", capsys.readouterr().err)


@pytest.mark.parametrize("said", ["cat", "Mr. Cat", "cat." + "x" * 300])
def test_words_stay_words_though_they_look_like_a_files_name(tmp_path, capsys, monkeypatch, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cat").touch()
    assert batch(capsys, tmp_path, "en", [("dog", "hint", said)])[0]["heard"] == said
