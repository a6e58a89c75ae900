"""Sets up whatever is missing, then runs Voice Host or its tests. Needs only Python.

python3 scripts/run.py [voice-host arguments]
python3 scripts/run.py test [pytest arguments]
python3 scripts/run.py lint
python3 scripts/run.py add-piper
"""

from __future__ import annotations

import functools
import os
import platform
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
OS_RELEASE = Path("/etc/os-release")

DEBIAN_TO_PLAY = ["ca-certificates", "libportaudio2", "libasound2-plugins", "espeak-ng", "libatomic1"]
DEBIAN_TO_TEST = ["git", "pulseaudio-utils", "locales", "iproute2", "qemu-user", "fonts-noto-cjk"]
# testbed/virtual_room.py looks for it here.
SOUND_SERVER = TOOLS / "pulseaudio" / "pulseaudio"
SOUND_SERVER_SCRIPT = """#!/bin/sh
cd "$(dirname "$0")" || exit
export LD_LIBRARY_PATH="{libraries}"
exec usr/bin/pulseaudio --dl-search-path="{modules}" "$@"
"""
PLAYWRIGHTS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
# The oldest systems for which every locked package has a wheel. tests/test_installing.py holds them to it.
OLDEST_MACOS, OLDEST_GLIBC = (13, 0), (2, 28)
WINDOWS_PYTHON = "cpython-3.13-windows-x86_64"
FIRST_WINDOWS_11_BUILD = 22000
# Games on the real clock go last, with the processor to themselves.
TEST_ROUNDS = (
    ["-m", "not live", "--numprocesses=3", "--dist=worksteal"],
    ["-m", "live", "--numprocesses=2", "--dist=load", "--maxschedchunk=1"],
)
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments[:1] in (["test"], ["lint"], ["add-piper"]) else "play"
    # Container images set this, and then each start spends seconds compiling the same modules.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if lack := what_this_computer_lacks():
        print(f"Voice Host needs {lack}.", file=sys.stderr)
        return 2
    try:
        if task != "lint":
            install_system_packages(DEBIAN_TO_PLAY + (DEBIAN_TO_TEST if task == "test" else []))
        groups = {"play": ["--no-dev"], "add-piper": ["--no-dev", "--extra=piper"]}.get(task, [])
        install_python_packages(groups)
        if task == "test":
            install_browser()
            provide_sound_server()
            subprocess.run([program("voice-host"), "models", "fetch"], check=True)
    except subprocess.CalledProcessError as error:
        print(f"Setting up failed at: {failure(error)}", file=sys.stderr)
        return 2
    if task == "add-piper":
        return hand_over([program("voice-host"), "models", "fetch", "piper-ljspeech", "piper-john"])
    if task == "lint":
        statuses = [subprocess.call([program(name), *rest], cwd=ROOT) for name, *rest in LINTERS]
        return int(any(statuses))
    if task == "test":
        rounds = [arguments[1:]] if arguments[1:] else TEST_ROUNDS
        return max(abs(subprocess.call([program("pytest"), *each], cwd=ROOT)) for each in rounds)
    return hand_over([program("voice-host"), *arguments])


def what_this_computer_lacks() -> str | None:
    system, machine = platform.system(), platform.machine().lower()
    if system == "Windows":
        if machine == "arm64" and numbers_in(platform.version())[2:] < (FIRST_WINDOWS_11_BUILD,):
            return "Windows 11 on a computer with an Arm processor, and this is Windows 10"
        return None if machine in ("amd64", "arm64") else "64-bit Windows, and this is 32-bit"
    if system == "Darwin":
        # An old Python is told 10.16 for every macOS from 11 on, so it cannot say.
        version = platform.mac_ver()[0]
        too_old = version != "10.16" and numbers_in(version)[:1] < OLDEST_MACOS[:1]
        return f"macOS {OLDEST_MACOS[0]} or later, and this is {version}" if too_old else None
    if system != "Linux" or (sys.maxsize > 2**32 and machine not in ("x86_64", "aarch64")):
        return f"Windows, macOS or Linux on an x86-64 or Arm processor, and this is {system} on {machine}"
    # A Raspberry Pi may run a 64-bit kernel under a 32-bit system, so the machine's name does not tell.
    if sys.maxsize <= 2**32:
        return "a 64-bit system, such as the 64-bit Raspberry Pi OS, and this one is 32-bit"
    library, version = platform.libc_ver()
    if library != "glibc" or numbers_in(version) < OLDEST_GLIBC:
        return "a Linux with glibc {}.{} or later, such as Debian 11 or Ubuntu 20.04".format(*OLDEST_GLIBC)
    return None


