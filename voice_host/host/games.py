"""The games that can be hosted."""

import importlib
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from voice_host.games.dicht.rules.cards import PLAYER_COUNTS
from voice_host.games.dream.rules.state import FEWEST_PLAYERS, MOST_PLAYERS
from voice_host.host.conductor import Conductor
from voice_host.host.setup import Setup, player_names
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.settings import Settings

# Each is a package in `voice_host.host` with `conduct` and `checked`, and seats this few to this many.
SEATS = {"dream": (FEWEST_PLAYERS, MOST_PLAYERS), "dicht": (min(PLAYER_COUNTS), max(PLAYER_COUNTS))}


def new_setup(settings: Settings, game: str, players: Sequence[str], **choices: Any) -> Setup:
    """The settings, with the table's own `choices` of `Setup` fields over them, or a UserError."""
    fields = {"language": settings.language, "dream": settings.dream, "dicht": settings.dicht, **choices}
    setup = Setup.model_validate({"game": game, "players": player_names(players, *SEATS[game]), **fields})
    checked: Setup = _package(game).checked(setup)
    return checked


def _package(game: str) -> ModuleType:
    return importlib.import_module(f"voice_host.games.{game}.conductor")


def conduct(stage: Stage, setup: Setup, journal: Journal) -> Conductor:
    if not journal.entries:
        journal.note("setup", setup.model_dump(mode="json"))
    conductor: Conductor = _package(setup.game).conduct(stage, setup, journal)
    return conductor
