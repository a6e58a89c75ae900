"""Settings for the OpenMP that a native library brings, which reads them once, as it is loaded."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# The detector and the recognisers load on different threads, and must not get each other's settings.
_LOADING = threading.Lock()


@contextmanager
def loading_with(**settings: str) -> Iterator[None]:
    """Put the settings in the environment during an import, unless the user has made their own."""
    with _LOADING:
        added = {name: value for name, value in settings.items() if name not in os.environ}
        os.environ.update(added)
        try:
            yield
        finally:
            for name in added:
                del os.environ[name]
