"""Loading what a dreaming computer knows: once for each language, and only when one is about to dream."""

from __future__ import annotations

import threading
from functools import cache
from typing import TYPE_CHECKING

from voice_host.errors import UserError
from voice_host.hearing.memory import return_freed_memory
from voice_host.models import store

if TYPE_CHECKING:
    from voice_host.games.dream.computers.dreamer import Dreamer

_VECTORS = {"en": "minilm-en"}


class Loading:
    def __init__(self, language: str) -> None:
        # It is there before the vectors are, which may have to be downloaded.
        self.dreamer: Dreamer | None = None
        self.lacks_vectors = False
        self._language = language
        # Python must wait for it at exit: a thread that is stopped inside C++ code aborts the process.
        self._thread = threading.Thread(target=self._load, name="loading the dreamer", daemon=False)
        self._thread.start()

    def wait(self) -> Dreamer:
        self._thread.join()
        assert self.dreamer
        return self.dreamer

    def _load(self) -> None:
        from voice_host.games.dream.computers.dreamer import Dreamer
        from voice_host.games.dream.computers.evidence import Evidence
        from voice_host.games.dream.computers.things import known_things

        evidence = Evidence(known_things(self._language), self._language)
        self.dreamer = Dreamer(evidence)
        return_freed_memory()
        try:
            if model := _VECTORS.get(self._language):
                evidence.add_vectors(store.fetch(model))
        except (UserError, ImportError):  # No model, or no library to run it. The lists are still known.
            self.lacks_vectors = True
        return_freed_memory()


@cache
def loading(language: str) -> Loading:
    return Loading(language)
