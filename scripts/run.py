"""Sets up whatever is missing, then runs Voice Host or its tests. Needs only Python.

python3 scripts/run.py [voice-host arguments]
python3 scripts/run.py test [pytest arguments]
python3 scripts/run.py lint
python3 scripts/run.py add-piper
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"

DEBIAN_TO_PLAY = ["ca-certificates", "libportaudio2", "libasound2-plugins", "espeak-ng", "libatomic1"]
DEBIAN_TO_TEST = ["git", "pulseaudio", "pulseaudio-utils", "locales", "iproute2", "fonts-noto-cjk"]
PLAYWRIGHTS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
# Games on the real clock go last, with the processor to themselves.
TEST_ROUNDS = (
    ["-m", "not live", "--numprocesses=3", "--dist=worksteal"],
    ["-m", "live", "--numprocesses=2", "--dist=worksteal"],
)
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments[:1] in (["test"], ["lint"], ["add-piper"]) else "play"
    # Container images set this, and then each start spends seconds compiling the same modules.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        if task != "lint":
            install_system_packages(DEBIAN_TO_PLAY + (DEBIAN_TO_TEST if task == "test" else []))
        # Inexact, so that an extra such as Piper stays once it has been added.
        groups = {"play": ["--no-dev"], "add-piper": ["--no-dev", "--extra=piper"]}.get(task, [])
        subprocess.run([uv(), "sync", "--frozen", "--inexact", "--quiet", *groups], cwd=ROOT, check=True)
        if task == "test":
            install_browser()
            subprocess.run([program("voice-host"), "models", "fetch"], check=True)
    except subprocess.CalledProcessError as error:
        print(f"Setting up failed at: {' '.join(map(str, error.cmd))}", file=sys.stderr)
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


def program(name: str) -> str:
    return str(ROOT / ".venv" / PROGRAMS / name)


def hand_over(command: list[str]) -> int:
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
    as_root = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
    apt = [
        *as_root,
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
        "-o",
        "DPkg::Lock::Timeout=120",
    ]
    # One unreachable source in the machine's list need not stop the install.
    subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
    install = [*apt, "install", "--yes", "--no-install-recommends", *missing]
    subprocess.run(install, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()


def install_browser() -> None:
    """Debian packages Chromium. Ubuntu has only a snap, so there and elsewhere Playwright fetches it."""
    if os.environ.get("CHROMIUM") or shutil.which("chromium"):
        return
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split():
        install_system_packages(["chromium"])
    else:
        with_libraries = ["--with-deps"] if shutil.which("apt-get") else []
        subprocess.run([program("playwright"), "install", *with_libraries, "chromium"], check=True)
        ask = [program("python"), "-c", PLAYWRIGHTS_CHROMIUM]
        os.environ["CHROMIUM"] = subprocess.run(
            ask, capture_output=True, text=True, check=True
        ).stdout.strip()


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
