"""The conductor of When I Dream: one scene for each part of a round."""

from voice_host.errors import UserError
from voice_host.games.dream.conductor import dealing
from voice_host.games.dream.conductor.conductor import DreamConductor
from voice_host.games.dream.summary import RULES
from voice_host.host.conductor import Conductor
from voice_host.host.setup import Setup, is_computer
from voice_host.host.stage import Stage
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party


def conduct(stage: Stage, setup: Setup, journal: Journal) -> Conductor:
    """Takes up the party in the journal, or begins one if it is empty."""
    first = None
    if not journal.entries:
        fixed = setup.seeded or setup.in_order
        first = dealing.begin(setup, () if fixed else shelf.recent_words())
    return DreamConductor(stage, Party(RULES, journal, first), setup)


def checked(setup: Setup) -> Setup:
    """Refuses what cannot be played, and keeps only as much of a word list as the party could use."""
    people = sum(not is_computer(name) for name in setup.players)
    if setup.sheet and len(setup.sheet.pages) < min(people, setup.rounds or people):
        raise UserError(
            "That sheet has too few unseen pages left. Print another with `voice-host words sheet`."
        )
    if people == 1 and setup.wordlist and not any(card.hints for card in setup.wordlist):
        raise UserError(
            "Computer players hint from a list's hints, and this one has none. Add a hints column."
        )
    return setup.model_copy(update={"wordlist": dealing.usable_words(setup)})
