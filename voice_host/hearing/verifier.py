"""An ear that checks what the host expects against the sound, rather than trusting a transcript.

A quick recogniser hears everything and settles what is plain. A careful one hears the suspects,
the guesses and the story. Both may be the same recogniser.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf

from voice_host.hearing import careful_pass, choices, word_search
from voice_host.hearing.cues import find_cue, with_sequel
from voice_host.hearing.ear import Clip, Expect, Heard, Sought, WordsFound
from voice_host.hearing.evidence import GARBLED, UNCLEAR, is_noisy, is_outheard, names_of
from voice_host.hearing.likeness import closing, letters
from voice_host.hearing.recogniser import Fit, Listening, Recogniser
from voice_host.referee import Referee


class Role(Enum):
    NAME = auto()
    # The transcript itself, when the referee would object to it: a form, a rhyme, a part.
    OFFENCE = auto()
    PHRASE = auto()
    # A phrase when no game is in play: it is what the host is waiting for, and there is time to listen again.
    AWAITED = auto()
    GRAVE = auto()
    # A grave phrase when no hint could be mistaken for it, such as the wake phrase.
    SUMMONS = auto()


@dataclass(frozen=True)
class _Bar:
    evidence: float
    behind: float

    # The less the transcript is worth, the further behind it a wording may be.
    per_doubt: float = 0.7
    # Past this much evidence, a long phrase with a word misheard may be further behind too.
    ample: float = inf

    def passes(self, fit: Fit, doubt: float) -> bool:
        slack = self.per_doubt * doubt + max(0.0, fit.evidence - self.ample)
        return fit.evidence >= self.evidence and fit.behind <= self.behind + slack


@dataclass(frozen=True)
class _Bars:
    """What the quick recogniser needs to pass a wording on or to settle it; then the careful one."""

    suspect: _Bar
    plain: _Bar
    maybe: _Bar
    sure: _Bar


# Chosen on the tuning half of `benchmarks.hearing` and on `benchmarks.hearing_phrases`.
_BARS = {
    Role.NAME: _Bars(_Bar(-2.0, 16), _Bar(3.5, 0.5, 0), _Bar(-1.0, 16), _Bar(1.8, 4.5)),
    Role.OFFENCE: _Bars(_Bar(1.0, 0), _Bar(99, 0), _Bar(2.5, 0), _Bar(3.5, 0)),
    Role.PHRASE: _Bars(_Bar(-0.5, 6), _Bar(3.0, 0.5, 0), _Bar(1.8, 2.5), _Bar(1.8, 2.5)),
    Role.AWAITED: _Bars(_Bar(-4.0, 10), _Bar(3.0, 0.5, 0), _Bar(-2.0, 5.0), _Bar(1.8, 2.5)),
    Role.GRAVE: _Bars(_Bar(-0.5, 10), _Bar(5.0, 0, 0), _Bar(2.5, 2.5), _Bar(3.5, 2.0)),
    Role.SUMMONS: _Bars(
        _Bar(-0.5, 12), _Bar(6.0, 2.0, ample=3), _Bar(1.0, 5.0, ample=4), _Bar(3.5, 2.0, ample=4)
    ),
}
# Alone, "my guess is" had more evidence than this in every synthetic clip tried, and in none of 70 people's
# words had it over -6. A short cue is too like a hint for such a low bar.
_LONG_CUE = _Bar(1.0, 5.5)
_LONG_CUE_LETTERS = 8
# Chosen on the rooms of `benchmarks.waking` below 1000: the name had over -3 if said, and under -8 if not.
_SENTENCE_EVIDENCE = 5.5
_NAME_EVIDENCE = -4.0
_MOST_NAMES = 2
_MOST_PHRASES = 2
# What the further words of a longer phrase must add to the evidence for its opening.
_SEQUEL_EVIDENCE = 3.0
_TRUSTED_DOUBT = 1.0
_TALK_WORDS = 3
_TALK_SECONDS = 1.2
# A garbled clip of this length has room for a cue and a guess, so it is heard again even at night.
_CUED_GUESS_SECONDS = 1.0


@dataclass(frozen=True)
class _Found:
    text: str
    role: Role
    fit: Fit


class Verifier:
    """`closer` gives suspects their second hearing, and `unhurried` hears first when no night is on.

    When `live`, the time that a guess takes must not tell whether it was right.
    """

    def __init__(
        self,
        name: str,
        quick: Recogniser,
        careful: Recogniser,
        referee: Referee,
        *,
        closer: Recogniser | None = None,
        unhurried: Recogniser | None = None,
        live: bool = False,
    ) -> None:
        self.name = name
        self._quick, self._careful, self._referee = quick, careful, referee
        self._closer, self._unhurried = closer or careful, unhurried or quick
        self._live = live

    def follow(self, so_far: Clip) -> None:
        self._quick.follow(so_far)

    def hear(self, clip: Clip, expect: Expect) -> Heard:
        rough = (self._quick if _is_night(expect) else self._unhurried).listen(clip)
        if not rough.spoken:
            return Heard("")
        heard = self._hear(clip, rough, expect)
        # Whisper may stop at the pause after a cue, so a guess that either hearing found is kept.
        return replace(heard, text=with_sequel(heard.text, rough, expect), noisy=is_noisy(rough))

    def _hear(self, clip: Clip, rough: Listening, expect: Expect) -> Heard:
        cued = find_cue(rough, expect)
        if cued and not cued.plain:
            cued = find_cue(self._closer.listen(clip), expect)
        if cued and cued.likely:
            return Heard(cued.text)
        is_talk = len(rough.text.split()) >= _TALK_WORDS and clip.end - clip.start > _TALK_SECONDS
        is_brief = clip.end - clip.start < _CUED_GUESS_SECONDS
        sought = None if is_talk else expect.sought
        found = self._find(rough, sought, expect)
        if summons := _long_summons(found, rough):
            return summons
        suspects = [each for each in found if _BARS[each.role].suspect.passes(each.fit, rough.doubt)]
        if suspects:
            best = _best(suspects)
            is_long_cue = best.text in expect.cues[:1] and len(letters(best.text)) >= _LONG_CUE_LETTERS
            lone_cue = is_long_cue and _LONG_CUE.passes(best.fit, rough.doubt)
            if lone_cue or _BARS[best.role].plain.passes(best.fit, rough.doubt):
                return Heard(best.text)
        elif rough.text and (is_talk or rough.doubt < GARBLED or (_is_night(expect) and is_brief)):
            return self._unexpected(rough, sought)
        return self._hear_again(self._closer.listen(clip), sought, expect)

    def _hear_again(self, closer: Listening, sought: Sought | None, expect: Expect) -> Heard:
        if (cued := find_cue(closer, expect)) and cued.likely:
            return Heard(cued.text)
        tried = self._find(closer, sought, expect)
        if summons := _long_summons(tried, closer):
            return summons
        found = [
            each
            for each in tried
            if _BARS[each.role].maybe.passes(each.fit, closer.doubt) and not is_outheard(each.fit, closer)
        ]
        sure = [each for each in found if _BARS[each.role].sure.passes(each.fit, closer.doubt)]
        # A clatter fits almost any short word a little.
        if not (sure or (found and closer.spoken)):
            return self._unexpected(closer, sought)
        best = _best(sure or found)
        if not sure and best.role is Role.AWAITED and " " in closer.text and closer.doubt <= _TRUSTED_DOUBT:
            # It may be a rarer wording of the phrase, which the host knows though it was not listened for.
            return self._unexpected(closer, sought)
        if best.role is Role.NAME and expect.cues and len(letters(closer.text)) > len(letters(best.text)) + 2:
            # More was said than the word. If that was a garbled cue, a foul would punish a right guess.
            guess = f"{expect.cues[0]} {best.text}"
            if closer.fit(guess).behind < best.fit.behind:
                return Heard(guess)
        return Heard(with_sequel(best.text, closer, expect), sure=bool(sure))

    def _find(self, listening: Listening, sought: Sought | None, expect: Expect) -> list[_Found]:
        """The likeliest of the expected wordings, each with its fit."""
        roles = dict.fromkeys(
            (*expect.phrases, *expect.cues), Role.PHRASE if _is_night(expect) else Role.AWAITED
        )
        roles |= dict.fromkeys(expect.grave, Role.GRAVE if _is_night(expect) else Role.SUMMONS)
        # A missed cue turns a right guess into a foul, so the one that is taught never loses its place.
        likeliest = listening.shortlist(list(roles), _MOST_PHRASES) + listening.shortlist(expect.cues[:1], 1)
        found = [_Found(each, roles[each], listening.fit(each)) for each in dict.fromkeys(likeliest)]
        for ending in expect.endings:
            if (span := closing(listening.text, ending)) and span.likeness >= 0.5:
                found.append(_Found(span.filled(ending), Role.GRAVE, listening.fit(ending, span.before)))
        if sought:
            for name, fit in names_of(
                sought, listening, _MOST_NAMES, (*sought.synonyms, *sought.translations)
            ):
                found.append(_Found(name, Role.NAME, fit))
            if sought.is_close_to(listening.text):
                same = sought.is_named_by(listening.text)
                role = Role.NAME if same else Role.OFFENCE
                found.append(_Found(listening.text, role, listening.fit(listening.text)))
        return found

    def _unexpected(self, listening: Listening, sought: Sought | None) -> Heard:
        """The transcript, unless it would raise a suspicion that the sound has just failed to bear out."""
        if not listening.text or (sought and sought.is_close_to(listening.text)):
            return Heard(UNCLEAR if listening.spoken else "", sure=False)
        return Heard(listening.text, sure=listening.doubt <= _TRUSTED_DOUBT * len(listening.text.split()))

    def hear_carefully(self, clip: Clip, expect: Expect) -> Heard:
        listening = self._careful.listen(clip)
        heard = careful_pass.hear(listening, expect, self._referee)
        if self._live:
            listening.top_up(careful_pass.FITS)
        return replace(heard, noisy=is_noisy(listening))

    def find_words(self, clips: Sequence[Clip], words: Sequence[str]) -> WordsFound:
        return word_search.hear(self._careful, clips, words, self._referee)

    def weigh(self, clip: Clip, options: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return choices.weigh(self._unhurried, self._closer, clip, options)

    def knows(self, word: str) -> bool:
        return self._careful.knows(word)


def _is_night(expect: Expect) -> bool:
    return bool(expect.sought or expect.cues)


def _long_summons(found: Sequence[_Found], listening: Listening) -> Heard | None:
    """A whole sentence has evidence to spare however it was transcribed, but its first word must be there."""
    long = [each for each in found if each.role is Role.SUMMONS and len(each.text.split()) >= _TALK_WORDS]
    best = max(long, key=lambda each: each.fit.evidence, default=None)
    if not best or best.fit.evidence < _SENTENCE_EVIDENCE:
        return None
    name, _, rest = best.text.partition(" ")
    return Heard(best.text) if listening.fit(name, after=f", {rest}").evidence > _NAME_EVIDENCE else None


def _best(found: Sequence[_Found]) -> _Found:
    """The one that fits the sound best. Evidence would favour the longest of two that are both there."""
    best = min(found, key=lambda each: (each.fit.behind, -each.fit.evidence))
    # Stopping early costs little, so "host" fits "host, let's play" well too.
    longer = [
        each
        for each in found
        if each.text.startswith(f"{best.text} ") and each.fit.evidence > best.fit.evidence + _SEQUEL_EVIDENCE
    ]
    return max(longer, key=lambda each: each.fit.evidence, default=best)
