"""Words that were written without sight of the referee's tables or the computer players' hints."""

from pathlib import Path


def rows(name: str) -> list[list[str]]:
    lines = (Path(__file__).parent / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def hints(language: str, tuning: bool) -> dict[str, list[str]]:
    """Every other card is for tuning."""
    half = rows(f"hints-{language}")[0 if tuning else 1 :: 2]
    return {card: [hint.strip() for hint in listed.split(",")] for card, listed in half}
