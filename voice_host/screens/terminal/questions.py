"""The questions that a bare `voice-host` asks. They are plain lines, which suit a screen reader too."""

import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar

from voice_host import languages
from voice_host.errors import UserError
from voice_host.host.setup import Setup
from voice_host.screens.terminal.answers import numbered_list, split_names, yes_or_no
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.line_reader import GivenUp, LineReader
from voice_host.settings import Settings

Answer = TypeVar("Answer")


def ask_setup(
    settings: Settings,
    *,
    plain: bool,
    game: str | None = None,
    language: str | None = None,
    elsewhere: Future[Setup] | None = None,
    **choices: Any,
) -> Setup:
    """Asks for whatever is not given. `choices` are further fields of `Setup`; None is not given."""
    choices = {name: value for name, value in choices.items() if value is not None}
    interview = _Interview(language or settings.language, plain, elsewhere)
    try:
        return _ask_setup(interview, settings, game, language, choices)
    except GivenUp:
        assert elsewhere
        interview.write("")
        interview.write(interview.labels("terminal.ask.elsewhere"))
        return elsewhere.result()


def ask_yes_no(question: str, language: str) -> bool | None:
    """None at the end of the input."""
    interview = _Interview(language, plain=True)
    while True:
        line = interview.read(f"{question} {interview.labels('terminal.ask.yes_no')}")
        if line is None:
            return None
        if (answer := yes_or_no(line, languages.load(language))) is not None:
            return answer


def _ask_setup(
    interview: "_Interview",
    settings: Settings,
    game: str | None,
    language: str | None,
    choices: dict[str, Any],
) -> Setup:
    if language is None:
        names = {code: interview.name_of(code) for code in languages.CODES}
        language = interview.choose("language", names, settings.language)
        interview.speak(language)
    # This brings in the whole host, which the first question should not wait for.
    from voice_host.host.games import SEATS, new_setup

    labels = interview.labels
    game = game or interview.choose("game", {name: labels(f"terminal.ask.{name}") for name in SEATS})
    if game == "dicht" and "cards" not in choices:
        kinds = {kind: labels(f"terminal.ask.{kind}") for kind in ("dealt", "real")}
        choices["cards"] = interview.choose("cards", kinds)
    given = choices.pop("players", None)
    if given:
        return new_setup(settings, game, given, language=language, **choices)
    fewest, most = SEATS[game]
    return interview.ask(
        labels(f"terminal.ask.players.{game}", fewest=fewest, most=most),
        lambda line: new_setup(settings, game, split_names(line), language=language, **choices),
    )


class _Interview:
    def __init__(self, language: str, plain: bool, elsewhere: Future[Setup] | None = None) -> None:
        self._charset = Charset.of(sys.stdout)
        self._plain = plain
        self._reader = LineReader(
            lambda: bool(
                elsewhere and elsewhere.done() and not (elsewhere.cancelled() or elsewhere.exception())
            )
        )
        self.speak(language)

    def speak(self, language: str) -> None:
        self.labels = self._charset.labels(languages.load(language))

    def name_of(self, code: str) -> str:
        language = languages.load(code)
        return language.labels(
            "language" if self._charset.writes(language) else "terminal.language_in_english"
        )

    def write(self, text: str) -> None:
        print(self._charset.shown(text), flush=True)

    def read(self, question: str) -> str | None:
        self.write(question)
        if not self._plain and sys.stdin is not None and sys.stdin.isatty():
            print("> ", end="", flush=True)
        return self._reader.read()

    def ask(self, question: str, understand: Callable[[str], Answer]) -> Answer:
        while (line := self.read(question)) is not None:
            try:
                return understand(line)
            except UserError as error:
                self.write(str(error))
        raise UserError(self.labels("terminal.ask.ended"))

    def choose(self, subject: str, options: Mapping[str, str], default: str | None = None) -> str:
        """By number, by code, or by the start of any word of its name. An empty line takes the default."""
        usual = default or next(iter(options))

        def understand(line: str) -> str:
            text = line.casefold().rstrip(".")
            exact = [code for number, code in enumerate(options, 1) if text in (str(number), code)]
            begun = [code for code, name in options.items() if f" {text}" in f" {_names(code, name)}"]
            found = (exact or begun) if line else [usual]
            if len(found) != 1:
                raise UserError(self.labels("terminal.ask.again", count=len(options)))
            return found[0]

        question = self.labels(f"terminal.ask.{subject}")
        listed = numbered_list(list(options.values()))
        return self.ask(
            f"{question} {listed}. {self.labels('terminal.ask.usual', name=options[usual])}", understand
        )


def _names(code: str, name: str) -> str:
    """An option may be typed in any of the languages."""
    labels = [languages.load(each).labels for each in languages.CODES]
    key = f"terminal.ask.{code}"
    others = [each(key) for each in labels if key in each.templates]
    if code in languages.CODES:
        others.append(languages.load(code).labels("terminal.language_in_english"))
    return " ".join([name, *others]).casefold()
