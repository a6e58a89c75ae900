"""The conductor of When I Dream: one scene for each part of a round."""

from voice_host.host.conductor import Conductor
from voice_host.host.dream import dealing
from voice_host.host.dream.conductor import DreamConductor
from voice_host.host.dream.table import RULES
from voice_host.host.setup import Setup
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
