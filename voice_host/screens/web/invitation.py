"""The address and the code: written, as a QR code, and read aloud."""

from dataclasses import dataclass
from functools import lru_cache

from voice_host.host.stage import Stage
from voice_host.languages.lines import Lines


@dataclass(frozen=True)
class Invitation:
    # As `address:port`, the likeliest first. There are none if phones cannot reach this machine.
    addresses: tuple[str, ...]
    code: str
    port: int
    this_machine_only: bool

    @property
    def table_url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def shown(self) -> dict[str, object]:
        qr = _qr(f"http://{self.addresses[0]}/join#{self.code}") if self.addresses else None
        return {"addresses": self.addresses, "code": self.code, "qr": qr, "closed": self.this_machine_only}

    def written(self, labels: Lines) -> str:
        if not self.addresses:
            return labels("web.notice.table", url=self.table_url)
        return labels("web.notice.phones", url=self.table_url, address=self.addresses[0], code=self.code)

    def read_aloud(self, stage: Stage) -> None:
        if not self.addresses:
            stage.say("web.closed" if self.this_machine_only else "web.no_network")
            return
        stage.say("web.address", address=spelled(self.addresses[0], stage.language.labels))
        stage.say("web.code", code=spelled(f"{self.code[:3]} {self.code[3:]}", stage.language.labels))


def spelled(text: str, labels: Lines) -> str:
    """Digit by digit with a pause at each mark, since voices read an address as decimals or as a time."""
    words = dict(zip("0123456789", labels("web.spoken.digits").split(), strict=True))
    words |= {".": f", {labels('web.spoken.dot')},", ":": f", {labels('web.spoken.colon')},", " ": ","}
    return " ".join(words[char] for char in text).replace(" ,", ",")


@lru_cache(maxsize=4)
def _qr(url: str) -> dict[str, object]:
    """An SVG path, a unit to a module."""
    import segno

    rows = segno.make_qr(url, error="m").matrix
    squares = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": "".join(squares)}
