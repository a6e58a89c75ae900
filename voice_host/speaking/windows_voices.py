"""Listing the voices of Windows. pyttsx3's own list fails whole if one voice is unusual (its bug 315)."""

import locale
from contextlib import suppress
from typing import Any

from pyttsx3.voice import Voice


def windows_voices(speech: Any) -> list[Any]:
    """From a SAPI.SpVoice. Microsoft's come first, since a screen reader's may speak only for its owner."""
    voices = []
    for token in speech.GetVoices():
        # COM's errors have no class of their own off Windows. A voice may be half uninstalled.
        with suppress(Exception):
            voices.append(Voice(token.Id, token.GetDescription(), _languages(token)))
    return sorted(voices, key=lambda voice: not voice.name.startswith("Microsoft"))


def _languages(token: Any) -> list[str]:
    """Windows gives numbers in hexadecimal, such as "409;9". With none, the voice's name has to tell."""
    with suppress(Exception):
        numbers = [int(part, 16) for part in token.GetAttribute("Language").split(";") if part.strip()]
        # A number under 0x400 is a language with no country. Adding that gives its usual country.
        tags = (locale.windows_locale.get(number + 0x400 * (number < 0x400)) for number in numbers)
        return [tag for tag in tags if tag]
    return []
