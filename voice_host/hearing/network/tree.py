"""Scoring many texts against one clip at once.

Texts that open alike share a branch, and all new branches go through the decoder together. A pass costs
about the same for one token as for ten, since most of it is spent reading the weights.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from voice_host.hearing.network.network import Network, Sound
from voice_host.models.quantising import Floats

Tokens = tuple[int, ...]

# Each row of scores takes 0.2 MB.
_ROWS_AT_ONCE = 32


class Tree:
    """Every text follows the prompt. `endings` are the tokens that may close one."""

    def __init__(self, network: Network, sound: Sound, prompt: Tokens, endings: Sequence[int]) -> None:
        self._network, self._sound, self._prompt, self._endings = network, sound, prompt, list(endings)
        self._places: dict[Tokens, int] = {}
        self._rows: list[Floats] = []
        self._past = [(network.nothing, network.nothing)] * len(sound)
        # Of each text's last token, and of ending after each text.
        self._last: dict[Tokens, float] = {}
        self._ended: dict[Tokens, float] = {}
        self._following: dict[Tokens, Floats] = {}
        self._rows_after([()], keep=True)
        # The first is what Whisper thinks of the sound itself: its language, or that there is no speech.
        self.of_sound, first = network.next_tokens(np.array([self._rows[0], self._rows[-1]]))
        self._keep((), first)

    def following(self, text: Tokens) -> Floats:
        """The log-probability of every token after it."""
        if text not in self._following:
            self._keep(text, self._network.next_tokens(self._rows_after([text], keep=True))[0])
        return self._following[text]

    def add(self, texts: Iterable[Tokens], keep: bool = False) -> None:
        """Makes their `scores` and `ending` known. Branches take memory, so `keep` only those to build on."""
        wanted: dict[Tokens, set[int]] = {}
        for text in texts:
            if text not in self._ended:
                wanted.setdefault(text, set())
            for at, token in enumerate(text):
                if text[:at] in self._following:
                    self._last[text[: at + 1]] = float(self._following[text[:at]][token])
                elif text[: at + 1] not in self._last:
                    wanted.setdefault(text[:at], set()).add(token)
        openings = list(wanted)
        for first in range(0, len(openings), _ROWS_AT_ONCE):
            some = openings[first : first + _ROWS_AT_ONCE]
            for text, scores in zip(
                some, self._network.next_tokens(self._rows_after(some, keep)), strict=True
            ):
                self._ended[text] = float(np.logaddexp.reduce(scores[self._endings]))
                self._last |= {(*text, token): float(scores[token]) for token in wanted[text]}

    def scores(self, text: Tokens) -> list[float]:
        return [self._last[text[: at + 1]] for at in range(len(text))]

    def ending(self, text: Tokens) -> float:
        return self._ended[text]

    def at_best(self, text: Tokens) -> float:
        """The most that it could score, from what is known without running the decoder again."""
        known = (at for at in range(len(text)) if text[:at] in self._following)
        return sum(float(self._following[text[:at]][text[at]]) for at in known)

    def _keep(self, text: Tokens, scores: Floats) -> None:
        self._following[text] = scores
        self._ended[text] = float(np.logaddexp.reduce(scores[self._endings]))

    def _rows_after(self, texts: Sequence[Tokens], keep: bool) -> Floats:
        """The decoder's last row for each text."""
        wholes = [self._prompt + text for text in texts]
        branches = (whole[: at + 1] for whole in wholes for at in range(len(whole)))
        new = list(dict.fromkeys(each for each in branches if each not in self._places))
        places = self._places | {each: place for place, each in enumerate(new, len(self._places))}
        rows, past = self._rows, []
        if new:
            # A token sees only those on its own branch.
            mask = np.full((len(new), len(places)), -np.inf, np.float32)
            for row, each in zip(mask, new, strict=True):
                row[[places[each[: at + 1]] for at in range(len(each))]] = 0
            x = np.array([self._network.embed(each[-1], len(each) - 1) for each in new])
            for layer, (keys, values), sound in zip(
                self._network.decoder, self._past, self._sound, strict=True
            ):
                x, more_keys, more_values = layer(x, keys, values, mask, *sound)
                if keep:
                    past.append((np.hstack([keys, more_keys]), np.hstack([values, more_values])))
            rows = [*rows, *x]
        if past:
            self._places, self._rows, self._past = places, rows, past
        return np.array([rows[places[whole]] for whole in wholes])
