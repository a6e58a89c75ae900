"""A table of players who look at the game and type what comes next, on a virtual clock."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.games.dicht.rules import state as dicht
from voice_host.games.dream.rules import state as dream
from voice_host.hearing.hearing import Hearing
from voice_host.host.host import Host
from voice_host.host.intents import Action, Command
from voice_host.host.narrator import Narrator
from voice_host.host.setup import new_setup
from voice_host.host.stage import Record, Stage
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.running.replay import Replay
from voice_host.settings import Settings

PLAYERS = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo")
SECONDS_A_WORD = 3.0


class Evening:
    """`choices` are fields of `Setup`. `script` is what has been said, as `--input` takes it."""

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        journal: Journal,
        *,
        seed: int = 1,
        hearing: Hearing | None = None,
        record: Record = lambda _: None,
        **choices: Any,
    ) -> None:
        setup = new_setup(Settings(), game, players, seed=seed, seeded=True, **choices)
        stage = Stage(languages.load(setup.language), Narrator(), hearing or Hearing(None), record=record)
        self.host = Host(stage)
        self.script: list[str] = []
        self.chance = random.Random(seed)
        self._game = game
        self._guests = (f"Guest {number}" for number in itertools.count(1))
        self.host.open_party(setup, journal)

    def view(self, audience: Crowd | str = Crowd.TABLE) -> Any:
        board: Any = self.host.board(audience).view
        return board.game

    def play(self, nights: int = 0, utterances: int | None = None) -> None:
        """To the end, or for so many `utterances`. Guests take past dreamers' seats to make up `nights`."""
        replay = Replay(self.host)
        while True:
            now = self.host.stage.real + SECONDS_A_WORD
            replay.run_until(now)
            if self.host.ending or (utterances and len(self.script) >= utterances):
                return
            if nights and self.view().phase is dream.Phase.DUSK and self.view().nights < nights:
                self.seat_a_guest()
            for words in self._dream() if self._game == "dream" else self._dicht():
                self.script.append(f"{now} {words}")
                self.host.submit(Action(Command.SAY, text=words))
                self.host.advance(now)

    def seat_a_guest(self) -> None:
        """In the last dreamer's place, if there has been one."""
        seen = self.view()
        if seen.diary and (leaving := seen.diary[-1].dreamer) in seen.players:
            players = tuple(next(self._guests) if name == leaving else name for name in seen.players)
            self.host.submit(Action(Command.RESEAT, players=players))
            self.host.advance(self.host.stage.real)

    def _dream(self) -> Iterator[str]:
        seen, cards = self.view(), shipped_deck("en")
        match seen.phase:
            case dream.Phase.DUSK:
                yield "ready"
            case dream.Phase.NIGHT:
                hint, other = (card.word for card in self.chance.sample(cards, 2))
                words = (
                    hint,
                    f"my guess is {seen.word}",
                    f"my guess is {other}",
                    seen.word,
                    "pass",
                    "next card",
                )
                yield self.chance.choices(words, (30, 4, 2, 1, 2, 1))[0]
            case dream.Phase.LAST_GUESS:
                yield "next card"
            case dream.Phase.STORY:
                yield "I dreamt of " + ", ".join(card.word for card in seen.cards)
                yield "the end"
            case _:
                yield "go on"

    def _dicht(self) -> Iterator[str]:
        seen = self.view()
        if seen.phase is dicht.Phase.SET_UP:
            a, b, c, d = self.chance.sample(range(2, 100), 4)
            yield f"1, {a}, {b}, 100, {c}, {d}"
        elif not seen.waiting_for:
            yield "go on"
        elif hand := self.view(seen.players[seen.waiting_for[0]]).hand:
            yield str(self.chance.choice(hand.cards).card)
        else:
            named = {*seen.table.called, *(card for shown in seen.table.shown for card in shown or ())}
            count = seen.table.hand_sizes[seen.waiting_for[0]] if seen.phase is dicht.Phase.DECLARE else 1
            yield ", ".join(map(str, self.chance.sample(sorted(set(seen.table.unseen) - named), count)))
