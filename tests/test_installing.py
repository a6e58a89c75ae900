"""The package as a user gets it: from a wheel or a git URL, away from the checkout, and offline."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import numpy as np
import pytest
import soundfile

from testbed.live_table import COMMAND, read_transcript, spoken
from tests.command import PLAYERS, needs_whisper, write
from tests.games.dicht.real_deck import NAMES, STYLES, RealCycle
from voice_host.audio.sound import RATE

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv") or shutil.which(
    "uv", path=ROOT / ".tools" / ("Scripts" if os.name == "nt" else "bin")
)
needs_uv = pytest.mark.skipif(not UV, reason="no uv")
NO_NETWORK = ["unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]
SET_UP = runpy.run_path(str(ROOT / "scripts" / "run.py"))
GLIBC = "manylinux_{}_{}".format(*SET_UP["OLDEST_GLIBC"])
PLATFORMS = (
    *(f"{processor}-{system}" for processor in ("x86_64", "aarch64") for system in (GLIBC, "apple-darwin")),
    "x86_64-pc-windows-msvc",
)
# Between them, these use every library.
SMOKE = (
    "tests/cli/test_judge.py::test_sound_goes_through_voice_detection",
    "tests/decks/test_workbooks.py::test_a_workbook_under_any_name",
    "tests/models/test_whisper.py",
    "tests/speaking/test_own_voice.py::test_it_speaks_its_own_language_and_leaves_the_other_alone",
    "tests/terminal/test_real_terminal.py::test_control_c_stops_the_host_and_restores_the_terminal",
    "tests/web/test_with_the_command.py",
    "tests/audio/test_live_devices.py::test_a_named_device_is_reached_through_the_sound_server[jabra]",
)
DATA = (".yaml", ".html", ".js", ".css", ".svg", ".xz", ".gz", ".txt", ".npz", ".json", ".onnx")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def play_both_games(command, folder):
    night = ["1 ready", "3 next card", "125 next card", "127 the end", "129 go on"]
    cycle = RealCycle(NAMES[:4], Random(1))
    calls = [text for cards in cycle.lists(True) for text in STYLES["en"]["words one by one"](cards)]
    games = {"dream": night, "dicht --cards real": [f"{2 * n} {text}" for n, text in enumerate(calls)]}
    for game, script in games.items():
        files = ["--input", write(folder / "script.txt", *script), "--transcript", folder / "out.jsonl"]
        run(*command, "play", *game.split(), *PLAYERS, "--rounds", 1, "--mute", *files, cwd=folder)
        assert read_transcript(folder / "out.jsonl", "result")


@needs_uv
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_everything_and_hosts_both_games(tmp_path, source):
    if source == "wheel":
        run(UV, "build", "--out-dir", tmp_path / "dist", ROOT)
        (package,) = (tmp_path / "dist").glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    home = tmp_path / "사용자"
    run(UV, "venv", "--python", sys.executable, home)
    run(UV, "pip", "install", "--python", home, package)
    command = [shutil.which("voice-host", path=home / ("Scripts" if os.name == "nt" else "bin"))]
    play_both_games(command, tmp_path)
    assert "달걀" in run(
        *command, "words", "list", "--lang", "ko", cwd=tmp_path, env=os.environ | {"PYTHONUTF8": "1"}
    )
    assert "whisper-base" in run(*command, "models", cwd=tmp_path)
    if source == "git":
        return
    installed = next(home.rglob("site-packages")) / "voice_host"
    data = [
        path.relative_to(ROOT / "voice_host")
        for path in (ROOT / "voice_host").rglob("*")
        if path.suffix in DATA
    ]
    assert len(data) > 20
    assert [path for path in data if not (installed / path).exists()] == []


def without_a_wheel(platform, folder):
    """What uv says if a locked package, Piper included, would have to be compiled. Nothing if none would."""
    versions = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    assert versions == ">=3.11,<3.14"
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "{}.{}".format(*SET_UP["OLDEST_MACOS"])}
    locked = folder / "pylock.toml"
    run(UV, "export", "--frozen", "--no-dev", "--extra=piper", "--no-emit-project", "-o", locked, cwd=ROOT)
    names = {package["name"] for package in tomllib.loads(locked.read_text())["packages"]}
    assert {"vosk", "piper-tts"} <= names and "torch" not in names
    # Vosk needs srt, which is one file of pure Python, published only as source.
    install = [UV, "pip", "install", "--dry-run", "--offline", "--only-binary=:all:", "--no-binary=srt"]
    for python in ("3.11", "3.12", "3.13"):
        target = ["--python-platform", platform, "--python-version", python, "--target", folder / python]
        done = subprocess.run([*install, "-r", locked, *target], env=env, capture_output=True, text=True)
        if done.returncode:
            return done.stderr
    return ""


@needs_uv
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_locked_dependency_has_a_wheel_for_the_oldest_system(platform, tmp_path):
    assert without_a_wheel(platform, tmp_path) == ""


@needs_uv
def test_windows_on_arm_still_lacks_wheels_of_its_own(tmp_path):
    """Once it has them, scripts/run.py need not give it an x86-64 Python."""
    assert re.search("soxr|vosk|piper", without_a_wheel("aarch64-pc-windows-msvc", tmp_path))


@needs_uv
@needs_whisper
@pytest.mark.skipif(
    sys.version_info >= (3, 12), reason="the lowest versions have wheels only for Python 3.11"
)
def test_the_lowest_versions_that_are_allowed_work(tmp_path):
    home = tmp_path / "lowest"
    run(UV, "venv", "--python", sys.executable, home)
    install = [UV, "pip", "install", "--python", home]
    run(
        *install,
        "--resolution=lowest-direct",
        "--extra=piper",
        "--editable",
        ".",
        "-r",
        "pyproject.toml",
        cwd=ROOT,
    )
    run(*install, "pytest", "pytest-timeout", "hypothesis", "openpyxl", "playwright", "pyte")
    python = shutil.which("python", path=home / ("Scripts" if os.name == "nt" else "bin"))
    assert run(python, "-c", "import onnxruntime; print(onnxruntime.__version__)") == "1.20.0\n"
    if sys.platform == "linux" and shutil.which("readelf"):
        headers = run("readelf", "--program-headers", "--wide", *home.rglob("lib*.so*"))
        stacks = set(re.findall(r"GNU_STACK.* (RWE?) ", headers))
        assert stacks == {"RW"}, "glibc 2.41 refuses a library that asks for an executable stack"
    done = subprocess.run(
        [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *SMOKE],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


def has_namespaces():
    return (
        shutil.which("unshare") and not subprocess.run([*NO_NETWORK, "true"], capture_output=True).returncode
    )


@needs_whisper
@pytest.mark.skipif(not has_namespaces(), reason="no network namespaces")
def test_both_games_are_played_and_speech_is_heard_with_only_loopback(tmp_path):
    assert [
        line.split()[0] for line in run(*NO_NETWORK, "ip", "-brief", "link", "show", "up").splitlines()
    ] == ["lo"]
    play_both_games([*NO_NETWORK, *COMMAND], tmp_path)
    said = [spoken(text) for text in ("ready", "my guess is elephant")]
    soundfile.write(tmp_path / "night.wav", np.concatenate([np.pad(each, RATE) for each in said]), RATE)
    words = write(tmp_path / "words.txt", "elephant", "sofa")
    night = ["--wordlist", words, "--in-order", "--rounds", 1, "--input", tmp_path / "night.wav"]
    run(*NO_NETWORK, *COMMAND, "play", "dream", *PLAYERS, "--mute", *night)
    typed = ["--input", "-", "--mute", "--no-browser", "--transcript", tmp_path / "end.jsonl"]
    run(*NO_NETWORK, *COMMAND, "resume", *typed, input="next card\nthe end\ngo on\n")
    assert read_transcript(tmp_path / "end.jsonl", "round")[0]["yellow"] == ["elephant"]
