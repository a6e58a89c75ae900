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

from voice_host import paths
from voice_host.audio.devices import advice
from voice_host.doctor.findings import Finding, Grade, finding
from voice_host.errors import UserError
from voice_host.files.text import size_in_words
from voice_host.journal import shelf, store
from voice_host.journal.journal import folder
from voice_host.languages.lines import Message
from voice_host.settings import ScreenSettings

_ENOUGH_SPACE = 20 << 20
_PARTIES_CHECKED = 20


def python() -> Iterator[Finding]:
    system = f"{platform.system()} {platform.machine()}"
    about = {"python": platform.python_version(), "system": system, "version": version("voice-host")}
    if sys.maxsize > 2**32:
        yield finding(Grade.OK, "doctor.python.fine", **about)
    else:
        yield finding(Grade.FAULT, "doctor.python.32_bit", **about)


def home() -> Iterator[Finding]:
    try:
        place = next(each for each in (folder(), *folder().absolute().parents) if each.exists())
        with tempfile.TemporaryFile(dir=place, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
    except OSError as error:
        yield finding(Grade.FAULT, "doctor.home.unwritable", path=paths.home(), cause=error.strerror)
        return
    free = shutil.disk_usage(place).free
    if free < _ENOUGH_SPACE:
        yield finding(Grade.NOTE, "doctor.home.full", path=paths.home(), free=size_in_words(free))
    else:
        yield finding(Grade.OK, "doctor.home.writable", path=paths.home(), gigabytes=free / 1e9)


def parties() -> Iterator[Finding]:
    for path in shelf.files()[:_PARTIES_CHECKED]:
        try:
            if store.read(path).damaged:
                yield finding(Grade.NOTE, "doctor.parties.damaged", party=path.stem)
        except UserError as error:
            yield Finding(Grade.NOTE, Message("doctor.parties"), error.message)


def terminal(language: str) -> Iterator[Finding]:
    encoding = sys.stdout.encoding
    try:
        "꿈".encode(encoding)
    except UnicodeEncodeError:
        key = "doctor.terminal.speech_only" if language == "ko" else "doctor.terminal.no_korean"
        yield finding(Grade.NOTE, key, encoding=encoding, cure=advice("doctor.use_utf8"))
    else:
        yield finding(Grade.OK, "doctor.terminal.fine", encoding=encoding)


def locale_in_use() -> Finding:
    """Not for a thread: it borrows the process's locale for a moment."""
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        name = locale.setlocale(locale.LC_NUMERIC, "")
        comma = locale.localeconv()["decimal_point"] == ","
    except locale.Error:
        return finding(Grade.NOTE, "doctor.locale.missing", cure=advice("doctor.use_utf8"))
    finally:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_NUMERIC, before)
    return finding(Grade.OK, "doctor.locale.comma" if comma else "doctor.locale.fine", name=name)


def port(screen: ScreenSettings) -> Iterator[Finding]:
    from voice_host.screens.web import network

    if not screen.enabled:
        yield finding(Grade.OK, "doctor.screen.off")
        return
    try:
        with closing(network.listen(screen.port, screen.this_machine_only)) as listener:
            got = listener.getsockname()[1]
    except OSError as error:
        yield finding(Grade.NOTE, "doctor.screen.no_port", cause=error.strerror)
        return
    if screen.port in (0, got):
        yield finding(Grade.OK, "doctor.screen.free", port=got)
    else:
        yield finding(Grade.NOTE, "doctor.screen.taken", port=screen.port, other=got)
    if screen.this_machine_only:
        return
    if addresses := network.lan_addresses():
        cure = Message(advice("doctor.firewall").key, port=got)
        yield finding(Grade.OK, "doctor.phones.reachable", address=addresses[0], cure=cure)
    else:
        yield finding(Grade.NOTE, "doctor.phones.no_network")
