"""Filling in the host's lines."""

import zlib
from collections.abc import Mapping, Sequence

from voice_host.languages.grammar import Grammar


class Message:
    """A label's key and values, put into words only when it is known who will read it.

    A value may be another message, or a list of them. It can be pickled, so a child process can send one.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"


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

    def called(self, seat: str) -> str:
        """A computer player's name, or a person's as it stands."""
        return str(self._grammar.called(seat))

    def text(self, message: Message) -> str:
        return self(message.key, **message.values)

    def varied(self, key: str, seed: str, occasion: int, values: Mapping[str, object]) -> str:
        """The wordings take turns by occasion. Nothing is remembered, so a resumed party sounds the same."""
        wordings = self.templates[key]
        first = zlib.crc32(f"{seed} {key}".encode()) if seed else 0
        filled = {name: self._worded(value) for name, value in values.items()}
        return self._grammar.vformat(wordings[(first + occasion) % len(wordings)], (), self._fixed | filled)

    def _worded(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return [self._worded(item) for item in value]
        return self.text(value) if isinstance(value, Message) else value