def numbers_in(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def install_python_packages(groups: list[str]) -> None:
    # Inexact, so that an extra such as Piper stays once it has been added.
    command = [uv(), "sync", "--frozen", "--inexact", *groups]
    if platform.system() == "Windows" and needs_another_python():
        command.append(f"--python={WINDOWS_PYTHON}")
    # The first time takes minutes, so it is shown.
    if shutil.which("voice-host", path=ROOT / ".venv" / PROGRAMS):
        command.append("--quiet")
    subprocess.run(command, cwd=ROOT, check=True)


def needs_another_python() -> bool:
    """For Windows."""
    # Vosk and soxr have wheels only for x86-64, which Windows 11 also runs on Arm.
    has_wheels = (platform.machine(), sysconfig.get_platform()) == ("AMD64", "win-amd64")
    # An older Python misreads the file that tells it where the project is, if that path has Hangul in it.
    return not has_wheels or not str(ROOT).isascii()


def as_typed() -> str:
    """This script's command, for the host's messages to give in place of `voice-host`."""
    if os.name == "nt":
        return subprocess.list2cmdline(["py", sys.argv[0]])
    return shlex.join(["python3", sys.argv[0]])


def program(name: str) -> str:
    return str(ROOT / ".venv" / PROGRAMS / name)


def hand_over(command: list[str]) -> int:
    os.environ["VOICE_HOST_COMMAND"] = as_typed()
    if os.name != "nt":
        os.execv(command[0], command)
    # Ctrl-C is the game's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def install_system_packages(names: list[str]) -> None:
    """On Debian and Ubuntu. On macOS and Windows the wheels and the system bring all that is needed."""
    if not shutil.which("apt-get"):
        return
    missing = [name for name in names if not is_installed(name)]
    if not missing:
        return
    print(f"Installing system packages: {' '.join(missing)}", file=sys.stderr)
    update_package_lists()
    quietly([*apt_as_root(), "install", "--yes", "--no-install-recommends", *missing])


@functools.cache
def update_package_lists() -> None:
    # One unreachable source in the machine's list need not stop the install.
    subprocess.run(
        [*apt_as_root(), "-qq", "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False
    )


def apt_as_root() -> list[str]:
    """With --no-remove, apt gives up where it would otherwise remove a package to make way."""
    sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = ["apt-get", "--no-remove", "-o", "DPkg::Lock::Timeout=120"]
    return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *apt]


def quietly(command: list[str], cwd: str | None = None) -> str:
    """The command's output. If it fails, the error holds that output, for `failure` to show."""
    return subprocess.check_output(
        command, cwd=cwd, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, text=True, errors="replace"
    )


def failure(error: subprocess.CalledProcessError) -> str:
    return f"{' '.join(map(str, error.cmd))}\n{error.output or ''}".rstrip()


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()


def install_browser() -> None:
    """Debian packages Chromium. Ubuntu has only a snap, so there and elsewhere Playwright fetches it."""
    if os.environ.get("CHROMIUM") or shutil.which("chromium"):
        return
    if OS_RELEASE.exists() and "ID=debian" in OS_RELEASE.read_text().split():
        install_system_packages(["chromium"])
    else:
        if shutil.which("apt-get"):
            # Playwright is only asked what is missing: its own call to apt agrees to any removal.
            update_package_lists()
            ask = [program("playwright"), "install-deps", "--dry-run", "chromium"]
            answer = subprocess.run(ask, stdout=subprocess.PIPE, text=True, check=False).stdout
            install_system_packages(re.findall(r"^  (\S+)$", answer, re.MULTILINE))
        subprocess.run([program("playwright"), "install", "chromium"], check=True)
        ask = [program("python"), "-c", PLAYWRIGHTS_CHROMIUM]
        os.environ["CHROMIUM"] = subprocess.run(
            ask, capture_output=True, text=True, check=True
        ).stdout.strip()


def provide_sound_server() -> None:
    """A private copy of PulseAudio, because installing its package removes PipeWire and GNOME."""
    if not shutil.which("apt-get"):
        return
    check = [str(SOUND_SERVER), "--version"]
    # An upgrade of the system's libraries can break a copy that used to work.
    if SOUND_SERVER.exists() and not subprocess.run(check, capture_output=True, check=False).returncode:
        return
    print(f"Unpacking a private PulseAudio in {SOUND_SERVER.parent}", file=sys.stderr)
    try:
        unpack_sound_server(SOUND_SERVER.parent)
        quietly(check)
    except subprocess.CalledProcessError as error:
        shutil.rmtree(SOUND_SERVER.parent, ignore_errors=True)
        outcome = "use the system's" if shutil.which("pulseaudio") else "are skipped"
        print(
            f"No private PulseAudio, so the live tests {outcome}. Failed at: {failure(error)}",
            file=sys.stderr,
        )


def unpack_sound_server(folder: Path) -> None:
    """With whichever of its libraries this computer lacks. Nothing is installed."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    update_package_lists()
    plan = quietly(["apt-get", "--simulate", "--no-install-recommends", "install", "pulseaudio"])
    lacking = re.findall(r"^Inst (lib\S+)", plan, re.MULTILINE)
    with tempfile.TemporaryDirectory() as downloads:
        quietly(["apt-get", "download", "pulseaudio", *lacking], cwd=downloads)
        for package in Path(downloads).glob("*.deb"):
            quietly(["dpkg-deb", "--extract", str(package), str(folder)])

    def folders_with(pattern: str) -> str:
        return ":".join(sorted({f"$PWD/{file.parent.relative_to(folder)}" for file in folder.rglob(pattern)}))

    script = SOUND_SERVER_SCRIPT.format(
        libraries=folders_with("lib*.so*"), modules=folders_with("module-null-sink.so")
    )
    SOUND_SERVER.write_text(script)
    SOUND_SERVER.chmod(0o755)


def uv() -> str:
    """The one on the PATH, or else a private copy. It fetches a newer Python if this one is too old."""
    if found := shutil.which("uv") or shutil.which("uv", path=TOOLS / PROGRAMS):
        return found
    print("Installing uv and the Python packages. This happens once.", file=sys.stderr)
    make = [sys.executable, "-m", "venv", "--clear", str(TOOLS)]
    if subprocess.run(make, capture_output=True, check=False).returncode:
        install_system_packages(["python3-venv"])
        subprocess.run(make, check=True)
    pip = [str(TOOLS / PROGRAMS / "python"), "-m", "pip", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", "uv"], stdin=subprocess.DEVNULL, check=True)
    return str(TOOLS / PROGRAMS / "uv")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
