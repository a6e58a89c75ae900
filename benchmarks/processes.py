"""The processor time and memory of a program and all its children, on Linux."""

import os
from contextlib import suppress
from pathlib import Path


def family(pid: int) -> list[int]:
    found = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                found += family(int(child))
    return found


def cpu_seconds(pid: int) -> float:
    ticks = 0
    for member in family(pid):
        with suppress(OSError):
            fields = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()
            ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    """Each process's own peak, added up, which also counts shared libraries more than once."""
    total = 0
    for member in family(pid):
        with suppress(OSError, IndexError):
            total += int(Path(f"/proc/{member}/status").read_text().split("VmHWM:")[1].split()[0])
    return total / 1024
