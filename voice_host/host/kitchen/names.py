"""Asking who is playing: all together, then one at a time if there is doubt, and last with nicknames.

Trouble with a name is raised only once everyone has spoken, so that the next name is not taken for an answer.
"""

from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.host.introductions import is_long_enough
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.kitchen.mending import Mending, was_aloud, was_not_caught
from voice_host.host.kitchen.roll import Roll, Trouble
from voice_host.host.sentences import SAME_BREATH
from voice_host.host.stage import Stage
from voice_host.languages.names import (
    Add,
    Relist,
    Remove,
    Rename,
    count_in,
    edits_in,
    read_names,
)
from voice_host.languages.naming.lists import holds
from voice_host.languages.numbers import parse_numbers
from voice_host.speaking.chimes import Chime

_FIRST_NAME = 25.0
_NEXT_NAME = 5.0
_ONE_ANSWER = 15.0
# After so many remarks with no name, talk no longer makes the host wait.
_MOST_REMARKS = 6
# In words, as in "my name is Ann".
_LONGEST_NAMING = 4


class Names:
    def __init__(self, stage: Stage, most: int) -> None:
        self._stage = stage
        self._book = stage.language.phrases
        self._code = stage.language.code
        self._most = most
        self._roll = Roll(stage, most)
        self._mending = Mending(stage, self._roll)
        # How many the table has said that they are.
        self._count: int | None = None
        self._somebody_unnamed = False
        self._in_a_sentence = False

    def ask(self) -> Dialogue[list[str]]:
        """Whoever gives their own name with a sentence is thereby introduced."""
        names, speakers = (yield from self._ask()), self._stage.speakers
        speakers.reseat(names)
        seats = (seat for seat in self._roll.seats if is_long_enough(seat.clips))
        spoke = [seat.name for seat in seats if speakers.introduce(seat.name, seat.clips)]
        # One person may have spoken for several.
        speakers.reseat([name for name in spoke if not speakers.known.too_like(name, spoke)])
        return names

    def _ask(self) -> Dialogue[list[str]]:
        yield from self._ask_together()
        if self._roll.seats:
            if self._is_short() or (self._somebody_unnamed and not self._count):
                yield from self._ask_in_turn()
            if (yield from self._confirm()):
                return self._roll.names
        while True:
            self._roll.seats = []
            yield from self._ask_in_turn()
            if (yield from self._confirm()) or (yield from self._offer_nicknames()):
                return self._roll.names

    def _ask_together(self) -> Dialogue[None]:
        stage = self._stage
        by_voice = stage.speakers.listening and stage.hearing.has_microphone
        question = Question(
            "names.who_aloud" if by_voice else "names.who",
            answers=(KitchenIntent.EVERYONE,),
            open=True,
            patience=_FIRST_NAME,
        )
        remarks = 0
        while True:
            answer = yield question
            took = self._take(answer, asked=False)
            if self._ends_the_list(answer):
                return
            remarks = 0 if took else remarks + 1
            if took or (self._roll.seats and remarks <= _MOST_REMARKS):
                answers = (KitchenIntent.EVERYONE, Reply.YES)
                question = Question(None, answers=answers, open=True, patience=_NEXT_NAME)

    def _ask_in_turn(self) -> Dialogue[None]:
        while True:
            question, had = self._whose_turn(), [seat.name for seat in self._roll.seats]
            while had == [seat.name for seat in self._roll.seats]:
                answer = yield question
                self._take(answer, asked=True)
                if self._ends_the_list(answer):
                    return

    def _whose_turn(self) -> Question:
        seats, answers = self._roll.seats, (KitchenIntent.EVERYONE, *Reply)
        if not seats:
            return Question("names.first", answers=answers, open=True, patience=_FIRST_NAME)
        line = (
            "names.next_unnamed" if not seats[-1].name else "names.next_of" if self._count else "names.next"
        )
        values = {"name": seats[-1].name, "have": len(seats), "count": self._count}
        # A script pauses to end the list. People need time to answer a question.
        patience = _ONE_ANSWER if self._stage.live or self._count else _NEXT_NAME
        return Question(line, values, answers, open=True, patience=patience)

    def _is_short(self) -> bool:
        return len(self._roll.seats) < (self._count or 0)

    def _ends_the_list(self, answer: Answer) -> bool:
        if answer.intent in tuple(Reply):
            return bool(self._roll.seats) and (answer.intent is Reply.NO or not self._is_short())
        closed = answer.intent or self._book.before(answer.text, KitchenIntent.EVERYONE) is not None
        return bool(closed) or not answer.said or len(self._roll.seats) >= (self._count or self._most)

    def _take(self, answer: Answer, asked: bool) -> bool:
        """Whether the words said anything about who is playing."""
        if not answer.said:
            return False
        roll, aloud = self._roll, was_aloud(answer)
        text = self._book.before(answer.text, KitchenIntent.EVERYONE)
        text = answer.text if text is None else text
        if count := count_in(text, self._code):
            if count > self._most:
                self._stage.say("names.full", count=self._most)
            self._count = min(count, self._most)
        reading = read_names(text, self._code, roll.names, asked=asked and not answer.intent)
        clip, so_far = answer.said.clip, roll.seats[-1].clips if roll.seats else []
        goes_on = bool(clip and so_far and clip.start - so_far[-1].end < SAME_BREATH)
        if clip and goes_on and (not reading.names or (reading.bare and self._in_a_sentence)):
            # As in "I'm Ann, and I had… Ginger Nuts".
            so_far.append(clip)
            return not answer.intent
        self._somebody_unnamed |= reading.unclear
        mends = [
            edit
            for edit in edits_in(text, self._code, roll.names)
            if isinstance(edit, Remove) or (isinstance(edit, Rename) and self._plainly_mends(edit, answer))
        ]
        if was_not_caught(answer, self._code):
            names = [""]
        elif reading.bare and (len(reading.names) == 1 or not {*reading.names} & {*roll.names}):
            # The same name again may be a second person.
            names = list(reading.names)
        else:
            names = [name for name in dict.fromkeys(reading.names) if name not in roll.names]
            if len(reading.names) == 1 and holds(reading.outline, self._code, "namesake"):
                names = list(reading.names)
        for edit in mends:
            roll.apply(edit, aloud)
        seated = len(roll.seats)
        roll.add([] if mends else names, aloud)
        if clip and len(roll.seats) == seated + 1:
            roll.seats[-1].clips.append(clip)
            self._in_a_sentence = len(text.split()) > _LONGEST_NAMING
        if len(roll.seats) > (self._count or self._most):
            self._count = None
        if names or mends or count:
            self._stage.sound(Chime.NOTED)
        return bool(names or mends or count or reading.unclear)

    def _plainly_mends(self, edit: Rename, answer: Answer) -> bool:
        """While names are still coming, "it's Dan" is one more player even if there is an Ann."""
        reading = read_names(answer.text, self._code, self._roll.names)
        if not edit.old or not edit.new:
            return bool(edit.old)
        if reading.spelt:
            return edit.old in reading.names or (edit.old == self._roll.seats[-1].name and reading.bare)
        return holds(reading.outline, self._code, "retraction")

    def _confirm(self, line: str = "names.read_back") -> Dialogue[bool]:
        """Settle each name that is in doubt, and read the list back, until it is agreed or refused."""
        roll = self._roll
        while roll.seats:
            doubted = [seat for seat in roll.seats if seat.trouble]
            if doubted:
                wrong = [seat for seat in doubted if seat.trouble is Trouble.WRONG]
                if (yield from self._mending.settle((wrong or doubted)[0])):
                    return True
                continue
            answer = yield Question(line, {"names": list(roll.names)}, tuple(Reply), open=True)
            while not (edits := self._mending.edits(answer)) and not answer.intent:
                if self._count_again(answer):
                    break
                answer = yield Question(None, answers=tuple(Reply), open=True)
            own = tuple(edit.name for edit in edits if isinstance(edit, Add))
            if line == "names.nicknames" and len(own) == len(roll.seats):
                edits = [Relist(own)]
            line = "names.read_back"
            if edits:
                yield from self._mending.apply(edits, answer)
            elif not answer.intent:
                if not self._is_short():
                    return False
                yield from self._ask_in_turn()
            # The recogniser may only now have said that it cannot hear a name.
            elif answer.intent is Reply.NO or not any(seat.trouble for seat in roll.seats):
                return answer.intent is Reply.YES
        return False

    def _count_again(self, answer: Answer) -> bool:
        """Whether the table gave a count that the list does not meet."""
        count = min(count_in(answer.text, self._code) or 0, self._most)
        if differs := count not in (0, len(self._roll.seats)):
            self._count = count
        return differs

    def _offer_nicknames(self) -> Dialogue[bool]:
        question = Question("names.how_many", open=True)
        count = None if self._roll.seats else self._count
        while not count:
            text = (yield question).text
            count = count_in(text, self._code) or self._lone_number(text)
            question = Question("names.how_many" if count and count > self._most else None, open=True)
            if count and count > self._most:
                self._stage.say("names.full", count=self._most)
                count = None
        self._count, self._roll.seats = count, []
        for _ in range(count):
            self._roll.add([self._roll.free_nickname()], aloud=False)
        return (yield from self._confirm("names.nicknames"))

    def _lone_number(self, text: str) -> int | None:
        numbers = parse_numbers(text, self._code)
        return numbers[0] if numbers else None
