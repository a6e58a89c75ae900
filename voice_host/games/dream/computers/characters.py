"""How the computer players differ as dreamers, and the dreams that they tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from voice_host.languages.grammar import COMPUTER
from voice_host.languages.lines import Lines

_FEWEST_TO_FORGET = 3


@dataclass(frozen=True)
class Character:
    # It names the character's lines.
    temper: str
    # The chance of being right at which it guesses, and that of leaving a word out of its story.
    sure_enough: float
    forgets: float


_CHARACTERS = (Character("eager", 0.5, 0.35), Character("careful", 0.8, 0.15), Character("dozy", 0.65, 0.5))


def character_of(seat: str) -> Character:
    number = COMPUTER.fullmatch(seat)
    return _CHARACTERS[(int((number and number[1]) or 1) - 1) % len(_CHARACTERS)]


def tell_dream(lines: Lines, character: Character, guesses: Sequence[str], chance: Random) -> str:
    """Like any dreamer it does not know which guesses were right, so it tries to bring them all in."""

    def sentences(key: str, casts: Sequence[Sequence[str]]) -> list[str]:
        wordings = range(len(lines.templates[key]))
        order = chance.sample(wordings, len(wordings))
        return [
            lines.varied(key, "", order[at % len(order)], dict(zip("abc", cast, strict=False)))
            for at, cast in enumerate(casts)
        ]

    # A name takes no article.
    words = [
        word if word[0].isupper() else lines("dream.tale.thing", word=word) for word in dict.fromkeys(guesses)
    ]
    chance.shuffle(words)
    if not words:
        return sentences("dream.tale.nothing", [()])[0]
    forgot = len(words) >= _FEWEST_TO_FORGET and chance.random() < character.forgets
    first, *rest = words[forgot:]
    whole, left = divmod(len(rest), 3)
    told = sentences("dream.tale.opening", [[first]])
    told += sentences("dream.tale.3", [rest[at * 3 : at * 3 + 3] for at in range(whole)])
    told += sentences(f"dream.tale.{left}", [rest[-left:]]) if left else []
    told += sentences("dream.tale.forgot" if forgot else f"dream.tale.ending.{character.temper}", [()])
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in told)
