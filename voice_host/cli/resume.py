"""`voice-host resume`: take up an unfinished party."""

import argparse
import sys
from typing import Any

from pydantic import ValidationError

from voice_host.cli import arguments
from voice_host.files.text import printable
from voice_host.host.setup import Setup
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.journal.saved import Saved
from voice_host.running.party import host_party
from voice_host.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "party", nargs="?", metavar="ID", help="as `voice-host parties` lists it (default: the latest)"
    )
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    options = arguments.options_from(args)
    setup, journal = open_party(args.party, options.settings)
    host_party(setup, journal, options)
    return 0


def open_party(party: str | None, settings: Settings | None = None) -> tuple[Setup, Journal]:
    """That party, or the latest unfinished. `settings` stand in for any of its own that were lost."""
    saved, journal = shelf.take_up(party)
    setup, whole = _setup(saved, settings or Settings())
    if not whole:
        journal.note("setup", setup.model_dump(mode="json"))
        lost = "Some of this party's settings could not be read, so today's stand in."
        journal.warning = " ".join(filter(None, (lost, journal.warning)))
    if journal.warning:
        print(f"voice-host: {printable(journal.warning)}", file=sys.stderr)
    return setup, journal


def _setup(saved: Saved, settings: Settings) -> tuple[Setup, bool]:
    """And whether it is all as it was saved."""
    noted = saved.notes.get("setup")
    fields: dict[str, Any] = dict(noted) if isinstance(noted, dict) else {}
    try:
        return Setup.model_validate(fields), True
    except ValidationError as error:
        unreadable = {problem["loc"][0] for problem in error.errors()}
    opening = saved.entries[0].data
    in_hangul = any("가" <= word[:1] <= "힣" for word in opening.get("deck", ()))
    stand_ins = {
        "game": saved.game.name,
        "language": ("ko" if in_hangul else "en") if "deck" in opening else settings.language,
        "players": saved.standing.players,
        "dream": settings.dream,
        "dicht": settings.dicht,
        **({"cards": opening["cards"]} if "cards" in opening else {}),
    }
    readable = {name: value for name, value in fields.items() if name not in unreadable}
    return Setup.model_validate(stand_ins | readable), False
