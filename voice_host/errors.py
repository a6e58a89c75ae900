"""The one error that reaches a user."""

from voice_host import languages
from voice_host.languages.lines import Message

# How Python's import and ctypes put it, in every language of Windows. The wheels bring all of their
# libraries but the Visual C++ runtime.
_NO_DLL = ("DLL load failed", "(or one of its dependencies)")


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


def cause_of(error: BaseException) -> Message:
    return known_mistake(error) or Message("hearing.library_error", text=_in_brief(error))


def known_mistake(error: BaseException) -> Message | None:
    """The cause and the cure, if the user can put it right."""
    if isinstance(error, UserError):
        return error.message
    if isinstance(error, ImportError | OSError) and any(words in str(error) for words in _NO_DLL):
        return Message("no_cpp_runtime", cause=_in_brief(error))
    return None


def _in_brief(error: BaseException) -> str:
    return (" ".join(str(error).split()) or type(error).__name__)[:200].rstrip(".")
