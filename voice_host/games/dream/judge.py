"""What an utterance at night amounts to. Nights and `voice-host judge` both come through here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from voice_host import languages
from voice_host.cards import Card
from voice_host.games.dream.intents import DARK, DreamIntent
from voice_host.hearing.ear import Clip, Ear, Expect, Heard
from voice_host.hearing.evidence import UNCLEAR
from voice_host.host.intents import expecting, listened_for, recognised, with_commands
from voice_host.languages.phrases import Meaning, Menu, Phrasebook, squash
from voice_host.referee.referee import Referee, SoughtCard
from voice_host.referee.rulings import FoulKind, Reason, Ruling, Verdict

# No card or name should sound like one of these.
_RESERVED = (
    *(DreamIntent.PASS, DreamIntent.NEXT_CARD, DreamIntent.RULE_BROKEN, DreamIntent.WAS_FINE),
    *(DreamIntent.WAS_GUESS, DreamIntent.READY, DreamIntent.GO_ON, DreamIntent.WAIT),
)
_HINT_WORDS = 2
_SHORT_GUESS_WORDS = 3
_NOTHING = Ruling(Verdict.NOTHING, Reason.NO_SPEECH)
_GRAVITY = (Verdict.NOTHING, Verdict.LEGAL, Verdict.DOUBTFUL, Verdict.FOUL)


@dataclass(frozen=True)
class Cued:
    """The dreamer's utterance. No text means a lone cue."""

    text: str


@dataclass(frozen=True)
class Hinted:
    call: Ruling


@dataclass(frozen=True)
class Talked:
    call: Ruling


@cache
def _reserved(book: Phrasebook) -> Menu[DreamIntent]:
    return book.menu(_RESERVED)


def clash(book: Phrasebook, word: str) -> str | None:
    """The phrase that a card's word, a hint or a name would be taken for at night."""
    if meaning := _reserved(book).match(word):
        return book.phrases[meaning.intent][0]
    cues = (book.phrases[DreamIntent.GUESS], book.phrases["short_guess"])
    return next((openings[0] for openings in cues if book.after(word, openings)), None)


class Judge:
    def __init__(
        self, language: str, kinds: frozenset[FoulKind] = frozenset(FoulKind), host_name: str | None = None
    ) -> None:
        self.referee = Referee(language, kinds)
        self._book = book = languages.load(language, host_name).phrases
        self._menu = book.menu(recognised(DreamIntent, DARK))
        self._calls_the_word = FoulKind.WORD in kinds
        cues = (*book.phrases[DreamIntent.GUESS][:2], book.phrases["short_guess"][0])
        self._night = expecting(book.menu(listened_for(DreamIntent, DARK)).wordings(), Expect(cues=cues))
        self._after_cue = expecting(book.menu([DreamIntent.NEXT_CARD]).wordings(), Expect(cues=cues))

    def expect(self, card: Card | None) -> Expect:
        """What to listen for at night, the host's commands aside."""
        return replace(self._night, sought=SoughtCard(card, self.referee) if card else None)

    def expect_after_cue(self) -> Expect:
        """The card is left out: how soon the chime comes must not depend on it."""
        return self._after_cue

    def expect_guess(self, card: Card) -> Expect:
        return Expect(sought=SoughtCard(card, self.referee), cues=self._night.cues)

    def read(self, card: Card, heard: Heard) -> Meaning[DreamIntent] | Cued | Hinted | Talked:
        """Tell a phrase, a guess, a hint and table talk apart."""
        if heard.text == UNCLEAR:
            return Hinted(Ruling(Verdict.LEGAL, Reason.UNCLEAR))
        if meaning := self._menu.match(heard.text):
            return meaning
        content = self._book.content(heard.text)
        if content and (guesses := self._after_the_cue(heard.text)):
            return Cued("" if self._book.hesitates(guesses[0]) else guesses[0])
        # A card may itself be a filler, or longer than a hint.
        names_card = squash(heard.text) in map(squash, (card.word, *card.synonyms, *card.translations))
        if names_card or 0 < len(content) <= _HINT_WORDS:
            plain = names_card or len(content) == len(heard.text.split())
            call = self.referee.hint(card, heard.text if plain else " ".join(content))
            if call.verdict is Verdict.FOUL and not heard.sure:
                call = Ruling(Verdict.DOUBTFUL, call.reason)
            return Hinted(call)
        held = self._calls_the_word and self.referee.mentions(card, heard.text)
        return Talked(Ruling(Verdict.DOUBTFUL if held else Verdict.LEGAL, Reason.TABLE_TALK))

    def read_after_cue(self, heard: Heard) -> Meaning[DreamIntent] | Cued:
        """What follows a lone cue is the guess, unless it gives the word up or only hesitates."""
        meaning = self._menu.match(heard.text)
        if meaning and meaning.intent in (DreamIntent.NEXT_CARD, DreamIntent.PASS):
            return Meaning(DreamIntent.NEXT_CARD)
        text = self.guessed(heard.text)
        return Cued("" if text != UNCLEAR and self._book.hesitates(text) else text)

    def guessed(self, text: str) -> str:
        """A guess without its cue."""
        return next(iter(self._after_the_cue(text)), text.strip())

    def hint(self, card: Card, heard: Heard) -> Ruling:
        if not heard.text.strip():
            return _NOTHING
        reading = self.read(card, heard)
        if isinstance(reading, Hinted | Talked):
            return reading.call
        return Ruling(Verdict.LEGAL, Reason.GAME_PHRASE)

    def guess(self, card: Card, heard: Heard) -> Ruling:
        if not heard.text.strip():
            return _NOTHING
        if heard.text == UNCLEAR:
            return Ruling(Verdict.WRONG, Reason.UNCLEAR, unsure=True)
        readings = [text for text in self._after_the_cue(heard.text) if text] or [heard.text]
        calls = [self.referee.guess(card, text) for text in readings]
        call = next((call for call in calls if call.verdict is Verdict.RIGHT), calls[0])
        return replace(call, unsure=call.unsure or not heard.sure)

    def hint_in(self, clips: Iterable[Clip], card: Card, ear: Ear) -> tuple[Ruling, str]:
        """The gravest call that a night would make on these clips, and what was heard."""
        expect = with_commands(self.expect(card), self._book)
        calls = [(_NOTHING, "")]
        for clip in clips:
            heard = ear.hear(clip, expect)
            calls.append((self.hint(card, heard), heard.text))
        return max(calls, key=lambda called: _GRAVITY.index(called[0].verdict))

    def guess_in(self, clips: Iterable[Clip], card: Card, ear: Ear) -> tuple[Ruling, str]:
        """The call that a night would make if these clips followed a lone cue, and what was heard."""
        expect = with_commands(self._after_cue, self._book)
        unanswered = _NOTHING, ""
        for clip in clips:
            quick = ear.hear(clip, expect)
            if self.read_after_cue(quick) != Cued(""):
                heard = ear.hear_carefully(clip, self.expect_guess(card))
                return self.guess(card, heard), heard.text
            if quick.text:
                unanswered = Ruling(Verdict.WRONG, Reason.UNCLEAR), quick.text
        return unanswered

    def _after_the_cue(self, text: str) -> list[str]:
        cues, short_cues = self._book.phrases[DreamIntent.GUESS], self._book.phrases["short_guess"]
        return self._book.after(text, cues) or [
            rest
            for rest in self._book.after(text, short_cues)
            if len(self._book.content(rest)) <= _SHORT_GUESS_WORDS
        ]
