"""The games that can be hosted. Each is a folder with a `manifest.py`, and is named after that folder."""

from __future__ import annotations

import importlib
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voice_host.manifest import Game
    from voice_host.settings import Section

# In the order in which they are offered.
PACKAGES = [
    "voice_host.games.dream",
    "voice_host.games.dicht",
]


def names() -> list[str]:
    return [package.rpartition(".")[2] for package in PACKAGES]


def game(name: str) -> Game:
    manifest: Game = importlib.import_module(f"{_package(name)}.manifest").GAME
    return manifest


def games() -> dict[str, Game]:
    return {name: game(name) for name in names()}


def most_players() -> int:
    """In any game."""
    return max(each.seats[1] for each in games().values())


def settings(name: str) -> type[Section]:
    """Every command reads the settings, so they are loaded without the rest of the game."""
    section: type[Section] = importlib.import_module(f"{_package(name)}.settings").SECTION
    return section


def folder(name: str) -> Path:
    """Its `lines` and `web` are found here, without loading any of its code."""
    return Path(importlib.import_module(_package(name)).__path__[0])


def _package(name: str) -> str:
    return PACKAGES[names().index(name)]
