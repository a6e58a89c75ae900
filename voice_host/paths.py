"""Where shipped data, models and saved parties live."""

import os
from pathlib import Path

import platformdirs

_APP = "voice-host"
_PACKAGE = Path(__file__).resolve().parent
_FROM_WHEEL = (_PACKAGE / "shipped").is_dir()


def shipped(name: str) -> Path:
    """A file or folder from the top of the project, such as `wordlists`, wherever it was installed."""
    return (_PACKAGE / "shipped" if _FROM_WHEEL else _PACKAGE.parent) / name


def home() -> Path:
    """Saved parties and remembered settings."""
    return Path(os.environ.get("VOICE_HOST_HOME") or platformdirs.user_data_dir(_APP, appauthor=False))


def models() -> Path:
    """Downloaded models: `models/` in a checkout, otherwise the user's data folder."""
    if chosen := os.environ.get("VOICE_HOST_MODELS"):
        return Path(chosen)
    if _FROM_WHEEL:
        return platformdirs.user_data_path(_APP, appauthor=False) / "models"
    return _PACKAGE.parent / "models"


def cache() -> Path:
    """What can be made again, such as rendered lines."""
    return platformdirs.user_cache_path(_APP, appauthor=False)
