"""`scripts/run.py` on a computer that has nothing yet. Stand-ins write down each call that it makes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
RUN = "import run, sys; run.OS_RELEASE = run.ROOT / 'os-release'; sys.exit(run.main(sys.argv[1:]))"
ANSWERS = {
    "bin/apt-get": 'case " $* " in *" $FAILING "*) echo "E: apt says why"; exit 100;; esac',
    "bin/dpkg-query": "exit 1",
    "bin/sudo": 'exec "$@"',
    "bin/uv": "",
    ".venv/bin/playwright": 'case "$*" in *--dry-run*) printf "Missing (1):\\n  libnss3\\n"; exit 1;; esac',
    ".venv/bin/pytest": "",
    ".venv/bin/python": "",
    ".venv/bin/voice-host": "",
}
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


def set_up(folder, task, system="debian", failing="nothing"):
    """The finished process, and the words of each call that it made."""
    files = {name: f'#!/bin/sh\necho "${{0##*/}} $*" >> "$CALLS"\n{end}\n' for name, end in ANSWERS.items()}
    files |= {"os-release": f"ID={system}", "scripts/run.py": (ROOT / "scripts/run.py").read_text()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    for name in ("env", "dirname"):
        (folder / "bin" / name).symlink_to(f"/usr/bin/{name}")
    env = {"PATH": str(folder / "bin"), "CALLS": str(folder / "calls"), "FAILING": failing}
    command = [sys.executable, "-c", RUN, task]
    done = subprocess.run(command, cwd=folder / "scripts", env=env, capture_output=True, text=True)
    return done, [line.split() for line in (folder / "calls").read_text().splitlines() if line]


@needs_a_shell
@pytest.mark.parametrize(
    ("task", "system", "wanted"),
    [
        ("play", "debian", "espeak-ng"),
        ("add-piper", "debian", "espeak-ng"),
        ("test", "debian", "chromium"),
        ("test", "ubuntu", "libnss3"),
    ],
)
def test_setting_up_can_remove_no_package(tmp_path, task, system, wanted):
    done, calls = set_up(tmp_path, task, system)
    assert done.returncode == 0, done.stderr
    changes = [call for call in calls if call[0] == "apt-get" and not {"--simulate", "download"} & set(call)]
    assert any(wanted in call for call in changes)
    for call in changes:
        assert "--no-remove" in call
        assert not {"pulseaudio", "remove", "purge", "autoremove"} & set(call)
    for call in calls:
        assert "--with-deps" not in call
        assert "install-deps" not in call or "--dry-run" in call


@needs_a_shell
def test_a_failed_install_shows_what_apt_said(tmp_path):
    done, _ = set_up(tmp_path, "play", failing="install")
    assert done.returncode == 2
    assert "E: apt says why" in done.stderr


@needs_a_shell
def test_the_tests_still_run_when_no_sound_server_can_be_had(tmp_path):
    done, calls = set_up(tmp_path, "test", failing="download")
    assert done.returncode == 0
    assert "the live tests are skipped" in done.stderr
    assert "E: apt says why" in done.stderr
    assert calls[-1][0] == "pytest"
    assert not (tmp_path / ".tools/pulseaudio").exists()


def test_no_command_that_users_are_told_to_run_can_remove_a_package():
    patterns = ("*.md", "docs/*.md", ".ci/*", "voice_host/**/*.py", "voice_host/**/*.yaml")
    commands = [
        (file.name, command)
        for pattern in patterns
        for file in ROOT.glob(pattern)
        for command in re.findall(r"\bapt(?:-get)? (?:-\S+ )*install [^`\n]*", file.read_text("utf-8"))
    ]
    assert commands
    assert [(name, command) for name, command in commands if "--no-remove" not in command] == []
