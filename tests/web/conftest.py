import socket

import pytest

from testbed.served_party import ServedParty, find_chromium, open_chromium
from testbed.wire_phone import WirePhone


@pytest.fixture
def party():
    served = ServedParty()
    yield served
    served.close()


@pytest.fixture
def visit(party):
    """Opens a line from 127.0.0.N. Any N but 1 stands for another machine."""
    opened = []

    def visit(machine, to=party, **hello):
        try:
            socket.create_server((f"127.0.0.{machine}", 0)).close()
        except OSError:
            pytest.skip("this system has only one loopback address")
        opened.append(WirePhone(to.port, f"127.0.0.{machine}", **hello))
        return opened[-1]

    yield visit
    for phone in opened:
        phone.close()


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("Chromium is not installed")
    with open_chromium() as chromium:
        yield chromium
