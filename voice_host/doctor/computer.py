"""Checks of the computer itself: Python, the folders, the terminal and the port."""

import locale
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path

from voice_host import paths
from voice_host.audio.devices import for_this_system
from voice_host.doctor.findings import Finding, Grade
from voice_host.errors import UserError
from voice_host.files.text import size_in_words
from voice_host.journal import shelf, store
from voice_host.journal.journal import folder
from voice_host.settings import ScreenSettings

_ENOUGH_SPACE = 20 << 20
_PARTIES_CHECKED = 20
_USE_UTF8 = {
    "linux": "choose a UTF-8 locale (`export LC_ALL=C.UTF-8`)",
    "darwin": "choose a UTF-8 locale (`export LC_ALL=en_US.UTF-8`)",
    "win32": "use Windows Terminal, and set PYTHONUTF8=1",
}
_FIREWALL = {
    "linux": "open the port in the firewall (`sudo ufw allow {port}/tcp`)",
    "darwin": "allow Python in System Settings > Network > Firewall",
    "win32": "allow Python on private networks in Windows Security > Firewall",
}


def python() -> Iterator[Finding]:
    system = f"{platform.system()} {platform.machine()}"
    text = f"{platform.python_version()} on {system}, with Voice Host {version('voice-host')}."
    if sys.maxsize > 2**32:
        yield Finding(Grade.OK, "Python", text)
    else:
        yield Finding(Grade.FAULT, "Python", f"{text} It is 32-bit: Whisper needs a 64-bit Python.")


def home() -> Iterator[Finding]:
    cure = "set VOICE_HOST_HOME to another folder"
    try:
        place = next(each for each in (folder(), *folder().absolute().parents) if each.exists())
        _try_writing(place)
    except OSError as error:
        text = f"Parties cannot be saved in {paths.home()} ({error.strerror}). Put that right, or {cure}."
        yield Finding(Grade.FAULT, "Home folder", text)
        return
    free = shutil.disk_usage(place).free
    if free < _ENOUGH_SPACE:
        text = f"{paths.home()} has only {size_in_words(free)} free. Free some space, or {cure}."
        yield Finding(Grade.NOTE, "Home folder", text)
    else:
        yield Finding(
            Grade.OK, "Home folder", f"{paths.home()} can be written, with {free / 1e9:.2f} GB free."
        )


def _try_writing(place: Path) -> None:
    with tempfile.TemporaryFile(dir=place, buffering=0) as file:
        file.write(bytes(4096))
        os.fsync(file.fileno())


def parties() -> Iterator[Finding]:
    for path in shelf.files()[:_PARTIES_CHECKED]:
        try:
            if store.read(path).damaged:
                text = f"{path.stem} is damaged. `voice-host parties show {path.stem}` shows what is left."
                yield Finding(Grade.NOTE, "Saved parties", text)
        except UserError as error:
            yield Finding(Grade.NOTE, "Saved parties", str(error))


def terminal(language: str) -> Iterator[Finding]:
    encoding = sys.stdout.encoding
    try:
        "꿈".encode(encoding)
    except UnicodeEncodeError:
        text = f"It uses {encoding}, which cannot show Korean: {for_this_system(_USE_UTF8)}."
        spoken = " Speech and the table screen are not affected." if language == "ko" else ""
        yield Finding(Grade.NOTE, "Terminal", text + spoken)
    else:
        yield Finding(Grade.OK, "Terminal", f"It uses {encoding}.")


def locale_in_use() -> Finding:
    """Not for a thread: it borrows the process's locale for a moment."""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        name = locale.setlocale(locale.LC_NUMERIC, "")
        comma = locale.localeconv()["decimal_point"] == ","
    except locale.Error:
        text = f"The one that is set is not installed: {for_this_system(_USE_UTF8)}."
        return Finding(Grade.NOTE, "Locale", text)
    finally:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_NUMERIC, before)
    return Finding(Grade.OK, "Locale", f"{name}." + (" Its decimal comma does no harm." if comma else ""))


def port(screen: ScreenSettings) -> Iterator[Finding]:
    from voice_host.screens.web import network

    if not screen.enabled:
        yield Finding(Grade.OK, "Table screen", "It is switched off in the settings.")
        return
    try:
        with closing(network.listen(screen.port, screen.this_machine_only)) as listener:
            got = listener.getsockname()[1]
    except OSError as error:
        text = (
            f"No port can be opened ({error.strerror}), so only the terminal will work. Check the firewall."
        )
        yield Finding(Grade.NOTE, "Table screen", text)
        return
    if screen.port in (0, got):
        yield Finding(Grade.OK, "Table screen", f"Port {got} is free.")
    else:
        text = f"Port {screen.port} is taken, so a party would use another, such as {got}."
        yield Finding(Grade.NOTE, "Table screen", f"{text} Close whatever has it, or change `port`.")
    if screen.this_machine_only:
        return
    if addresses := network.lan_addresses():
        cure = for_this_system(_FIREWALL).format(port=got)
        text = f"They would connect to {addresses[0]}. If they cannot, {cure}."
        yield Finding(Grade.OK, "Phones", text)
    else:
        text = "This computer is on no network. To use phones, join their Wi-Fi or a phone's hotspot."
        yield Finding(Grade.NOTE, "Phones", text)
