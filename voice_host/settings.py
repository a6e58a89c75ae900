"""The settings in `config.yaml`. That file explains each of them."""

import difflib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
    model_validator,
)

from voice_host import languages, paths, registry
from voice_host.errors import UserError
from voice_host.files.text import file_error, quoted
from voice_host.files.yaml_file import read_yaml
from voice_host.languages.lines import Message

_LIMIT = 256 * 1024


def folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def with_decimal_point(value: Any) -> Any:
    """Takes a decimal comma, but not one that could be a thousands separator."""
    if isinstance(value, str) and re.fullmatch(r"\d+,\d{1,2}", value.strip()):
        return value.replace(",", ".")
    return value


def _unless_auto(value: Any) -> Any:
    return None if folded(value) == "auto" else value


Folded = BeforeValidator(folded)
Number = Annotated[float, BeforeValidator(with_decimal_point)]
Switch = Annotated[bool, Folded]
Rate = Annotated[Number, Field(ge=0.5, le=3)]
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
                raise ValueError(Message("settings.twice", name=quoted(name)))
            tidy[name] = value
        return {
            name: value for name, value in tidy.items() if value is not None or name not in cls.model_fields
        }


AnySection = TypeVar("AnySection", bound=Section)


class ScreenSettings(Section):
    enabled: Switch = True
    this_machine_only: Switch = False
    port: Annotated[int, Field(ge=0, le=65535)] = 8642
    open_browser: Switch = True


class VoiceSettings(Section):
    engine: Annotated[Literal["auto", "pyttsx3", "piper"], Folded] = "auto"
    name: str | None = None
    piper_en: Path | None = None
    piper_ko: Path | None = None
    rate: Rate = 1
    volume: Volume = 1
    chime_volume: Volume = 1
    echo_seconds: Annotated[Number, Field(ge=0, le=3)] = 0.35

    def piper_file(self, language: str) -> Path | None:
        return self.piper_en if language == "en" else self.piper_ko


class _SharedSettings(Section):
    language: Annotated[Literal["en", "ko"], Folded] = "en"
    host_name: Annotated[str, Field(max_length=30, pattern=r"\w")] | None = None
    engine: Annotated[Literal["auto", "vosk", "whisper"], Folded] = "auto"
    # None is "auto".
    light: Annotated[Switch | None, BeforeValidator(_unless_auto)] = None
    vosk_model: Path | None = None
    learn_voices: Switch = True
    microphone: str | None = None
    loudspeaker: str | None = None
    voice: VoiceSettings = VoiceSettings()
    screen: ScreenSettings = ScreenSettings()


class Settings(_SharedSettings):
    # Each game's own section.
    sections: tuple[Section, ...] = ()

    def section(self, kind: type[AnySection]) -> AnySection:
        return next((section for section in self.sections if type(section) is kind), kind())


def _file_model() -> type[_SharedSettings]:
    sections: dict[str, Any] = {game: (kind := registry.settings(game), kind()) for game in registry.names()}
    return create_model("File", __base__=_SharedSettings, **sections)


def settings_in(data: object) -> Settings:
    """From what a settings file holds. Raises pydantic's ValidationError."""
    fields = dict(_file_model().model_validate(data))
    sections = tuple(fields.pop(name) for name in registry.names())
    return Settings.model_construct(**fields, sections=sections)


def settings_file() -> Path | None:
    """The user's own, or else the one in a checkout."""
    candidates = (paths.home() / "config.yaml", paths.shipped("config.yaml"))
    return next((path for path in candidates if path.exists()), None)


def language_in_settings(path: Path | None) -> str:
    """English if it cannot be told. A mistake in another setting is then reported in this language."""
    with suppress(UserError, OSError):
        if (path := path or settings_file()) and isinstance(data := read_yaml(path, limit=_LIMIT).data, dict):
            named = next((folded(value) for key, value in data.items() if folded(key) == "language"), None)
            return str(named) if named in languages.CODES else "en"
    return "en"


def load_settings(path: Path | None = None) -> Settings:
    path = path or settings_file()
    if path is None:
        return Settings()
    file = read_yaml(path, limit=_LIMIT)
    try:
        settings = settings_in({} if file.data is None else file.data)
    except ValidationError as error:
        first = error.errors()[0]
        raise file_error(path, _explain(dict(first)), file.line(*first["loc"])) from None
    voice = _with_paths_from(path.parent, settings.voice)
    return _with_paths_from(path.parent, settings).model_copy(update={"voice": voice})


def _with_paths_from(folder: Path, section: AnySection) -> AnySection:
    found = {key: folder / _expanded(value) for key, value in section if isinstance(value, Path)}
    return section.model_copy(update=found)


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def _explain(error: dict[str, Any]) -> Message:
    steps = [str(step) for step in error["loc"]]
    key = ".".join(steps)
    if error["type"] == "extra_forbidden":
        section: Any = _file_model()
        for step in steps[:-1]:
            section = section.model_fields[step].annotation
        close = difflib.get_close_matches(steps[-1][:60].lower(), section.model_fields, 1)
        if close:
            return Message("settings.misspelled", key=quoted(key, 80), close=quoted(close[0]))
        return Message("settings.unknown", key=quoted(key, 80), known=", ".join(section.model_fields))
    place, details = key or Message("settings.whole_file"), error.get("ctx", {})
    if error["type"] in ("model_type", "dict_type"):
        return Message("settings.not_a_section", place=place)
    if error["type"] == "value_error":
        return Message("settings.refused", place=place, why=details["error"].args[0])
    if error["type"] == "literal_error":
        *others, last = re.findall("'.*?'", details["expected"])
        details = {"expected": Message("either", others=", ".join(others), last=last) if others else last}
    wanted = f"settings.wanted.{error['type'].removesuffix('_parsing').removesuffix('_type')}"
    if wanted not in languages.load("en").labels.templates:
        wanted = "settings.wanted.other"
    return Message(
        "settings.bad_value", key=key, value=quoted(str(error["input"])), wanted=Message(wanted, **details)
    )


@dataclass(frozen=True)
class Options:
    """How a party is heard and shown this time. Unlike its set-up, this is not saved with it."""

    settings: Settings
    # "mic", "-" for typing, or a recording or script.
    input: str | Path = "mic"
    mute: bool = False
    plain: bool = False
    transcript: Path | None = None
    # The folder of recorded introductions.
    voices: Path | None = None
