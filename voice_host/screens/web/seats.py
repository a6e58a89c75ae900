"""The join code and the tokens. Only digests are kept, so a saved party opens no seat."""

import hashlib
import secrets
from collections.abc import Iterable

from pydantic import BaseModel, Field

Renames = Iterable[tuple[str, str]]


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Seats(BaseModel):
    code: str = Field(default_factory=lambda: f"{secrets.randbelow(10**6):06}", pattern=r"^[0-9]{6}$")
    # From a token's digest to its player. One who has left keeps theirs, in case that is undone.
    phones: dict[str, str] = Field(default_factory=dict)
    tables: list[str] = Field(default_factory=list)

    def opens(self, code: str) -> bool:
        digits = "".join(str(int(char)) for char in code if char.isdecimal())
        return secrets.compare_digest(digits, self.code)

    def taken(self, name: str) -> bool:
        return name in self.phones.values()

    def give(self, name: str | None) -> str:
        """A new token for this seat, which ends any older one. With no name, one for a table screen."""
        token = secrets.token_urlsafe(24)
        if name is None:
            self.tables.append(digest(token))
        else:
            self.free(name)
            self.phones[digest(token)] = name
        return token

    def free(self, name: str | None) -> None:
        if name is None:
            self.tables.clear()
        self.phones = {key: seat for key, seat in self.phones.items() if seat != name}

    def rename(self, renamed: Renames) -> None:
        names = dict(renamed)
        # A phone that once had one of the new names must not become its new bearer's.
        self.phones = {
            key: names.get(seat, seat)
            for key, seat in self.phones.items()
            if seat in names or seat not in names.values()
        }
