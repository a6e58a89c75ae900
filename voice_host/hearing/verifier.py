"""An ear that checks what the host expects against the sound, rather than trusting a transcript.

A quick recogniser hears everything and settles what is plain. A careful one hears the suspects
again, and does the slow work. Both may be the same recogniser.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf

from voice_host.hearing import careful_pass, choices, word_search
from voice_host.hearing.cues import find_cue, with_name, with_sequel
from voice_host.hearing.ear import Clip, Expect, Heard, Sought, Vocabulary, WordsFound
from voice_host.hearing.evidence import (
    GARBLED,
    UNCLEAR,
    Decoding,
    Fit,
    Recogniser,
    is_noisy,
    is_outheard,
    names_of,
)
from voice_host.hearing.likeness import closing, letters


class WordingKind(Enum):
    # The sought word, or another name for it.
    NAME = auto()
    # The transcript itself, when it is close to the sought word: a form, a rhyme, a part.
    CLOSE = auto()
    PHRASE = auto()
    # A phrase when there is no hurry: the host is waiting for it, and there is time to listen again.
    AWAITED = auto()
    GRAVE = auto()
    # A grave phrase when no sought word could be mistaken for it, such as the wake phrase.
    SUMMONS = auto()


@dataclass(frozen=True)
class _Bar:
    evidence: float
    behind: float
    # The more doubtful the transcript, the further behind it a wording may be.
    per_doubt: float = 0.7
    # Past this much evidence, a long phrase with a word misheard may be further behind too.
    ample: float = inf

    def passes(self, fit: Fit, doubt: float) -> bool:
        slack = self.per_doubt * doubt + max(0.0, fit.evidence - self.ample)
        return fit.evidence >= self.evidence and fit.behind <= self.behind + slack


@dataclass(frozen=True)
class _Bars:
    """A first hearing settles a `plain` wording and passes a `suspect` on, to be `maybe` or `sure`."""

    suspect: _Bar
    plain: _Bar
    maybe: _Bar
    sure: _Bar


# Chosen on the tuning half of `benchmarks.hearing` and on `benchmarks.hearing_phrases`.
_BARS = {
    WordingKind.NAME: _Bars(_Bar(-2.0, 16), _Bar(3.5, 0.5, 0), _Bar(-1.0, 16), _Bar(1.8, 4.5)),
    WordingKind.CLOSE: _Bars(_Bar(1.0, 0), _Bar(99, 0), _Bar(2.5, 0), _Bar(3.5, 0)),
    WordingKind.PHRASE: _Bars(_Bar(-0.5, 6), _Bar(3.0, 0.5, 0), _Bar(1.8, 2.5), _Bar(1.8, 2.5)),
    WordingKind.AWAITED: _Bars(_Bar(-4.0, 10), _Bar(3.0, 0.5, 0), _Bar(-2.0, 5.0), _Bar(1.8, 2.5)),
    WordingKind.GRAVE: _Bars(_Bar(-0.5, 10), _Bar(5.0, 0, 0), _Bar(2.5, 2.5), _Bar(3.5, 2.0)),
    WordingKind.SUMMONS: _Bars(
        _Bar(-0.5, 12), _Bar(6.0, 2.0, ample=3), _Bar(1.0, 5.0, ample=4), _Bar(3.5, 2.0, ample=4)
    ),
}
# Said alone, the English three-word cue passed this in every synthetic clip tried, and it scored under -6
# in 70 other words from people. A short cue is too like any lone word for such a low bar.
_LONG_CUE = _Bar(1.0, 5.5)
_LONG_CUE_LETTERS = 8
# Chosen on `benchmarks.waking`, seeds under 1000: the host's name scored over -3 if said, under -8 if not.
_SENTENCE_EVIDENCE = 5.5
_NAME_EVIDENCE = -4.0
_MOST_NAMES = 2
_MOST_PHRASES = 2
# What the further words of a longer phrase must add to the evidence for its opening.
_SEQUEL_EVIDENCE = 3.0
_TRUSTED_DOUBT = 1.0
_SENTENCE_LETTERS = 6
_REQUEST_SECONDS, _REQUEST_DOUBT = 3.5, 2.5
_TALK_WORDS = 3
_TALK_SECONDS = 1.2
# A garbled clip of this length has room for a cue and a word, so it is heard again even in a hurry.
_CUED_WORD_SECONDS = 1.0


@dataclass(frozen=True)
class _Found:
    text: str
    kind: WordingKind
    fit: Fit


class Verifier:
    """`closer` gives suspects their second hearing, and `unhurried` hears first when there is no hurry.

    When `live`, the time that a careful pass takes must not tell whether it found the sought word.
    """

    def __init__(
        self,
        name: str,
        quick: Recogniser,
        careful: Recogniser,
        vocabulary: Vocabulary,
        *,
        closer: Recogniser | None = None,
        unhurried: Recogniser | None = None,
        live: bool = False,
    ) -> None:
        self.name = name
        self._quick, self._careful, self._vocabulary = quick, careful, vocabulary
        self._closer, self._unhurried = closer or careful, unhurried or quick
        self._live = live

    def follow(self, so_far: Clip) -> None:
        self._quick.follow(so_far)

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        rough = (self._quick if _is_hurried(expect) else self._unhurried).listen(clip)
        if not rough.spoken:
            return Heard("")
        heard = self._hear(clip, rough, expect)
        # Whisper may stop at the pause after a cue, so what either hearing found after it is kept.
        return replace(heard, text=with_sequel(heard.text, rough, expect), noisy=is_noisy(rough))

    def _hear(self, clip: Clip, rough: Decoding, expect: Expect) -> Heard:
        cued = find_cue(rough, expect)
        if cued and not cued.plain:
            cued = find_cue(self._closer.listen(clip), expect)
        if cued and cued.likely:
            return Heard(cued.text)
        is_talk = len(rough.text.split()) >= _TALK_WORDS and clip.end - clip.start > _TALK_SECONDS
        is_brief = clip.end - clip.start < _CUED_WORD_SECONDS
        is_talk = is_talk or _is_whole(rough, expect)
        sought = None if is_talk else expect.sought
        found = self._find(rough, sought, expect)
        if summons := _long_summons(found, rough):
            return summons
        suspects = [each for each in found if _BARS[each.kind].suspect.passes(each.fit, rough.doubt)]
        if suspects:
            best = _best(suspects)
            is_long_cue = best.text in expect.cues[:1] and len(letters(best.text)) >= _LONG_CUE_LETTERS
            lone_cue = is_long_cue and _LONG_CUE.passes(best.fit, rough.doubt)
            if lone_cue or _BARS[best.kind].plain.passes(best.fit, rough.doubt):
                return Heard(best.text)
        elif _may_be_a_request(clip, rough, expect):
            return self._hear_again(self._closer.listen(clip), sought, expect)
        elif rough.text and (is_talk or rough.doubt < GARBLED or (_is_hurried(expect) and is_brief)):
            return self._unexpected(rough, sought, expect)
        return self._hear_again(self._closer.listen(clip), sought, expect)

    def _hear_again(self, closer: Decoding, sought: Sought | None, expect: Expect) -> Heard:
        if (cued := find_cue(closer, expect)) and cued.likely:
            return Heard(cued.text)
        sought = None if _is_whole(closer, expect) else sought
        tried = self._find(closer, sought, expect)
        if summons := _long_summons(tried, closer):
            return summons
        found = [
            each
            for each in tried
            if _BARS[each.kind].maybe.passes(each.fit, closer.doubt) and not is_outheard(each.fit, closer)
        ]
        sure = [each for each in found if _BARS[each.kind].sure.passes(each.fit, closer.doubt)]
        # A clatter fits almost any short word a little.
        if not (sure or (found and closer.spoken)):
            return self._unexpected(closer, sought, expect)
        best = _best(sure or found)
        trusted_words = " " in closer.text and closer.doubt <= _TRUSTED_DOUBT
        if not sure and best.kind is WordingKind.AWAITED and trusted_words:
            # It may be a rarer wording of the phrase, which the host knows though it was not listened for.
            return self._unexpected(closer, sought, expect)
        more_was_said = len(letters(closer.text)) > len(letters(best.text)) + 2
        if best.kind is WordingKind.NAME and expect.cues and more_was_said:
            # If the rest was a garbled cue, the word must not be reported bare.
            with_cue = f"{expect.cues[0]} {best.text}"
            if closer.fit(with_cue).behind < best.fit.behind:
                return Heard(with_cue)
        return Heard(with_sequel(best.text, closer, expect), sure=bool(sure))

    def _find(self, decoding: Decoding, sought: Sought | None, expect: Expect) -> list[_Found]:
        """The likeliest of the expected wordings, each with its fit."""
        hurried = _is_hurried(expect)
        plain = WordingKind.PHRASE if hurried else WordingKind.AWAITED
        kinds = dict.fromkeys((*expect.phrases, *expect.cues), plain)
        kinds |= dict.fromkeys(expect.grave, WordingKind.GRAVE if hurried else WordingKind.SUMMONS)
        # A missed cue changes what the next word means, so the first cue is always tried.
        likeliest = decoding.shortlist(list(kinds), _MOST_PHRASES) + decoding.shortlist(expect.cues[:1], 1)
        found = [_Found(each, kinds[each], decoding.fit(each)) for each in dict.fromkeys(likeliest)]
        found = [each for each in found if each.text in expect.cues or not _says_more(decoding, each.text)]
        for ending in expect.endings:
            if (span := closing(decoding.text, ending)) and span.likeness >= 0.5:
                fit = decoding.fit(ending, span.before)
                found.append(_Found(span.filled(ending), WordingKind.GRAVE, fit))
        if sought:
            names = names_of(sought, decoding, _MOST_NAMES, (*sought.synonyms, *sought.translations))
            found += [_Found(name, WordingKind.NAME, fit) for name, fit in names]
            if sought.is_close_to(decoding.text):
                same = sought.is_named_by(decoding.text)
                kind = WordingKind.NAME if same else WordingKind.CLOSE
                found.append(_Found(decoding.text, kind, decoding.fit(decoding.text)))
        return found

    def _unexpected(self, decoding: Decoding, sought: Sought | None, expect: Expect) -> Heard:
        """The transcript, unless it would raise a suspicion that the sound has just failed to bear out."""
        if not decoding.text or (sought and sought.is_close_to(decoding.text)):
            return Heard(UNCLEAR if decoding.spoken else "", sure=False)
        trusted = decoding.doubt <= _TRUSTED_DOUBT * len(decoding.text.split())
        return Heard(with_name(decoding, expect.name), sure=trusted)

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        decoding = self._careful.listen(clip)
        heard = careful_pass.hear(decoding, expect, self._vocabulary)
        if self._live:
            decoding.top_up(careful_pass.FITS)
        return replace(heard, noisy=is_noisy(decoding))

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        return word_search.find_words(self._careful, clips, words, self._vocabulary)

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return choices.weigh(self._unhurried, self._closer, clip, options)

    def knows(self, word: str) -> bool:
        return self._careful.knows(word)


def _is_hurried(expect: Expect) -> bool:
    """While a word or a cue is listened for, any lone word may matter, and is wanted at once."""
    return bool(expect.sought or expect.cues)


def _may_be_a_request(clip: Clip, rough: Decoding, expect: Expect) -> bool:
    """A short, doubtful sentence. In a hurry, only if it may open with the listener's name."""
    if " " not in rough.text or rough.doubt < _REQUEST_DOUBT or clip.end - clip.start > _REQUEST_SECONDS:
        return False
    return not _is_hurried(expect) or bool(
        expect.name and letters(with_name(rough, expect.name)).startswith(letters(expect.name))
    )


