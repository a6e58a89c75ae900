"""A page without a browser: it speaks the pages' protocol, and keeps every byte that it is sent."""

import json
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from websockets.sync.client import connect
from websockets.typing import Origin

_PATIENCE = 30.0


class WirePhone:
    """From a `source` other than 127.0.0.1, the server takes it for another machine."""

    def __init__(self, port: int, source: str = "127.0.0.1", **hello: object) -> None:
        self.state: Any = None
        self.token = ""
        self.refusals: list[str] = []
        self.received: list[str] = []
        wire = socket.create_connection(("127.0.0.1", port), source_address=(source, 0))
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        origin = Origin(f"http://127.0.0.1:{port}")
        self._stack = ExitStack()
        self.line = self._stack.enter_context(
            connect(f"ws://127.0.0.1:{port}/line", sock=wire, origin=origin, close_timeout=0.2)
        )
        self.send("hello", **hello)
        self.until(lambda: self.state)

    @property
    def game(self) -> Any:
        """When I Dream's own view, or nothing."""
        board = self.state.get("board")
        return board["view"]["game"] if board else {}

    def send(self, do: str, **fields: object) -> None:
        self.line.send(json.dumps({"do": do, **fields}))

    def sit(self, name: str) -> "WirePhone":
        self.send("sit", name=name)
        return self.until(lambda: self.state["role"] == "seat")

    def until(self, done: Callable[[], object]) -> "WirePhone":
        deadline = time.monotonic() + _PATIENCE
        while not done():
            self._take(str(self.line.recv(deadline - time.monotonic())))
        return self

    def refusal(self) -> str:
        self.until(lambda: self.refusals)
        return self.refusals.pop(0)

    def close(self) -> None:
        self._stack.close()

    def _take(self, text: str) -> None:
        self.received.append(text)
        update = json.loads(text)
        for path, value in update["changes"]:
            self.state = patched(self.state, path, value)
        for letter in update["letters"]:
            self.token = letter.get("token", self.token)
            if "refused" in letter:
                self.refusals.append(letter["refused"])


def patched(old: Any, path: list[str], value: Any) -> Any:
    return {**old, path[0]: patched(old[path[0]], path[1:], value)} if path else value
