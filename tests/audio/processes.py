"""Watching child processes, through Linux's /proc."""

import contextlib
import os
import time
from pathlib import Path


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def _state_and_parent(pid):
    with contextlib.suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return "Z", 0


def is_running(pid):
    return _state_and_parent(pid)[0] != "Z"


def children(parent=None):
    everyone = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    return {
        pid for pid in everyone if _state_and_parent(pid)[1] == (parent or os.getpid()) and is_running(pid)
    }
