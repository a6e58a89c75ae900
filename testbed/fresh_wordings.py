"""Says a wording to a host in the middle of a game, and compares what it does with what was meant."""

import csv
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path

import yaml

from voice_host import languages
from voice_host.cards import Card
from voice_host.decks import with_shipped_lists
from voice_host.hearing.ear import Clip, Ear
from voice_host.hearing.hearing import Hearing
from voice_host.host.draft import Draft
from voice_host.host.host import Host
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.languages.phrases import squash
from voice_host.running.replay import Replay
from voice_host.settings import settings_in

# How each situation is reached, and how the manual would put each meaning.
_SCRIPTS = yaml.load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
_IN_THE_KITCHEN = ("names", "confirm", "length")
# The host is meant to ask before it does these.
_GRAVE = ("undo", "quit", "bell", "remove_player")
# With these the host does nothing but say that it has not understood, or ask.
_PUZZLED = (
    *(
        "can_do",
        "dream.can_do.night",
        "dicht.can_do",
        "kitchen.can_do",
        "answer.off_topic",
        "not_now",
        "yes_or_no",
    ),
    *("dream.review.how", "dream.review.how_to_correct", "dream.review.which", "dream.review.yes_or_no"),
    *("dream.ask_ready", "dream.ask_last_guess", "hearing_failed", "dicht.once_more"),
    *("whom.add_player", "whom.remove_player", "whom.rename_player"),
)


class Outcome(StrEnum):
    RIGHT = "right"
    # It asked "did you mean…?", and a yes did what was meant.
    ASKED = "asked"
    # It did nothing, asked about something else, or said that it had not understood.
    MISSED = "missed"
    # It did something else without asking.
    WRONG = "wrong"


@dataclass(frozen=True)
class Case:
    situation: str
    said: str
    meant: str
    detail: str = ""


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Case(*row) for row in rows if row and not row[0].startswith("#")]


class Table:
    """A host on a virtual clock, brought to a situation by typing."""

    def __init__(self, language: str, situation: str, ear: Ear | None = None) -> None:
        self.script = script = _SCRIPTS[language]
        self.lines: list[str] = []
        # What the recogniser made of a spoken wording.
        self.heard: list[str] = []
        stage = Stage(languages.load(language), Narrator(), Hearing(ear), record=self._record)
        self.host, self._journal = Host(stage), Journal(None)
        self.replay = Replay(self.host)
        settings, players = settings_in({"language": language}), script["players"]
        if situation in _IN_THE_KITCHEN:
            self.host.open_kitchen(Draft(settings))
        elif situation == "calls":
            self.host.open_party(new_setup(settings, "dicht", players, seed=1, cards="real"), self._journal)
        else:
            players = [players[0], "bot", "bot2", "bot3"] if situation == "solo" else players
            words = with_shipped_lists(map(Card, script["words"]), language)
            setup = new_setup(settings, "dream", players, seed=1, wordlist=words, in_order=True)
            self.host.open_party(setup, self._journal)
        for text in script["situations"][situation]:
            self.type(text)
        self.lines.clear()
        self._question = stage.asking.text
        self._moves_before = len(self._journal.entries)

    def type(self, text: str) -> None:
        self.replay.run_until(self.host.now + 1.2)
        self.host.post(partial(self.host.typed, text))
        self.replay.run_until(self.host.now)

    def listen(self, clip: Clip, began: float) -> None:
        """A clip of a recording that began at that moment."""
        start, end = began + clip.start, began + clip.end
        self.replay.run_until(start)
        self.host.advance(end, heard_until=start, speaking=True)
        self.host.listen(replace(clip, start=start, end=end))
        self.host.advance(end)
        self.heard.append(self.host.stage.overheard.text)

    @property
    def moves(self) -> list[tuple[str, dict[str, object]]]:
        """Without turns that lapsed, and what the computer players said meanwhile."""
        entries = self._journal.entries[self._moves_before :]
        by_themselves = ("bot", "bot2", "bot3")
        return [
            (entry.kind, dict(entry.data))
            for entry in entries
            if not (
                entry.data.get("silent")
                or entry.data.get("talk")
                or entry.data.get("player") in by_themselves
            )
        ]

    @property
    def doings(self) -> object:
        """Numbers are left out of a line on the time, as a spoken wording takes some."""
        moves = [move for move in self.moves if move[0] not in ("Tell", "JudgeStory")]
        timed = self.host.stage.wording("dream.time", seconds=99).replace("99", "").strip()
        return moves, [timed if timed in line else line for line in self.lines], self.host.ending

    @property
    def did_nothing(self) -> bool:
        stage = self.host.stage
        puzzled = [stage.wording(key) for key in _PUZZLED]
        acted = [kind for kind, _ in self.moves if kind != "Tell"]
        return not acted and all(line in puzzled or line == self._question for line in self.lines)

    def _record(self, entry: object) -> None:
        assert isinstance(entry, dict)
        if entry["kind"] == "say" and "hint" not in entry:
            self.lines.append(entry["text"])


def tried(
    case: Case, language: str, ear: Ear | None = None, say: Callable[[Table, str], None] = Table.type
) -> tuple[Outcome, Table]:
    """The kitchen remembers things, so give each of its cases a fresh home folder."""
    table = Table(language, case.situation, ear)
    say(table, case.said)
    yes = table.host.stage.language.phrases.phrases["yes"][0]
    question = table.host.stage.asking.question
    asked = table.host.asks_back or bool(question and question.line in ("dream.is_that_guess", "dicht.doubt"))
    if asked:
        table.lines.clear()
        table.type(yes)
    if _as_meant(case, language, table):
        return Outcome.ASKED if asked and case.meant not in _GRAVE else Outcome.RIGHT, table
    # Names are always read back.
    return Outcome.MISSED if asked or table.did_nothing or case.meant == "names" else Outcome.WRONG, table


def _as_meant(case: Case, language: str, table: Table) -> bool:
    script, kinds = table.script, [kind for kind, _ in table.moves]
    if case.meant == "guess":
        judged = [move for kind, move in table.moves if kind == "JudgeGuess"]
        return [move["right"] for move in judged] == [squash(case.detail) == script["words"][0]]
    if case.meant == "hint":
        return kinds == ["GiveHint"] and not table.lines
    if case.meant == "nothing":
        return not kinds and not table.lines
    if case.meant == "story":
        return set(kinds) == {"Tell"}
    if case.meant == "cannot":
        return bool(table.lines) and table.did_nothing
    if case.meant == "names":
        if not table.lines:
            table.type(script["meanings"]["everyone"])
        wanted = [name.strip() for name in case.detail.split(",") if name.strip()]
        question = table.host.stage.asking.question
        heard = question.values.get("names", []) if question else []
        assert isinstance(heard, list)
        return list(map(squash, heard)) == list(map(squash, wanted))
    if case.meant in ("add_player", "rename_player"):
        old, _, new = case.detail.rpartition(">")
        wanted = [new if name == old else name for name in script["players"]] + ([] if old else [new])
        return sorted(map(squash, table.host.conductor.players)) == sorted(map(squash, wanted))
    meanings = script["meanings"]
    wording = (
        meanings.get(f"{case.situation}.{case.meant}")
        or meanings.get(f"{case.meant}.{case.detail}")
        or meanings[case.meant]
    )
    model = Table(language, case.situation)
    model.type(wording.format(*case.detail.split(">")))
    if model.host.asks_back:
        model.lines.clear()
        model.type(model.host.stage.language.phrases.phrases["yes"][0])
    assert not model.did_nothing, f"{wording!r} does nothing"
    return table.doings == model.doings
