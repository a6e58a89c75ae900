"""Finding words in running speech."""

from collections.abc import Iterator, Sequence

import numpy as np

from voice_host.audio.sound import RATE
from voice_host.hearing.calibration import Question, chance
from voice_host.hearing.ear import Clip, Vocabulary, WordsFound
from voice_host.hearing.evidence import LIKELY, MAYBE, SURE, Evidence
from voice_host.hearing.likeness import spans
from voice_host.hearing.readings import Line, Recogniser

# Short clips are heard together: the context helps, and each hearing has a fixed cost.
_PASSAGE_SECONDS = 10
_LONE_WORD_SECONDS = 1.2
_MOST_LONE_WORDS = 10
_ALIKE = 0.3
_MOST_PLACES = 3
# The odds that a passage holds a given word, and that a lone word is it.
_TOLD, _LISTED = 1 / 8, 1 / 15


def find_words(
    recognisers: Sequence[Recogniser], clips: Sequence[Clip], words: Sequence[str], vocabulary: Vocabulary
) -> WordsFound:
    texts: list[str] = []
    chances = dict.fromkeys(words, 0.0)
    for passage in _passages(clips):
        evidence = Evidence.of(passage, recognisers, vocabulary, keep=False)
        if evidence.spoken(odds=10) < LIKELY:
            continue
        texts.append(evidence.text)
        chances |= dict.fromkeys(vocabulary.recalled(evidence.text, words), 1.0)
        for word in words:
            lines = places(evidence, word) if chances[word] < LIKELY else []
            evidence.measure(lines)
            for line in lines:
                chances[word] = max(chances[word], _told(evidence, line))
    # A speaker may only list the words, and a word on its own is heard better alone than in a passage.
    lone = [clip for clip in clips if clip.end - clip.start <= _LONE_WORD_SECONDS]
    for clip in lone[:_MOST_LONE_WORDS]:
        if missing := [word for word in words if chances[word] < LIKELY]:
            evidence = Evidence.of(clip, recognisers, vocabulary, keep=False)
            for word in (
                evidence.shortlist(missing, _MOST_PLACES) if evidence.spoken(odds=1) >= LIKELY else ()
            ):
                chances[word] = max(chances[word], evidence.said(evidence.whole(word), _LISTED))
    return WordsFound(
        " ".join(text for text in texts if text),
        frozenset(word for word in words if chances[word] >= LIKELY),
        frozenset(word for word in words if MAYBE <= chances[word] < LIKELY),
    )


def _told(evidence: Evidence, line: Line) -> float:
    """Almost any word improves a garbled transcript, so in the worse of two it earns only a question."""
    told = chance(evidence.evidence(Question.TOLD, line), _TOLD)
    in_the_better = line._replace(wording=line.written).text == evidence.text
    return told if in_the_better or told >= SURE else min(told, MAYBE)


def places(evidence: Evidence, word: str) -> list[Line]:
    """The word in the place of whatever looks most like it, in each recogniser's transcript."""
    found: list[Line] = []
    for text in evidence.transcripts:
        lines = (span.holding(word) for span in spans(text, word) if span.likeness >= _ALIKE)
        whole_words = (line for line in lines if evidence.vocabulary.recalled(line.text, [word]))
        found += [line for _, line in zip(range(_MOST_PLACES), whole_words, strict=False)]
    return found


def _passages(clips: Sequence[Clip]) -> Iterator[Clip]:
    held: list[Clip] = []
    for clip in clips:
        if held and sum(len(each.samples) for each in (*held, clip)) > _PASSAGE_SECONDS * RATE:
            yield joined(held)
            held = []
        held.append(clip)
    if held:
        yield joined(held)


def joined(clips: Sequence[Clip]) -> Clip:
    samples = np.concatenate([clip.samples for clip in clips])
    start = clips[0].start
    clearness, voice = max(each.snr_db for each in clips), max(each.voice for each in clips)
    return Clip(start, start + len(samples) / RATE, samples, clearness, voice)
