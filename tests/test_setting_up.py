"""`scripts/run.py` on a computer that has nothing yet. Stand-ins write down each call that it makes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import voice_host
from voice_host import languages

ROOT = Path(__file__).parents[1]
RUN = """
import platform, run, sys, sysconfig
run.OS_RELEASE, sys.argv[0] = run.ROOT / "os-release", "scripts/run.py"
{computer}
sys.exit(run.main(sys.argv[1:]))
"""
ANSWERS = {
    "bin/apt-get": 'case " $* " in *" $FAILING "*) echo "E: apt says why"; exit 100;; esac',
    "bin/dpkg-query": "exit 1",
    "bin/sudo": 'exec "$@"',
    "bin/uv": "",
    ".venv/bin/playwright": 'case "$*" in *--dry-run*) printf "Missing (1):\\n  libnss3\\n"; exit 1;; esac',
    ".venv/bin/pytest": "",
    ".venv/bin/python": "",
    ".venv/bin/voice-host": 'echo "$VOICE_HOST_COMMAND"',
}
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


def set_up(folder, task, system="debian", failing="nothing", computer=""):
    """The finished process, and the words of each call that it made."""
    files = {name: f'#!/bin/sh\necho "${{0##*/}} $*" >> "$CALLS"\n{end}\n' for name, end in ANSWERS.items()}
    files |= {"os-release": f"ID={system}", "scripts/run.py": (ROOT / "scripts/run.py").read_text()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    for name in ("env", "dirname"):
        (folder / "bin" / name).symlink_to(f"/usr/bin/{name}")
    (folder / "calls").touch()
    env = {"PATH": str(folder / "bin"), "CALLS": str(folder / "calls"), "FAILING": failing}
    command = [sys.executable, "-c", RUN.format(computer=computer), task]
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


def computer(system, machine, version="", bits=64, libc=("glibc", "2.36"), python="win-amd64"):
    return f"""
platform.system, platform.machine = lambda: {system!r}, lambda: {machine!r}
platform.version, platform.mac_ver = lambda: {version!r}, lambda: ({version!r}, (), "")
platform.libc_ver, sysconfig.get_platform = lambda: {libc!r}, lambda: {python!r}
sys.maxsize = 2 ** {bits - 1} - 1
"""


@needs_a_shell
@pytest.mark.parametrize(
    ("unable", "named"),
    [
        (computer("Linux", "armv7l", bits=32), "64-bit Raspberry Pi OS"),
        (computer("Linux", "aarch64", bits=32), "64-bit Raspberry Pi OS"),
        (computer("Linux", "riscv64"), "riscv64"),
        (computer("Linux", "x86_64", libc=("", "")), "glibc 2.28"),
        (computer("Linux", "x86_64", libc=("glibc", "2.27")), "glibc 2.28"),
        (computer("Darwin", "x86_64", "12.7.6"), "macOS 13"),
        (computer("Windows", "x86", "10.0.19045", bits=32), "64-bit Windows"),
        (computer("Windows", "ARM64", "10.0.19045"), "Windows 11"),
        (computer("FreeBSD", "amd64"), "FreeBSD"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_computer_with_no_wheels_gets_one_sentence_before_any_download(tmp_path, unable, named):
    done, calls = set_up(tmp_path, "play", computer=unable)
    assert (done.returncode, calls) == (2, [])
    (sentence,) = done.stderr.splitlines()
    assert named in sentence


@needs_a_shell
@pytest.mark.parametrize(
    ("able", "needs_another_python"),
    [
        (computer("Linux", "aarch64", libc=("glibc", "2.28")), False),
        (computer("Darwin", "x86_64", "13.0"), False),
        (computer("Darwin", "arm64", "26.1"), False),
        (computer("Windows", "AMD64", "10.0.19045"), False),
        (computer("Windows", "AMD64", "10.0.19045", bits=32, python="win32"), True),
        (computer("Windows", "ARM64", "10.0.26100", python="win-arm64"), True),
    ],
    ids=lambda _: "",
)
def test_the_others_install_with_a_python_that_has_wheels(tmp_path, able, needs_another_python):
    done, calls = set_up(tmp_path, "play", computer=able)
    assert done.returncode == 0, done.stderr
    (sync,) = (call for call in calls if call[0] == "uv")
    assert ("--python=cpython-3.13-windows-x86_64" in sync) == needs_another_python


@needs_a_shell
def test_a_hangul_folder_on_windows_gets_a_python_that_can_find_it(tmp_path):
    _, calls = set_up(tmp_path / "홍길동", "play", computer=computer("Windows", "AMD64", "10.0.19045"))
    assert any("--python=cpython-3.13-windows-x86_64" in call for call in calls)


@needs_a_shell
def test_messages_give_the_command_that_was_typed(tmp_path):
    typed = set_up(tmp_path, "play")[0].stdout.strip()
    assert typed == "python3 scripts/run.py"
    for arguments in (["resume"], ["play", "--help"], ["--help"], ["--nonsense"]):
        done = voice_host(*arguments, env={"VOICE_HOST_COMMAND": typed})
        assert typed in done.stdout + done.stderr
        assert "voice-host" not in done.stdout + done.stderr
    for language in map(languages.load, languages.CODES):
        assert [
            key for key, wordings in language.labels.templates.items() if "voice-host" in str(wordings)
        ] == []
