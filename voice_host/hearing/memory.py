"""Giving freed memory back to the system."""

import ctypes
import sys


def return_freed_memory() -> None:
    """glibc keeps all that the largest job ever needed, so over an evening the process would only grow."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
