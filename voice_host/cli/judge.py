"""`voice-host judge`: what the host would call, by the path that a night uses."""

import argparse
import csv
import json
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from voice_host import languages
from voice_host.audio.sound import READ_SUFFIXES, UNREAD_SUFFIXES
from voice_host.cards import Card
from voice_host.cli import arguments
from voice_host.decks import read_deck, shipped_deck, with_shipped_lists
from voice_host.errors import UserError
from voice_host.files.text import file_error, printable, quoted, read_text
from voice_host.games.dream.judge import Judge
from voice_host.games.dream.settings import DreamSettings
from voice_host.hearing.ear import Clip, Ear, Heard
from voice_host.host.host import LONGEST_TEXT
from voice_host.languages import Language
from voice_host.languages.lines import Lines, Message
from voice_host.languages.phrases import squash
from voice_host.referee.rulings import Ruling
from voice_host.running.ears import open_ear_here
from voice_host.settings import Settings

_BATCH_LIMIT = 16 * 1024 * 1024
_COLUMNS = ("card", "as", "said")
_LONGEST_CARD = 100


class _BadRecording(UserError):
    """Unlike the recogniser's errors, it belongs to one row."""


class SaidAs(StrEnum):
    HINT = "hint"
    GUESS = "guess"
    STORY = "story"


_LONGEST_RECORDING = {SaidAs.HINT: 60, SaidAs.GUESS: 60, SaidAs.STORY: 300}


@dataclass(frozen=True)
class Case:
    card: str
    said_as: SaidAs
    said: str | Path
    # In the batch.
    line: int | None = None


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    parser.add_argument("--card", metavar="WORD", help=labels("judge.help.card"))
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--hint", metavar="SAID", help=labels("judge.help.hint"))
    what.add_argument("--guess", metavar="SAID", help=labels("judge.help.guess"))
    what.add_argument("--batch", type=Path, metavar="CASES.tsv", help=labels("judge.help.batch"))
    parser.add_argument("--json", action="store_true", help=labels("judge.help.json"))
    parser.add_argument("--wordlist", type=Path, metavar="FILE", help=labels("judge.help.wordlist"))
    arguments.add_settings(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    if args.batch and args.card:
        raise UserError(Message("judge.card_with_batch"))
    if args.batch:
        cases = list(_read_batch(args.batch))
    else:
        said_as, said = (SaidAs.HINT, args.hint) if args.guess is None else (SaidAs.GUESS, args.guess)
        cases = [_case(args.card or "", said_as, said, Path())]
    bench = _Bench(arguments.settings_from(args), args.wordlist)
    for case in cases:
        try:
            answer = bench.answer(case)
        except _BadRecording as error:
            raise file_error(args.batch, error.message, case.line) if args.batch else error from None
        if args.json or args.batch:
            print(json.dumps(answer, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"), flush=True)
        else:
            heard = (
                f" ({quoted(str(answer['heard']))})"
                if isinstance(case.said, Path) and answer["heard"]
                else ""
            )
            print(printable(f"{answer['verdict']}: {answer['reason']}{heard}"))
    return 0


def _case(card: str, said_as: SaidAs, said: str, folder: Path) -> Case:
    if not card.strip():
        raise UserError(Message("judge.no_card"))
    if len(card) > _LONGEST_CARD or len(said) > LONGEST_TEXT:
        raise UserError(Message("judge.too_long", card=_LONGEST_CARD, said=LONGEST_TEXT))
    name = Path(said.strip())
    # Unlike Path.is_file, this takes any text for a name without raising.
    found = [place for place in (name, folder / name) if name.suffix and os.path.isfile(place)]  # noqa: PTH113
    if not found and name.suffix.lower() in READ_SUFFIXES + UNREAD_SUFFIXES:
        raise UserError(Message("judge.no_audio", name=quoted(said, 200)))
    return Case(card.strip(), said_as, found[0] if found else said)


def _read_batch(path: Path) -> Iterator[Case]:
    lines = read_text(path, limit=_BATCH_LIMIT).split("\n")
    rows = [(number, _cells(line)) for number, line in enumerate(lines, 1) if line.strip()]
    header = [name.strip().lower() for name in rows[0][1]] if rows else []
    if any(header.count(name) != 1 for name in _COLUMNS):
        raise file_error(path, Message("judge.no_header"))
    for number, cells in rows[1:]:
        row = dict(zip(header, cells, strict=False))
        kind = row.get("as", "").strip().lower()
        try:
            if kind not in list(SaidAs) or any(cells[len(header) :]):
                raise UserError(Message("judge.bad_row"))
            case = _case(row.get("card", ""), SaidAs(kind), row.get("said", ""), path.parent)
            yield replace(case, line=number)
        except UserError as error:
            raise file_error(path, error.message, number) from None


def _cells(line: str) -> list[str]:
    """Spreadsheets put quotes round some cells, but a stray quote is only a character."""
    try:
        return next(csv.reader([line], delimiter="\t", strict=True))
    except csv.Error:
        return line.split("\t")


class _Bench:
    def __init__(self, settings: Settings, wordlist: Path | None) -> None:
        language = settings.language
        own = with_shipped_lists(read_deck(wordlist, language), language) if wordlist else ()
        self._cards = {squash(card.word): card for card in (*shipped_deck(language), *own)}
        self._settings = settings
        self._labels = languages.load(language).labels
        self._judge = Judge(language, settings.section(DreamSettings).fouls.kinds, settings.host_name)
        self._judge.referee.load()

    def answer(self, case: Case) -> dict[str, object]:
        card = self._cards.get(squash(case.card)) or Card(case.card)
        if isinstance(case.said, Path):
            # The file is read first, so that a bad one is refused before a model is fetched or loaded.
            began = time.perf_counter()
            clips = _clips(case.said, _LONGEST_RECORDING[case.said_as])
            reading, ear = time.perf_counter() - began, self._ear
            began = time.perf_counter() - reading
            listen = {
                SaidAs.HINT: self._judge.hint_in,
                SaidAs.GUESS: self._judge.guess_in,
                SaidAs.STORY: self._judge.story_in,
            }[case.said_as]
            call, heard = listen(clips, card, ear)
        else:
            began = time.perf_counter()
            call, heard = self._read(card, case.said_as, case.said), case.said.strip()
        ms = round(1000 * (time.perf_counter() - began), 2)
        return {
            "verdict": call.verdict,
            "reason": self._labels(f"reason.{call.reason}"),
            "heard": heard,
            "ms": ms,
            **({"review": True} if call.unsure else {}),
        }

    def _read(self, card: Card, said_as: SaidAs, text: str) -> Ruling:
        if said_as is SaidAs.STORY:
            return self._judge.story(card, text)
        return (self._judge.guess if said_as is SaidAs.GUESS else self._judge.hint)(card, Heard(text))

    @cached_property
    def _ear(self) -> Ear:
        return open_ear_here(self._settings, self._settings.language)


def _clips(path: Path, longest: int) -> list[Clip]:
    from voice_host.audio.recording import read_recording
    from voice_host.hearing.segmenter import Segmenter

    segmenter, clips = Segmenter(), []
    try:
        for block in read_recording(path):
            clips += segmenter.feed(block)
            if segmenter.now > longest:
                raise file_error(path, Message("judge.long_recording", seconds=longest))
    except UserError as error:
        raise _BadRecording(error.message) from None
    return clips + segmenter.flush()
