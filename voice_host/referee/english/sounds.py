"""Compares English words by their phones."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.referee.english.lexicon import Relation, entry
from voice_host.referee.language import Tie
from voice_host.referee.rulings import Reason
from voice_host.referee.tables import CACHED, SortedRows, once

# One character a phone, so that an edit is one sound. Consonants are lower case.
_VOWELS = {"AA": "A", "AE": "Æ", "AH": "Ʌ", "AO": "Ɔ", "AW": "W", "AY": "Y", "EH": "E", "ER": "R"}
_VOWELS |= {"EY": "Ä", "IH": "I", "IY": "Ï", "OW": "O", "OY": "Ö", "UH": "U", "UW": "Ü"}
_CONSONANTS = {"CH": "c", "DH": "ð", "HH": "h", "JH": "j", "NG": "ŋ", "SH": "ʃ", "TH": "θ", "ZH": "ʒ"}
# The dictionary writes these pairs at random for one sound: dog and frog, ear and here.
_ONE_SOUND = (("Ɔg", "Ag"), ("Ïr", "Ir"), ("Ær", "Er"), ("hw", "w"), ("Yr", "YR"), ("Wr", "WR"))
_MOST_SOUNDS = 4

_V, _C = "[aeiouy]", "[^aeiouy]"
# A silent e, or an ending that replaced one, lengthens the vowel before it.
_LONG = "(?=[^aeiouyrwx](?:e[sdr]?|ing|le)$)"
# The first rule that fits at a letter wins. Vowels are written without stress.
_LETTER_RULES = (
    *(("^kn|^gn|gn$", "N"), ("^wr", "R"), ("^ps", "S"), ("^x", "Z"), ("mb$", "M"), ("^gh", "G")),
    *(("tion|ssion", "SH AH N"), ("sion", "ZH AH N"), ("ture$", "CH ER"), ("ous$", "AH S")),
    *(("eigh", "EY"), ("igh", "AY"), ("[ao]ugh(?=t)", "AO"), ("ough", "OW"), ("gh", "")),
    *(("tch", "CH"), ("sch", "S K"), ("ch(?=[rl])", "K"), ("ch", "CH"), ("sh", "SH"), ("ph", "F")),
    *(("th", "TH"), ("wh", "W"), ("ck|cc(?![ei])", "K"), ("que$", "K"), ("qu", "K W"), ("dg(?=e)", "JH")),
    *(
        ("ng(?![eiy])", "NG"),
        ("n(?=k)", "NG"),
        ("s?c(?=[eiy])", "S"),
        ("gg", "G"),
        ("g(?=e$|es$|y|en)", "JH"),
    ),
    *((f"(?<={_C})le$", "AH L"), ("air|are$", "EH R"), ("ear|eer|ere$", "IH R"), ("ire$", "AY ER")),
    *(("oor|oar|ore$|our", "AO R"), (f"ar(?!{_V}|r)", "AA R"), ("(?<=..)or$", "ER"), ("orr?", "AO R")),
    *((f"[eiuy]r(?!{_V}|r)", "ER"), ("ee|ea|ie|ey$", "IY"), ("a[iy]|e[iy]", "EY"), ("oo(?=k)", "UH")),
    *(("oo|ew|ue|ui|eu", "UW"), ("oa|oe|ow$", "OW"), ("ou|ow", "AW"), ("o[iy]", "OY"), ("a[uw]", "AO")),
    *(("a(?=ll$|lt)", "AO"), (f"a{_LONG}", "EY"), (f"e{_LONG}", "IY"), (f"[iy]{_LONG}|i(?=[nl]d$)", "AY")),
    *((f"o{_LONG}|o$|o(?=ld)", "OW"), (f"u{_LONG}|u$", "UW"), ("(?<=..)e$", ""), ("(?<=..)ah?$", "AH")),
    *((f"y(?={_V})", "Y"), (f"[iy]$|e$|i(?={_V})", "IY"), ("(?<=[bdglmnrvw])s$", "Z"), ("x", "K S")),
    *(("a", "AE"), ("e", "EH"), ("[iy]", "IH"), ("o", "AA"), ("u", "AH"), ("[cq]", "K"), ("j", "JH")),
    *((f"h(?={_V})", "HH"), ("h", "")),
    *((f"{letter}+", letter.upper()) for letter in "bdfgklmnprstvwz"),
)
_ANY_RULE = re.compile("|".join(f"({pattern})" for pattern, _ in _LETTER_RULES))


@dataclass(frozen=True, slots=True)
class Pronunciation:
    phones: str
    # Where the main stress falls, and the last stress of any strength.
    stress: int
    last_stress: int
    # Weak vowels made alike, as they are in quick speech.
    slurred: str
    guessed: bool

    @property
    def syllables(self) -> int:
        return sum(map(str.isupper, self.phones))


def _parse(arpabet: str, guessed: bool = False) -> Pronunciation:
    names = arpabet.split()
    phones = "".join(_VOWELS.get(name[:2]) or _CONSONANTS.get(name) or name.lower() for name in names)
    for old, new in _ONE_SOUND:
        if old in phones and len(new) < len(old):
            del names[phones.index(old)]
        phones = phones.replace(old, new, 1)
    main = [at for at, name in enumerate(names) if name[-1] == "1"] or [0]
    # The dictionary gives some final vowels a stress that nobody says: "spaghetti" does not rhyme with "tea".
    weaker = [at for at, name in enumerate(names) if name[-1] == "2" and names[at:] != ["IY2"]]
    slurred = "".join("Ʌ" if name == "IH0" else phone for name, phone in zip(names, phones, strict=True))
    return Pronunciation(phones, main[-1], max(main + weaker), slurred, guessed)


def sound_out(word: str) -> str:
    """ARPAbet phones for a word that the dictionary lacks. As in most nouns, the first vowel is stressed."""
    phones = " ".join(_LETTER_RULES[(match.lastindex or 1) - 1][1] for match in _ANY_RULE.finditer(word))
    unstressed = re.sub(r"\b([AEIOU][A-Z])\b", r"\g<1>0", phones)
    stressed = unstressed.replace("0", "1", 1)
    return " ".join(re.sub("(AE|EH|AA)0(?! R)", "AH0", stressed).split())


def _pronunciations(word: str) -> tuple[tuple[str, ...], bool]:
    """From the dictionary, else from the words it is made of, else guessed from the letters."""
    found = entry(word)
    if found.sounds:
        return found.sounds, False
    for link, base in found.links:
        if link is Relation.SPELLING and entry(base).sounds:
            return entry(base).sounds, False
    for cut in range(len(word) - 1, 2, -1):
        head, rest = entry(word[:cut]), word[cut:]
        if head.sounds and any(base == word[:cut] for _, base in found.links):
            voiced = rest == "s" and not re.search("(P|T|K|F|TH)$", head.sounds[0])
            listed = entry(rest).sounds if len(rest) > 2 else ()
            tail = listed[0].replace("1", "2") if listed else sound_out(rest).replace("1", "0")
            return (f"{head.sounds[0]} {'Z' if voiced else tail}",), not (listed or rest == "s")
    return (sound_out(word),), True


@lru_cache(maxsize=CACHED)
def sounds(text: str) -> tuple[Pronunciation, ...]:
    """Each way to say a word or phrase, the usual one first. None for text in another script."""
    words = [_pronunciations(word) for word in text.split()]
    guessed = any(guess for _, guess in words)
    ways = islice(product(*(listed for listed, _ in words)), _MOST_SOUNDS)
    parsed = (_parse(" ".join(way), guessed) for way in ways)
    return tuple(sound for sound in parsed if sound.phones)


def homophone(word: str, said: str) -> Tie:
    """Sure only for the usual pronunciations: "desert" can be said like "dessert", but seldom is."""
    ours, theirs = sounds(word), sounds(said)
    if not ours or not theirs:
        return Tie.NONE
    one, two = ours[0], theirs[0]
    real_word_guessed = (one.guessed or two.guessed) and entry(said).known
    stressed_alike = one.stress == two.stress or " " in word + said
    return Tie.of(
        one.phones == two.phones and stressed_alike and not real_word_guessed,
        any(one.slurred == two.slurred for one in ours for two in theirs),
    )


def likeness(word: str, said: str) -> tuple[Tie, Reason]:
    pairs = product(enumerate(sounds(word)), enumerate(sounds(said)))
    best = Tie.NONE, Reason.SOUND
    for (our_rank, one), (their_rank, two) in pairs:
        tie, reason = _compare(one, two)
        rare = our_rank or their_rank or one.guessed or two.guessed
        # A rhyme needs the stress to be right, and a guess or a rare way of saying it may have it wrong.
        if rare and reason is not Reason.HOMOPHONE and max(one.syllables, two.syllables) > 1:
            tie = min(tie, Tie.LOOSE) if reason is Reason.RHYME or our_rank or their_rank else tie
        # "Trombone" ends in "bone" rather than rhyming with it, and shared letters are no foul.
        buried = (word.endswith(said) or said.endswith(word)) and abs(len(one.phones) - len(two.phones)) > 1
        # "FBI" is said letter by letter, and rhymes with "spy" only by chance.
        initials = two.syllables == len(said) > 1
        if reason is Reason.RHYME and (buried or initials or " " in word + said):
            tie = min(tie, Tie.LOOSE)
        if tie > best[0] or (tie and reason is Reason.HOMOPHONE):
            best = tie, reason
    return best


def _compare(one: Pronunciation, two: Pronunciation) -> tuple[Tie, Reason]:
    apart = min(Levenshtein.distance(one.phones, two.phones), Levenshtein.distance(one.slurred, two.slurred))
    if apart == 0:
        return Tie.SURE, Reason.HOMOPHONE
    if one.slurred[one.stress :] == two.slurred[two.stress :]:
        return Tie.SURE, Reason.RHYME
    shorter, longer = sorted((one.slurred, two.slurred), key=len)
    level = one.syllables == two.syllables
    if apart == 1 and len(longer) > 1:
        # A whole syllable more is another word that starts alike: corn and corner, pill and pillow.
        return Tie.of(level, not longer.startswith(shorter) or len(shorter) > 4), Reason.SOUND
    if _loose_rhyme(one, two):
        return Tie.LOOSE, Reason.RHYME
    # Many accents drop the r of "horse", which leaves it one sound from "house".
    softened = Levenshtein.distance(_without_r(one.slurred), _without_r(two.slurred)) <= 1
    # Many others have one vowel for "cot" and "caught", which leaves "moth" one sound from "mop".
    softened |= Levenshtein.distance(*(re.sub("Ɔ(?!r)", "A", each) for each in (shorter, longer))) <= 1
    same_start = one.phones[0] == two.phones[0]
    same_beat = one.phones[one.stress] == two.phones[two.stress]
    same_end = one.slurred[one.stress + 1 :] == two.slurred[two.stress + 1 :]
    close = (
        (softened and same_start and len(shorter) > 2)
        or (apart == 2 and len(shorter) >= 4 and one.syllables > 1 and same_start and same_beat)
        or (apart == 2 and len(longer) >= 6)
        or (apart == 2 and len(shorter) >= 5 and (sorted(shorter) == sorted(longer) or same_end))
        or (apart == 3 and len(shorter) >= 8)
    )
    return Tie.of(loose=close and level), Reason.SOUND


def _loose_rhyme(one: Pronunciation, two: Pronunciation) -> bool:
    """On a weaker stress (butterfly, sky), or in some accents only (ball, doll; turtle, hurdle)."""
    tails = {
        re.sub("(?<=.)t(?=[ɅRÏO])", "d", sound.slurred[sound.last_stress :].replace("Ɔ", "A"))
        for sound in (one, two)
    }
    on_a_main_stress = one.stress == one.last_stress or two.stress == two.last_stress
    return len(tails) == 1 and on_a_main_stress and "Ar" not in min(tails)


def _without_r(phones: str) -> str:
    return re.sub("(?<=[AƆEIU])r(?=[a-zʃθ])", "", phones)


@once
def common_words() -> tuple[list[str], list[str]]:
    """Words and their phones in step, commonest first."""
    rows = sorted(SortedRows("en-common"), key=lambda row: -float(row[1]))
    return [row[0] for row in rows], [_parse(row[2]).phones for row in rows]


def within(word: str, edits: int) -> list[str]:
    """Common words no more than so many sounds away, commonest first."""
    words, phones = common_words()
    places = {
        place
        for sound in sounds(word)[:1]
        for _, _, place in process.extract(
            sound.phones, phones, scorer=Levenshtein.distance, score_cutoff=edits, limit=None
        )
    }
    return list(dict.fromkeys(words[place] for place in sorted(places)))
