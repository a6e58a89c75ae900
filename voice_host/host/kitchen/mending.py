"""Putting the list of players right: changes that the table asks for, and nicknames that the host offers."""

from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.host.kitchen.roll import Roll, Seat, Trouble
from voice_host.host.name_clash import name_clash
from voice_host.host.stage import Stage
from voice_host.languages.names import (
    Add,
    Edit,
    Remove,
    Rename,
    edits_in,
    is_listed,
    names_in,
    read_names,
)
from voice_host.languages.naming.lists import holds, most_like
from voice_host.languages.text import UNCLEAR
from voice_host.speaking.chimes import Chime

_PATIENCE = 20.0
_TRIES = 3
_KEEP, _NOBODY = "keep_name", "no_name"


class Mending:
    def __init__(self, stage: Stage, roll: Roll) -> None:
        self._stage = stage
        self._book = stage.language.phrases
        self._code = stage.language.code
        self._roll = roll

    def edits(self, answer: Answer) -> list[Edit]:
        """A yes or a no may run on, and "yes, all correct" adds nobody."""
        book = self._stage.language.phrases
        edits = edits_in(answer.text, self._code, self._roll.names)
        return [
            edit
            for edit in edits
            if not (answer.intent and isinstance(edit, Add) and name_clash(book, edit.name))
        ]

    def apply(self, edits: list[Edit], answer: Answer) -> Dialogue[None]:
        for edit in edits:
            if isinstance(edit, Rename) and edit.new and not edit.old:
                yield from self._ask_which(edit.new, was_aloud(answer))
            else:
                self._roll.apply(edit, was_aloud(answer))
        self._stage.sound(Chime.NOTED)

    def _ask_which(self, new: str, aloud: bool) -> Dialogue[None]:
        roll = self._roll
        values = {"name": new}
        question = Question("names.which", values, (_NOBODY, Reply.NO), open=True, patience=_PATIENCE)
        while (answer := (yield question)).said and not answer.intent:
            for name in names_in(answer.text, self._code, roll.names):
                if name != new and (old := name if name in roll.names else most_like(name, roll.names)):
                    roll.apply(Rename(old, new), aloud)
                    return
        if answer.intent:
            roll.add([new], aloud)

    def settle(self, seat: Seat) -> Dialogue[bool]:
        """Offer a nickname, or take the player's own. Returns whether the whole list was agreed with it."""
        roll, question = self._roll, self._offer(seat)
        on_offer = {each: each.nickname if each.trouble else each.name for each in roll.seats}
        tries = 0
        while tries < _TRIES:
            answer = yield question
            own = self._own_name(answer, seat)
            if edits := self._other_edits(answer, seat):
                yield from self.apply(edits, answer)
                return False
            if own == seat.name and own:
                break
            if own and not (answer.intent is Reply.YES and own == seat.nickname):
                roll.rename(seat, own, was_aloud(answer))
                return False
            if answer.intent is Reply.YES and question.line == seat.trouble:
                whole_list = seat.trouble is Trouble.WRONG
                for each in on_offer if whole_list else [seat]:
                    each.name, each.trouble = on_offer[each], None
                return whole_list
            refused = answer.intent is Reply.NO and question.line == seat.trouble
            if refused or was_not_caught(answer, self._code):
                tries += 1
                line = "names.own_or_keep" if seat.may_keep_name else "names.own_or_drop"
                question = Question(line, {}, (_KEEP, _NOBODY, *Reply), open=True, patience=_PATIENCE)
            elif answer.intent in (_KEEP, _NOBODY, Reply.NO) or not (answer.said or answer.intent):
                break
        self._leave_as_it_is(seat)
        return False

    def _other_edits(self, answer: Answer, seat: Seat) -> list[Edit]:
        """Those that do more than give this player's name."""
        reading = read_names(answer.text, self._code, self._roll.names)
        others = {*reading.names} & {*self._roll.names} - {seat.name}
        adds = holds(reading.outline, self._code, "add")
        return [edit for edit in self.edits(answer) if others or adds or isinstance(edit, Remove)]

    def _offer(self, seat: Seat) -> Question:
        seats = self._roll.seats
        values = {
            "name": seat.name,
            "nickname": seat.nickname,
            "names": [each.nickname if each.trouble else each.name for each in seats],
            "place": seats.index(seat) + 1,
            "phrase": name_clash(self._book, seat.name),
        }
        return Question(seat.trouble, values, (*Reply, _KEEP), open=True, patience=_PATIENCE)

    def _own_name(self, answer: Answer, seat: Seat) -> str:
        if was_not_caught(answer, self._code) or answer.intent in (_KEEP, _NOBODY):
            return ""
        names = read_names(answer.text, self._code, [seat.name], asked=not answer.intent).names
        # A player called Yes or Fine is agreeing, not giving that name again.
        return next(
            (name for name in names if name != seat.name), names[0] if names and not answer.intent else ""
        )

    def _leave_as_it_is(self, seat: Seat) -> None:
        """Nobody is given a nickname that they have not agreed to."""
        if seat.may_keep_name:
            seat.trouble = None
            self._stage.say("names.kept", name=seat.name)
        else:
            self._roll.seats.remove(seat)
            self._stage.say("names.dropped")


def was_not_caught(answer: Answer, language: str) -> bool:
    """A lone word that was badly heard is trusted only if it is a well-known name."""
    if answer.text == UNCLEAR:
        return True
    if answer.intent or not answer.said or answer.said.heard.sure or len(answer.text.split()) > 1:
        return False
    names = read_names(answer.text, language, asked=True).names
    return bool(names) and not is_listed(names[0], language)


def was_aloud(answer: Answer) -> bool:
    return bool(answer.said and answer.said.clip)
