"""When I Dream with no screen: the code of a printed sheet, settings by voice, and a word to practise on."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel, ValidationError

from voice_host.cards import Card
from voice_host.decks.sheet import CODE_DIGITS, WordSheet, find_sheet
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.judge import Cued, Judge
from voice_host.games.dream.rules.computer import Difficulty
from voice_host.games.dream.settings import LONGEST_NIGHT, NightSeconds
from voice_host.games.dream.wishes import wish_for_computers
from voice_host.hearing.ear import Heard
from voice_host.host.asking import Answer, Dialogue, Question, yes_or_no
from voice_host.host.intents import Action, Reply
from voice_host.host.kitchen.kitchen import Kitchen
from voice_host.host.stage import Stage
from voice_host.languages.durations import seconds_in
from voice_host.languages.numbers import parse_numbers
from voice_host.languages.phrases import words_of
from voice_host.referee.rulings import Verdict
from voice_host.speaking.chimes import Chime

_NEXT_DIGITS = 4.0
DECKS = (DreamIntent.CHILDREN_DECK, DreamIntent.FULL_DECK)
WITHOUT_A_SHEET = (DreamIntent.NO_SHEET, DreamIntent.OWN_CARDS)
# Ordinary words may sound like so many: "one", "to", "for".
_STRAY_DIGITS = 2
_SHORTEST_NIGHT = 20
_PRACTICE_TRIES = 3
_THINKING = 12.0
_AFTER_CUE = 3.0


def ask_for_sheet(
    stage: Stage, cards: Sequence[Card], nights: int, last_code: str | None
) -> Dialogue[WordSheet | str]:
    """Or the answer that says why there is none."""
    last = find_sheet(last_code, cards) if last_code else None
    if (
        last
        and len(last.pages) >= nights
        and (yield from yes_or_no("kitchen.same_sheet", code=spelled(last.code)))
    ):
        return last
    line = "kitchen.code"
    while True:
        answer = yield Question(line, answers=WITHOUT_A_SHEET, open=True)
        code = ""
        while answer.said and not answer.intent:
            if not code and (instead := _instead_of_a_code(stage, answer.text)):
                return instead
            code += digits_in(stage, answer.text)
            if len(code) >= CODE_DIGITS:
                break
            answer = yield Question(None, open=True, patience=_NEXT_DIGITS if code else None)
        if answer.intent:
            return answer.intent
        sheet = find_sheet(code, cards) if len(code) == CODE_DIGITS else None
        if sheet and len(sheet.pages) >= nights:
            if (yield from yes_or_no("kitchen.confirm_code", code=spelled(code))):
                return sheet
        elif sheet:
            stage.say("kitchen.sheet_used_up", count=len(sheet.pages))
        else:
            stage.say("kitchen.bad_code", code=spelled(code[: 2 * CODE_DIGITS]))
        line = "kitchen.code_again"


def _instead_of_a_code(stage: Stage, text: str) -> DreamIntent | None:
    """As in "we haven't got a printer", or "can't we just use the cards from the box?"."""
    book = stage.language.phrases
    if len(digits_in(stage, text)) > _STRAY_DIGITS:
        return None
    if book.mentioned(text, {"own": book.phrases[DreamIntent.OWN_CARDS]}):
        return DreamIntent.OWN_CARDS
    lacking = book.mentioned(text, {"none": book.phrases["lacking_words"]})
    return DreamIntent.NO_SHEET if lacking or stage.reply_in(text) is Reply.NO else None


def spelled(code: str) -> str:
    return ", ".join(code)


def digits_in(stage: Stage, text: str) -> str:
    """From figures, digits read one by one, or pairs such as "forty-eight"."""
    names = stage.language.phrases.phrases["digits"]
    digit_of = {word: str(digit) for digit, words in enumerate(names) for word in words.split()}

    def digits(word: str) -> str | None:
        if word in digit_of:
            return digit_of[word]
        # Figures, or Korean digits run together.
        each = [digit_of.get(char) for char in word]
        return None if None in each else "".join(filter(None, each))

    book = stage.language.phrases
    words = [digits(word) or digits(book.plain(word)) for word in words_of(text)]
    if not all(words) and (numbers := parse_numbers(text, stage.language.code)) and max(numbers) > 9:
        in_pairs = "".join(map(str, numbers))
        if len(in_pairs) > len("".join(filter(None, words))):
            return in_pairs
    return "".join(filter(None, words))


class DreamHabits(BaseModel):
    """Kept in the kitchen's memory. What was never changed by voice is None, and comes from the settings."""

    sheet_code: str | None = None
    night_seconds: NightSeconds | None = None
    children: bool | None = None
    difficulty: Difficulty | None = None
    computers_dream: bool | None = None


