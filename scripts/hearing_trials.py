"""The tuning half of people's recordings, as trials of each question in `hearing/calibration.py`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from testbed.conditions import CONDITIONS, Rooms, load
from testbed.hearing_accuracy import part_of
from testbed.korean_digits import as_said
from testbed.listeners import clips_in
from testbed.not_players import next_room, sudden_noises
from testbed.told_words import told_words
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.hearing import calibration, choices
from voice_host.hearing.calibration import Features, Question
from voice_host.hearing.cues import opening_lines
from voice_host.hearing.ear import Clip
from voice_host.hearing.evidence import Evidence
from voice_host.hearing.likeness import letters, likeness
from voice_host.hearing.readings import Line
from voice_host.hearing.word_search import joined, places
from voice_host.languages.numbers import parse_numbers, wordings

# Each folder, and in how many of the conditions each of its recordings is played.
_FOLDERS = {
    "en": {"en-words": 2, "en-crowd": 2, "en-digits": 1, "en-numbers": 2, "en-sentences": 2, "not-words": 3},
    "ko": {"ko-talks": 3, "ko-digits": 1, "ko-sentences": 2, "not-words": 3},
}
_OTHERS = 4
_PHRASE_SECONDS = 2.5
_NUMBERS = range(1, 101)

Trial = tuple[Features | None, bool]
"""The features, and the true answer. With no features, the host would not have asked."""


@dataclass(frozen=True)
class Sample:
    """No text means that it holds no player's words."""

    folder: str
    text: str
    clip: Clip
    seed: int

    @property
    def is_far_speech(self) -> bool:
        return bool(self.text) and CONDITIONS[self.seed % len(CONDITIONS)] == "far"


def samples(speech: Path, language: str) -> Iterator[Sample]:
    rooms = Rooms(speech)
    for folder, plays in _FOLDERS[language].items():
        for turn, recording in part_of(speech / folder, "tuning"):
            text = wordings(as_said(recording), "ko")[1] if folder == "ko-digits" else recording.text
            for play in range(turn, turn + plays):
                clips = clips_in(rooms.mix(load(recording.path), CONDITIONS[play % len(CONDITIONS)], turn))
                clips = [joined(clips)] if len(clips) > 1 and folder.endswith("sentences") else clips
                if len(clips) == 1 or not text:
                    yield from (Sample(folder, text, clip, play) for clip in clips)
    far_talk = next_room(rooms, speech / f"{language}-sentences", range(20))
    for _, sound in (*rooms.noises.items(), *sudden_noises(rooms, 0), *far_talk):
        yield from (Sample("noise", "", clip, 0) for clip in clips_in(sound))


