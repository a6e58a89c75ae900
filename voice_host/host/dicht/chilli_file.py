"""The chillies printed on the table's own deck, remembered from one party to the next."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from voice_host import paths

FORMAT = 1
_LARGEST = 64 * 1024


class _Versioned(BaseModel):
    version: int


class _File(_Versioned):
    chillies: dict[Annotated[int, Field(ge=1, le=100)], Annotated[int, Field(ge=1, le=3)]]


def path() -> Path:
    return paths.home() / "chillies.json"


def remembered() -> dict[int, int]:
    """Nothing if the file cannot be used: the table is then simply asked again."""
    try:
        return _read() or {}
    except (OSError, ValidationError):
        return {}


def remember(chillies: Mapping[int, int]) -> None:
    """A file from a newer version is left alone, and a damaged one is set aside."""
    # The party's journal holds the answer too, so a full disk costs only a question at the next party.
    with suppress(OSError):
        try:
            known = _read()
        except ValidationError:
            path().replace(path().with_name(f"chillies-damaged-{time.time_ns()}.json"))
            known = {}
        if known is not None:
            content = {"version": FORMAT, "chillies": dict(sorted({**known, **chillies}.items()))}
            path().parent.mkdir(parents=True, exist_ok=True)
            draft = path().with_suffix(".draft")
            draft.write_text(json.dumps(content, indent=1), encoding="utf-8")
            draft.replace(path())


def _read() -> dict[int, int] | None:
    """None for a file from a newer version."""
    if not path().exists():
        return {}
    with path().open("rb") as file:
        data = file.read(_LARGEST)
    if _Versioned.model_validate_json(data).version > FORMAT:
        return None
    return _File.model_validate_json(data).chillies
