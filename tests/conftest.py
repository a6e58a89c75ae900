import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Workers share the cores, where a recogniser's or NumPy's threads would only wait for each other."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "PYTEST_XDIST_WORKER" in os.environ:
        os.environ.setdefault("OMP_THREAD_LIMIT", "1")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own parties or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(folder))
    return folder


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def room(request, stack, monkeypatch):
    # Only now, since it loads NumPy, which must first be told how many threads to use.
    from testbed.virtual_room import VirtualRoom

    room = stack.enter_context(VirtualRoom(**getattr(request, "param", {})))
    for name, value in room.env.items():
        monkeypatch.setenv(name, value)
    return room
