"""Writing a file that the user has asked for."""

from pathlib import Path


def write_new(path: Path, data: bytes) -> None:
    """Raises `FileExistsError` rather than overwrite. After any other failure no file is left in the way."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
