"""The games that can be hosted."""

import importlib
from collections.abc import Sequence
from typing import Any

from voice_host.games.dicht.cards import PLAYER_COUNTS
from voice_host.games.dream.state import FEWEST_PLAYERS, MOST_PLAYERS
from voice_host.host.conductor import Conductor
from voice_host.host.setup import Setup, player_names
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.settings import Settings

# Each is a package in `voice_host.host` with a function `conduct`, and seats this few to this many.
SEATS = {"dream": (FEWEST_PLAYERS, MOST_PLAYERS), "dicht": (min(PLAYER_COUNTS), max(PLAYER_COUNTS))}


def new_setup(settings: Settings, game: str, players: Sequence[str], **choices: Any) -> Setup:
    """The settings, with the table's own `choices` of `Setup` fields over them. Bad names are a UserError."""
    fields = {"language": settings.language, "dream": settings.dream, "dicht": settings.dicht, **choices}
    return Setup.model_validate({"game": game, "players": player_names(players, *SEATS[game]), **fields})


def conduct(stage: Stage, setup: Setup, journal: Journal) -> Conductor:
    if not journal.entries:
        journal.note("setup", setup.model_dump(mode="json"))
    conductor: Conductor = importlib.import_module(f"voice_host.host.{setup.game}").conduct(
        stage, setup, journal
    )
    return conductor
