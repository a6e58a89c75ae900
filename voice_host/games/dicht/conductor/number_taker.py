"""From an utterance to the scene that it is for, asking back when a number was not heard well."""

from dataclasses import replace

from voice_host.games.dicht.conductor import weighing
from voice_host.games.dicht.conductor.calling import Calling
from voice_host.games.dicht.conductor.calls import CalledNumbers, CallReader
from voice_host.games.dicht.conductor.chillies import Chillies
from voice_host.games.dicht.conductor.flow import Flow
from voice_host.games.dicht.conductor.hands import Hands
from voice_host.games.dicht.conductor.picking import Picking
from voice_host.games.dicht.conductor.ring import Ring
from voice_host.games.dicht.conductor.scene import CannotBe, DichtScene
from voice_host.games.dicht.conductor.table import DichtTable, last_told
from voice_host.games.dicht.conductor.weighing import Weighed
from voice_host.games.dicht.rules import moves
from voice_host.games.dicht.rules.cards import CARDS, CHILLI_COUNTS
from voice_host.games.dicht.rules.state import Phase
from voice_host.hearing.ear import Utterance
from voice_host.host.asking import Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.languages.numbers import confusable

# The voice detector cuts at a pause, so "no, sixty-four" and even "sixty ... four" may come in two parts.
_AFTER_NO, _AFTER_TYPED_NO, _AFTER_TENS = 1.5, 5.0, 0.45
_ONCE_MORE = Question("dicht.once_more", patience=10.0, outlasts_input=False)
_LONGER_FORM = replace(_ONCE_MORE, line="dicht.longer_form")

_SCENE_OF: dict[type, type[DichtScene]] = {
    moves.LayRing: Ring,
    moves.Call: Calling,
    moves.Pick: Picking,
    moves.Declare: Hands,
    moves.TellChillies: Chillies,
}


