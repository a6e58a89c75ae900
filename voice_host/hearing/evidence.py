"""How likely it is that a wording was said, by one recogniser or by several together."""

from collections.abc import Sequence
from functools import cached_property
from math import exp, inf
from statistics import fmean

from voice_host.hearing import calibration
from voice_host.hearing.calibration import Calibration, Features, Question, chance
from voice_host.hearing.ear import Clip, Sought, Vocabulary
from voice_host.hearing.likeness import letters
from voice_host.hearing.readings import Line, Measure, Reading, Recogniser

# The chances from which the host acts unasked, believes, doubts, and takes the trouble to listen again.
SURE, LIKELY, MAYBE, WORTH_A_LOOK = 0.9, 0.5, 0.3, 0.05
# The chance from which a transcript is shown as what was said.
_TRUSTED = 0.6
_PLAINLY_SPOKEN = 0.8
# The odds that somebody happens to say a word that sounds nearly like the one that is listened for.
_NEAR_MISS = 1 / 200
_NEAR_SOUNDS, _MOST_RIVALS = 30, 6
# A clip's `snr_db` is about 21 in the kitchen condition and 16 from the far corner.
_NOISY_DB = 17.0


class Evidence:
    """The readings of one clip. Two recognisers err differently, so their mean beats either."""

    def __init__(
        self, clip: Clip, readings: Sequence[Reading], weights: Calibration, vocabulary: Vocabulary
    ) -> None:
        self.clip, self.readings, self.weights, self.vocabulary = clip, readings, weights, vocabulary
        self._measures: dict[Line, Measure] = {}
        self.transcripts = list(dict.fromkeys(each.text for each in readings))
        doubts = {text: fmean(each.doubt(text) for each in readings) for text in self.transcripts}
        self.text, self.doubt = min(doubts.items(), key=lambda each: each[1])

    @classmethod
    def of(
        cls, clip: Clip, recognisers: Sequence[Recogniser], vocabulary: Vocabulary, keep: bool = True
    ) -> "Evidence":
        weights = calibration.fitted(tuple(each.name for each in recognisers), vocabulary.language)
        return cls(clip, [each.read(clip, keep) for each in recognisers], weights, vocabulary)

    @cached_property
    def sound(self) -> Features:
        signs = {name: fmean(each.signs[name] for each in self.readings) for name in self.readings[0].signs}
        return calibration.of_sound(self.clip, self.text, self.doubt, signs)

    def spoken(self, odds: float) -> float:
        """The chance that there were words at all, given how often a sound is speech just now."""
        return (
            chance(self.weights.evidence(Question.SPOKEN, self.sound), odds) if self.clip.samples.any() else 0
        )

    @property
    def credit(self) -> float:
        """How far it can count for or against a player, since Whisper hears vegetables in a clatter."""
        return min(1.0, self.spoken(odds=1) / _PLAINLY_SPOKEN)

    @cached_property
    def written(self) -> float:
        """The chance that the transcript is right."""
        return self._written_with(self.doubt) if letters(self.text) else 0.0

    @property
    def garbled(self) -> bool:
        """Whether its doubt makes the transcript unlikely. Vosk's are unlikely with any doubt."""
        return self.written < MAYBE <= self._written_with(doubt=0.0)

    @property
    def trusted(self) -> bool:
        return self.written >= _TRUSTED

    @property
    def noisy(self) -> bool:
        return self.clip.snr_db < _NOISY_DB and not self.trusted

    def whole(self, wording: str) -> Line:
        return Line(wording, self.text)

    def shortlist(self, wordings: Sequence[str], most: int) -> list[str]:
        """Up to so many from each recogniser."""
        return list(
            dict.fromkeys(each for reading in self.readings for each in reading.shortlist(wordings, most))
        )

    def measure(self, lines: Sequence[Line]) -> list[Measure]:
        """Lines cost far less together than one by one, and nothing a second time."""
        if new := [line for line in dict.fromkeys(lines) if line not in self._measures]:
            for line, *measures in zip(new, *(each.measure(new) for each in self.readings), strict=True):
                self._measures[line] = Measure(*map(fmean, zip(*measures, strict=True)))
        return [self._measures[line] for line in lines]

    def evidence(self, question: Question, line: Line) -> float:
        """For SAID, OPENS or TOLD."""
        return self.weights.evidence(question, calibration.of_wording(self.clip, self.measure([line])[0]))

    def rivals(self, line: Line, sought: Sought | None = None) -> list[Line]:
        """Common words that sound nearly the same, and the one that was written."""
        near = self.vocabulary.near_sounds(line.wording, _NEAR_SOUNDS) if " " not in line.wording else []
        likeliest = near[:_MOST_RIVALS] if line.before else self.shortlist(near, _MOST_RIVALS)
        same = sought.is_named_by if sought else lambda text: self.vocabulary.is_same(line.wording, text)
        others = dict.fromkeys([*likeliest, *filter(self.vocabulary.is_word, [line.written])])
        return [line._replace(wording=each) for each in others if letters(each) and not same(each)]

    def contest(self, line: Line, rivals: Sequence[Line]) -> Features:
        measure = self.measure([line, *rivals])[0]
        own, *others = (self.evidence(Question.SAID, each) for each in (line, *rivals))
        return calibration.of_contest(self.clip, line.wording, measure, own - max(others, default=-inf))

    def exact(self, line: Line, sought: Sought | None = None) -> float:
        return self.weights.evidence(Question.EXACT, self.contest(line, self.rivals(line, sought)))

    def said(
        self, line: Line, odds: float, sought: Sought | None = None, near_miss: float = _NEAR_MISS
    ) -> float:
        """The chance that it was this, against both something unrelated and a near miss."""
        unrelated = exp(min(-self.evidence(Question.SAID, line), 50))
        if odds / (odds + unrelated) < WORTH_A_LOOK:
            return odds / (odds + unrelated)
        return odds / (odds + unrelated + near_miss * exp(-self.exact(line, sought)))

    def _written_with(self, doubt: float) -> float:
        return chance(
            self.weights.evidence(Question.WRITTEN, calibration.of_transcript(self.clip, self.text, doubt))
        )
