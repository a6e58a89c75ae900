"""What the room hears of each event, and what the transcript keeps."""

from typing import assert_never

from voice_host.games.dicht.rules import events, moves
from voice_host.games.dicht.rules.cards import FreeSpace
from voice_host.games.dicht.rules.events import Fate, TurnPlayed
from voice_host.games.dicht.rules.state import Phase, State
from voice_host.host.clock import Timer
from voice_host.host.narrator import Line
from voice_host.host.scores import read_scores
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.speaking.chimes import Chime

# How long a called turn is kept out of the transcript, in case it is put right. A file's transcript is read
# only afterwards, so there it can wait much longer.
_HELD_LIVE, _HELD_FROM_FILE = 3.0, 60.0
_HELD = "turn_unrecorded"
# After so many turns, a table with real cards knows what to do with them.
_TURNS_TO_LEARN = 3


class Narration:
    def __init__(self, stage: Stage, journal: Journal) -> None:
        self._stage = stage
        self._journal = journal
        self._unrecorded: TurnPlayed | None = None

    def take_up(self, state: State) -> None:
        """After a restart, record the turn that the last run had no time to."""
        if self._journal.notes.get(_HELD) and state.table and state.table.turns:
            self._hold(state.table.turns[-1])

    def before(self, state: State, move: moves.Move) -> None:
        if isinstance(move, moves.Reveal) and state.cards is moves.Cards.REAL:
            self._journal.note(_HELD, True)
        elif not isinstance(move, moves.TellChillies):
            self.record_turn()

    def record_turn(self) -> None:
        if turn := self._unrecorded:
            self._stage.record(
                {
                    "kind": "turn",
                    "ring": list(turn.ring),
                    "target": turn.target,
                    "played": {play.player: play.card for play in turn.plays},
                    "winner": turn.winner.player,
                    "drew": {play.player: play.drew for play in turn.plays},
                }
            )
            self.forget_turn()
            self._journal.write()

    def forget_turn(self) -> None:
        self._unrecorded = None
        self._stage.timers.cancel("record")
        if self._journal.notes.get(_HELD):
            self._journal.note(_HELD, False)

    def tell(self, state: State, event: events.Event) -> None:
        stage, dealt = self._stage, state.cards is moves.Cards.DEALT
        match event:
            case events.CycleBegan(_, ring):
                if dealt:
                    say_cycle(stage, state)
                stage.say("dicht.ring", cards=listed(ring))
            case events.TurnBegan(turn, target, free):
                stage.vary(turn - 1)
                say_target(stage, target, free, is_brisk(stage, state))
            case events.TurnPlayed():
                self._hold(event)
                if dealt:
                    self.record_turn()
                    say_cards(stage, {play.player: play.card for play in event.plays})
                teach = not dealt and not state.scored and state.table and len(state.table.turns) == 1
                if is_brisk(stage, state):
                    _say_outcome_briskly(stage, event)
                else:
                    say_outcome(stage, event, teach=bool(teach))
            case events.CycleEnded(empty_handed, deck_ran_out):
                stage.sound(Chime.BELL)
                names = [state.players[seat] for seat in empty_handed]
                why = "hand_empty" if names else "deck_empty" if deck_ran_out else "cut_short"
                stage.say(f"dicht.{why}", names=names)
            case events.HandDeclared(seat, cards):
                key = "dicht.holds" if cards else "dicht.holds_none"
                stage.say(key, name=state.players[seat], cards=listed(cards))
            case events.CycleScored():
                self._score(state, event)
            case events.CycleAdded():
                stage.say("dicht.cycle_added")
            case events.Picked() | events.Called() | events.ChilliesLearnt() | events.GameEnded():
                pass
            case _:
                assert_never(event)

    def _hold(self, turn: TurnPlayed) -> None:
        self._unrecorded = turn
        wait = _HELD_LIVE if self._stage.counts_down else _HELD_FROM_FILE
        self._stage.timers.set("record", Timer(self._stage.now + wait, self.record_turn))

    def _score(self, state: State, scored: events.CycleScored) -> None:
        self._stage.record(
            {
                "kind": "cycle",
                "hands": {tally.player: list(tally.hand) for tally in scored.tallies},
                "points": {tally.player: tally.points for tally in scored.tallies},
            }
        )
        for tally in scored.tallies:
            self._stage.say(
                "dicht.tally", name=tally.player, gained=tally.gained, lost=tally.lost, points=tally.points
            )
        if len(state.scored) > 1 and state.phase is not Phase.OVER:
            read_scores(self._stage, standings(state))


def standings(state: State) -> dict[str, int]:
    return dict(zip(state.players, state.totals, strict=True))


def listed(cards: tuple[int, ...] | list[int]) -> str:
    return ", ".join(map(str, cards))


def say_cycle(stage: Stage, state: State) -> None:
    stage.say("dicht.last_cycle" if state.cycle == state.cycles > 1 else "dicht.cycle", cycle=state.cycle)


def is_brisk(stage: Stage, state: State, turns_ahead: int = 0) -> bool:
    """Whether a turn is told in as few words as will do. With real cards, the table can see the rest."""
    if state.cards is moves.Cards.DEALT or stage.asked_to_be_brief is not None:
        return bool(stage.asked_to_be_brief)
    turns = turns_ahead + (len(state.table.turns) if state.table else 0)
    return stage.brief or bool(state.scored) or turns > _TURNS_TO_LEARN


def say_target(stage: Stage, target: int, free: FreeSpace, briskly: bool = False) -> None:
    key = "dicht.brisk.target" if briskly else "dicht.target"
    stage.say(
        key if free.high - free.low > 1 else "dicht.target_no_space",
        target=target,
        low=free.low,
        high=free.high,
    )


def say_cards(stage: Stage, played: dict[str, int]) -> None:
    stage.speak(
        Line(" ".join(stage.wording("dicht.played", name=n, card=card) for n, card in played.items()))
    )


def say_outcome(stage: Stage, turn: TurnPlayed, teach: bool = False) -> None:
    winner = turn.winner
    key = "dicht.takes_first" if teach else "dicht.takes"
    stage.say(key, name=winner.player, target=turn.target, card=winner.card)
    for fate in (Fate.ONTO_DECK, Fate.DISCARDED):
        if names := [play.player for play in turn.plays if play.fate is fate]:
            stage.say(f"dicht.{fate}", names=names)
    if teach and turn.misses:
        stage.say("dicht.missed_first")
    say_draws(stage, turn)


def _say_outcome_briskly(stage: Stage, turn: TurnPlayed) -> None:
    stage.say("dicht.brisk.takes", name=turn.winner.player)
    if drawing := [play for play in turn.misses if play.drew]:
        keys = ["dicht.brisk.draws", *["dicht.brisk.draws_too"] * len(drawing)]
        each = (
            stage.wording(key, name=play.player, count=play.drew)
            for key, play in zip(keys, drawing, strict=False)
        )
        stage.say("dicht.brisk.all_draws", draws=", ".join(each))


def say_draws(stage: Stage, turn: TurnPlayed) -> None:
    draws = (
        stage.wording("dicht.draws" if play.drew else "dicht.draws_none", name=play.player, count=play.drew)
        for play in turn.misses
    )
    if text := " ".join(draws):
        stage.speak(Line(text))
