import pytest

from testbed.live_table import read_transcript
from tests.command import PLAYERS, voice_host, write
from voice_host.cli.main import main

NIGHT = ["1 ready", "3 guess cat", "5 next card", "125 next card", "127 the end", "129 go on"]


def play(tmp_path, script, *options):
    files = ["--input", write(tmp_path / "script.txt", *script), "--transcript", tmp_path / "out.jsonl"]
    assert main(["play", "dream", *PLAYERS, "--mute", *map(str, [*files, *options])]) == 0
    return read_transcript(tmp_path / "out.jsonl")


def words_of(transcript):
    return next(entry["blue"] for entry in transcript if entry["kind"] == "round")


def test_a_seed_fixes_the_deal_and_the_wording_whatever_was_played_before(tmp_path):
    first, _, again = (play(tmp_path, NIGHT, "--rounds", 1, "--seed", seed) for seed in (5, 6, 5))
    assert first == again
    assert words_of(first) != words_of(play(tmp_path, NIGHT, "--rounds", 1, "--seed", 6))


def test_words_from_recent_parties_are_dealt_last(tmp_path):
    words = write(
        tmp_path / "words.txt", *(f"{a}{b}" for a in ("red ", "old ", "big ") for b in ("pen", "sofa", "egg"))
    )
    seen = [
        word for _ in range(3) for word in words_of(play(tmp_path, NIGHT, "--rounds", 1, "--wordlist", words))
    ]
    assert len(set(seen)) == len(seen) == 6


def test_when_the_input_ends_timers_run_out_and_the_party_is_saved(tmp_path, capsys):
    transcript = play(tmp_path, ["1 ready"])
    assert (transcript[-1]["t"], transcript[-1]["to"]) == (121, "room")
    assert "resume" in capsys.readouterr().err


def test_with_no_microphone_it_says_so_and_takes_typing(tmp_path):
    settings = write(tmp_path / "config.yaml", "microphone: no such thing", "screen: {enabled: false}")
    options = ["--config", settings, "--mute", "--transcript", tmp_path / "out.jsonl"]
    done = voice_host(*options, typed="en\ndream\nAnn, Bo, Cy, Dee\n\nready\n")
    assert done.returncode == 0
    assert "Type what is said instead" in done.stdout
    assert any("Blindfold on!" in entry["text"] for entry in read_transcript(tmp_path / "out.jsonl"))


def test_without_portaudio_it_names_the_fix_and_plays_on(tmp_path):
    write(tmp_path / "sounddevice.py", "raise OSError('PortAudio library not found')")
    settings = write(tmp_path / "config.yaml", "screen: {enabled: false}")
    done = voice_host("play", "dream", *PLAYERS, "--config", settings, env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, "PortAudio" in done.stdout, "Dreamer:" in done.stdout) == (0, True, True)


def test_piped_lines_do_not_wait_for_the_countdown(tmp_path):
    words = write(tmp_path / "words.txt", "cat", "sofa")
    options = ["--wordlist", words, "--in-order", "--rounds", 1, "--transcript", tmp_path / "out.jsonl"]
    options += ["--config", write(tmp_path / "config.yaml", "screen: {enabled: false}")]
    typed = "ready\nguess cat\nend the night\nnext card\na cat, the end\n"
    assert (
        voice_host("play", "dream", *PLAYERS, "--input", "-", "--mute", *options, typed=typed).returncode == 0
    )
    assert read_transcript(tmp_path / "out.jsonl", "result")[0]["scores"]["Ann"] == 3


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dance", "no command"),
        ("play chess", "chess"),
        ("play dream --players A,B,C", "4 to 10"),
        ("play dream --players A,B,C,a", "Two players"),
        ("play dream --players bot,bot2,bot3,bot4", "person"),
        ("play dream --players A,B,C,\x1b[2J", "control character"),
        ("play dream --players A,B,C,D --lang fr", "fr"),
        ("play dream --players A,B,C,D --rounds 0", "--rounds"),
        ("play dream --players A,B,C,D --port 70000", "--port"),
        ("play dream --players A,B,C,D --sheet 12", "no sheet"),
        ("play dream --players A,B,C,D --input gone.txt", "gone.txt"),
        ("play dream --players A,B,C,D --input gone.wav", "gone.wav"),
        ("play dream --players A,B,C,D --wordlist gone.csv", "gone.csv"),
        ("play dream --players A,B,C,D --config gone.yaml", "gone.yaml"),
        ("play dream --players A,B,C,D --input a.txt --transcript a.txt", "overwrite"),
        ("play dream --players A,B,C,D --input a.txt --transcript gone/out.jsonl", "cannot be written"),
        ("play dicht --players A,B,bot --cards real --input a.txt", "real cards"),
        ("resume", "no unfinished party"),
        ("judge --hint cat", "--card"),
        ("judge --card cat", "--hint"),
        ("judge --card cat --hint gone.wav", "gone.wav"),
        ("judge --batch a.txt", "header"),
    ],
)
def test_a_mistake_gets_one_line_and_loses_nothing(arguments, named, tmp_path, monkeypatch, capsys, home):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.txt", "1 ready")
    assert main(arguments.split(" ")) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line
    assert line.isprintable()
    assert (tmp_path / "a.txt").read_text() == "1 ready\n"
    assert not list(home.rglob("*.sqlite"))
