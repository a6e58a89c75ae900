"""What an English word might have been before an affix, going by spelling alone."""

from collections.abc import Iterator

# These keep their meaning on almost any word, so they need no dictionary to vouch for them.
PLAIN_SUFFIXES = ("less", "ful", "ness", "like", "ish", "y", "ly", "hood", "ship")
SUFFIXES = (
    *PLAIN_SUFFIXES,
    *("er", "or", "ar", "ist", "ian", "an", "ess", "ie", "ey", "let", "ling", "ette", "et", "dom", "ery"),
    *("ry", "en", "al", "ial", "ic", "ical", "ous", "ment", "ion", "ation", "able", "ize", "ise", "ify"),
    *("ism", "ity", "age", "ive", "ance", "ence", "ant", "eer", "ier", "ster", "ward", "ary", "ing", "ed"),
)
PREFIXES = (
    *("un", "re", "non", "dis", "mis", "pre", "anti", "sub", "super", "mini", "micro", "mega", "semi"),
    *("bi", "tri", "uni", "tele", "inter", "multi", "mid"),
)
_VOWELS = "aeiouy"


def before_suffix(word: str, suffix: str) -> list[str]:
    """Undoes the spelling changes too: runn-ing, bak-er, happi-ness. The likeliest comes first."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return []
    restored = [stem[:-1] + "y"] if stem.endswith("i") else []
    if suffix[0] not in _VOWELS:
        return [*restored, stem]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1], stem + "e"]
    # A short syllable would have doubled its consonant: "caring" is not from "car".
    short = stem[-1] not in _VOWELS + "wx" and stem[-2] in _VOWELS and not set(stem[:-2]) & set(_VOWELS)
    return [*restored, stem + "e"] if short else [*restored, stem, stem + "e"]


def singulars(word: str) -> list[str]:
    found = [word[:-1]] if word.endswith("s") and not word.endswith("ss") and len(word) > 2 else []
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        found.append(word[:-2])
    if word.endswith("ies") and len(word) > 4:
        found.append(word[:-3] + "y")
    if word.endswith("men"):
        found.append(word[:-3] + "man")
    return found


def stems(word: str) -> Iterator[tuple[str, str]]:
    """Each affix that the word may carry, with what would be left."""
    for suffix in SUFFIXES:
        yield from ((suffix, stem) for stem in before_suffix(word, suffix))
    yield from ((prefix, word[len(prefix) :]) for prefix in PREFIXES if word.startswith(prefix))
