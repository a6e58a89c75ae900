"""What an utterance at night amounts to. Nights and `voice-host judge` both come through here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from voice_host import languages
from voice_host.cards import Card
from voice_host.games.dream.intents import DARK, DreamIntent
from voice_host.games.dream.night_words import listed_hints
from voice_host.games.dream.precedents import Precedents
from voice_host.games.dream.shapes import Shape, shape_of
from voice_host.hearing.ear import Clip, Ear, Expect, Heard
from voice_host.host.intents import expecting, listened_for, recognised, with_commands
from voice_host.languages.phrases import Meaning, squash, words_of
from voice_host.languages.text import UNCLEAR
from voice_host.referee.referee import Referee
from voice_host.referee.rulings import FoulKind, Reason, Ruling, Verdict
from voice_host.referee.sought import SoughtCard
from voice_host.referee.spoken import as_said

_HINT_WORDS = 2
_SHORT_GUESS_WORDS = 3
# A word or two is a hint unless it is this likely to be something else.
_NO_HINT = 0.75
# These are what one word may be besides. The rest, such as "time" or "again", are fair hints.
_REMARKS = ("chatter", "thinking", "dont_know", "yes", "no", "wait", "courtesy", "talk")
_NOTHING = Ruling(Verdict.NOTHING, Reason.NO_SPEECH)
_GRAVITY = (Verdict.NOTHING, Verdict.LEGAL, Verdict.DOUBTFUL, Verdict.FOUL)


@dataclass(frozen=True)
class Cued:
    """The dreamer's utterance. No text means a lone cue."""

    text: str
    # It only opened as a guess does, as in "is it a…", so what follows may be something else.
    perhaps: bool = False


@dataclass(frozen=True)
class Hinted:
    call: Ruling
    # Without a frame such as "my hint is", if there was one.
    text: str = field(default="", compare=False)


@dataclass(frozen=True)
class Talked:
    call: Ruling


@dataclass(frozen=True)
class _SoughtAnswer(SoughtCard):
    """It is also named by a guess in any shape."""

    def is_named_by(self, text: str) -> bool:
        return any(map(super().is_named_by, (text, *_word_in_guess(text, self.referee.language))))


def _put_as_guess(text: str, language: str, half_heard: bool = False) -> tuple[str, ...]:
    shaped = shape_of(text, language)
    return _word_in_guess(text, language) if shaped and (shaped.plain if half_heard else shaped.sure) else ()


def _word_in_guess(text: str, language: str) -> tuple[str, ...]:
    """Once it is known to be a guess, a shape that is only likely will do."""
    shaped = shape_of(text, language)
    return shaped.words if shaped and shaped.shape is Shape.GUESS else ()


