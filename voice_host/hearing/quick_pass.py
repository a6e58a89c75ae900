"""The quick pass: is a clip a phrase, a cue and what follows it, the sought word, or something else?"""

from collections.abc import Iterator
from typing import NamedTuple

from voice_host.hearing.calibration import Question, chance
from voice_host.hearing.cues import following, likeliest_opening
from voice_host.hearing.ear import Expect, Heard, Sought
from voice_host.hearing.evidence import LIKELY, MAYBE, SURE, WORTH_A_LOOK, Evidence
from voice_host.hearing.likeness import closing, letters, likeness
from voice_host.hearing.readings import Line
from voice_host.languages.text import UNCLEAR

# The odds that a clip is a given wording, before it is heard. A graver mistake is given longer odds.
_SOUGHT_WORD, _OTHER_NAME = 1 / 7, 1 / 30
_PHRASE, _GRAVE_PHRASE = 1 / 8, 1 / 20
# The same when the host is waiting for a phrase.
_AWAITED, _AWAITED_GRAVE = 1 / 2, 1 / 8
_CUE, _NAME = 1 / 4, 1 / 8
# The odds that a sound is speech: while hints fly, and when the host is waiting for somebody to speak.
_SPEECH, _AWAITED_SPEECH = 1.0, 3.0

# A cue that is missed costs a repeat, and one that is imagined costs a card.
_CUE_HEARD_TWICE = 0.6
# A sound in which nothing is made out must be this likely to be speech, to count as a hint.
_SPOKEN_IF_UNCLEAR = 0.7
_ALIKE = 0.5
_MOST_PHRASES, _MOST_OTHER_NAMES = 4, 2
# Speech with this many words, and this long, is no hint.
_TALK_WORDS, _TALK_SECONDS = 3, 1.2
# Longer speech is not worth a second hearing for its transcript's sake.
_REQUEST_SECONDS = 3.5
# A phrase fills at most so much of a clip, and of its transcript, for each of its letters and to spare.
_SECONDS_A_LETTER, _SPARE_SECONDS = 0.09, 0.4
_WRITTEN_A_LETTER, _SPARE_LETTERS = 1.5, 3


class _Found(NamedTuple):
    text: str
    chance: float
    # Whether the host does anything about it when it is not sure.
    counts_in_doubt: bool = True


def is_hurried(expect: Expect) -> bool:
    """While a word or a cue is listened for, any lone word may matter, and is wanted at once."""
    return bool(expect.sought or expect.cues)


def hear(evidence: Evidence, expect: Expect, last: bool) -> Heard | None:
    """None asks for a second hearing, unless this is the `last`."""
    spoken = evidence.spoken(_SPEECH if expect.free_for_all else _AWAITED_SPEECH)
    if spoken < (LIKELY if last else WORTH_A_LOOK):
        return Heard("")
    cue = likeliest_opening(evidence, expect.cues, _CUE)
    is_cued = cue.chance >= (_CUE_HEARD_TWICE if len(evidence.readings) > 1 else SURE) and spoken >= LIKELY
    if is_cued and not _is_only_a_phrase(evidence, expect):
        return _cued(evidence, cue.wording)
    sought = None if _is_more_than_a_hint(evidence, expect) else expect.sought
    phrases, names = _phrases(evidence, expect), _names(evidence, sought) if sought else {}
    evidence.measure([*phrases, *names])
    # It may be a rarer wording of the phrase, which the host knows though it was not listened for.
    may_doubt = not is_hurried(expect) and not (evidence.trusted and " " in evidence.text)
    found = [
        *(_Found(line.wording, evidence.said(line, odds), may_doubt) for line, odds in phrases.items()),
        *(
            _Found(line.wording, evidence.said(line, odds, sought) * evidence.credit)
            for line, odds in names.items()
        ),
        *_endings(evidence, expect),
    ]
    best = max(found, key=lambda each: each.chance, default=_Found("", 0.0))
    if best.chance >= SURE and (last or spoken >= SURE):
        return _cued(evidence, best.text) if best.text in expect.cues else Heard(best.text)
    if not last and max(best.chance, cue.chance) >= WORTH_A_LOOK:
        return None
    if best.chance >= MAYBE and best.counts_in_doubt:
        return Heard(best.text, sure=False)
    mumbled = evidence.sound["murmured"] or (spoken < _SPOKEN_IF_UNCLEAR and not evidence.trusted)
    if spoken < LIKELY or (expect.free_for_all and mumbled):
        return Heard("")
    return _unexpected(evidence, expect, sought, last)


def _cued(evidence: Evidence, cue: str) -> Heard:
    rest = following(evidence, cue)
    is_clear = evidence.trusted and letters(evidence.text).endswith(letters(rest))
    return Heard(cue + rest, only_cue="" if is_clear or not letters(rest) else cue)


