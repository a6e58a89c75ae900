"""Hints and guesses against the clock, and the last guess after the bell."""

import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.computers import Computers
from voice_host.games.dream.conductor.narration import call_number
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.judge import Cued, Hinted, Talked
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Phase
from voice_host.games.dream.settings import LONGEST_NIGHT
from voice_host.hearing.ear import Expect, Heard, Utterance
from voice_host.hearing.evidence import UNCLEAR
from voice_host.host.asking import Dialogue, Question, until_moved_on
from voice_host.host.clock import Timer
from voice_host.host.intents import Action, Intent, Reply, Request
from voice_host.host.sentences import SAME_BREATH
from voice_host.languages.durations import seconds_in
from voice_host.languages.phrases import Meaning, squash, words_of
from voice_host.referee.rulings import Reason, Ruling, Verdict
from voice_host.speaking.chimes import Chime

_READING_TIME = 1.0
_AFTER_CUE = 3.0
_AFTER_HESITATION = 6.0
_MORE_TIME = 30
# In words. After the host's name, anything longer is more likely a request.
_LONGEST_NAMED_GUESS = 4
# The dreamer may press the key just after starting to speak.
_BEFORE_KEY = 0.7
_WARNING = 10.0
_NO_GUESS = 40.0
# For this long, "rule broken" may still be about the card before.
_LATE_OBJECTION = 8.0
_DECLINING = ("no", "no_guess", "next_card", "pass", "dont_know", "finished", "go_on")


@dataclass(frozen=True)
class _Cue:
    """Speech that begins within these times is the guess at this card."""

    since: float
    until: float
    card: int
    # Then only a few words are the guess.
    perhaps: bool = False


