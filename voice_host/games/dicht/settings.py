"""Dicht dran's section of the settings."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, PlainValidator

from voice_host.languages.lines import Message
from voice_host.settings import Folded, Section, Switch, folded

MOST_CYCLES = 20

Cycles = Annotated[int, Field(ge=1, le=MOST_CYCLES)]


def _chillies(value: Any) -> Any:
    if folded(value) in ("house", "ask"):
        return folded(value)
    digits = re.sub(
        r"[\s,;]", "", "".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    )
    if not re.fullmatch("[123]{100}", digits):
        raise ValueError(Message("dicht.bad_chillies"))
    return tuple(map(int, digits))


class DichtSettings(Section):
    cycles: Cycles = 2
    discard: Switch = False
    computer: Annotated[Literal["easy", "strong"], Folded] = "strong"
    chillies: Annotated[
        Literal["house", "ask"] | tuple[int, ...],
        PlainValidator(_chillies),
        PlainSerializer(lambda table: table),
    ] = "house"


SECTION = DichtSettings
