"""Where the pages can be reached, and the invitation to them. Nothing sends a packet or looks up a name."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import ifaddr

from voice_host.host.stage import Stage
from voice_host.languages.lines import Lines

LOOPBACK = "127.0.0.1"
# Neighbours come before any free port, so that a resumed party is likely to be where its phones look.
_NEIGHBOURS = 10
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|tun|tap|utun|wg|zt|tailscale)"
    r"|virtualbox|vmware|hyper-v|vethernet|vpn|wireguard|tap-windows",
    re.IGNORECASE,
)
_HOST_HEADER = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")


def listen(port: int, this_machine_only: bool) -> socket.socket:
    """On `port`, or on another if that is busy or forbidden."""
    interface = LOOPBACK if this_machine_only else "0.0.0.0"
    for candidate in range(port, min(port + _NEIGHBOURS, 65536)) if port else ():
        try:
            if interface != LOOPBACK and sys.platform != "linux":
                # Elsewhere the wider bind succeeds, and the browser would reach the other program.
                socket.create_server((LOOPBACK, candidate)).close()
            return socket.create_server((interface, candidate))
        except OSError:
            continue
    return socket.create_server((interface, 0))


def lan_addresses() -> list[str]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    return likeliest_first(
        (adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses of these interfaces, by how likely a phone in the room is to reach them."""
    ranked = sorted(
        (bool(_VIRTUAL.search(name)), ip.is_link_local, not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, text in interfaces
        if not (ip := ipaddress.IPv4Address(text)).is_loopback and not ip.is_unspecified
    )
    return list(dict.fromkeys(rank[-1] for rank in ranked))


def names_this_machine(host_header: str) -> bool:
    """Any other name may be a stranger's site that has pointed its DNS here. A bare address cannot be."""
    parts = _HOST_HEADER.fullmatch(host_header.lower())
    if not parts:
        return False
    try:
        ipaddress.ip_address(parts["six"] or parts["name"])
    except ValueError:
        own = socket.gethostname().lower().partition(".")[0]
        return parts["name"] in ("localhost", own, f"{own}.local")
    return True


def is_this_machine(client: str, server: str) -> bool:
    return bool(client) and client in (LOOPBACK, "::1", server)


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
