"""From wordings to what a matcher is shown: blanks filled, padding added, and slips made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from testbed.example_wordings import Job, Wording, spelt_out
from voice_host import languages
from voice_host.decks import shipped_deck
from voice_host.games.dream.shapes import Shape, cuts
from voice_host.languages.grammar import final_consonant
from voice_host.languages.interpreter import mark
from voice_host.languages.numbers import wordings as number_wordings
from voice_host.languages.text import normalise
from voice_host.referee.referee import Referee

_MIXTURES = 6
_PAIRS_OF_HINTS = 1000
_AS_SENTENCES = {"shape.guess": "guessing", "shape.hint": "hint", "shape.other": "talk"}
_SUBJECTS = {
    "it",
    "its",
    "i",
    "im",
    "ill",
    "id",
    "that",
    "thats",
    "this",
    "you",
    "how",
    "what",
    "my",
    "maybe",
}
_SEATED = {"en": ("Ann", "Bo"), "ko": ("민수", "지영")}
_NEWCOMERS = {
    "en": "Eve Tom Priya Marcus Lily Omar Hannah Jack Sofia Chen Noah Zara Liam Ruth Diego Kate Sam Mia",
    "ko": "영희 준호 수진 태현 은지 도윤 서연 현우 미경 재민 유나 성훈 보람 지우 다은 승민 혜진 동욱",
}
_DURATIONS = {
    "en": "thirty seconds,a minute,2 minutes,90 seconds,three minutes,half a minute,a minute and a half",
    "ko": "30초,1분,이 분,90초,3분,삼십 초,1분 30초,일 분 반,백이십 초",
}
# Guesses that are on no card: names, several words, and words that no dictionary has.
_ODD_GUESSES = {
    "en": "pikachu,harry potter,hot air balloon,statue of liberty,fish and chips,cats,flurble,shoes",
    "ko": "피카츄,뽀로로,해리 포터,소금빵,회전 초밥,탕후루,에펠탑,아이언맨,붕어빵,전동 킥보드",
}


@dataclass(frozen=True)
class Example:
    label: str
    # As the matcher is given it.
    marked: str
    weight: float


class Examples:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._code = job.language
        self._rng = Random(0)
        self._book = languages.load(job.language).phrases
        deck = shipped_deck(job.language)
        self._cards = [card.word for card in deck]
        self._hints = sorted({word for card in deck for word in (card.word, *card.hints, *card.misleading)})
        self._things = list(filter(Referee(job.language).is_thing, self._hints))
        self._pairs = [" ".join(self._rng.sample(self._things, 2)) for _ in range(_PAIRS_OF_HINTS)]

    def of(self, wordings: Sequence[Wording]) -> list[Example]:
        if self._job.is_shapes:
            talk = [Wording("hint", f"{self._hint()} {self._hint()}") for _ in range(_PAIRS_OF_HINTS)]
            talk += [Wording("hint", hint) for hint in self._hints]
            return [example for wording in (*wordings, *talk) for example in self._frames(wording)]
        wordings = [Wording(_AS_SENTENCES.get(each.label, each.label), each.template) for each in wordings]
        labels = {wording.label for wording in wordings}
        # The manual's own phrases are examples too.
        listed = [
            Wording(label, phrase.replace("{}", "{card}" if label.startswith("card") else "{name}"))
            for label in sorted(labels & self._book.phrases.keys())
            for phrase in self._book.phrases[label]
            if not label.startswith("topic.") and "{:" not in phrase and label != "night_length"
        ]
        pairs = [f"{self._hint()} {self._hint()}" for _ in range(_PAIRS_OF_HINTS)]
        hints = [
            Example("hint", mark(hint, self._code).text, 0.3)
            for hint in (*self._hints, *pairs)
            if "hint" in labels
        ]
        return [
            *hints,
            *(example for wording in (*wordings, *listed) for example in self._sentences(wording)),
        ]

    def _sentences(self, wording: Wording) -> Iterator[Example]:
        ways = spelt_out(wording.template, _MIXTURES, self._rng)
        weight = len(ways) ** -0.5
        for way in ways:
            yield Example(wording.label, self._filled(way)[1], weight)
            yield Example(wording.label, self._filled(self._roughened(way))[1], weight / 2)
            if self._asks(wording.label):
                yield Example(wording.label, self._filled(f"{way.rstrip('?')}?")[1], weight / 4)

    @staticmethod
    def _asks(label: str) -> bool:
        """The wordings seldom have their question marks, so any but an answer may take one."""
        return label not in ("yes", "no", "ready", "finished", "story", "hint", "call", "guessing")

    def _frames(self, wording: Wording) -> Iterator[Example]:
        """The cut that finds the word has the frame's label. Any other cut of any sentence has none."""
        shape = wording.label.removeprefix("shape.")
        is_frame = shape != wording.label
        ways = spelt_out(wording.template, _MIXTURES if is_frame else 2, self._rng)
        for way in ways:
            texts = [way, way.replace("?", ""), self._roughened(way)] if is_frame else [way]
            if is_frame and len(way.split()) > 2:
                # The dreamer says the hints back first.
                after_hints = f"{self._hint()} {self._rng.choice(['', self._hint()])} {way}"
                if self._book.joins_words or _SUBJECTS & set(normalise(way).split()[:2]):
                    texts.append(after_hints)
                else:
                    # The hint would be its subject, as in "winter must be a season".
                    yield from self._frames(Wording("talk", after_hints))
            for text in texts:
                said, _, word = self._filled(text)
                for cut in cuts(said, self._code):
                    found = is_frame and cut.word == normalise(word)
                    # Cut elsewhere it is no guess, except that 종이야 may well be cut in two places.
                    if found or not (is_frame and self._book.joins_words and cut.word == f"{word}이"):
                        label = shape if found else Shape.OTHER.value
                        yield Example(label, cut.frame, len(ways) ** -0.5 * (1.5 if found else 0.4))

    def _hint(self) -> str:
        return self._rng.choice(self._hints)

    def _roughened(self, way: str) -> str:
        """Padded as people pad, and with a letter lost as a recogniser loses one."""
        rng, book = self._rng, self._book
        way = way.replace("?", "") if rng.random() < 0.6 else way
        if rng.random() < 0.5:
            way = f"{rng.choice(book.padding[0])} {way}"
        elif rng.random() < 0.3 and not way.endswith("?"):
            way = f"{way} {rng.choice(book.padding[1])}"
        words = way.split()
        at = rng.randrange(len(words))
        if len(words[at]) > 3 and words[at].isascii() and words[at].isalpha() and rng.random() < 0.3:
            lost = rng.randrange(len(words[at]))
            words[at] = words[at][:lost] + words[at][lost + 1 :]
        elif at and book.joins_words and "{" not in words[at] and rng.random() < 0.3:
            words[at - 1 : at + 1] = [words[at - 1] + words[at]]
        return " ".join(words)

    def _filled(self, way: str) -> tuple[str, str, str]:
        rng, code = self._rng, self._code
        card, number = rng.choice(self._cards), rng.choice((rng.randint(2, 9), rng.randint(2, 99)))
        word = self._guess_for(way)
        said = way.format(
            name=rng.choice(_SEATED[code]),
            new=rng.choice(_NEWCOMERS[code].split()),
            card=card,
            thing=rng.choice(self._things),
            word=word,
            number=rng.choice((str(number), number_wordings(number, code)[0])),
            duration=rng.choice(_DURATIONS[code].split(",")),
        )
        return said, mark(said, code, _SEATED[code], [card] if "{card}" in way else []).text, word

    def _guess_for(self, way: str) -> str:
        """One that the Korean ending after it fits: 우산이야, but 피자야."""
        odd = _ODD_GUESSES[self._code].split(",")
        words = self._rng.sample(
            self._rng.choice([odd, self._pairs, self._cards, self._cards, self._things]), 8
        )
        ending = way.partition("{word}")[2][:1]
        fitting = (word for word in words if bool(final_consonant(word)) == (ending in "이은을으과"))
        return next(fitting, words[0]) if ending and ending in "이은을으과가는를로와야예요라" else words[0]
