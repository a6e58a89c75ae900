"""Asking for the code of a printed sheet."""

from collections.abc import Sequence

from voice_host.cards import Card
from voice_host.decks.sheet import CODE_DIGITS, WordSheet, find_sheet
from voice_host.games.dream.intents import DreamIntent
from voice_host.host.asking import Dialogue, Question, yes_or_no
from voice_host.host.stage import Stage
from voice_host.languages.numbers import parse_numbers
from voice_host.languages.phrases import words_of

_NEXT_DIGITS = 4.0


def ask_for_sheet(
    stage: Stage, cards: Sequence[Card], nights: int, last_code: str | None
) -> Dialogue[WordSheet | None]:
    """None if the table has no sheet after all."""
    last = find_sheet(last_code, cards) if last_code else None
    if (
        last
        and len(last.pages) >= nights
        and (yield from yes_or_no("kitchen.same_sheet", code=spelled(last.code)))
    ):
        return last
    line = "kitchen.code"
    while True:
        answer = yield Question(line, answers=(DreamIntent.NO_SHEET,), open=True)
        code = ""
        while answer.said and not answer.intent:
            code += digits_in(stage, answer.text)
            if len(code) >= CODE_DIGITS:
                break
            answer = yield Question(None, open=True, patience=_NEXT_DIGITS if code else None)
        if answer.intent:
            return None
        sheet = find_sheet(code, cards) if len(code) == CODE_DIGITS else None
        if sheet and len(sheet.pages) >= nights:
            if (yield from yes_or_no("kitchen.confirm_code", code=spelled(code))):
                return sheet
        elif sheet:
            stage.say("kitchen.sheet_used_up", count=len(sheet.pages))
        else:
            stage.say("kitchen.bad_code", code=spelled(code[: 2 * CODE_DIGITS]))
        line = "kitchen.code_again"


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