def habits(kitchen: Kitchen) -> DreamHabits:
    try:
        return DreamHabits.model_validate(kitchen.memory.read().model_extra)
    except ValidationError:
        return DreamHabits()


def grant_wish(text: str, kitchen: Kitchen, in_play: Callable[[Action], None] | None) -> bool:
    """Whether the text asked for a setting. A new length of night reaches a game that is in play."""
    before = habits(kitchen)
    stage, memory, book = kitchen.stage, kitchen.memory, kitchen.stage.language.phrases
    wished = book.mentioned(text, {wish: book.phrases[wish] for wish in (*DECKS, "night_length")})
    if seconds_in(text, stage.language.code) is not None and _sets_the_night(stage, text, wished, in_play):
        stage.cut_off()
        if seconds := night_wished_for(stage, text):
            memory.update(night_seconds=float(seconds))
            say_night_length(stage, seconds)
            if in_play and seconds != before.night_seconds:
                in_play(Action(DreamIntent.NIGHT_SECONDS, text=str(seconds)))
        return True
    if wish := wish_for_computers(book, text):
        _remember(wish, kitchen, in_play)
        return True
    if deck := next((wish for wish in DECKS if wish in wished), None):
        stage.cut_off()
        memory.update(children=deck is DreamIntent.CHILDREN_DECK)
        stage.say(f"kitchen.{deck}")
        if in_play and habits(kitchen).children != before.children:
            stage.say("kitchen.from_next_game")
    return deck is not None


def _remember(wish: Action, kitchen: Kitchen, in_play: Callable[[Action], None] | None) -> None:
    kitchen.stage.cut_off()
    if wish.intent is DreamIntent.DIFFICULTY:
        kitchen.memory.update(difficulty=wish.text)
        kitchen.stage.say(f"kitchen.hints_{wish.text}")
    elif not in_play:
        kitchen.memory.update(computers_dream=wish.text == Reply.YES)
        kitchen.stage.say(f"kitchen.computers_dream_{wish.text}")
    if in_play:
        in_play(wish)


def _sets_the_night(stage: Stage, text: str, wished: Sequence[str], in_play: object) -> bool:
    """A length may also be more time for the night in play, or be about the oven."""
    senses = {"night_length": "length", "more_time": "more" if in_play else "length"}
    meant = stage.language.interpreter("dream").infer(text, senses, addressed=True)
    return meant.intent == "length" if meant else "night_length" in wished


def night_wished_for(stage: Stage, text: str) -> int | None:
    """In seconds. If there is none within the limits, the host says what they are."""
    seconds = seconds_in(text, stage.language.code)
    if seconds and _SHORTEST_NIGHT <= seconds <= LONGEST_NIGHT:
        return seconds
    stage.say("kitchen.night_limits", shortest=_SHORTEST_NIGHT, longest=LONGEST_NIGHT // 60)
    return None


def say_night_length(stage: Stage, seconds: int) -> None:
    in_minutes = seconds % 60 == 0
    key = "kitchen.night_minutes" if in_minutes else "kitchen.night_seconds"
    stage.say(key, count=seconds // 60 if in_minutes else seconds)


def practise_guessing(stage: Stage) -> Dialogue[None]:
    book = stage.language.phrases
    judge = Judge(stage.language.code, host_name=book.host_name)
    card, cues = Card(book.phrases["practice_word"][0]), judge.expect(None).cues
    line = "kitchen.practice"
    for _ in range(_PRACTICE_TRIES):
        answer = yield Question(
            line, answers=(DreamIntent.NEXT_CARD, DreamIntent.GO_ON), open=True, patience=_THINKING, cues=cues
        )
        if answer.intent:
            break
        reading = judge.read(card, Heard(answer.text))
        if reading == Cued(""):
            answer = yield Question(None, open=True, patience=_AFTER_CUE)
        if isinstance(reading, Cued) and answer.said:
            stage.sound(Chime.NEXT_WORD)
            stage.say(
                "kitchen.practice_right" if _is_right(judge, card, answer) else "kitchen.practice_wrong"
            )
            stage.say("kitchen.practice_done")
            return
        line = "kitchen.practice_cue"
    stage.say("kitchen.practice_wrong")


def _is_right(judge: Judge, card: Card, answer: Answer) -> bool:
    return judge.guess(card, Heard(answer.text)).verdict is Verdict.RIGHT
