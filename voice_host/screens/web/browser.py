"""Opening the table screen without giving up the terminal."""

import contextlib
import os
import re
import subprocess
import sys
import threading

_TEXT_MODE = re.compile(r"\b(www-browser|e?links2?|lynx|w3m|browsh|carbonyl)\b(?<!x-www-browser)")


def open_browser(url: str) -> None:
    """In a process with no terminal. Without TERM, `webbrowser` does not fall back on a text-mode browser."""
    environment = {name: value for name, value in os.environ.items() if name not in ("TERM", "BROWSER")}
    chosen = os.environ.get("BROWSER", "").split(os.pathsep)
    if graphical := [command for command in chosen if command and not _TEXT_MODE.search(command)]:
        environment["BROWSER"] = os.pathsep.join(graphical)

    def run() -> None:
        with contextlib.suppress(OSError):
            subprocess.run(
                [sys.executable, "-I", "-m", "webbrowser", "-t", url],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
                check=False,
            )

    threading.Thread(target=run, name="opening the browser", daemon=True).start()
