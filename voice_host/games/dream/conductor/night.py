"""Hints and guesses against the clock, and the last guess after the bell."""

import bisect
from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.cards import Card
from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.bare_words import Bare, BareWords
from voice_host.games.dream.conductor.bell import Bell
from voice_host.games.dream.conductor.cues import Cue, Cues
from voice_host.games.dream.conductor.dreaming import Dreaming
from voice_host.games.dream.conductor.guesses import Guesses
from voice_host.games.dream.conductor.hints import Hints
from voice_host.games.dream.conductor.narration import name_the_word
from voice_host.games.dream.conductor.speakers import Side
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.judge import Cued, Hinted, Talked
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Certainty, Phase
from voice_host.hearing.ear import Expect, Heard, Utterance, Voiceprint, Whose
from voice_host.host.asking import Dialogue, Question
from voice_host.host.clock import Timer
from voice_host.host.intents import Action, Intent, Reply, Request
from voice_host.host.overheard import TakenAs
from voice_host.languages.durations import seconds_in
from voice_host.languages.phrases import Meaning, words_of
from voice_host.languages.text import UNCLEAR

_READING_TIME = 1.0
_AFTER_CUE = 3.0
_AFTER_HESITATION = 6.0
_MORE_TIME = 30
# In words. After the host's name, anything longer is more likely a request.
_LONGEST_NAMED_GUESS = 4
# The dreamer may press the key just after starting to speak.
_BEFORE_KEY = 0.7
_ONE_WORD = 0.85
# For this long, "rule broken" may still be about the card before.
_LATE_OBJECTION = 8.0
_BY_VOICE = (Certainty.LIKELY, Certainty.SURE)
_DECLINING = ("no", "no_guess", "next_card", "pass", "dont_know", "finished", "go_on")


