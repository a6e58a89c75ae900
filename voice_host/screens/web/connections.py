"""One page's WebSocket. Only its latest state is sent, so a slow phone queues nothing and delays nobody."""

import asyncio
import contextlib
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.screens.web import limits
from voice_host.screens.web.admission import Visitor
from voice_host.screens.web.messages import MESSAGE, Hello, changes
from voice_host.screens.web.network import is_this_machine
from voice_host.screens.web.room import Room

# A page that hears nothing for a few of these knows that its connection is dead.
_BEAT = 3.0
# For the microphone's meter.
_TABLE_REFRESH = 0.15
_HELLO_WITHIN = 10.0
_POLICY_VIOLATION = 1008


def visitor_at(connection: HTTPConnection) -> Visitor:
    address = connection.client.host if connection.client else ""
    return Visitor(address, is_this_machine(address, (connection.scope.get("server") or ("",))[0]))


class Connections:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._open: list[Visitor] = []
        self._messages = limits.Allowance(40, 10)

    async def serve(self, socket: WebSocket) -> None:
        visitor = visitor_at(socket)
        same = sum(other.address == visitor.address for other in self._open)
        crowded = len(self._open) >= limits.MOST_CONNECTIONS or same >= limits.MOST_CONNECTIONS_FROM_ONE
        if crowded and not visitor.on_this_machine:
            await socket.close(_POLICY_VIOLATION)
            return
        self._open.append(visitor)
        writer = asyncio.create_task(self._write(socket, visitor))
        try:
            with contextlib.suppress(WebSocketDisconnect):
                await socket.accept()
                if await self._read(socket, visitor):
                    writer.cancel()
                    await socket.close(_POLICY_VIOLATION)
        finally:
            writer.cancel()
            self._open.remove(visitor)
            self._room.part(visitor)

    async def _read(self, socket: WebSocket, visitor: Visitor) -> bool:
        """Until the page leaves, or breaks the protocol or a limit, which returns True."""
        # Reconnecting earns a device no new allowance. This machine may hold many honest pages.
        spender = id(visitor) if visitor.on_this_machine else visitor.address
        while True:
            greeted = visitor in self._room.visitors
            try:
                async with asyncio.timeout(None if greeted else _HELLO_WITHIN):
                    event = await socket.receive()
                if event["type"] == "websocket.disconnect":
                    return False
                text = event.get("text") or ""
                if len(text) > limits.LARGEST_MESSAGE or not self._messages.spend(spender):
                    return True
                message = MESSAGE.validate_json(text)
            except (TimeoutError, ValidationError):
                return True
            if not greeted and not isinstance(message, Hello):
                return True
            self._room.visitors.add(visitor)
            self._room.handle(visitor, message)

    async def _write(self, socket: WebSocket, visitor: Visitor) -> None:
        room, clock = self._room, asyncio.get_running_loop().time
        sent: Any = None
        sent_at = clock()
        await visitor.stale.wait()
        # Starlette raises the second if the page has gone since it was last read.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                visitor.stale.clear()
                state, letters, visitor.letters = room.state_for(visitor), visitor.letters, []
                changed = list(changes(sent, state))
                if changed or letters or clock() >= sent_at + _BEAT:
                    update = {"changes": changed, "age": round(room.age, 3), "letters": letters}
                    await socket.send_text(to_json(update).decode())
                    sent, sent_at = state, clock()
                metering = state.get("level") is not None
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_TABLE_REFRESH if metering else _BEAT):
                        await visitor.stale.wait()