def _says_more(decoding: Decoding, phrase: str) -> bool:
    """A phrase fits a sentence that only opens with it, as "no" fits "no, Ann said it"."""
    more_letters = len(letters(decoding.text)) - len(letters(phrase))
    more_words = len(decoding.text.split()) - len(phrase.split())
    return more_words > 0 and more_letters >= max(_SENTENCE_LETTERS, len(letters(phrase)))


def _is_whole(decoding: Decoding, expect: Expect) -> bool:
    return bool(
        expect.is_whole
        and expect.is_whole(decoding.text.rstrip("?") if " " not in decoding.text else decoding.text)
    )


def _long_summons(found: Sequence[_Found], decoding: Decoding) -> Heard | None:
    """A whole sentence has evidence to spare however it was transcribed, but its first word must be there."""
    long = [
        each for each in found if each.kind is WordingKind.SUMMONS and len(each.text.split()) >= _TALK_WORDS
    ]
    best = max(long, key=lambda each: each.fit.evidence, default=None)
    if not best or best.fit.evidence < _SENTENCE_EVIDENCE:
        return None
    name, _, rest = best.text.partition(" ")
    return Heard(best.text) if decoding.fit(name, after=f", {rest}").evidence > _NAME_EVIDENCE else None


def _best(found: Sequence[_Found]) -> _Found:
    """The one that fits the sound best. Evidence would favour the longest of two that are both there."""
    best = min(found, key=lambda each: (each.fit.behind, -each.fit.evidence))
    # A phrase's opening fits nearly as well as the whole: "host" fits a clip of "host, let's play".
    longer = [
        each
        for each in found
        if each.text.startswith(f"{best.text} ") and each.fit.evidence > best.fit.evidence + _SEQUEL_EVIDENCE
    ]
    return max(longer, key=lambda each: each.fit.evidence, default=best)