class NightScene(DreamScene):
    help_line = "dream.help.night"
    can_do = "dream.can_do.night"
    _dreaming: Dreaming | None = None

    def __init__(self, table: DreamTable) -> None:
        super().__init__(table)
        # When each card was turned up. Those from before an undo or a restart count as long ago.
        self._shown = [float("-inf")] * (len(table.night.plays) - 1) + [self.stage.now]
        self._speakers = table.speakers
        self._cues = Cues(self.stage.timers)
        self._hints = Hints(table, self._cues, self._dreaming)
        self._bare_words = BareWords(table)
        self._guesses = Guesses(table, self._cues, self._bare_words)
        self.bell = Bell(table, self._cues)

    @property
    def moment(self) -> Moment:
        return Moment.LAST_GUESS if self._after_bell else Moment.NIGHT

    @property
    def cued(self) -> bool:
        return self._cues.open

    @property
    def just_called_foul(self) -> bool:
        *earlier, showing = self.table.night.plays
        return bool(earlier and earlier[-1].foul and not showing.hints and self._card_is_new)

    def enter(self, again: bool) -> None:
        if self._after_bell:
            self.bell.ask_for_last_guess()
            return
        if again:
            self._shown[-1] = float("-inf")
            name_the_word(self.stage, self.table.setup, self.table.state)
        self._guesses.await_next()
        self.settings_changed()

    def settings_changed(self) -> None:
        if not self._after_bell:
            self.bell.set()
            self._hints.await_next(self.stage.now)

    def moved(self) -> None:
        if len(self.table.night.plays) > len(self._shown):
            self._shown.append(self.stage.now)
            self._hints.await_next(self.stage.now)
            if self.just_called_foul:
                # Only so that the screens are drawn again, with their button for another foul.
                later = Timer(self.stage.now + _LATE_OBJECTION, lambda: None, patient=False, reminder=True)
                self.stage.timers.set("objection", later)

    def whose(self, start: float, voiceprint: Voiceprint) -> Whose:
        return self._speakers.whose(voiceprint, cued=self._after_bell or self._cues.at(start) is not None)

    def expect(self, start: float, whose: Whose) -> Expect:
        if self._cue_for(start, whose):
            return self.table.judge.expect_after_cue()
        hints_count = self.bell.is_after(start) and self._speaker
        return self.table.judge.expect(self._card_for(self._card_at(start), whose) if hints_count else None)

    def understands(self, heard: Heard, named: bool) -> bool:
        if (cue := self._cues.latest) and not (named or cue.perhaps):
            return True
        reading = self.table.judge.read(None, heard, self.table.state.players)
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
        return corrections.considered(self.table, request)

    def hear(self, said: Utterance) -> None:
        card, reading = self._read(said)
        shown, hesitating = len(self._shown), self.cued or len(said.heard.text.split()) > 3
        cue, overheard = self._cues.at(said.start), self.stage.overheard
        cued = bool(self._cue_for(said.start, said.whose))
        # Only a script or typing can come while the host speaks: the microphone is deaf then.
        if not said.clip or not self.stage.live:
            self.stage.cut_off()
        self._cues.close()
        if cue and not cued:
            # Another player has spoken in between, and the dreamer still has the floor.
            self._cues.begin(replace(cue, until=max(cue.until, said.end + _AFTER_CUE)))
        match reading:
            case Cued("", perhaps):
                wait = _AFTER_HESITATION if hesitating else _AFTER_CUE
                any_voice = self._speakers.surely_another(said.whose) or bool(cue and cue.any_voice)
                self._cues.begin(Cue(said.start, said.end + wait, card, perhaps, any_voice))
            case Cued(text):
                self._guesses.take(card, text, said, cued=True)
            case Meaning(DreamIntent.PASS) if self._bare_words.tried_before(card, DreamIntent.PASS, said):
                self.act(Action(DreamIntent.NEXT_CARD))
            case Meaning(intent) if said.heard.sure or not intent.use.grave:
                if intent is DreamIntent.PASS:
                    self._bare_words.tried(card, intent, said)
                gives_up = intent is DreamIntent.NEXT_CARD or (
                    intent is DreamIntent.PASS and self._is_dreamer
                )
                if not gives_up or card == shown - 1:
                    self.act(Action(intent))
            case Hinted():
                self._bare_word(card, reading, said)
            case Talked():
                overheard.taken_as(TakenAs.TALK, said.whose.sure)
                if not (self.bell.is_after(said.start) and self._hints.take_talk(card, reading, said)):
                    self.stage.puzzled_by(said)
        if len(self._shown) == shown:
            self._hints.await_next(said.end)

    def act(self, action: Action) -> None:
        table, night, now = self.table, self.table.night, self.stage.now
        showing = len(night.plays) - 1
        its_turn = not self._after_bell and night.turn == self._speaker and action.by in (None, night.turn)
        by_dreamer = action.by is None and (self._after_bell or not self._speaker or self._is_dreamer)
        passer, certainty = self._speakers.hint_giver(self.stage.overheard.whose)
        match action.intent:
            case DreamIntent.GUESS if action.text:
                self._guesses.take(showing, action.text, Utterance(now, now, Heard(action.text)), cued=True)
            case DreamIntent.GUESS:
                self.stage.cut_off()
                self._cues.begin(Cue(now - _BEFORE_KEY, now + _AFTER_CUE, showing, any_voice=True))
            case Reply() if self.asking.take(action.intent):
                pass
            case Reply.YES if self._after_bell:
                self.stage.say("dream.go_ahead")
                self._cues.begin(Cue(now, now + _AFTER_HESITATION, showing, perhaps=True))
            case intent if intent is DreamIntent.NEXT_CARD or (intent is DreamIntent.PASS and by_dreamer):
                self._cues.close()
                table.play(moves.GiveUp())
            case DreamIntent.NEW_WORD if not self._after_bell:
                self._cues.close()
                self.stage.say("dream.new_word")
                table.play(moves.SetAside())
            case DreamIntent.MORE_TIME if self.bell.at is not None and not self._after_bell:
                self.bell.put_off(seconds_in(action.text, self.stage.language.code) or _MORE_TIME)
            case DreamIntent.BELL if not self._after_bell:
                self.bell.ring_now()
            case DreamIntent.PASS if its_turn:
                table.play(moves.Pass(player=passer if certainty in _BY_VOICE else None))
            case DreamIntent.HINT if its_turn and action.text.strip():
                self._hints.say_for_player(showing, action.text.strip())
            case DreamIntent.RULE_BROKEN:
                corrections.call_foul(table, action, self._card_is_new)
            case DreamIntent.WAS_FINE | DreamIntent.WAS_GUESS | DreamIntent.WAS_HINT | DreamIntent.WAS_PLAYER:
                corrections.correct(table, action)
            case _:
                return
        self._hints.await_next(now)

    @property
    def _after_bell(self) -> bool:
        return self.table.state.phase is not Phase.NIGHT

    @property
    def _card_is_new(self) -> bool:
        return self.stage.now - self._shown[-1] < _LATE_OBJECTION

    @property
    def _speaker(self) -> str | None:
        return self._speakers.due

    @property
    def _is_dreamer(self) -> bool:
        """Whether the words in hand are surely theirs."""
        return self._speakers.side(self.stage.overheard.whose) is Side.DREAMER

    def _card_for(self, card: int, whose: Whose) -> Card | None:
        """Words that may be the dreamer's are heard and read without it, unless a setting says so."""
        side, any_voice = self._speakers.side(whose), self.table.settings.bare_word_is_guess
        return self.table.card(card) if any_voice or side in (Side.UNKNOWN, Side.HINT_GIVER) else None

    def _cue_for(self, start: float, whose: Whose) -> Cue | None:
        cue = self._cues.at(start)
        return cue if cue and (cue.any_voice or not self._speakers.surely_another(whose)) else None

    def _read(self, said: Utterance) -> tuple[int, Meaning[DreamIntent] | Cued | Hinted | Talked]:
        """The card that it was about, and what it amounts to."""
        table, cue, heard = self.table, self._cue_for(said.start, said.whose), said.heard
        if cue and not cue.perhaps:
            return cue.card, table.judge.read_after_cue(heard)
        card = cue.card if cue else self._card_at(said.start)
        by_another = not cue and self._speakers.surely_another(said.whose, plainly=True)
        reading = table.judge.read(
            self._card_for(card, said.whose),
            heard,
            table.state.players,
            typed=not said.clip and self._speakers.side(said.whose) is not Side.DREAMER,
            by_another=by_another,
            brief=self._is_brief(said),
        )
        if cue and table.book.hesitates(heard.text) and heard.text != UNCLEAR:
            return card, Cued("", perhaps=True)
        asked = self.asking.just_asked and said.heard.text != UNCLEAR and not by_another
        is_answer = isinstance(reading, Hinted | Talked) and asked and self._answers_with_a_word(heard.text)
        return card, Cued(heard.text) if is_answer or (cue and isinstance(reading, Hinted)) else reading

    @staticmethod
    def _is_brief(said: Utterance) -> bool:
        return bool(said.clip) and said.end - said.start <= _ONE_WORD

    def _answers_with_a_word(self, text: str) -> bool:
        """Asked for a last guess, "yes! Tiger!" is one, though it would be a hint before the bell."""
        book, judge = self.table.book, self.table.judge
        content = book.content(text)
        exclaimed = (
            len(content) == 1 and book.is_filler(words_of(text)[0]) and judge.referee.is_thing(content[0])
        )
        return bool(exclaimed) or judge.may_be_a_guess(text)

    def _card_at(self, start: float) -> int:
        return max(0, bisect.bisect_right(self._shown, start) - 1)

    def _bare_word(self, card: int, hinted: Hinted, said: Utterance) -> None:
        text, words = hinted.text, self._bare_words
        match words.read(card, text, said):
            case Bare.GUESS:
                self._guesses.take(card, words.without_hints(card, said.heard.text), said, cued=False)
            case Bare.SECOND_TRY:
                self._guesses.take(
                    card, text, said, cued=False, first_try=words.tried_before(card, text, said)
                )
            case Bare.HINT if self.bell.is_after(said.start):
                words.tried(card, text, said)
                self._hints.take(card, hinted, said, said.start < self._shown[card] + _READING_TIME)
            case Bare.HINT if self.asking.just_asked and text != UNCLEAR:
                if not self._speakers.surely_another(said.whose):
                    self.asking.begin(self._ask_if_guess(card, said))
            case Bare.THINKING_ALOUD if not self._speaker and text == UNCLEAR:
                self.stage.aside("hearing_failed")
        self.stage.overheard.taken_as(TakenAs.TALK, said.whose.sure)

    def _ask_if_guess(self, card: int, said: Utterance) -> Dialogue[None]:
        """A bare word after the bell may also be a hint that came too late."""
        answer = yield Question("dream.is_that_guess", answers=tuple(Reply))
        if answer.intent is Reply.YES:
            self._guesses.take(card, said.heard.text, said, cued=True)
        else:
            self.bell.ask_for_last_guess()
