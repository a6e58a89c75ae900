"""Words that a recorded sentence holds, as stand-ins for a story's cards."""

from voice_host.languages.text import normalise
from voice_host.referee.referee import Referee


def told_words(sentence: str, referee: Referee) -> list[str]:
    """Its nouns, of at least three letters or two syllables. A Korean one is without its particle."""
    korean, found = referee.language == "ko", []
    for word in normalise(sentence).split():
        stems = [word[:end] for end in range(len(word), 1, -1)] if korean else [word] * (len(word) > 2)
        nouns = (stem for stem in stems if referee.is_thing(stem) and referee.recalled(sentence, [stem]))
        found += [noun] if (noun := next(nouns, "")) else []
    return list(dict.fromkeys(found))
