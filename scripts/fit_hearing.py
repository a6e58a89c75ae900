"""Fits the weights in `voice_host/hearing/fitted`: `python -m scripts.fit_hearing whisper en`.

Run it after any change to a recogniser, the voice detector or the features in `hearing/calibration.py`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock

from scripts.hearing_trials import Trial, Trials, samples
from testbed.conditions import SPEECH
from testbed.listeners import vosk_model
from testbed.remembering import Remembering, answers_in
from voice_host import paths
from voice_host.decks.vocabulary import TableVocabulary
from voice_host.hearing import calibration
from voice_host.hearing.calibration import Calibration, Question
from voice_host.hearing.evidence import Evidence
from voice_host.hearing.readings import Recogniser
from voice_host.hearing.vosk import Vosk
from voice_host.hearing.whisper import Whisper
from voice_host.hearing.whisper_models import BASE, SMALL, TINY
from voice_host.models import store

# The recognisers that may listen together.
_TEAMS: dict[str, list[tuple[str, ...]]] = {
    "whisper": [(TINY,), (BASE,), (SMALL,), (TINY, BASE), (BASE, SMALL)],
    "vosk": [("vosk",)],
}
# These give a chance as it stands. For the others, yes and no are weighted alike.
_AS_OFTEN_AS_FOUND = (Question.WRITTEN, Question.CHOSEN)
_SHRINKING = 1e-3
_STEPS = 30


def fit(trials: Sequence[Trial], balanced: bool) -> tuple[dict[str, float], float]:
    """Logistic regression by Newton's method. It also returns the loss, in bits: 1 is a guess."""
    answers = np.array([answer for _, answer in trials])
    shares = np.where(answers, 0.5 / answers.sum(), 0.5 / (~answers).sum()) if balanced else 1 / len(trials)
    asked = np.array([features is not None for features, _ in trials])
    rows = [features for features, _ in trials if features is not None]
    raw = np.array([list(each.values()) for each in rows])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-9
    x = np.column_stack([(raw - mean) / spread, np.ones(len(raw))])
    y, share, weights = answers[asked], (shares * asked)[asked], np.zeros(x.shape[1])
    for _ in range(_STEPS):
        chances = 1 / (1 + np.exp(-np.clip(x @ weights, -30, 30)))
        curve = (x.T * share * chances * (1 - chances)) @ x + _SHRINKING * np.eye(len(weights))
        weights -= np.linalg.solve(curve, x.T @ (share * (chances - y)) + _SHRINKING * weights)
    loss = float(share @ np.logaddexp(0, np.where(y, -1, 1) * (x @ weights)) / np.log(2))
    plain = weights[:-1] / spread
    named = {"bias": weights[-1] - plain @ mean, **dict(zip(rows[0], plain, strict=True))}
    return {name: round(float(weight), 4) for name, weight in named.items()}, loss


def open_recognisers(engine: str, vocabulary: TableVocabulary) -> list[Recogniser]:
    if engine == "whisper":
        return [Whisper(store.fetch(name), name, vocabulary.language, 1) for name in (TINY, BASE, SMALL)]
    folder = vosk_model(vocabulary.language) or store.fetch(f"vosk-{vocabulary.language}")
    return [Vosk(folder, vocabulary.everyday_words())]


def save(team: Sequence[str], language: str, weights: object) -> None:
    file = calibration.FOLDER / f"{'+'.join(team)}.json"
    with FileLock(paths.models() / ".work" / "fitting.lock"):
        by_language = (json.loads(file.read_bytes()) if file.exists() else {}) | {language: weights}
        file.write_text(json.dumps(dict(sorted(by_language.items())), indent=1) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=_TEAMS)
    parser.add_argument("language", choices=("en", "ko"))
    parser.add_argument("--speech", type=Path, default=SPEECH, help="the folder of recordings")
    parser.add_argument("--cache", type=Path, help="keep the recognisers' figures in this file")
    given = parser.parse_args()
    vocabulary, teams = TableVocabulary(given.language), _TEAMS[given.engine]
    every = list(samples(given.speech, given.language))
    trials = Trials(vocabulary, every)
    if given.engine == "vosk":
        # It makes out nothing from the far corner, so that would only blunt its weights.
        every = [each for each in every if not each.is_far_speech]
    weights: dict[tuple[str, ...], dict[str, dict[str, float]]] = {team: {} for team in teams}
    with answers_in(given.cache) as answers:
        listeners = {
            each.name: Remembering(each, answers) for each in open_recognisers(given.engine, vocabulary)
        }
        # Two questions build on the answer to SAID. The first round only lets them ask for their figures.
        for team in teams:
            weights[team][Question.SAID] = defaultdict(float)
        for _ in range(2):
            found: dict[tuple[tuple[str, ...], Question], list[Trial]] = defaultdict(list)
            for sample in every:
                readings = {name: each.read(sample.clip) for name, each in listeners.items()}
                for team in teams:
                    together = [readings[name] for name in team]
                    evidence = Evidence(sample.clip, together, Calibration(weights[team]), vocabulary)
                    for question in Question:
                        found[team, question] += trials.of(question, sample, evidence)
            fits = {key: fit(each, key[1] not in _AS_OFTEN_AS_FOUND) for key, each in found.items()}
            for (team, question), (fitted, _) in fits.items():
                weights[team][question] = fitted
    for (team, question), (_, loss) in fits.items():
        yes = sum(answer for _, answer in found[team, question])
        print(f"{'+'.join(team)} {question}: {loss:.3f} bits, {yes} yes of {len(found[team, question])}")
    for team in teams:
        save(team, given.language, weights[team])


if __name__ == "__main__":
    main()
