"""Giving freed memory back to the system. Left alone, glibc keeps all that the largest job ever needed."""

import ctypes
import sys


def return_freed_memory() -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
