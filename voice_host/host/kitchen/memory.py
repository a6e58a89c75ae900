"""What the kitchen remembers from one party to the next."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from voice_host.files.remembered import Remembered
from voice_host.settings import NightSeconds, Volume


class Habits(BaseModel):
    """Settings that were never changed by voice are None, and come from `config.yaml`."""

    people: tuple[str, ...] = ()
    game: Literal["dream", "dicht"] | None = None
    taught: tuple[str, ...] = ()
    sheet_code: str | None = None
    night_seconds: NightSeconds | None = None
    children: bool | None = None
    rate: Annotated[float, Field(ge=0.5, le=3)] | None = None
    volume: Volume | None = None
    chime_volume: Volume | None = None


def habits() -> Remembered[Habits]:
    return Remembered("kitchen", Habits)
