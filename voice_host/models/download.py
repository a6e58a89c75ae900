"""Downloading one file with huggingface_hub, so that an interruption loses nothing.

Its `hf_hub_download` throws an unfinished file away. `http_get`, the call beneath that, goes on from the
bytes held, takes any address, keeps no cache, and sends neither a token nor telemetry.
"""

import contextlib
import logging
import os
import ssl
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx2

from voice_host.languages.lines import Message
from voice_host.models.catalogue import DownloadError, Source, UnusableError

_CONNECT_SECONDS = 4
_SILENT_SECONDS = 15
# The library's own 10 MB would be lost with each broken connection, and a slow line would look like a hang.
_CHUNK = 1 << 16
_MOST_RESTARTS = 3
_BUSY = {408, 429, 500, 502, 503, 504}


class _BusyError(DownloadError, httpx2.ReadError):
    """`http_get` tries again after a ReadError."""


def download(source: Source, target: Path, report: Callable[[int], None]) -> None:
    """Add the rest of the file to `target`, reporting the bytes held. The caller checks the result."""
    try:
        from huggingface_hub import constants, file_download, set_client_factory

        patience = max(0, int(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 0))) or _SILENT_SECONDS
    except ValueError as error:
        raise DownloadError(Message("models.bad_timeout")) from error
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK
    try:
        fault = partial(Message, host=urlsplit(source.urls[0]).netloc.rpartition("@")[2], file=source.name)
        meter: Any = partial(_Meter, source, fault, report)
        set_client_factory(partial(_Client, source, fault, patience))
        with target.open("ab") as stream:
            file_download.http_get(
                source.urls[0],
                stream,
                resume_size=stream.tell(),
                expected_size=source.size if source.sha256 else None,
                headers={"Accept-Encoding": "identity", "User-Agent": "voice-host"},
                tqdm_class=meter,
            )
    except DownloadError:
        raise
    except (httpx2.UnsupportedProtocol, httpx2.InvalidURL, ValueError) as error:
        raise DownloadError(Message("models.bad_address")) from error
    # Each retry is a recursive call, and a file that ends early is an OSError with no number.
    except (httpx2.HTTPError, RecursionError, OSError) as error:
        if isinstance(error, OSError) and error.errno:
            raise
        raise DownloadError(fault("models.kept_breaking")) from error


class _Client(httpx2.Client):
    """Gives up at once where there is no network, and lets no answer but the file reach the disk."""

    def __init__(self, source: Source, fault: Callable[..., Message], patience: int) -> None:
        self._last_resort = httpx2.URL(source.urls[-1])
        self._fault, self._patience, self._answered = fault, patience, False
        bundle = os.environ.get("REQUESTS_CA_BUNDLE")
        try:
            trusted = ssl.create_default_context(cafile=bundle) if bundle else True
            super().__init__(follow_redirects=True, verify=trusted)
        except (OSError, ValueError, ImportError) as error:
            raise DownloadError(Message("models.bad_proxy", cause=str(error))) from error

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        request.extensions["timeout"] = httpx2.Timeout(self._patience, connect=_CONNECT_SECONDS).as_dict()
        try:
            response = _within(self._patience, partial(super().send, request, **options))
        except (httpx2.ConnectError, httpx2.TimeoutException, httpx2.ProxyError) as error:
            if self._answered:
                raise
            key = "models.insecure" if _is_from_tls(error) else "models.unreachable"
            raise DownloadError(self._fault(key)) from error
        self._answered = True
        if response.is_success and not response.headers.get("Content-Type", "").startswith("text/html"):
            return response
        response.close()
        if response.is_success:
            raise DownloadError(self._fault("models.web_page"))
        absent = response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN)
        if absent and request.url != self._last_resort:
            request.url = self._last_resort
            return self.send(request, **options)
        refusal = self._fault("models.refused", status=response.status_code)
        if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise UnusableError(refusal)
        raise _BusyError(refusal) if response.status_code in _BUSY else DownloadError(refusal)


def _is_from_tls(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, ssl.SSLError) or _is_from_tls(error.__context__))


def _within(seconds: int, ask: Callable[[], httpx2.Response]) -> httpx2.Response:
    """In a thread, because no timeout covers the name lookup or the walk over a host's addresses."""
    answer: Future[httpx2.Response] = Future()

    def run() -> None:
        try:
            answer.set_result(ask())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=run, name="model download", daemon=True).start()
    try:
        return answer.result(seconds)
    except TimeoutError as error:
        raise httpx2.ConnectTimeout("no answer") from error


class _Meter(contextlib.AbstractContextManager["_Meter"]):
    """Takes the place of the library's progress bar, and ends a download that cannot come right."""

    def __init__(
        self, source: Source, fault: Callable[..., Message], report: Callable[[int], None], **bar: Any
    ) -> None:
        self._limit, self._fault, self._report = source.limit, fault, report
        self._held, self._restarts = bar["initial"], 0
        if (size := bar["total"]) and (size > source.limit or (source.sha256 and size != source.size)):
            raise DownloadError(fault("models.wrong_size_offered"))

    def update(self, gained: int) -> None:
        """Told of each chunk before it is written. A loss means that the server began the file again."""
        self._report(self._held)
        self._held += gained
        self._restarts += gained < 0
        if self._restarts == _MOST_RESTARTS:
            raise DownloadError(self._fault("models.kept_breaking"))
        if self._held > self._limit:
            raise UnusableError(self._fault("models.far_too_much"))

    def __exit__(self, *error: object) -> None:
        pass
