"""How well the host tells the dreamer from the hint-givers by voice, over whole recorded nights."""

import argparse
import statistics
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.speaker_tables import Player, seat, speakers_in
from testbed.conditions import SPEECH, Rooms
from testbed.listeners import Host as Listener
from testbed.listeners import vosk_model
from testbed.tally import Tally
from testbed.voiced_table import VoicedTable
from voice_host import languages
from voice_host.audio.sound import RATE
from voice_host.decks import shipped_deck
from voice_host.games.dream.judge import Hinted, Judge
from voice_host.games.dream.rules.state import Certainty
from voice_host.hearing.ear import Clip, Ear, Heard
from voice_host.hearing.voiceprints import SpeakerEncoder, open_encoder
from voice_host.host.speakers import Speakers

_NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jon")
_NIGHTS, _CARDS, _IN_TURN, _CUED_CARDS = 2, 9, 0.85, 3
_COLUMNS = ("guess", "hint as guess", "guess as foul", "named", "second try", "foul as doubt")


@dataclass(frozen=True)
class Row:
    folder: str
    condition: str = "kitchen"
    seats: int = 5
    # The first letter of the talkers' names is their sex.
    one_sex: bool = False
    introduced: bool = True


ROWS = {
    "en-talkers": Row("en-talkers"),
    "ko-digits": Row("ko-digits"),
    "en-actors": Row("en-actors"),
    "en-actors-clean": Row("en-actors", "clean"),
    "one-sex": Row("en-talkers", one_sex=True),
    "ten-players": Row("en-talkers", seats=10),
    "no-introductions": Row("en-talkers", introduced=False),
}


class Party:
    """Two to four hints and a bare guess for each card. Nobody corrects the host."""

    def __init__(self, table: VoicedTable, players: list[Player], told: bool, seed: int) -> None:
        self._table, self._players, self._rng = table, players, Random(seed)
        code = table.stage.language.code
        self._phrases = languages.load(code).phrases.phrases
        # Told words may as well all differ, as real hints do. They are cards that are not dealt.
        words = [card.word for card in shipped_deck(code)[-200:] if " " not in card.word]
        self._told: Iterator[str] | None = cycle(words) if told else None

    def night(self, number: int, cued_cards: int, tallies: dict[str, Tally]) -> None:
        table, dreamer = self._table, self._players[number]
        circle, due = self._players[number + 1 :] + self._players[:number], 0
        table.type(self._phrases["ready"][0])
        for card in range(_CARDS):
            guess = dreamer.words.pop() if dreamer.words else None
            for _ in range(self._rng.randint(2, 4) if guess else 0):
                due += 0 if self._rng.random() < _IN_TURN else self._rng.randrange(1, len(circle))
                self._hint(
                    circle[due % len(circle)], guess, tallies if card >= cued_cards else defaultdict(Tally)
                )
                due += 1
            if card < cued_cards:
                table.say(_sentence(dreamer, card), f"{self._phrases['guess'][0]} {self._word('')}")
            elif guess:
                self._guess(dreamer, *guess, tallies)
        table.type(*(self._phrases[each][0] for each in ("bell", "next_card", "the_end", "go_on")))

    def _hint(self, player: Player, guess: tuple[str, Clip] | None, tallies: dict[str, Tally]) -> None:
        said = next((each for each in player.words if self._told or not guess or each[0] != guess[0]), None)
        if said:
            player.words.remove(said)
            taken, by, certainty = self._say(said[1], self._word(said[0]))
            tallies["hint as guess"].add(taken == "guess")
            if certainty:
                tallies["named"].add(by == player.name)
                tallies["foul as doubt"].add(certainty is Certainty.MAYBE_DREAMER)

    def _guess(self, dreamer: Player, text: str, clip: Clip, tallies: dict[str, Tally]) -> None:
        word = self._word(text)
        taken, _, certainty = self._say(clip, word)
        tallies["guess"].add(taken == "guess")
        # It would have been called, had it been right and heard rightly.
        tallies["guess as foul"].add(certainty not in (None, Certainty.MAYBE_DREAMER))
        again = next((each for each in dreamer.words if each[0] == text), None)
        if taken != "guess" and again:
            dreamer.words.remove(again)
            taken = self._say(again[1], word)[0]
            tallies["second try"].add(taken == "guess")
        if taken != "guess":
            self._table.type(f"{self._phrases['guess'][0]} {word}")

    def _word(self, text: str) -> str:
        return next(self._told) if self._told else text

    def _say(self, clip: Clip, text: str) -> tuple[str | None, str | None, Certainty | None]:
        """What it was taken for and, if a hint, whose and how surely."""
        card = len(self._table.view.cards) - 1
        taken = next((line["as"] for line in self._table.say(clip, text) if line["kind"] == "heard"), None)
        hint = self._table.view.cards[card].hints[-1] if taken == "hint" else None
        return (taken, hint.player, hint.certainty) if hint else (taken, None, None)


