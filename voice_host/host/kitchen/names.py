"""Asking who is playing. A name that cannot be caught is replaced by a nickname, so it never blocks."""

from voice_host.hearing.evidence import UNCLEAR
from voice_host.host.asking import Answer, Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.setup import clash, is_computer
from voice_host.host.stage import Stage
from voice_host.languages.numbers import parse_numbers
from voice_host.languages.phrases import squash
from voice_host.speaking.chimes import Chime

_FIRST_NAME = 25.0
_NEXT_NAME = 5.0
_LONGEST_NAME = 14
_TRIES = 2


class Names:
    def __init__(self, stage: Stage, most: int) -> None:
        self._stage = stage
        self._book = stage.language.phrases
        self._most = most
        self._names: list[str] = []

    def ask(self) -> Dialogue[list[str]]:
        for attempt in range(_TRIES):
            self._names = []
            yield from self._collect("kitchen.who_again" if attempt else "kitchen.who")
            if self._names and (yield from self._read_back()):
                return self._names
        while True:
            answer = yield Question("kitchen.how_many", open=True)
            count = (
                parse_numbers(self._without("counting_words", answer.text), self._stage.language.code) or [0]
            )[0]
            if 0 < count <= self._most:
                self._names = []
                for _ in range(count):
                    self._names.append(self._nickname())
                self._stage.say("kitchen.nicknames", names=self._names)
                return self._names

    def _collect(self, line: str) -> Dialogue[None]:
        answer = yield Question(line, answers=(KitchenIntent.EVERYONE,), open=True, patience=_FIRST_NAME)
        while answer.said and not answer.intent:
            before = self._book.before(answer.text, KitchenIntent.EVERYONE)
            self._take(answer, answer.text if before is None else before)
            if before is not None or len(self._names) >= self._most:
                break
            answer = yield Question(
                None, answers=(KitchenIntent.EVERYONE, Reply.YES), open=True, patience=_NEXT_NAME
            )

    def _read_back(self) -> Dialogue[bool]:
        """Takes "yes", "no", "add Eve", "remove Bo", or "Bo is wrong"."""
        book = self._book
        answer = yield (question := self._question())
        while answer.intent is None:
            named = book.mentioned(answer.text, {name: [name] for name in self._names})
            edits = book.mentioned(
                answer.text, {edit: book.phrases[edit] for edit in ("add", "remove", "rename")}
            )
            if edits == ["add"]:
                self._take(answer, self._without("add", answer.text))
            elif edits == ["remove"] and 0 < len(named) < len(self._names):
                self._names = [name for name in self._names if name not in named]
            elif edits == ["rename"] and named:
                for name in named:
                    self._names[self._names.index(name)] = nickname = self._nickname()
                    self._stage.say("kitchen.renamed", name=name, nickname=nickname)
            else:
                answer = yield Question(None, answers=question.answers, open=True)
                continue
            answer = yield (question := self._question())
        return answer.intent is Reply.YES

    def _question(self) -> Question:
        return Question("kitchen.read_back", {"names": list(self._names)}, tuple(Reply), open=True)

    def _take(self, answer: Answer, text: str) -> None:
        assert answer.said
        words = [self._bare(word) for word in self._without("around_names", text).split()]
        for word in [UNCLEAR] if text == UNCLEAR else filter(None, words):
            if len(self._names) == self._most:
                self._stage.say("kitchen.full", count=self._most)
                break
            name = word[0].upper() + word[1:]
            caught = (answer.said.heard.sure or len(words) > 1) and len(name) <= _LONGEST_NAME
            taken = squash(name) in map(squash, self._names) or is_computer(name.lower())
            if not caught or taken or name[0].isdigit() or clash(self._book, name):
                name = self._nickname()
                self._stage.say("kitchen.nickname", nickname=name)
            self._names.append(name)
            if answer.said.clip:
                self._check_it_can_be_heard(name)
        self._stage.sound(Chime.NOTED)

    def _check_it_can_be_heard(self, name: str) -> None:
        """A game may need to hear each name, and Vosk has a fixed vocabulary."""

        def settle(known: bool | None) -> None:
            if known is False and name in self._names:
                self._names[self._names.index(name)] = nickname = self._nickname()
                self._stage.say("kitchen.renamed", name=name, nickname=nickname)

        self._stage.hearing.slowly(lambda ear: ear.knows(name), settle)

    def _nickname(self) -> str:
        taken = set(map(squash, self._names))
        return next(name for name in self._book.phrases["nicknames"] if squash(name) not in taken)

    def _without(self, key: str, text: str) -> str:
        spare = set(map(squash, self._book.phrases[key]))
        return " ".join(word for word in text.replace(",", " ").split() if squash(word) not in spare)

    def _bare(self, word: str) -> str:
        """Without punctuation, or the Korean endings that a name takes in a list or an introduction."""
        word = word.strip(".!?…\"“”'’;:")
        if not self._book.content(word):
            return ""
        endings = sorted(self._book.phrases["name_endings"], key=len, reverse=True)
        return next(
            (word[: -len(end)] for end in endings if word.endswith(end) and len(word) > len(end) + 1), word
        )
