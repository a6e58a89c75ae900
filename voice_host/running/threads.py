"""Telling the table when one of the host's threads ends in an error."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from voice_host.errors import cause_of
from voice_host.host.host import Host
from voice_host.languages.lines import Message


@contextmanager
def telling_of_failed_threads(host: Host) -> Iterator[None]:
    """Python would only write to standard error, which the full screen hides and a kitchen never sees."""
    usual = threading.excepthook

    def tell(failure: threading.ExceptHookArgs) -> None:
        if not host.display.noticed("thread"):
            host.stage.aside("part_failed")
        cause = cause_of(failure.exc_value or failure.exc_type())
        name = failure.thread.name if failure.thread else ""
        host.display.notice("thread", Message("thread_failed", name=name, cause=cause))

    def failed(failure: threading.ExceptHookArgs) -> None:
        host.post(lambda: tell(failure))
        usual(failure)

    threading.excepthook = failed
    try:
        yield
    finally:
        threading.excepthook = usual
