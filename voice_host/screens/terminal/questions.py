"""Setting up at the keyboard, before any party. The questions are plain lines, which suit a screen reader."""

import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import Future

from voice_host import languages, registry
from voice_host.errors import UserError
from voice_host.host.asking import Answer, Dialogue, Question, converse
from voice_host.host.draft import Draft
from voice_host.host.setup import Setup, split_names
from voice_host.languages.lines import Lines, Message
from voice_host.screens.terminal.charset import Charset
from voice_host.screens.terminal.keys import numbered_list, yes_or_no
from voice_host.screens.terminal.line_reader import GivenUp, LineReader


def ask_setup(draft: Draft, *, plain: bool, elsewhere: Future[Setup] | None = None) -> Setup:
    """Asks for whatever the draft lacks, unless the party is set up `elsewhere` first."""
    keyboard = _Keyboard(draft, plain, elsewhere)
    try:
        return converse(keyboard.set_up(), keyboard.ask)
    except GivenUp:
        assert elsewhere
        keyboard.write("")
        keyboard.write(keyboard.labels("terminal.ask.elsewhere"))
        return elsewhere.result()


def ask_language(draft: Draft, *, plain: bool) -> None:
    keyboard = _Keyboard(draft, plain)
    converse(keyboard.choose_language(), keyboard.ask)


def ask_yes_no(question: Message, draft: Draft, usual: bool | None = None) -> bool | None:
    """None at the end of the input. Enter alone means `usual`, if there is one."""
    keyboard = _Keyboard(draft, plain=True)
    try:
        return converse(keyboard.whether(question, usual), keyboard.ask)
    except UserError:
        return None


class _Keyboard:
    """Its questions' lines are labels."""

    def __init__(self, draft: Draft, plain: bool, elsewhere: Future[Setup] | None = None) -> None:
        self._draft = draft
        self._charset = Charset.of(sys.stdout)
        self._plain = plain
        self._reader = LineReader(
            lambda: bool(
                elsewhere and elsewhere.done() and not (elsewhere.cancelled() or elsewhere.exception())
            )
        )

    @property
    def labels(self) -> Lines:
        return self._charset.labels(languages.load(self._draft.spoken_language))

    def write(self, text: str) -> None:
        print(self._charset.shown(text), flush=True)

    def ask(self, question: Question) -> Answer:
        assert question.line
        self.write(self.labels(question.line, **question.values))
        if not self._plain and sys.stdin is not None and sys.stdin.isatty():
            print("> ", end="", flush=True)
        if (line := self._reader.read()) is None:
            raise UserError(Message("terminal.ask.ended", game=registry.names()[0]))
        return Answer(text=line)

    def whether(self, question: Message, usual: bool | None) -> Dialogue[bool]:
        while True:
            answer = yield Question("terminal.ask.yes_no", {"question": question})
            if usual is not None and not answer.text:
                return usual
            if (agreed := yes_or_no(answer.text, languages.load(self._draft.spoken_language))) is not None:
                return agreed

    def choose_language(self) -> Dialogue[None]:
        draft = self._draft
        if not draft.language:
            names = {code: self._names_of_language(code) for code in languages.CODES}
            draft.language = yield from self._choose("language", names, draft.settings.language)

    def set_up(self) -> Dialogue[Setup]:
        draft = self._draft
        yield from self.choose_language()
        if not draft.game:
            draft.game = yield from self._choose("game", self._named("game", registry.names()))
        for field, options in draft.questions.choices.items():
            if field not in draft.choices:
                draft.choices[field] = yield from self._choose(field, self._named("terminal.ask", options))
        fewest, most = registry.game(draft.game).seats
        while True:
            answer = yield Question(f"terminal.ask.players.{draft.game}", {"fewest": fewest, "most": most})
            draft.players = tuple(split_names(answer.text))
            try:
                return draft.finish()
            except UserError as error:
                self.write(self.labels.text(error.message))

    def _choose(self, subject: str, options: Mapping[str, Sequence[str]], usual: str = "") -> Dialogue[str]:
        """By number, by code, or by the start of any word of any of its names. The first name is shown."""
        usual = usual or next(iter(options))
        listed = numbered_list([names[0] for names in options.values()])
        values = {
            "question": Message(f"terminal.ask.{subject}"),
            "options": listed,
            "usual": options[usual][0],
        }
        while line := (yield Question("terminal.ask.choose", values)).text:
            text = line.casefold().rstrip(".")
            exact = [code for number, code in enumerate(options, 1) if text in (str(number), code)]
            begun = [
                code for code, names in options.items() if f" {text}" in f" {' '.join(names).casefold()}"
            ]
            if len(found := exact or begun) == 1:
                return found[0]
            self.write(self.labels("terminal.ask.again", count=len(options)))
        return usual

    def _named(self, prefix: str, codes: Sequence[str]) -> dict[str, list[str]]:
        """An option may be typed in any of the languages."""
        labels = [self.labels, *(languages.load(code).labels for code in languages.CODES)]
        return {code: [each(f"{prefix}.{code}") for each in labels] for code in codes}

    def _names_of_language(self, code: str) -> list[str]:
        language = languages.load(code)
        in_english = language.labels("terminal.language_in_english")
        return [language.labels("language") if self._charset.writes(language) else in_english, in_english]
