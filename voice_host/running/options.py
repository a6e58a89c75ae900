"""How a party is heard and shown this time. Unlike its set-up, this is not saved with it."""

from dataclasses import dataclass
from pathlib import Path

from voice_host.settings import Settings


@dataclass(frozen=True)
class Options:
    settings: Settings
    # "mic", "-" for typing, or a recording or script.
    input: str | Path = "mic"
    mute: bool = False
    plain: bool = False
    transcript: Path | None = None
