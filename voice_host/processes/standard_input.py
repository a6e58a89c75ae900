"""Reading a pipe on standard input from a thread, without hanging the rest of the process.

On Windows, anything that asks about a pipe waits for a read of it to finish. NumPy and other libraries ask
about descriptor 0 as they load (NumPy's bug 24290).
"""

import os


def move_standard_input() -> int:
    """The input's new descriptor. Descriptor 0 is left on the null device."""
    moved, nothing = os.dup(0), os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return moved
