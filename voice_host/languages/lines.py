"""Filling in the host's lines."""

import zlib
from collections.abc import Mapping, Sequence

from voice_host.languages.grammar import Grammar


class Lines:
    """Templates by key. A key may have several wordings."""

    def __init__(self, templates: Mapping[str, str | Sequence[str]], grammar: Grammar, **fixed: str) -> None:
        self.templates = {
            key: (wordings,) if isinstance(wordings, str) else tuple(wordings)
            for key, wordings in templates.items()
        }
        self._grammar = grammar
        self._fixed = fixed

    def __call__(self, key: str, /, **values: object) -> str:
        return self.varied(key, "", 0, values)

    def varied(self, key: str, seed: str, occasion: int, values: Mapping[str, object]) -> str:
        """The wordings take turns by occasion. Nothing is remembered, so a resumed party sounds the same."""
        wordings = self.templates[key]
        first = zlib.crc32(f"{seed} {key}".encode()) if seed else 0
        return self._grammar.vformat(
            wordings[(first + occasion) % len(wordings)], (), {**self._fixed, **values}
        )
