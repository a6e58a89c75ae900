"""A typed yes or no."""

from voice_host import languages


def yes_or_no(text: str, language: languages.Language) -> bool | None:
    """In the party's language or in English, since the keyboard may be set to either."""
    text = text.strip().casefold()
    for each in (language, languages.load("en")):
        for answer in ("yes", "no"):
            if text in each.labels(f"terminal.short_{answer}").split():
                return answer == "yes"
        if meaning := each.phrases.menu(["yes", "no"]).match(text):
            return meaning.intent == "yes"
    return None
