"""The routes. The page itself holds no secret, and is the same for everyone."""

import asyncio
import mimetypes
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from voice_host import languages
from voice_host.screens.web import limits
from voice_host.screens.web.desk import read_upload
from voice_host.screens.web.door import Visitor
from voice_host.screens.web.game_pages import game_pages
from voice_host.screens.web.guard import Guard
from voice_host.screens.web.line import Lines, visitor_at
from voice_host.screens.web.messages import Refused, Speak
from voice_host.screens.web.room import Room
from voice_host.screens.web.seats import digest
from voice_host.screens.web.speech import PageVoices

STATIC = Path(__file__).parent / "static"


def make_app(room: Room, voices: PageVoices) -> ASGIApp:
    # The Windows registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    speeches = limits.Allowance(20, 2)

    async def page(_: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def wording(_: Request) -> Response:
        labels = {code: _labels(code, room.settings.host_name) for code in languages.CODES}
        return JSONResponse({"labels": labels, "games": list(game_pages())})

    async def speech(request: Request) -> Response:
        visitor = _bearer(request)
        if not (room.door.is_table(visitor) or room.seat_of(visitor)):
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
        desk = room.desk
        if not desk or not room.door.is_table(_bearer(request)):
            raise HTTPException(403)
        data, name = await _body(request, limits.LARGEST_UPLOAD), request.query_params.get("name", "")
        try:
            desk.words = await asyncio.to_thread(read_upload, data, name, desk.language)
        except Refused as refusal:
            return JSONResponse({"refused": refusal.why, "detail": refusal.detail}, 422)
        room.changed()
        return JSONResponse({"words": len(desk.words)})

    routes = [
        Route("/", page),
        Route("/join", page),
        Route("/wording", wording),
        Route("/speech", speech, methods=["POST"]),
        Route("/words", words, methods=["POST"]),
        WebSocketRoute("/line", Lines(room).serve),
        *(
            Mount(f"/static/games/{n}", StaticFiles(directory=STATIC.parents[2] / "games" / n / "web/static"))
            for n in game_pages()
        ),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    return Guard(Starlette(routes=routes))


def _labels(code: str, host_name: str | None) -> dict[str, str]:
    language = languages.load(code, host_name)
    return {key: wordings[0] for key, wordings in language.labels.templates.items()} | {
        "web.host_name": language.phrases.host_name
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
