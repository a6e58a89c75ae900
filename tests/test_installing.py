"""The package as a user gets it: from a wheel or a git URL, away from the checkout, and offline."""

import os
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
PLATFORMS = (
    "x86_64-manylinux_2_35",
    "aarch64-manylinux_2_35",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
DATA = (".yaml", ".html", ".js", ".css", ".svg", ".xz", ".gz")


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


@needs_uv
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_locked_dependency_has_a_wheel(platform, tmp_path):
    """Except srt, which Vosk needs: it is one file of pure Python, published only as source."""
    versions = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    assert versions == ">=3.11,<3.14"
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    locked = tmp_path / "pylock.toml"
    run(UV, "export", "--frozen", "--no-dev", "--no-emit-project", "--output-file", locked, cwd=ROOT)
    names = {package["name"] for package in tomllib.loads(locked.read_text())["packages"]}
    assert "vosk" in names and "torch" not in names
    for python in ("3.11", "3.12", "3.13"):
        target = ["--python-platform", platform, "--python-version", python, "--target", tmp_path / python]
        wheels = ["--only-binary", ":all:", "--no-binary", "srt"]
        run(
            UV,
            "pip",
            "install",
            "--dry-run",
            "--offline",
            "--requirements",
            locked,
            *target,
            *wheels,
            env=env,
        )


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