class NumberTaker:
    def __init__(self, table: DichtTable, flow: Flow) -> None:
        self.reader = CallReader(table.stage.language)
        self._doubt: CalledNumbers | None = None
        self._table = table
        self._stage = table.stage
        self._flow = flow
        # The last number was not taken, so the next stands in for it, whether or not it opens with "no".
        self._not_taken: CalledNumbers | None = None
        self._likely = False
        self._corrects_until = float("-inf")
        # The last number heard alone, and when it ended.
        self._last = (0, float("-inf"))
        self._called_by: dict[int, int] = {}

    @property
    def doubt(self) -> CalledNumbers | None:
        """What the host is asking back about."""
        return self._doubt if self._stage.asking.takes(Reply.YES) else None

    def forget(self) -> None:
        self._doubt = self._not_taken = None

    def read(self, text: str, *, typed: bool) -> CalledNumbers | None:
        counting = isinstance(self._flow.scene, Chillies)
        return self.reader.read(text, self._table.state.players, typed=typed, counting=counting)

    def hear(self, said: Utterance, typed_at: int | None = None) -> None:
        heard, clip = said.heard, said.clip
        if not clip and (number := self.reader.too_large(heard.text, self._table.state.players)):
            self._refuse(CannotBe("dicht.no_such_card", card=number))
            return
        call = self.read(heard.text, typed=clip is None)
        if heard.sure and self.reader.is_everyday_word(heard.text, typed=False):
            return
        if call and said.start <= self._corrects_until:
            call = replace(call, corrects=True)
        self._corrects_until = float("-inf")
        call = call and (self._in_voice(call, said) if typed_at is None else self._from_phone(call, typed_at))
        if clip and self._table.dealt and self._table.alone is None and not self._aloud_on_purpose(call):
            return
        written = weighing.lone_number(call, clip) if call and clip else None
        half_heard_pick = not heard.sure and self._picks(said)
        if call and not written and not half_heard_pick and not (clip and weighing.too_brief_for(call, clip)):
            self._presume(call)
            self._take(call, by_ear=clip is not None)
            return
        if call and written:
            call = call.of(written)
        language, possible = self._stage.language, self._possible(call)
        taught = language.phrases.phrases["playing"] if self._table.dealt else ()
        if (
            clip
            and possible
            and (call or self._picks(said) or weighing.might_be_a_number(heard, clip, language))
        ):
            self._stage.hearing.quickly(
                lambda ear: weighing.weigh(ear, clip, heard, written, possible, language.code, taught),
                lambda weighed: self._weighed(said, call, weighed),
            )

    def _in_voice(self, call: CalledNumbers, said: Utterance) -> CalledNumbers:
        """With real cards. A bare correction is about what that player called last, whoever spoke since."""
        name, state = said.whose.sure, self._table.state
        if self._table.dealt or name not in state.players:
            return call
        return self._by(call, state.players.index(name))

    def _from_phone(self, call: CalledNumbers, seat: int) -> CalledNumbers:
        """One card, or a hand, is that player's own unless they name another."""
        scene, call = self._flow.scene, self._by(call, seat)
        own = isinstance(scene, Hands) or (isinstance(scene, Calling) and len(call.best) == 1)
        if not own or call.seats or call.wrong is not None or call.counts:
            return call
        # Whoever has read out their own hand may go on to type the others'.
        for_others = isinstance(scene, Hands) and seat not in self._table.state.waiting_for
        return call if for_others and not call.corrects else replace(call, seats=(seat,))

    def _by(self, call: CalledNumbers, seat: int) -> CalledNumbers:
        own = self._called_by.get(seat)
        mends_own = call.corrects and call.wrong is None and not call.seats and not self._not_taken
        if mends_own and own in self._recent(last_told(self._table)):
            call = replace(call, wrong=own)
        return replace(call, voice=seat)

    def _picks(self, said: Utterance) -> bool:
        """Whether the only person playing said "play" and something short, whatever that was written as."""
        brief = said.clip is not None and weighing.might_be_a_pick(said.clip)
        return brief and self._table.alone is not None and self.reader.says_play(said.heard.text)

    def _aloud_on_purpose(self, call: CalledNumbers | None) -> bool:
        """People who pick on their phones talk about numbers meanwhile."""
        return call is not None and (call.plays or self.doubt is not None)

    def expect_correction(self, said: Utterance) -> bool:
        """Whether this was only the "no" of a correction. A groan such as "oh no" is not."""
        opens = not self.doubt and not self._flow.offering and self.reader.opens_correction(said.heard.text)
        if opens:
            self._corrects_until = said.end + (_AFTER_NO if said.clip else _AFTER_TYPED_NO)
            self._flow.wait_longer()
        return opens

    def _possible(self, call: CalledNumbers | None) -> frozenset[int]:
        table, state = self._table, self._table.state
        if self._flow.offering:
            return frozenset()
        if call and call.corrects and not self._not_taken:
            # A correction may be about the turn before, when other cards were in play.
            return frozenset(CARDS)
        if self._stage.timers.due_at("settle") is not None:
            return frozenset(CARDS if state.table is None or table.cycle.ended else table.cycle.unseen)
        return frozenset(self._flow.scene.possible(call.seat if call else None))

    def _weighed(self, said: Utterance, call: CalledNumbers | None, weighed: Weighed | None) -> None:
        if self._flow.finished:
            return
        if weighed and weighed.too_short:
            self._stage.asking.begin(self._ask_once_more(_LONGER_FORM))
            return
        if weighed is None or weighed.card is None:
            # A card that cannot be called is refused with the reason, which says what was heard.
            if call and not self._completes(said, call.best[-1]):
                self._take(call, by_ear=True)
            elif not call and self._picks(said):
                self._stage.asking.begin(self._ask_once_more())
            return
        call = (call or self._in_voice(CalledNumbers(), said)).of(weighed.card)
        if self._completes(said, weighed.card):
            return
        self._presume(call)
        cried = self.reader.is_everyday_word(said.heard.text, typed=True)
        if (weighed.sure and not cried) or (self.doubt and self.doubt.best == call.best):
            self._take(call, by_ear=True)
            return
        self._doubt = self._not_taken = self._standing_in(call)
        self._likely = weighed.chance > weighing.LIKELY
        self._stage.timers.cancel("settle")
        self._stage.asking.begin(self._ask_back(self._doubt, weighed.card))

    def _presume(self, following: CalledNumbers | None) -> None:
        """A recording cannot answer a question, so a likely card stands if it goes on to something else."""
        doubt = self.doubt
        if doubt and self._likely and not self._stage.live:
            card = doubt.best[0]
            alike = {card, *confusable(card, self._stage.language.code)}
            if following is None or not (following.corrects or following.best[0] in alike):
                self._take(doubt, by_ear=True)

    def _ask_back(self, doubt: CalledNumbers, card: int) -> Dialogue[None]:
        secret = self._table.dealt and self._table.alone is None
        line = "dicht.say_again" if secret else "dicht.doubt"
        answer = yield replace(
            _ONCE_MORE,
            line=line,
            values={"card": card},
            answers=tuple(Reply),
            phones=not secret,
            has_own_buttons=True,
        )
        if not answer.intent:
            self._presume(None)
            self._give_up()
            return
        self._doubt = None
        if answer.intent is Reply.YES:
            self._take(doubt, by_ear=False)
        else:
            yield from self._ask_once_more()

    def _ask_once_more(self, question: Question = _ONCE_MORE) -> Dialogue[None]:
        yield question
        self._give_up()

    def _give_up(self) -> None:
        """It may have been table talk, so the host goes back to its own question."""
        self.forget()
        self._flow.ask_afresh()

    def _completes(self, said: Utterance, number: int) -> bool:
        """Takes a unit that came hard on the heels of its tens as the one number that they make."""
        (first, ended), self._last = self._last, (number, said.end)
        whole = weighing.joined(first, number) if said.start - ended <= _AFTER_TENS else None
        if whole:
            self._last = (0, said.end)
            self._take(self._in_voice(CalledNumbers(corrects=True, wrong=first), said).of(whole), by_ear=True)
        return bool(whole)

    def _standing_in(self, call: CalledNumbers) -> CalledNumbers:
        earlier = self._not_taken
        if earlier is None or call.wrong not in (None, *earlier.best):
            return call
        if call.wrong is not None and len(call.best) == 1 and len(earlier.best) > 1:
            if call.wrong in self._recent(last_told(self._table)):
                # That one came before the fault, and was taken.
                return call
            taken = (
                self._recent(last_told(self._table)) if self._table.state.phase is not Phase.SET_UP else ()
            )
            rest = [card for card in earlier.best if card not in taken or earlier.corrects]
            mended = tuple(call.best[0] if card == call.wrong else card for card in rest)
            seats = earlier.seats[len(earlier.best) - len(rest) :]
            return replace(earlier, readings=((mended, 0.0),), seats=seats)
        again = (
            earlier.corrects and len(call.best) == len(earlier.best) and (call.corrects or bool(self.doubt))
        )
        seats = earlier.seats[:1] if not call.seats and (again or self.doubt) else call.seats
        return replace(call, corrects=again, wrong=earlier.wrong if again else None, seats=seats)

    def _take(self, call: CalledNumbers, *, by_ear: bool) -> None:
        table, flow = self._table, self._flow
        scene_before = flow.scene
        about_chillies = call.counts and len(call.best) == 2 and call.best[1] in CHILLI_COUNTS
        if call.counts and not (about_chillies or isinstance(scene_before, Chillies) or call.corrects):
            return
        call = self._standing_in(call)
        self.forget()
        table.refusal = ""
        if call.voice is not None and len(call.best) == 1:
            self._called_by[call.voice] = call.best[0]
        if by_ear:
            table.by_ear.update(call.best)
        try:
            if about_chillies and not table.dealt:
                Chillies(table).tell(*call.best)
            elif scene := self._to_correct(call):
                scene.correct(call)
            else:
                if not (isinstance(scene_before, Hands) and call.seat is not None):
                    flow.settle()
                if flow.finished or flow.offering:
                    return
                flow.scene.take(call)
        except CannotBe as refused:
            self._not_taken = call
            self._refuse(refused)
            if not (call.corrects or table.dealt):
                flow.ask_afresh()
                return
        flow.carry_on()

    def _refuse(self, refused: CannotBe) -> None:
        self._table.refusal = self._stage.wording(refused.line, **refused.values)
        self._stage.say(refused.line, **refused.values)

    def _to_correct(self, call: CalledNumbers) -> DichtScene | None:
        """The scene that took the number that this puts right, unless it is a new one."""
        table = self._table
        last = last_told(table)
        if not call.corrects and call.wrong not in self._recent(last):
            return None
        if table.unfinished.cards:
            return Hands(table) if table.state.table else Ring(table)
        if isinstance(last, moves.TellChillies) and call.best[0] not in CHILLI_COUNTS and table.state.table:
            return Hands(table) if any(table.cycle.shown) else Calling(table)
        if last:
            return _SCENE_OF[type(last)](table)
        if table.state.scored:
            raise CannotBe("dicht.too_late")
        return None

    def _recent(self, last: moves.Move | None) -> tuple[int, ...]:
        """The numbers that "sixty-three, no, sixty-four" could be about. Otherwise it puts itself right."""
        cycle = self._table.state.table
        match last:
            case _ if self._table.unfinished.cards:
                return self._table.unfinished.cards
            case moves.LayRing(cards):
                return cards
            case moves.Declare() if cycle:
                return tuple(card for hand in cycle.shown for card in hand or ())
            case moves.Pick(_, card):
                return (card,)
            case moves.Call() if cycle:
                called = tuple(filter(None, cycle.chosen))
                return called or tuple(play.card for play in cycle.turns[-1].plays)
        return ()
