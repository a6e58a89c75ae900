"""Which Whispers listen: the quick model, then the careful one."""

FULL = ("whisper-base", "whisper-small")


def light(language: str) -> tuple[str, ...]:
    """Tiny halves the time of an English hint. In Korean it passes so much on that base alone is as quick."""
    return ("whisper-tiny", "whisper-base") if language == "en" else ("whisper-base",)
