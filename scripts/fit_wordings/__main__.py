"""Fits every matcher whose wordings have changed."""

import argparse

from scripts.fit_wordings.examples import Examples
from scripts.fit_wordings.fitting import fit
from testbed.example_wordings import jobs, read
from voice_host import languages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--all", action="store_true", help="the others too, as after a change to the code or a deck"
    )
    parser.add_argument("--lang", choices=languages.CODES)
    options = parser.parse_args()
    for job in (job for code in languages.CODES if options.lang in (None, code) for job in jobs(code)):
        if options.all or not job.is_fitted:
            fit(Examples(job).of(read(job.sources)), job.fitted, job.digest)
            print(f"{job.fitted}: {job.fitted.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
