"""The server's thread. The web libraries are imported on it, so the first prompt does not wait for them."""

import asyncio
import contextlib
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future

from voice_host.screens.web.limits import LARGEST_MESSAGE
from voice_host.screens.web.room import Room

_LOOK_ROUND_EVERY = 5.0
# For the last board to leave before the connections close.
_LAST_WORDS = 0.1
_LONGEST_CLOSING = 2.0


class Server:
    def __init__(self, room: Room, listener: socket.socket) -> None:
        # Its result is the error that stopped the server, if one ever does.
        self.failure: Future[str] = Future()
        self._room = room
        self._listener = listener
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="pages", daemon=True)
        self._thread.start()

    def call(self, work: Callable[[], None]) -> None:
        """From any thread. Once the server has stopped, nothing happens."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(work)

    def close(self) -> None:
        self.call(self._closing.set)
        # With no page open, there is nothing to wait for.
        self._thread.join(_LONGEST_CLOSING if self._room.visitors else 3 * _LAST_WORDS)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        except (Exception, SystemExit) as error:  # Whatever befalls the pages, the game goes on.
            self.failure.set_result(str(error) or type(error).__name__)
        finally:
            self._listener.close()

    async def _serve(self) -> None:
        import uvicorn

        from voice_host.screens.web.app import PageVoices, make_app

        # A stray request must not write over the game in the terminal.
        logging.getLogger("uvicorn").addHandler(logging.NullHandler())
        with contextlib.closing(PageVoices(self._room.settings.voice)) as voices:
            config = uvicorn.Config(
                make_app(self._room, voices),
                http="h11",
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                # Otherwise a header could claim that a request came from this machine.
                proxy_headers=False,
                ws_max_size=LARGEST_MESSAGE,
                ws_ping_interval=10,
                ws_ping_timeout=10,
                ws_per_message_deflate=False,
                timeout_graceful_shutdown=1,
            )
            server = uvicorn.Server(config)
            serving = asyncio.create_task(server.serve([self._listener]))
            serving.add_done_callback(lambda _: self._closing.set())
            while not self._closing.is_set():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _LOOK_ROUND_EVERY)
                self._room.look_round()
            if self._room.visitors:
                await asyncio.sleep(_LAST_WORDS)
            server.should_exit = True
            await serving
            self._room.readers.close()
