"""Fits every matcher whose wordings have changed. With --check, only measures on wordings left out."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from scripts.fit_wordings.examples import Examples
from scripts.fit_wordings.fitting import fit
from scripts.fit_wordings.wordings import Job, Wording, jobs, read
from voice_host import languages
from voice_host.games.dream.shapes import Shape, cuts
from voice_host.languages.interpreter import IDLE, likeliest
from voice_host.languages.matcher import Matcher
from voice_host.languages.text import normalise

_ONE_IN = 6
_BARS = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--all", action="store_true", help="also those whose wordings have not changed")
    parser.add_argument("--lang", choices=languages.CODES)
    options = parser.parse_args()
    for job in (job for code in languages.CODES if options.lang in (None, code) for job in jobs(code)):
        if options.check:
            check(job)
        elif options.all or not job.fitted.exists() or np.load(job.fitted)["digest"] != job.digest:
            fit(Examples(job).of(read(job.sources)), job.fitted, job.digest)
            print(f"{job.fitted}: {job.fitted.stat().st_size // 1000} kB")


def check(job: Job) -> None:
    """Every label is in play at once here, which is harder than any moment of a game."""
    wordings, examples = read(job.sources), Examples(job)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "fitted.npz"
        fit(examples.of([each for at, each in enumerate(wordings) if at % _ONE_IN]), path, "")
        matcher = Matcher(path)
    tried = [(_shape if job.is_shapes else _label)(matcher, job, examples, each) for each in wordings[::_ONE_IN]]
    meaningful = sum(meant is not None for meant, _, _ in tried)
    print(f"{job.language} {job.game or 'shared'} {job.fitted.name}: {len(tried)} wordings left out")
    for bar in _BARS:
        taken = Counter(meant == found for meant, found, chance in tried if found and chance >= bar)
        print(f"  from {bar}: {taken[True] / meaningful:.1%} right, {taken[False] / len(tried):.1%} wrong")


def _label(
    matcher: Matcher, job: Job, examples: Examples, wording: Wording
) -> tuple[str | None, str | None, float]:
    senses = {label: label for label in matcher.labels if label not in IDLE}
    found, chance = likeliest(matcher.odds(examples.said(wording)[1]), senses, addressed=False)
    return senses.get(wording.label), found, chance


def _shape(
    matcher: Matcher, job: Job, examples: Examples, wording: Wording
) -> tuple[str | None, str | None, float]:
    said, _, word = examples.said(wording)
    odds = [(matcher.odds(cut.frame), cut.word) for cut in cuts(said, job.language)]
    chance, found = max(((each[Shape.GUESS] / sum(each.values()), cut) for each, cut in odds), default=(0.0, ""))
    return (normalise(word) if wording.label == "shape.guess" else None), found, chance


if __name__ == "__main__":
    main()
