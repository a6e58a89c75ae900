"""The one error that reaches a user."""

from voice_host import languages
from voice_host.languages.lines import Message


class UserError(Exception):
    """A mistake the user can mend. Its message is one line that names the cause and the cure.

    Show it with `language.text(error.message)`. As a string it is in English, for tracebacks.
    """

    # A party's language, which outranks the user's usual one.
    language: str | None = None

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return languages.load("en").text(self.message)


def cause_of(error: Exception) -> Message:
    if isinstance(error, UserError):
        return error.message
    return Message("hearing.library_error", text=(" ".join(str(error).split()) or type(error).__name__)[:200])
