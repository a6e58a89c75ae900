"""The conductor of Dicht dran: one scene for each thing that the table can be asked."""

from voice_host.errors import UserError
from voice_host.games.dicht.conductor.chillies import own_deck
from voice_host.games.dicht.conductor.conductor import DichtConductor
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import CARDS, HOUSE_CHILLIES, ChilliTable
from voice_host.games.dicht.summary import RULES
from voice_host.host.conductor import Conductor
from voice_host.host.setup import Setup, is_computer
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party


def checked(setup: Setup) -> Setup:
    if setup.cards == "real" and any(map(is_computer, setup.players)):
        raise UserError("A computer player cannot hold real cards. Leave it out, or use --cards dealt.")
    return setup


def conduct(stage: Stage, setup: Setup, journal: Journal) -> Conductor:
    """Takes up the party in the journal, or begins one if it is empty."""
    if journal.entries:
        return DichtConductor(stage, Party(RULES, journal), setup)
    first = moves.Begin(
        setup.players,
        cycles=setup.rounds or setup.dicht.cycles,
        chillies=_chillies(setup),
        discard=setup.dicht.discard,
        cards=moves.Cards(setup.cards),
    )
    return DichtConductor(stage, Party(RULES, journal, first), setup)


def _chillies(setup: Setup) -> ChilliTable:
    chosen = setup.dicht.chillies
    if isinstance(chosen, tuple):
        return chosen
    # Nobody can be asked what is printed on a dealt card.
    if chosen == "house" or setup.cards == "dealt":
        return HOUSE_CHILLIES
    return tuple(map(own_deck().read().chillies.get, CARDS))
