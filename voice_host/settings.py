"""The settings in `config.yaml`. That file explains each of them."""

import difflib
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    model_validator,
)

from voice_host import paths
from voice_host.files.text import file_error, quoted
from voice_host.files.yaml_file import read_yaml
from voice_host.referee.rulings import FoulKind

LONGEST_NIGHT = 1200
_LIMIT = 256 * 1024


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _number(value: Any) -> Any:
    """Takes a decimal comma, but not one that could be a thousands separator."""
    if isinstance(value, str) and re.fullmatch(r"\d+,\d{1,2}", value.strip()):
        return value.replace(",", ".")
    return value


def _time(value: Any) -> Any:
    return 0 if _lower(value) == "off" else _number(value)


def _unless_auto(value: Any) -> Any:
    return None if _lower(value) == "auto" else value


def _chillies(value: Any) -> Any:
    if _lower(value) in ("house", "ask"):
        return _lower(value)
    digits = re.sub(
        r"[\s,;]", "", "".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    )
    if not re.fullmatch("[123]{100}", digits):
        raise ValueError("it should be house, ask, or a 1, 2 or 3 for each of the 100 cards")
    return tuple(map(int, digits))


Folded = BeforeValidator(_lower)
Number = Annotated[float, BeforeValidator(_number)]
Switch = Annotated[bool, Folded]
# Zero is "off". The longest are ten times the rules' own.
NightSeconds = Annotated[float, Field(ge=0, le=LONGEST_NIGHT), BeforeValidator(_time)]
TurnSeconds = Annotated[float, Field(ge=0, le=50), BeforeValidator(_time)]
Volume = Annotated[Number, Field(ge=0, le=2)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        """A key left empty keeps its default, and a key's case and hyphens do not matter."""
        if not isinstance(data, dict):
            return data
        tidy: dict[str, Any] = {}
        for key, value in data.items():
            name = re.sub(r"[\s-]+", "_", key.strip().lower())
            name = name if name in cls.model_fields else key
            if name in tidy:
                raise ValueError(f"{quoted(name)} is given twice")
            tidy[name] = value
        return {
            name: value for name, value in tidy.items() if value is not None or name not in cls.model_fields
        }


class Fouls(Section):
    word: Switch = True
    meaning: Switch = True
    sound: Switch = True
    translation: Switch = True
    part: Switch = True

    @property
    def kinds(self) -> frozenset[FoulKind]:
        return frozenset(kind for kind in FoulKind if getattr(self, kind))


class DreamSettings(Section):
    night_seconds: NightSeconds = 120
    turn_seconds: TurnSeconds = 5
    turn_seconds_for: dict[str, TurnSeconds] = Field(default_factory=dict)
    children: Switch = False
    bare_word_is_guess: Switch = False
    fouls: Fouls = Fouls()


class DichtSettings(Section):
    cycles: Annotated[int, Field(ge=1, le=20)] = 2
    discard: Switch = False
    computer: Annotated[Literal["easy", "strong"], Folded] = "strong"
    chillies: Annotated[
        Literal["house", "ask"] | tuple[int, ...],
        PlainValidator(_chillies),
        PlainSerializer(lambda table: table),
    ] = "house"


class ScreenSettings(Section):
    enabled: Switch = True
    this_machine_only: Switch = False
    port: Annotated[int, Field(ge=0, le=65535)] = 8642
    open_browser: Switch = True


class VoiceSettings(Section):
    engine: Annotated[Literal["auto", "pyttsx3", "piper"], Folded] = "auto"
    name: str | None = None
    rate: Annotated[Number, Field(ge=0.5, le=3)] = 1
    volume: Volume = 1
    chime_volume: Volume = 1
    echo_seconds: Annotated[Number, Field(ge=0, le=3)] = 0.35


class Settings(Section):
    language: Annotated[Literal["en", "ko"], Folded] = "en"
    host_name: Annotated[str, Field(max_length=30, pattern=r"\w")] | None = None
    engine: Annotated[Literal["auto", "vosk", "whisper"], Folded] = "auto"
    # None is "auto".
    light: Annotated[Switch | None, BeforeValidator(_unless_auto)] = None
    vosk_model: Path | None = None
    microphone: str | None = None
    loudspeaker: str | None = None
    voice: VoiceSettings = VoiceSettings()
    screen: ScreenSettings = ScreenSettings()
    dream: DreamSettings = DreamSettings()
    dicht: DichtSettings = DichtSettings()


def settings_file() -> Path | None:
    """The user's own, or else the one in a checkout."""
    candidates = (paths.home() / "config.yaml", paths.shipped("config.yaml"))
    return next((path for path in candidates if path.exists()), None)


def load_settings(path: Path | None = None) -> Settings:
    path = path or settings_file()
    if path is None:
        return Settings()
    file = read_yaml(path, limit=_LIMIT)
    try:
        settings = Settings.model_validate({} if file.data is None else file.data)
    except ValidationError as error:
        first = error.errors()[0]
        raise file_error(path, _explain(dict(first)), file.line(*first["loc"])) from None
    if settings.vosk_model:
        return settings.model_copy(update={"vosk_model": path.parent / _expanded(settings.vosk_model)})
    return settings


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def _explain(error: dict[str, Any]) -> str:
    steps = [str(step) for step in error["loc"]]
    key = ".".join(steps)
    if error["type"] == "extra_forbidden":
        section: Any = Settings
        for step in steps[:-1]:
            section = section.model_fields[step].annotation
        close = difflib.get_close_matches(steps[-1][:60].lower(), section.model_fields, 1)
        cure = (
            f"Did you mean {quoted(close[0])}?"
            if close
            else f"Choose from: {', '.join(section.model_fields)}."
        )
        return f"there is no setting {quoted(key, 80)}. {cure}"
    if error["type"] in ("model_type", "dict_type"):
        return f'{key or "the file"} should hold lines of the form "name: value", indented under it.'
    if error["type"] == "value_error":
        return f"{key or 'the file'}: {error['ctx']['error']}. Change it."
    wanted = error["msg"].split(", unable")[0].replace("Input should", "It should")
    wanted = wanted.replace("a valid boolean", "true or false").replace("a valid string", "one piece of text")
    return f"{key} cannot be {quoted(str(error['input']))}. {wanted}."
