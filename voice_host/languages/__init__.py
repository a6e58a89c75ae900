"""Every line the host says and every phrase it understands.

Each language is a folder of YAML files, one per subject, here and in each game's `lines`. Their sections
are merged.
"""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voice_host import registry
from voice_host.languages.grammar import GRAMMARS
from voice_host.languages.interpreter import Interpreter
from voice_host.languages.lines import Lines, Message
from voice_host.languages.phrases import Phrasebook

CODES = ("en", "ko")
# Beside the example wordings: the matcher that was fitted to them.
FITTED = "fitted.npz"
# What this user types to start the host. `scripts/run.py` says, since its users have no `voice-host`.
PROGRAM = os.environ.get("VOICE_HOST_COMMAND", "voice-host")


@dataclass(frozen=True)
class Language:
    code: str
    phrases: Phrasebook
    # What is spoken.
    lines: Lines
    # What is only written: headings, buttons, reasons.
    labels: Lines

    def text(self, message: Message) -> str:
        return self.labels.text(message)

    def interpreter(self, game: str = "") -> Interpreter:
        """A game with no example wordings of its own has the one that every game shares."""
        fitted = wordings_folder(self.code, game) / FITTED
        fitted = fitted if fitted.exists() else wordings_folder(self.code) / FITTED
        return Interpreter(self.code, fitted, self.phrases)


def load(code: str, host_name: str | None = None) -> Language:
    return _load(code, host_name, tuple(registry.names()))


def wordings_folder(code: str, game: str = "") -> Path:
    return (registry.folder(game) / "lines" if game else Path(__file__).parent) / code / "wordings"


def files(code: str) -> list[Path]:
    folders = [Path(__file__).parent, *(registry.folder(game) / "lines" for game in registry.names())]
    return [path for folder in folders for path in sorted((folder / code).glob("*.yaml"))]


@cache
def _load(code: str, host_name: str | None, games: tuple[str, ...]) -> Language:
    """The games are named so that registering another has the files read again."""
    sections: dict[str, dict[str, Any]] = {"speech": {}, "phrases": {}, "lines": {}, "labels": {}}
    # The base loader keeps "no" and "on" as text.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for path in files(code):
        content = yaml.load(path.read_text(encoding="utf-8"), loader)
        for name, section in sections.items():
            section.update(content.get(name, {}))
    grammar = GRAMMARS[code](sections["speech"]["computer_names"])
    phrases = Phrasebook(sections["phrases"], sections["speech"], grammar, host_name)
    return Language(
        code,
        phrases,
        Lines(sections["lines"], grammar, host=phrases.host_name, program=PROGRAM),
        Lines(sections["labels"], grammar, host=phrases.host_name, program=PROGRAM),
    )