class NightScene(DreamScene):
    help_line = "dream.help.night"
    can_do = "dream.can_do.night"

    def __init__(self, table: DreamTable) -> None:
        super().__init__(table)
        self.bell_at: float | None = float("-inf")
        # When each card was turned up. Those from before an undo or a restart count as long ago.
        self._shown = [float("-inf")] * (len(table.night.plays) - 1) + [self.stage.now]
        self._cue: _Cue | None = None
        self._computers = Computers(table, lambda: self.cued, lambda: self._await_hint(self.stage.now))
        self._reminded = False
        self._guess_ended = float("-inf")

    @property
    def moment(self) -> Moment:
        return Moment.LAST_GUESS if self._after_bell else Moment.NIGHT

    @property
    def cued(self) -> bool:
        return self._cue is not None

    @property
    def just_called_foul(self) -> bool:
        *earlier, showing = self.table.night.plays
        return bool(earlier and earlier[-1].foul and not showing.hints and self._card_is_new)

    def enter(self, again: bool) -> None:
        if self._after_bell:
            self._ask_for_last_guess()
            return
        if again:
            self._shown[-1] = float("-inf")
        if again and (sheet := self.table.setup.sheet):
            call_number(self.stage, sheet, self.table.state)
        self._await_guess()
        self.settings_changed()

    def settings_changed(self) -> None:
        if self._after_bell:
            return
        timers, seconds = self.stage.timers, self.table.settings.night_seconds
        self.bell_at = self.table.night_began + seconds if seconds else None
        timers.cancel("bell")
        timers.cancel("warning")
        if self.bell_at is not None:
            timers.set("bell", Timer(self.bell_at, self._ring_bell, patient=False))
            if self.bell_at - _WARNING > self.stage.now:
                warn = Timer(
                    self.bell_at - _WARNING, lambda: self.stage.sound(Chime.TEN_SECONDS), patient=False
                )
                timers.set("warning", warn)
        self._await_hint(self.stage.now)

    def moved(self) -> None:
        if len(self.table.night.plays) > len(self._shown):
            self._shown.append(self.stage.now)
            self._await_hint(self.stage.now)

    def expect(self, start: float) -> Expect:
        if self._cue_at(start):
            return self.table.judge.expect_after_cue()
        hints_count = self._in_time(start) and self._speaker
        return self.table.judge.expect(self.table.card(self._card_at(start)) if hints_count else None)

    def understands(self, heard: Heard, named: bool) -> bool:
        if self._cue and not (named or self._cue.perhaps):
            return True
        reading = self.table.judge.read(self.table.card(-1), heard, self.table.state.players)
        if isinstance(reading, Meaning):
            return reading.intent not in (DreamIntent.READY, DreamIntent.GO_ON) or not (
                named or self._after_bell
            )
        if isinstance(reading, Cued):
            return not named or len(reading.text.split()) <= _LONGEST_NAMED_GUESS
        return isinstance(reading, Hinted) and not (named or self._after_bell)

    def senses(self, named: bool) -> Mapping[str, Intent]:
        night = self.table.night
        found = corrections.senses(night) | {"hints": DreamIntent.HINTS}
        if named or any(play.hints for play in night.plays[-2:]):
            found["rule_broken"] = DreamIntent.RULE_BROKEN
        if self._after_bell:
            replies: dict[str, Intent] = {reply: reply for reply in (Reply.YES, *self.asking.replies)}
            return {**found, **dict.fromkeys(_DECLINING, DreamIntent.NEXT_CARD), **replies}
        giving_up = ["next_card", *(["go_on"] if named else []), *([] if self._speaker else ["no_guess"])]
        found |= {"pass": DreamIntent.PASS, "new_word": DreamIntent.NEW_WORD}
        return found | dict.fromkeys(giving_up, DreamIntent.NEXT_CARD)

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        # Words about a card that has already gone must not cost the next one.
        gone = self._card_at(began) < len(self._shown) - 1
        if gone and request.action.intent in (DreamIntent.NEXT_CARD, DreamIntent.NEW_WORD):
            return None
        action = request.action
        if (
            (not request.sure or action.intent is Reply.YES)
            and self._after_bell
            and self._answers_with_a_word(action.text)
        ):
            return None
        return corrections.considered(self.table.night, request)

    def hear(self, said: Utterance) -> None:
        card, reading = self._read(said)
        shown, hesitating = len(self._shown), self.cued or len(said.heard.text.split()) > 3
        # Only a script or typing can come while the host speaks: the microphone is deaf then.
        if not said.clip or not self.stage.live:
            self.stage.cut_off()
        self._close_cue()
        match reading:
            case Cued("", perhaps):
                wait = _AFTER_HESITATION if hesitating else _AFTER_CUE
                self._open_cue(_Cue(said.start, said.end + wait, card, perhaps))
            case Cued(text):
                self._guess(card, text, said)
            case Meaning(intent) if said.heard.sure or not intent.use.grave:
                if intent is not DreamIntent.NEXT_CARD or card == shown - 1:
                    self.act(Action(intent))
            case Hinted() if self._is_bare_guess(card, said.heard):
                self._guess(card, said.heard.text, said)
            case Hinted() if not self._speaker and said.heard.text == UNCLEAR:
                self.stage.aside("hearing_failed")
            case Hinted() if self._speaker and self._in_time(said.start):
                self._hint(card, reading, said)
            case Hinted() if self._speaker and self.asking.just_asked and said.heard.text != UNCLEAR:
                self.asking.begin(self._ask_if_guess(card, said))
            case Talked(call) if (
                call.verdict is Verdict.DOUBTFUL and self._speaker and self._in_time(said.start)
            ):
                self.table.play(
                    moves.GiveHint(card, said.heard.text, call.verdict, call.reason, True, self._speaker)
                )
            case Talked():
                self.stage.puzzled_by(said)
        if len(self._shown) == shown:
            self._await_hint(said.end)

    def act(self, action: Action) -> None:
        table, night, now = self.table, self.table.night, self.stage.now
        showing = len(night.plays) - 1
        its_turn = not self._after_bell and night.turn == self._speaker and action.by in (None, night.turn)
        by_dreamer = action.by is None and (self._after_bell or not self._speaker)
        match action.intent:
            case DreamIntent.GUESS if action.text:
                self._guess(showing, action.text, Utterance(now, now, Heard(action.text)))
            case DreamIntent.GUESS:
                self.stage.cut_off()
                self._open_cue(_Cue(now - _BEFORE_KEY, now + _AFTER_CUE, showing))
            case Reply() if self.asking.take(action.intent):
                pass
            case Reply.YES if self._after_bell:
                self.stage.say("dream.go_ahead")
                self._open_cue(_Cue(now, now + _AFTER_HESITATION, showing, perhaps=True))
            case intent if intent is DreamIntent.NEXT_CARD or (intent is DreamIntent.PASS and by_dreamer):
                self._close_cue()
                table.play(moves.GiveUp())
            case DreamIntent.NEW_WORD if not self._after_bell:
                self._close_cue()
                self.stage.say("dream.new_word")
                table.play(moves.SetAside())
            case DreamIntent.MORE_TIME if self.bell_at is not None and not self._after_bell:
                self._add_time(seconds_in(action.text, self.stage.language.code) or _MORE_TIME)
            case DreamIntent.BELL if not self._after_bell:
                self.bell_at = now
                self._ring_bell()
            case DreamIntent.PASS if its_turn:
                table.play(moves.Pass())
            case DreamIntent.HINT if its_turn and action.text.strip():
                self._typed_hint(showing, action.text.strip())
            case DreamIntent.RULE_BROKEN:
                corrections.call_foul(table, action, self._card_is_new)
            case DreamIntent.WAS_FINE | DreamIntent.WAS_GUESS | DreamIntent.WAS_PLAYER:
                corrections.correct(table, action)
            case _:
                return
        self._await_hint(now)

    @property
    def _after_bell(self) -> bool:
        return self.table.state.phase is not Phase.NIGHT

    @property
    def _card_is_new(self) -> bool:
        return self.stage.now - self._shown[-1] < _LATE_OBJECTION

    @property
    def _speaker(self) -> str | None:
        """Whose a spoken hint is taken to be: the person who is due soonest."""
        state, night = self.table.state, self.table.night
        due = (night.turn, *state.circle_from(night.turn))
        return next((name for name in due if name != night.dreamer and name not in state.computers), None)

    def _read(self, said: Utterance) -> tuple[int, Meaning[DreamIntent] | Cued | Hinted | Talked]:
        """The card that it was about, and what it amounts to."""
        table, cue, heard = self.table, self._cue_at(said.start), said.heard
        if cue and not cue.perhaps:
            return cue.card, table.judge.read_after_cue(heard)
        card = cue.card if cue else self._card_at(said.start)
        reading = table.judge.read(table.card(card), heard, table.state.players, typed=not said.clip)
        if cue and table.book.hesitates(heard.text) and heard.text != UNCLEAR:
            return card, Cued("", perhaps=True)
        asked = self.asking.just_asked and said.heard.text != UNCLEAR
        is_answer = isinstance(reading, Hinted | Talked) and asked and self._answers_with_a_word(heard.text)
        return card, Cued(heard.text) if is_answer or (cue and isinstance(reading, Hinted)) else reading

    def _answers_with_a_word(self, text: str) -> bool:
        """Asked for a last guess, "yes! Tiger!" is one, though it would be a hint before the bell."""
        book, judge = self.table.book, self.table.judge
        content = book.content(text)
        exclaimed = (
            len(content) == 1 and book.is_filler(words_of(text)[0]) and judge.referee.is_thing(content[0])
        )
        return bool(exclaimed) or judge.may_be_a_guess(text)

    def _add_time(self, seconds: int) -> None:
        seconds = min(seconds, LONGEST_NIGHT)
        self.table.night_began += seconds
        self.settings_changed()
        self.stage.say("dream.more_time", seconds=seconds)

    def _await_guess(self) -> None:
        self.stage.timers.set("no guess", Timer(self.stage.now + _NO_GUESS, self._remind_of_cue))

    def _remind_of_cue(self) -> None:
        """Once a night, and never over somebody's words."""
        if self.stage.someone_speaks or self.cued:
            self.stage.timers.set("no guess", Timer(self.stage.now + 1, self._remind_of_cue))
        elif not self._reminded and not self._after_bell:
            self._reminded = True
            self.stage.say("dream.cue" if self._speaker else "dream.cue_alone")

    def _in_time(self, start: float) -> bool:
        return self.bell_at is None or start < self.bell_at

    def _card_at(self, start: float) -> int:
        return max(0, bisect.bisect_right(self._shown, start) - 1)

    def _cue_at(self, start: float) -> _Cue | None:
        return self._cue if self._cue and self._cue.since <= start <= self._cue.until else None

    def _open_cue(self, cue: _Cue) -> None:
        self._cue = cue
        self.stage.timers.set("cue", Timer(cue.until, self._close_cue))

    def _close_cue(self) -> None:
        self._cue = None
        self.stage.timers.cancel("cue")

    def _is_bare_guess(self, card: int, heard: Heard) -> bool:
        if not self._speaker:
            # Only the dreamer is here to have said it, though they may be saying a hint back.
            hints = self.table.night.plays[card].hints
            return heard.text != UNCLEAR and not any(
                squash(hint.text) in map(squash, [heard.text, *heard.text.split()]) for hint in hints
            )
        if not self.table.settings.bare_word_is_guess:
            return False
        call = self.table.judge.guess(self.table.card(card), heard)
        return call.verdict is Verdict.RIGHT and call.reason is not Reason.MEANING

    def _guess(self, card: int, text: str, said: Utterance) -> None:
        play = self.table.night.plays[card]
        # The tail of a guess, as in "is it a tiger, by any chance?", must not cost the next card.
        tail = said.clip and said.start - self._guess_ended < SAME_BREATH
        if not play.guess and not play.given_up and not tail:
            self._guess_ended = said.end
            self._await_guess()
            self.table.play(moves.MakeGuess(card, text))
            self.table.judge_guess(card, said.clip)

    def _hint(self, card: int, hinted: Hinted, said: Utterance) -> None:
        call, half_heard = hinted.call, not said.heard.sure
        if call.verdict is Verdict.FOUL and said.start < self._shown[card] + _READING_TIME:
            call = Ruling(Verdict.DOUBTFUL, Reason.TOO_EARLY)
        if said.clip:
            self.table.hint_clips[card, hinted.text] = said.clip
        self.table.play(
            moves.GiveHint(card, hinted.text, call.verdict, call.reason, False, self._speaker, half_heard)
        )

    def _typed_hint(self, card: int, text: str) -> None:
        """The host says it for a player who cannot. A foul is called without being spoken."""
        reading = self.table.judge.read(self.table.card(card), Heard(text))
        if isinstance(reading, Hinted):
            player = self.table.night.turn
            self.table.play(moves.GiveHint(card, text, reading.call.verdict, reading.call.reason))
            if reading.call.verdict is not Verdict.FOUL:
                self.stage.say("dream.typed_hint", name=player, hint=text)
        elif reading == Meaning(DreamIntent.PASS):
            self.table.play(moves.Pass())

    def _await_hint(self, since: float) -> None:
        """Any speech breaks the silence, and the turn's seconds start again."""
        if self._after_bell:
            return
        if self.table.night.turn in self.table.state.computers:
            self._computers.await_turn(since)
            return
        seconds = self.table.turn_seconds(self.table.night.turn)
        if not seconds:
            self.stage.timers.cancel("turn")
            return

        def skip() -> None:
            self.table.play(moves.Pass(silent=True))
            self._await_hint(since + seconds)

        # With no bell to end it, a silent night would pass turns for ever.
        self.stage.timers.set("turn", Timer(since + seconds, skip, reminder=self.bell_at is None))

    def _ring_bell(self) -> None:
        for timer in ("turn", "bell", "warning", "no guess"):
            self.stage.timers.cancel(timer)
        self.table.play(moves.RingBell())
        self.stage.sound(Chime.BELL)
        self.stage.timers.set("last guess", Timer(self.bell_at or 0.0, self._ask_for_last_guess))

    def _ask_for_last_guess(self) -> None:
        if self._cue:
            self.stage.timers.set("last guess", Timer(self._cue.until + 0.01, self._ask_for_last_guess))
            return
        self.asking.begin(until_moved_on(Question("dream.last_guess", reminder="dream.ask_last_guess")))

    def _ask_if_guess(self, card: int, said: Utterance) -> Dialogue[None]:
        """A bare word after the bell may also be a hint that came too late."""
        answer = yield Question("dream.is_that_guess", answers=tuple(Reply))
        if answer.intent is Reply.YES:
            self._guess(card, said.heard.text, said)
        else:
            self._ask_for_last_guess()
