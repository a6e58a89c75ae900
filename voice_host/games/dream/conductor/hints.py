"""Taking hints, and keeping the turns going round."""

from voice_host.games.dream.conductor.by_ear import lone_hint_giver
from voice_host.games.dream.conductor.computers import Computers
from voice_host.games.dream.conductor.cues import Cues
from voice_host.games.dream.conductor.dreaming import Dreaming
from voice_host.games.dream.conductor.speakers import Side
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.judge import Hinted, Talked
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Certainty, Phase
from voice_host.hearing.ear import Clip, Heard, Utterance
from voice_host.host.clock import Timer
from voice_host.host.overheard import TakenAs
from voice_host.referee.rulings import Reason, Ruling, Verdict
from voice_host.speaking.chimes import Chime

_MORE_LIKELY_THAN_NOT = 0.5
# A dreaming computer that is sure enough has spoken by then.
_BEFORE_PROMPT = 0.4


class Hints:
    def __init__(self, table: DreamTable, cues: Cues, dreaming: Dreaming | None) -> None:
        self._table = table
        self._dreaming = dreaming
        self._stage = table.stage
        self._speakers = table.speakers
        self._computers = Computers(
            table,
            lambda: cues.open or bool(dreaming and dreaming.speaking),
            lambda: self.await_next(self._stage.now),
        )
        # The card and the number of its hints, when the only person was last told that it is their turn.
        self._prompted = (-1, -1)

    def take(self, card: int, hinted: Hinted, said: Utterance, too_early: bool) -> None:
        """In a voice that may be the dreamer's it is at most doubtful, and so makes no sound."""
        table, whose = self._table, said.whose
        name, certainty = self._speakers.hint_giver(whose)
        assert name
        unsure, call = certainty is Certainty.MAYBE_DREAMER, hinted.call
        if unsure:
            call = table.judge.hint(table.card(card), said.heard)
        if call.verdict is Verdict.FOUL and (too_early or unsure):
            call = Ruling(Verdict.DOUBTFUL, Reason.TOO_EARLY if too_early else call.reason)
        keeps_turn = self._speakers.dreamers_chance(whose) > _MORE_LIKELY_THAN_NOT
        self._stage.overheard.taken_as(TakenAs.HINT, name if whose.chances and not keeps_turn else None)
        table.hints_heard[card, hinted.text] = said
        if self._dreaming and said.clip and not (said.heard.sure and call.verdict is Verdict.LEGAL):
            self._dreaming.listen_again(card, hinted.text, said.clip)
        due, half_heard = self._speakers.due_chances(), not said.heard.sure
        table.play(
            moves.GiveHint(
                card, hinted.text, call.verdict, call.reason, False, name, half_heard, certainty, keeps_turn
            )
        )
        self._speakers.hinted(whose, name, due)
        if unsure and said.clip:
            self._listen_again(card, said.clip)

    def take_talk(self, card: int, talked: Talked, said: Utterance) -> bool:
        """Whether a hint-giver's talk held the card's word."""
        name, certainty = self._speakers.hint_giver(said.whose)
        call, theirs = talked.call, self._speakers.side(said.whose) in (Side.UNKNOWN, Side.HINT_GIVER)
        if held := call.verdict is Verdict.DOUBTFUL and theirs and name is not None:
            text = said.heard.text
            self._table.play(
                moves.GiveHint(card, text, call.verdict, call.reason, True, name, False, certainty)
            )
        return held

    def say_for_player(self, card: int, text: str) -> None:
        """The host says a typed hint for a player who cannot. A foul is called without being spoken."""
        table = self._table
        if table.book.menu([DreamIntent.PASS]).match(text):
            table.play(moves.Pass())
            return
        # It came through the box for hints, so it is one, even if it is also a phrase of the game.
        player, call = table.night.turn, table.judge.referee.hint(table.card(card), text)
        if isinstance(reading := table.judge.read(table.card(card), Heard(text)), Hinted):
            call = reading.call
        table.play(moves.GiveHint(card, text, call.verdict, call.reason))
        if call.verdict is not Verdict.FOUL:
            self._stage.say("dream.typed_hint", name=player, hint=text)

    def await_next(self, since: float) -> None:
        """Any speech breaks the silence, and the turn's seconds start again."""
        table = self._table
        if table.state.phase is not Phase.NIGHT:
            return
        if table.night.turn in table.state.computers:
            self._computers.await_turn(since)
            return
        if lone_hint_giver(table.state):
            self._stage.timers.set("your turn", Timer(self._stage.now + _BEFORE_PROMPT, self._prompt))
        seconds = table.turn_seconds(table.night.turn)
        if not seconds:
            self._stage.timers.cancel("turn")
            return

        def skip() -> None:
            table.play(moves.Pass(silent=True))
            self.await_next(since + seconds)

        # With no bell to end it, a silent night would pass turns for ever.
        self._stage.timers.set(
            "turn", Timer(since + seconds, skip, reminder=not table.settings.night_seconds)
        )

    def _prompt(self) -> None:
        """Someone who plays by ear cannot see whose turn it is."""
        table = self._table
        occasion = len(table.night.plays), len(table.night.plays[-1].hints)
        due = table.state.phase is Phase.NIGHT and table.night.turn == lone_hint_giver(table.state)
        if due and occasion != self._prompted and not (self._dreaming and self._dreaming.speaking):
            self._prompted = occasion
            self._stage.sound(Chime.WAKE)

    def _listen_again(self, card: int, clip: Clip) -> None:
        """The quick pass was not told the card. This one is, and takes the same time for any."""
        table, word = self._table, self._table.card(card)
        hint = table.night.plays[card].hints[-1]

        def settle(heard: Heard | None) -> None:
            night = table.state.tonight
            hints = night.plays[card].hints if night and card < len(night.plays) else ()
            at = next((at for at, each in enumerate(hints) if each is hint), None)
            if heard and heard.sure and at is not None and hint.verdict is Verdict.LEGAL:
                call = table.judge.hint(word, heard)
                if call.verdict is Verdict.FOUL:
                    table.hints_heard[card, heard.text] = table.hints_heard[card, hint.text]
                    table.play(moves.DoubtHint(card, at, heard.text, call.reason))

        expect = table.judge.expect_guess(word)
        self._stage.hearing.slowly(lambda ear: ear.hear_carefully(clip, expect), settle)
