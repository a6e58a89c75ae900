"""The routes, and what every request must pass. The page holds no secret, and is the same for everyone."""

import asyncio
import mimetypes
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voice_host import languages, registry
from voice_host.audio.recording import wav_bytes
from voice_host.host.seating import computer_seats
from voice_host.screens.web import limits
from voice_host.screens.web.admission import Visitor, digest
from voice_host.screens.web.connections import Connections, visitor_at
from voice_host.screens.web.messages import Refused, Speak
from voice_host.screens.web.network import names_this_machine
from voice_host.screens.web.room import Room
from voice_host.settings import VoiceSettings
from voice_host.speaking.voices import Voice

STATIC = Path(__file__).parent / "static"
# Safari before 15.4 does not take 'self' to cover the page's own WebSocket.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src blob:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, refusal: str) -> None:
        self._app = app
        self._refusal = refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        only_reads = scope.get("method") in ("GET", "HEAD")
        from_own_page = only_reads if origin is None else origin.lower() == f"http://{host}"
        if not (names_this_machine(host) and from_own_page):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await PlainTextResponse(self._refusal, 403, _HEADERS)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = {"Content-Security-Policy": _POLICY.format(host=host)}
                MutableHeaders(scope=message).update(_HEADERS | policy)
            await send(message)

        await self._app(scope, receive, send_with_headers)


class PageVoices:
    """Apart from the host's own voice, so that no phone can hold up the room's lines."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._voices: dict[str, Voice] = {}

    async def wav(self, speak: Speak) -> bytes | None:
        if speak.language not in self._voices:
            self._voices[speak.language] = Voice.chosen(speak.language, self._settings)
        # Not kept: a cache would hold secrets, and its speed would tell one phone what another had heard.
        rendering = self._voices[speak.language].render(speak.text, rate=speak.rate, urgent=True, keep=False)
        sound = await asyncio.wrap_future(rendering)
        return wav_bytes(sound) if sound else None

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()


def make_app(room: Room, voices: PageVoices) -> ASGIApp:
    # The Windows registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    speeches = limits.Allowance(20, 2)

    async def page(_: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def wording(_: Request) -> Response:
        labels = {code: _labels(code, room.settings.host_name) for code in languages.CODES}
        return JSONResponse({"labels": labels, "games": registry.names()})

    async def speech(request: Request) -> Response:
        visitor = _bearer(request)
        if not (room.admission.is_table(visitor) or room.seat_of(visitor)):
            raise HTTPException(403)
        if not speeches.spend((visitor.address, room.seat_of(visitor))):
            raise HTTPException(429)
        try:
            speak = Speak.model_validate_json(await _body(request, limits.LARGEST_MESSAGE))
        except ValidationError:
            raise HTTPException(400) from None
        wav = await voices.wav(speak)
        return Response(wav, media_type="audio/wav") if wav else Response(status_code=503)

    async def words(request: Request) -> Response:
        form = room.form or room.next_game
        if not form or not room.admission.is_table(_bearer(request)):
            raise HTTPException(403)
        form.drop_list()
        try:
            data, name = await _body(request, limits.LARGEST_UPLOAD), request.query_params.get("name", "")
            return JSONResponse({"words": await asyncio.to_thread(form.take_list, data, name)})
        except Refused as refusal:
            return JSONResponse({"refused": refusal.why, "detail": refusal.detail}, 422)
        finally:
            room.changed()

    routes = [
        Route("/", page),
        Route("/join", page),
        Route("/wording", wording),
        Route("/speech", speech, methods=["POST"]),
        Route("/words", words, methods=["POST"]),
        WebSocketRoute("/line", Connections(room).serve),
        *(
            Mount(f"/static/games/{game}", StaticFiles(directory=registry.folder(game) / "web"))
            for game in registry.names()
        ),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Guard(Starlette(routes=routes), languages.load(room.settings.language).labels("wrong_address"))


def _labels(code: str, host_name: str | None) -> dict[str, str]:
    language = languages.load(code, host_name)
    return {key: wordings[0] for key, wordings in language.labels.templates.items()} | {
        "web.host_name": language.phrases.host_name,
        **{
            f"web.called.{seat}": language.labels.called(seat)
            for seat in computer_seats((), registry.most_players())
        },
    }


def _bearer(request: Request) -> Visitor:
    visitor = visitor_at(request)
    visitor.wants_table = True
    visitor.key = digest(request.headers.get("authorization", "").removeprefix("Bearer "))
    return visitor


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HTTPException(413)
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)