class Judge:
    def __init__(
        self, language: str, kinds: frozenset[FoulKind] = frozenset(FoulKind), host_name: str | None = None
    ) -> None:
        self.referee = Referee(language, kinds)
        self.precedents = Precedents(self.referee)
        self._book = book = languages.load(language, host_name).phrases
        self._interpreter = languages.load(language).interpreter("dream")
        # At night, "move on" is about the card.
        self._menu = book.menu([DreamIntent.NEXT_CARD, *recognised(DreamIntent, DARK)])
        self._openings = book.menu(["guess_opening"])
        self._calls_the_word = FoulKind.WORD in kinds
        cues = (*book.phrases[DreamIntent.GUESS][:2], book.phrases["short_guess"][0])
        listening = Expect(cues=cues, free_for_all=True, is_whole=partial(_put_as_guess, language=language))
        self._night = expecting(book.menu(listened_for(DreamIntent, DARK)).wordings(), listening)
        self._after_cue = expecting(book.menu([DreamIntent.NEXT_CARD]).wordings(), Expect(cues=cues))

    def load(self) -> None:
        """Reads its tables now, rather than at the first hint."""
        self.read(Card("tower"), Heard(f"{self._book.phrases['practice_word'][0]} zorbling"))
        self.referee.load()

    def expect(self, card: Card | None) -> Expect:
        """What to listen for at night, the host's commands aside."""
        return replace(self._night, sought=SoughtCard(card, self.referee) if card and card.word else None)

    def expect_after_cue(self) -> Expect:
        """The card is left out: how soon the chime comes must not depend on it."""
        return self._after_cue

    def expect_guess(self, card: Card) -> Expect:
        return Expect(sought=_SoughtAnswer(card, self.referee) if card.word else None, cues=self._night.cues)

    def read(
        self,
        card: Card | None,
        heard: Heard,
        players: Sequence[str] = (),
        *,
        typed: bool = False,
        by_another: bool = False,
        brief: bool = False,
    ) -> Meaning[DreamIntent] | Cued | Hinted | Talked:
        """Tell a phrase, a guess, a hint and table talk apart. The card plays no part in telling a guess.

        With no card, nothing is a foul. Said `by_another` than the dreamer, only a cue makes a guess.
        What is `brief` and half heard is a word, though its transcript may read like a remark.
        """
        text = heard.text
        if text == UNCLEAR:
            return Hinted(Ruling(Verdict.LEGAL, Reason.UNCLEAR), text)
        if meaning := self._menu.match(text):
            return meaning
        if (not by_another or self.opens_with_cue(text)) and (guess := self._as_guess(heard, players, typed)):
            return guess
        shaped = shape_of(text, self.referee.language)
        if shaped and shaped.sure and shaped.shape is Shape.HINT:
            text = shaped.words[0]
        content = self._book.content(text)
        garbled = brief and not heard.sure
        short = 0 < len(content) <= _HINT_WORDS and (garbled or not self._is_remark(text, players))
        if not (card and card.word):
            legal = Ruling(Verdict.LEGAL, Reason.UNRELATED)
            listed = bool(content) and squash(text) in listed_hints(self.referee.language)
            return Hinted(legal, text) if short or listed else Talked(legal)
        # A card may itself be a filler, or longer than a hint.
        names_card = self.referee.is_a_name_of(card, text)
        if names_card or short:
            plain = names_card or len(content) == len(text.split())
            hint = text if plain else " ".join(content)
            call = self.precedents.hint(card, hint, self.referee.hint(card, hint))
            if call.verdict is Verdict.FOUL and (
                not heard.sure or (not names_card and self.may_be_a_guess(text))
            ):
                call = Ruling(Verdict.DOUBTFUL, call.reason)
            return Hinted(call, text)
        held = self._calls_the_word and self.referee.mentions(card, text)
        return Talked(Ruling(Verdict.DOUBTFUL if held else Verdict.LEGAL, Reason.TABLE_TALK))

    def read_after_cue(self, heard: Heard) -> Meaning[DreamIntent] | Cued:
        """What follows a lone cue is the guess, unless it gives the word up or only hesitates."""
        meaning = self._menu.match(heard.text)
        if meaning and meaning.intent in (DreamIntent.NEXT_CARD, DreamIntent.PASS):
            return Meaning(DreamIntent.NEXT_CARD)
        text = self.guessed(heard.text)
        waiting = text != UNCLEAR and (self._book.hesitates(text) or self._openings.match(text))
        return Cued("" if waiting else text)

    def may_be_a_guess(self, text: str) -> bool:
        """Enough so if a guess has just been asked for."""
        shaped = shape_of(text, self.referee.language)
        return shaped is not None and shaped.shape is Shape.GUESS

    def opens_with_cue(self, text: str) -> bool:
        return bool(self._after_the_cue(text))

    def guessed(self, text: str) -> str:
        """A guess without its cue."""
        return next(iter(self._after_the_cue(text)), text.strip())

    def word_guessed(self, card: Card, text: str) -> str:
        """Without its shape too. Where that leaves a choice, it is the reading that is right."""
        readings = _word_in_guess(self.guessed(text), self.referee.language) or (self.guessed(text),)
        right = (each for each in readings if self.referee.guess(card, each).verdict is Verdict.RIGHT)
        return next(right, readings[0])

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
            return Ruling(Verdict.WRONG, Reason.UNCLEAR, unsure=not heard.sure)
        readings = [text for text in self._after_the_cue(heard.text) if text] or [heard.text]
        readings = [*_word_in_guess(readings[0], self.referee.language), *readings]
        calls = [self.precedents.guess(card, text, self.referee.guess(card, text)) for text in readings]
        call = next((call for call in calls if call.verdict is Verdict.RIGHT), calls[0])
        if call.verdict is Verdict.RIGHT and self._denies(heard.text) and not self._denies(card.word):
            # It may have been a question whose mark was left out.
            return Ruling(Verdict.WRONG, Reason.DIFFERENT, unsure=True)
        return replace(call, unsure=call.unsure or not heard.sure)

    def hint_in(self, clips: Iterable[Clip], card: Card, ear: Ear) -> tuple[Ruling, str]:
        """The gravest call that a night would make on these clips, and what was heard."""
        expect = with_commands(self.expect(card), self._book)
        calls = [(_NOTHING, "")]
        for clip in clips:
            heard = ear.hear(clip, expect)
            call = self.hint(card, heard)
            calls.append((call, heard.shown() if call.verdict is Verdict.LEGAL else heard.text))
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

    def story(self, card: Card, text: str) -> Ruling:
        told = self.referee.recalled(text, [card.word])
        return Ruling(Verdict.RIGHT, Reason.TOLD) if told else Ruling(Verdict.WRONG, Reason.NOT_TOLD)

    def story_in(self, clips: Sequence[Clip], card: Card, ear: Ear) -> tuple[Ruling, str]:
        heard = ear.find_words(clips, [as_said(card.word, self.referee.language)])
        return replace(
            self.story(card, card.word if heard.found else ""), unsure=bool(heard.unsure)
        ), heard.text

    def _denies(self, text: str) -> bool:
        """As "사과 아니야" does, unless it is asked."""
        phrases, words = self._book.phrases, squash(text)
        asked = "?" in text or any(squash(each) in words for each in phrases["wondering"])
        return not asked and words.endswith(tuple(map(squash, phrases["denials"])))

    def _as_guess(self, heard: Heard, players: Sequence[str], typed: bool) -> Cued | None:
        book, text = self._book, heard.text
        if not (content := book.content(text)):
            return None
        if guesses := self._after_the_cue(text):
            return Cued("" if book.hesitates(guesses[0]) or self._openings.match(guesses[0]) else guesses[0])
        if self._openings.match(text):
            return Cued("", perhaps=True)
        if (
            len(words_of(text)) == 1
            and squash(text) in listed_hints(self.referee.language)
            and "?" not in text
        ):
            return None
        # A recogniser's question mark after a bare word means little, and the card's own word loses it.
        asks = typed and text.endswith("?") and len(content) <= _HINT_WORDS
        bare = asks and not set(content) & set(book.phrases["little_words"])
        if bare and self.referee.is_thing(content[-1]) is not False and not self._is_remark(text, players):
            return Cued(text)
        words = _put_as_guess(text, self.referee.language, half_heard=not heard.sure)
        return (
            Cued(text) if words and not book.mentioned(words[0], {name: [name] for name in players}) else None
        )

    def _is_remark(self, text: str, players: Sequence[str]) -> bool:
        """Whether a word or two are chatter or a request, rather than a hint."""
        if squash(text) in listed_hints(self.referee.language):
            return False
        chances = self._interpreter.chances(text, players)
        # One Korean word can be a whole sentence, unless it is a noun or a verb that describes a thing.
        first, *more = words_of(text)
        if not more and (
            not self._book.joins_words or self.referee.is_thing(first) or self._is_a_hints_verb(first)
        ):
            return sum(chances[label] for label in _REMARKS) > _NO_HINT
        return 1 - chances["hint"] - chances["guessing"] > _NO_HINT

    def _is_a_hints_verb(self, word: str) -> bool:
        """As 접어요 is, since 접다 is among the listed hints."""
        listed = listed_hints(self.referee.language)
        return any(root.endswith("다") and root in listed for root in self.referee.roots(word))

    def _after_the_cue(self, text: str) -> list[str]:
        cues, short_cues = self._book.phrases[DreamIntent.GUESS], self._book.phrases["short_guess"]
        cued = self._book.after(text, cues)
        if cued and self._book.joins_words and self._runs_on(cued[0]):
            # 정답 is a common noun too, as in 정답이 입에서 맴도는데.
            return []
        return cued or [
            rest
            for rest in self._book.after(text, short_cues)
            if len(self._book.content(rest)) <= _SHORT_GUESS_WORDS and not self._is_empty(rest)
        ]

    def _runs_on(self, rest: str) -> bool:
        words = len(self._book.content(rest))
        too_long = words > _SHORT_GUESS_WORDS and not _word_in_guess(rest, self.referee.language)
        return too_long or (words > 1 and self._is_empty(rest))

    def _is_empty(self, rest: str) -> bool:
        """As in "guess who" or "I guess we can", which are everyday speech."""
        words = self._book.content(rest)
        little = self._book.phrases["little_words"]
        return (
            bool(words)
            and words[0] in little
            and not self._book.hesitates(rest)
            and not _put_as_guess(rest, self.referee.language)
        )
