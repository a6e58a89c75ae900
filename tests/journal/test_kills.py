import random
from dataclasses import replace

import pytest

from testbed.kills import TABLES, kill_once, lost_moves
from voice_host import registry
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party


@pytest.mark.parametrize("table", TABLES[:2] + TABLES[3:], ids=lambda table: f"{table.game}-{table.cards}")
def test_a_kill_loses_no_announced_move(table, tmp_path_factory):
    chance, kill = random.Random(7), None
    while not (kill and len(kill.announced) > 40):
        kill = kill_once(table, 1, chance, tmp_path_factory.mktemp("killed"))
        assert not (kill and kill.faults)
    # The check would have noticed.
    cut_short = Party(registry.game(table.game).rules, Journal(None, kill.saved.entries[:3]))
    assert lost_moves(kill.announced, replace(kill.saved, party=cut_short))
