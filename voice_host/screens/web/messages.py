"""What a page may send, and how its state is sent back."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from voice_host.host.setup import LONGEST_NAME

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Names = Annotated[tuple[Name, ...], Field(max_length=20)]
Renames = Annotated[tuple[tuple[Name, Name], ...], Field(max_length=20)]
Short = Annotated[str, Field(max_length=64)]
Form = dict[Short, Short | bool | float | None]
Index = Annotated[int, Field(ge=0, lt=100_000)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Preferences(Strict):
    voice: Literal["reader", "page"] = "reader"
    rate: Annotated[float, Field(ge=0.5, le=3)] = 1
    verbosity: Literal["brief", "normal", "full"] = "normal"
    size: Annotated[int, Field(ge=100, le=200)] = 100
    contrast: bool = False
    # None is whatever the table has.
    turn_seconds: Annotated[float, Field(ge=0, le=50)] | None = None


class Hello(Strict):
    """Opens every connection, and is sent again with a code that was typed."""

    do: Literal["hello"]
    table: bool = False
    token: Short = ""
    code: Short = ""


class Sit(Strict):
    """Asks for a seat, or with no name to be a table screen."""

    do: Literal["sit"]
    name: Name | None


class Leave(Strict):
    """Gives up a seat, or the asking for one."""

    do: Literal["leave"]


class Prefer(Strict):
    do: Literal["prefer"]
    preferences: Preferences


class Act(Strict):
    """The fields of an `Action`, but for `by`."""

    do: Literal["act"]
    name: Annotated[str, Field(pattern=r"^[a-z_]{1,30}$")]
    text: Annotated[str, Field(max_length=2000)] = ""
    about: Annotated[tuple[Index, ...], Field(max_length=4)] = ()
    players: Names = ()
    renamed: Renames = ()
    # The table screen may act for a player who has no phone.
    seat: Name | None = None
    occasion: Annotated[dict[Short, Annotated[str, Field(max_length=400)]], Field(max_length=8)] = {}


class Look(Strict):
    """The table screen borrows the views of these players, if they have no phone."""

    do: Literal["look"]
    names: Names


class Consent(Strict):
    do: Literal["consent"]
    request: Index
    given: bool


class Free(Strict):
    """Takes a seat from its phone, or with no name dismisses the other table screens."""

    do: Literal["free"]
    name: Name | None


class ChangeDraft(Strict):
    """A change to the party that is being set up."""

    do: Literal["draft"]
    game: Short | None = None
    language: Literal["en", "ko"] | None = None
    players: Names | None = None
    renamed: Renames = ()
    # Fields of the chosen game's own part.
    form: Form = {}


class CheckMicrophone(Strict):
    do: Literal["check_microphone"]


class StartParty(Strict):
    do: Literal["start"]
    # The game's own part of the form.
    form: Form


class Speak(Strict):
    text: Annotated[str, Field(max_length=600)]
    language: Literal["en", "ko"]
    rate: Annotated[float, Field(ge=0.5, le=3)]


PageMessage = (
    Hello | Sit | Leave | Prefer | Act | Look | Consent | Free | ChangeDraft | CheckMicrophone | StartParty
)
MESSAGE: TypeAdapter[PageMessage] = TypeAdapter(Annotated[PageMessage, Field(discriminator="do")])


class Refused(Exception):
    """`why` ends the key of a label, `web.refused.WHY`, which may show `detail`."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why)
        self.why, self.detail = why, for_a_page(detail)


def for_a_page(text: str) -> str:
    """Without the sentences that advise a command or an option, which nobody can type on a page."""
    first, *rest = re.split(r"(?<=[.!?])\s+", text)
    return " ".join([first, *(each for each in rest if not re.search(r"`|(?<!\S)--[a-z]", each))])


def changes(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The paths to overwrite, so that a long history is neither encoded nor sent with every move."""
    if is_dataclass(new) and type(old) is type(new):
        for field in fields(new):
            yield from changes(getattr(old, field.name), getattr(new, field.name), (*path, field.name))
    elif isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key, value in new.items():
            yield from changes(old[key], value, (*path, str(key)))
    elif old != new:
        yield path, new
