"""Finding words in running speech."""

from collections.abc import Iterator, Sequence

import numpy as np

from voice_host.audio.sound import RATE
from voice_host.hearing.ear import Clip, Vocabulary, WordsFound
from voice_host.hearing.evidence import Decoding, Fit, Recogniser
from voice_host.hearing.likeness import spans

# Short clips are heard together: the context helps, and each hearing has a fixed cost.
_PASSAGE_SECONDS = 10
_LONE_WORD_SECONDS = 1.2
_MOST_LONE_WORDS = 10
# Chosen on the running speech of `benchmarks.hearing_phrases`.
_ALIKE = 0.5
_MOST_PLACES = 2
_FOUND_BEHIND = 3.0
_FOUND_EVIDENCE = 2.0
_UNSURE_BEHIND = 7.0


def find_words(
    recogniser: Recogniser, clips: Sequence[Clip], words: Sequence[str], vocabulary: Vocabulary
) -> WordsFound:
    texts: list[str] = []
    behind = dict.fromkeys(words, float("inf"))
    for passage in _passages(clips):
        decoding = recogniser.listen(passage)
        texts.append(decoding.text)
        behind |= dict.fromkeys(vocabulary.recalled(decoding.text, words), 0.0)
        for word in words:
            if behind[word] > _FOUND_BEHIND:
                behind[word] = min(behind[word], _least_behind(decoding, word, vocabulary))
    # A speaker may only list the words, and a word on its own is heard better alone than in a passage.
    lone = [clip for clip in clips if clip.end - clip.start <= _LONE_WORD_SECONDS]
    for clip in lone[:_MOST_LONE_WORDS]:
        if missing := [word for word in words if behind[word] > _FOUND_BEHIND]:
            decoding = recogniser.listen(clip)
            for word in decoding.shortlist(missing, _MOST_PLACES) if decoding.spoken else ():
                behind[word] = min(behind[word], _distance(decoding.fit(word)))
    return WordsFound(
        " ".join(text for text in texts if text),
        frozenset(word for word in words if behind[word] <= _FOUND_BEHIND),
        frozenset(word for word in words if _FOUND_BEHIND < behind[word] <= _UNSURE_BEHIND),
    )


def _least_behind(decoding: Decoding, word: str, vocabulary: Vocabulary) -> float:
    """Try the word in the place of whatever in the transcript looks most like it."""
    alike = (span for span in spans(decoding.text, word) if span.likeness >= _ALIKE)
    places = [span for span in alike if vocabulary.recalled(span.filled(word), [word])][:_MOST_PLACES]
    fits = [decoding.fit(word, span.before, span.after) for span in places]
    return min(map(_distance, fits), default=float("inf"))


def _distance(fit: Fit) -> float:
    """In a garbled passage nearly anything is close behind, so weak evidence counts as a distance too."""
    return max(fit.behind, _FOUND_BEHIND + _FOUND_EVIDENCE - fit.evidence)


def _passages(clips: Sequence[Clip]) -> Iterator[Clip]:
    held: list[Clip] = []
    for clip in clips:
        if held and sum(len(each.samples) for each in (*held, clip)) > _PASSAGE_SECONDS * RATE:
            yield _joined(held)
            held = []
        held.append(clip)
    if held:
        yield _joined(held)


def _joined(clips: Sequence[Clip]) -> Clip:
    samples = np.concatenate([clip.samples for clip in clips])
    start = clips[0].start
    return Clip(start, start + len(samples) / RATE, samples, min(each.snr_db for each in clips))
