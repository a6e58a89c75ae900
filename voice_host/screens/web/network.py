"""Where the pages can be reached. Nothing here sends a packet or looks up a name."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterable

import ifaddr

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