class Trials:
    def __init__(self, vocabulary: TableVocabulary, every: Sequence[Sample]) -> None:
        self._vocabulary, self._language = vocabulary, vocabulary.language
        self._texts = {
            folder: sorted({each.text for each in every if each.folder == folder})
            for folder in {each.folder for each in every if each.text}
        }
        self._all_texts = sorted({each.text for each in every if each.text and _is_phrase(each)})
        self._nouns = sorted({word for each in every for word in told_words(each.text, vocabulary)})
        self._numbers = {str(each): wordings(each, self._language) for each in _NUMBERS}
        self._makers: dict[Question, Callable[[Sample, Evidence], Iterator[Trial]]] = {
            Question.SPOKEN: self._spoken,
            Question.WRITTEN: self._written,
            Question.SAID: self._said,
            Question.EXACT: self._exact,
            Question.OPENS: self._opens,
            Question.TOLD: self._told,
            Question.CHOSEN: self._chosen,
        }

    def of(self, question: Question, sample: Sample, evidence: Evidence) -> list[Trial]:
        if not sample.text and question is not Question.SPOKEN:
            return []
        return list(self._makers[question](sample, evidence))

    def _spoken(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        yield evidence.sound, bool(sample.text)

    def _written(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        right = likeness(sample.text, evidence.text) >= 0.9 or self._vocabulary.is_same(
            sample.text, evidence.text
        )
        if letters(evidence.text):
            yield calibration.of_transcript(sample.clip, evidence.text, evidence.doubt), right

    def _said(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        """Wrong wordings are other recordings' right ones, so that a wording's length gives nothing away."""
        if _is_phrase(sample):
            lines = [evidence.whole(each) for each in (sample.text, *self._others(sample))]
            for at, measure in enumerate(evidence.measure(lines)):
                yield calibration.of_wording(sample.clip, measure), at == 0

    def _exact(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        if _is_phrase(sample):
            lines = [evidence.whole(each) for each in (sample.text, *self._near_misses(sample))]
            rivals = [evidence.rivals(line) for line in lines]
            evidence.measure([*lines, *(each for some in rivals for each in some)])
            for at, line in enumerate(lines if len(lines) > 1 else []):
                yield evidence.contest(line, rivals[at]), at == 0

    def _opens(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        """A recording's first words stand in for a cue. A quarter of the lone words are tried too."""
        if " " not in sample.text and sample.seed % 4:
            return
        count = 1 + sample.seed % 3 if self._language == "en" else 1
        own = " ".join(sample.text.split()[:count])
        longer = (text for text in self._texts[f"{self._language}-sentences"] if not text.startswith(own))
        others = Random(sample.seed).sample([" ".join(text.split()[:count]) for text in longer], _OTHERS)
        near = self._vocabulary.near_sounds(own, 1) if " " not in own else []
        wanted = [own] * (own != sample.text) + [each for each in (*others, *near) if each != own]
        lines = {line.wording: line for line in opening_lines(evidence, wanted)}
        evidence.measure(list(lines.values()))
        for wording in wanted:
            yield _features(evidence, lines.get(wording)), wording == own

    def _told(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        """Only words that the transcript does not hold need to be looked for."""
        if not sample.folder.endswith("sentences"):
            return
        own, vocabulary = told_words(sample.text, self._vocabulary), self._vocabulary
        others = Random(sample.seed).sample(self._nouns, 3 * _OTHERS)
        for word in (*own, *(each for each in others if not vocabulary.recalled(sample.text, [each]))):
            if not vocabulary.recalled(evidence.text, [word]):
                lines = places(evidence, word)
                behind = dict(zip(lines, (each.behind for each in evidence.measure(lines)), strict=True))
                yield _features(evidence, min(lines, key=behind.__getitem__, default=None)), word in own

    def _chosen(self, sample: Sample, evidence: Evidence) -> Iterator[Trial]:
        """A third of the other words stand in for talk at the table."""
        number = self._number(sample.text)
        if number or (_is_phrase(sample) and sample.seed % 3 == 0):
            ranked, features, _ = choices.rank(evidence, self._numbers)
            yield features or None, bool(ranked) and next(iter(ranked)) == number

    def _number(self, text: str) -> str:
        named = (number for number, ways in self._numbers.items() if letters(text) in map(letters, ways))
        return next(named, "") if parse_numbers(text, self._language) else ""

    def _others(self, sample: Sample) -> list[str]:
        choose = Random(sample.seed).sample
        texts = choose(self._texts[sample.folder], _OTHERS // 2) + choose(self._all_texts, _OTHERS // 2)
        near = self._vocabulary.near_sounds(sample.text, 99)
        return [
            each for each in texts if each not in near and not self._vocabulary.is_same(each, sample.text)
        ]

    def _near_misses(self, sample: Sample) -> list[str]:
        """One word is changed for another like it. A phrase may also have a word too few, or one too many."""
        words, random = sample.text.split(), Random(sample.seed)
        at = random.randrange(len(words))
        found = [
            " ".join([*words[:at], near, *words[at + 1 :]])
            for near in self._vocabulary.near_sounds(words[at], 2)
        ]
        if len(words) > 1 or not found:
            extra = random.choice(self._all_texts).split()[0]
            found.append(
                random.choice([f"{extra} {sample.text}", " ".join(words[:-1]) or f"{sample.text} {extra}"])
            )
        return [each for each in found if not self._vocabulary.is_same(each, sample.text)]


def _is_phrase(sample: Sample) -> bool:
    return sample.clip.end - sample.clip.start <= _PHRASE_SECONDS


def _features(evidence: Evidence, line: Line | None) -> Features | None:
    return calibration.of_wording(evidence.clip, evidence.measure([line])[0]) if line else None