def _phrases(evidence: Evidence, expect: Expect) -> dict[Line, float]:
    """Those that are worth trying, each with its odds."""
    plain, grave = (_PHRASE, _GRAVE_PHRASE) if is_hurried(expect) else (_AWAITED, _AWAITED_GRAVE)
    odds = dict.fromkeys(expect.phrases, plain) | dict.fromkeys(expect.cues, _PHRASE)
    odds |= dict.fromkeys(expect.grave, grave)
    fitting = [each for each in odds if not _is_too_short(each, evidence)]
    return {evidence.whole(each): odds[each] for each in evidence.shortlist(fitting, _MOST_PHRASES)}


def _is_too_short(phrase: str, evidence: Evidence) -> bool:
    """Whisper is content to stop at any pause, so a sentence's opening can score as well as the whole."""
    size, clip = len(letters(phrase)), evidence.clip
    lasts_longer = clip.end - clip.start > _SPARE_SECONDS + _SECONDS_A_LETTER * size
    return lasts_longer and len(letters(evidence.text)) > _SPARE_LETTERS + _WRITTEN_A_LETTER * size


def _names(evidence: Evidence, sought: Sought) -> dict[Line, float]:
    others = evidence.shortlist([*sought.synonyms, *sought.translations], _MOST_OTHER_NAMES)
    odds = dict.fromkeys(others, _OTHER_NAME)
    odds |= dict.fromkeys(evidence.shortlist([sought.word], 1), _SOUGHT_WORD)
    if sought.is_named_by(evidence.text):
        odds.setdefault(evidence.text, _OTHER_NAME)
    return {evidence.whole(name): each for name, each in odds.items()}


def _endings(evidence: Evidence, expect: Expect) -> Iterator[_Found]:
    for ending in expect.endings:
        if (span := closing(evidence.text, ending)) and span.likeness >= _ALIKE:
            line = span.holding(ending)
            yield _Found(line.text, chance(evidence.evidence(Question.TOLD, line), _AWAITED))


def _is_only_a_phrase(evidence: Evidence, expect: Expect) -> bool:
    """A phrase may open like a cue, as 정답 통과 does."""
    phrases = {
        line: odds for line, odds in _phrases(evidence, expect).items() if line.wording not in expect.cues
    }
    evidence.measure(list(phrases))
    return any(evidence.said(line, odds) >= SURE for line, odds in phrases.items())


def _is_more_than_a_hint(evidence: Evidence, expect: Expect) -> bool:
    text, clip = evidence.text, evidence.clip
    is_talk = len(text.split()) >= _TALK_WORDS and clip.end - clip.start > _TALK_SECONDS
    return is_talk or bool(expect.is_whole and expect.is_whole(text))


def _unexpected(evidence: Evidence, expect: Expect, sought: Sought | None, last: bool) -> Heard | None:
    """The transcript, unless it would raise a suspicion that the sound does not bear out."""
    text, clip = _with_name(evidence, expect.name), evidence.clip
    if sought and sought.is_close_to(text):
        # A form of the word, a part of it, or a rhyme.
        if not last:
            return None
        believed = evidence.trusted and not sought.is_named_by(text)
        return Heard(text, sure=evidence.written >= SURE) if believed else Heard(UNCLEAR, sure=False)
    if not evidence.trusted and any(letters(text).startswith(letters(cue)) for cue in expect.cues):
        return Heard(UNCLEAR, sure=False) if last else None
    is_short = clip.end - clip.start <= _REQUEST_SECONDS
    if not last and not evidence.trusted and is_short and _may_be_a_request(text, expect):
        return None
    return Heard(text if letters(text) else UNCLEAR, sure=evidence.trusted)


def _may_be_a_request(text: str, expect: Expect) -> bool:
    """Hints and guesses are not kept waiting for a better transcript."""
    if not is_hurried(expect) or (expect.name and letters(text).startswith(letters(expect.name))):
        return True
    return len(text.split()) >= _TALK_WORDS and not (expect.is_whole and expect.is_whole(text))


def _with_name(evidence: Evidence, name: str) -> str:
    """The transcript, with the listener's name in place of a word like it, if the sound bears that out."""
    first, _, rest = evidence.text.partition(" ")
    if not (name and rest) or likeness(first, name) == 1:
        return evidence.text
    if likeliest_opening(evidence, [name], _NAME).chance < LIKELY:
        return evidence.text
    rest = following(evidence, name)
    return f"{name}, {rest.lstrip(' ,.:!?-')}" if rest and not rest[0].isalnum() else evidence.text