def _sentence(player: Player, number: int) -> Clip:
    """A stretch of their speech as long as a cue and a word, which stands in for those."""
    clip = max(player.introduction, key=lambda each: len(each.samples))
    start = min(number * 3 * RATE // 2, max(0, len(clip.samples) - 3 * RATE // 2))
    return replace(clip, start=0, end=1.5, samples=clip.samples[start:][: 3 * RATE // 2])


def tables(row: Row, given: argparse.Namespace) -> Iterator[list[Player]]:
    speakers, rooms = speakers_in(given.speech / row.folder, given.part), Rooms(given.speech)
    judge = Judge(row.folder[:2])
    for seed in range(given.tables):
        seated = {
            name: each for name, each in speakers.items() if name[0] == "fm"[seed % 2] or not row.one_sex
        }
        yield seat(
            seated,
            _NAMES[: row.seats],
            rooms,
            row.condition,
            seed,
            lambda text: isinstance(judge.read(None, Heard(text)), Hinted) or row.folder == "ko-digits",
        )


def measure(
    row: Row, seated: Iterator[list[Player]], encoder: SpeakerEncoder, ear: Ear | None
) -> list[Tally]:
    tallies: dict[str, Tally] = defaultdict(Tally)
    code = row.folder[:2]
    for seed, players in enumerate(seated):
        introductions = {each.name: each.introduction for each in players if row.introduced}
        names, deck = [each.name for each in players], shipped_deck(code)[:100]
        table = VoicedTable(encoder, names, introductions, ear, language=code, wordlist=deck, in_order=True)
        party = Party(table, players, ear is None, seed)
        for night in range(_NIGHTS):
            party.night(night, 0 if row.introduced else _CUED_CARDS, tallies)
    return [tallies[column] for column in _COLUMNS]


def cost(players: list[Player]) -> str:
    """Of the voiceprint and of weighing it, with every word learnt as it comes."""
    tracemalloc.start()
    speakers, seconds, peak = Speakers(open_encoder()), [], 0
    for player in players:
        speakers.introduce(player.name, player.introduction)
    # Tracing slows it down, so the words are said twice.
    for timed in (False, True):
        for name, clip in ((player.name, clip) for player in players for _, clip in player.words):
            began = time.perf_counter()
            voiceprint = speakers.voiceprint(clip)
            assert voiceprint
            speakers.whose(voiceprint, {player.name: 1.0 for player in players})
            speakers.known.suppose(name, voiceprint, 0.9)
            seconds += [time.perf_counter() - began] * timed
        peak = max(peak, tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    median, worst = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"{1000 * median:.1f} ms, 95th percentile {1000 * worst:.1f} ms, at most {peak / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--speech", type=Path, default=SPEECH, help="the folder of recordings, rooms and noises"
    )
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--part", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--tables", type=int, default=45, help="for each row")
    parser.add_argument(
        "--engine", choices=("told", "whisper", "vosk"), default="told", help="who gives the words"
    )
    parser.add_argument("--cost", action="store_true", help="only time and memory, at a table of ten")
    given = parser.parse_args()
    if given.cost:
        print(cost(next(tables(ROWS["ten-players"], given))))
        return
    print("| " + " | ".join(["On", *_COLUMNS]) + " |\n" + "|---" * (len(_COLUMNS) + 1) + "|")
    for name in given.rows:
        row, code = ROWS[name], ROWS[name].folder[:2]
        ear = None if given.engine == "told" else Listener(code, given.engine, vosk_model(code)).ear
        cells = measure(row, tables(row, given), open_encoder(), ear)
        print("| " + " | ".join([name, *map(str, cells)]) + " |", flush=True)


if __name__ == "__main__":
    main()
