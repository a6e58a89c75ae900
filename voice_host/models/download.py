"""Downloading one file so that an interruption loses nothing and a wrong file is never kept."""

import os
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus
from pathlib import Path

import requests

from voice_host.models import receipt
from voice_host.models.catalogue import Source
from voice_host.models.faults import DownloadError

_CONNECT_SECONDS = 4.0
_STALL_SECONDS = 15.0
# The pauses between tries that gain nothing. Any gain starts them afresh.
_PAUSES = (0.5, 1.0, 2.0)
_CHUNK = 1 << 16
_BUSY = {408, 429, 500, 502, 503, 504}


class _RetryError(DownloadError):
    """A failure that another try may mend."""


class _AbsentError(DownloadError):
    """The server does not have the file at this address."""


def download(source: Source, folder: Path, report: Callable[[int, int], None]) -> None:
    """Bring `folder/source.name` into being, reporting the bytes held and the bytes in all."""
    target = folder / source.name
    if target.exists() and _genuine(target, source):
        report(target.stat().st_size, target.stat().st_size)
        return
    target.unlink(missing_ok=True)
    transfer = _Transfer(source, folder, report)
    for url in source.urls:
        try:
            transfer.finish(url)
            break
        except _AbsentError:
            if url == source.urls[-1]:
                raise
    transfer.part.replace(target)


def _genuine(file: Path, source: Source) -> bool:
    return source.sha256 is None or receipt.sha256(file) == source.sha256


def _stall_seconds() -> float:
    """The hub's own clients take this variable, for mirrors that are slow to begin."""
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    return float(chosen) if re.fullmatch(r"[1-9][0-9]{0,5}", chosen) else _STALL_SECONDS


def _get(url: str, headers: dict[str, str]) -> requests.Response:
    """Asked in a thread, as requests times neither the name lookup nor its walk over a host's addresses."""
    patience = _stall_seconds()
    answer: Future[requests.Response] = Future()

    def ask() -> None:
        try:
            timeout = (_CONNECT_SECONDS, patience)
            answer.set_result(requests.get(url, headers=headers, stream=True, timeout=timeout))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, name="model download", daemon=True).start()
    try:
        return answer.result(patience)
    except TimeoutError as error:
        raise requests.Timeout from error
    except ValueError as error:
        raise DownloadError("its address is not a web address (is HF_ENDPOINT right?)") from error


def _hung_up(error: BaseException | None) -> bool:
    """Whether a server took the connection and then dropped it."""
    return error is not None and (isinstance(error, ConnectionResetError) or _hung_up(error.__context__))


def _version(response: requests.Response) -> str:
    """What names this edition of the file. A weak tag does not promise the same bytes."""
    tag = response.headers.get("ETag", "")
    return tag if tag and not tag.startswith("W/") else response.headers.get("Last-Modified", "")


class _Transfer:
    def __init__(self, source: Source, folder: Path, report: Callable[[int, int], None]) -> None:
        self.part = folder / f"{source.name}.part"
        self._version_file = folder / f"{source.name}.version"
        self._source = source
        self._report = report
        self._answered = False
        self._spliced = False

    def finish(self, url: str) -> None:
        """Leave the whole, checked file in `part`."""
        self._persist(url)
        if _genuine(self.part, self._source):
            return
        self.part.unlink()
        if not self._spliced:
            raise DownloadError(f"{self._source.name} arrived with the wrong checksum")
        # The old beginning may be what was bad, so it is worth one clean run.
        self._persist(url)
        if not _genuine(self.part, self._source):
            self.part.unlink()
            raise DownloadError(f"{self._source.name} arrived twice with the wrong checksum")

    def _persist(self, url: str) -> None:
        # Only a new record counts as a gain, or a server that restarts and drops would hold us for ever.
        record, pauses = self._held(), iter(_PAUSES)
        while True:
            try:
                return self._request(url)
            except _RetryError:
                if self._held() > record:
                    record, pauses = self._held(), iter(_PAUSES)
                if (pause := next(pauses, None)) is None:
                    raise
                time.sleep(pause)

    def _held(self) -> int:
        return self.part.stat().st_size if self.part.exists() else 0

    def _request(self, url: str) -> None:
        start = self._held()
        headers = {"Accept-Encoding": "identity", "User-Agent": "voice-host"}
        version = self._version_file.read_text("latin-1") if self._version_file.exists() else ""
        if self._source.sha256:
            version = ""
            if start >= self._source.size:
                self._spliced = True
                self._report(self._source.size, self._source.size)
                return
        elif not version:
            # With neither a hash nor a version, nothing would show that the two halves belong together.
            start = 0
        if start:
            headers["Range"] = f"bytes={start}-"
            if version:
                headers["If-Range"] = version
        host = url.partition("://")[2].partition("/")[0].rpartition("@")[2]
        try:
            with _get(url, headers) as response:
                self._answered = True
                self._receive(response, host, start, version)
        except requests.RequestException as error:
            if self._answered or _hung_up(error):
                raise _RetryError(f"the connection to {host} kept breaking") from error
            if isinstance(error, requests.exceptions.SSLError):
                raise DownloadError(
                    f"no secure connection to {host} (is this computer's date right?)"
                ) from error
            # Never having had an answer means no network, and a party should not wait on retries for that.
            raise DownloadError(f"{host} cannot be reached") from error

    def _receive(self, response: requests.Response, host: str, start: int, version: str) -> None:
        start, total = self._extent(response, host, start, version)
        self._spliced = start > 0
        with self.part.open("ab" if start else "wb") as stream:
            self._version_file.write_text(_version(response), "latin-1")
            held = start
            self._report(held, total or self._source.size)
            for chunk in response.iter_content(_CHUNK):
                held += len(chunk)
                if held > self._source.limit:
                    stream.truncate(0)
                    raise DownloadError(f"{host} sent far more than {self._source.name} should hold")
                stream.write(chunk)
                self._report(held, total or max(held, self._source.size))
        if total and held < total:
            raise _RetryError(f"the connection to {host} kept breaking")
        self._report(held, held)

    def _extent(self, response: requests.Response, host: str, start: int, version: str) -> tuple[int, int]:
        """Where this answer's bytes begin in the file, and the file's size (0 if unknown)."""
        status, headers, source = response.status_code, response.headers, self._source
        refusal = f"{host} answered {status} for {source.name}"
        if status in _BUSY:
            raise _RetryError(refusal)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN):
            raise _AbsentError(refusal)
        if status in (HTTPStatus.PARTIAL_CONTENT, HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE):
            span = re.fullmatch(r"bytes (\d{1,15})-\d+/(\d{1,15})", headers.get("Content-Range", ""))
            if not span or int(span[1]) != start or (start and version and _version(response) != version):
                self.part.unlink(missing_ok=True)
                raise _RetryError(f"{host} could not continue {source.name}")
            total = int(span[2])
        elif status == HTTPStatus.OK:
            # A proxy that compresses regardless gives the length of what it sends, not of the file.
            length = "" if "Content-Encoding" in headers else headers.get("Content-Length", "")
            start, total = 0, int(length) if length.isdecimal() else 0
        else:
            raise DownloadError(refusal)
        if headers.get("Content-Type", "").startswith("text/html"):
            raise DownloadError(
                f"a web page came instead of {source.name} (does this network need a sign-in?)"
            )
        if total > source.limit or (source.sha256 and total not in (0, source.size)):
            raise DownloadError(f"{host} offered {source.name} at the wrong size")
        return start, source.size if source.sha256 else total
