"""Sound files in and out."""

import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from voice_host.audio.conversion import Converter, harmless
from voice_host.audio.sound import UNREAD_SUFFIXES, Samples, Sound
from voice_host.errors import UserError
from voice_host.languages.lines import Message

_BLOCK_SECONDS = 0.5
# Outside these the header is damaged, and resampling could take any amount of memory.
_LOWEST_RATE, _HIGHEST_RATE = 1_000, 768_000
_MOST_SAMPLES_A_BLOCK = 1_000_000


def read_recording(path: Path | str) -> Iterator[Samples]:
    """Blocks of 16 kHz mono. A bad file raises `UserError` at once, and later damage when it is reached."""
    blocks = _blocks(Path(path))
    first = next(blocks, None)
    if first is None:
        raise UserError(Message("recording.empty", path=path))
    return itertools.chain([first], blocks)


def wav_bytes(sound: Sound) -> bytes:
    """A 16-bit WAV file."""
    file = io.BytesIO()
    soundfile.write(file, harmless(sound.samples), sound.rate, format="WAV", subtype="PCM_16")
    return file.getvalue()


def _blocks(path: Path) -> Iterator[Samples]:
    try:
        if path.exists() and not path.is_file():
            raise UserError(Message("recording.not_a_file", path=path))
        # Opened here for the true cause of a failure, and by number so that the suffix decides nothing.
        with path.open("rb") as named, open(named.fileno(), "rb", closefd=False) as file:
            if path.stat().st_size:
                yield from filter(len, _decoded(file, path))
    except FileNotFoundError:
        raise UserError(Message("recording.missing", path=path)) from None
    except OSError as error:
        raise UserError(Message("recording.unreadable", path=path, cause=error.strerror)) from None
    except (soundfile.SoundFileError, ValueError):
        fault = "recording.other_format" if path.suffix.lower() in UNREAD_SUFFIXES else "recording.damaged"
        raise UserError(Message(fault, path=path, kind=path.suffix[1:].upper())) from None


def _decoded(file: BinaryIO, path: Path) -> Iterator[Samples]:
    with soundfile.SoundFile(file) as recording:
        if not _LOWEST_RATE <= recording.samplerate <= _HIGHEST_RATE:
            raise UserError(Message("recording.bad_rate", path=path, rate=recording.samplerate))
        converter = Converter(recording.samplerate, recording.channels)
        size = min(round(recording.samplerate * _BLOCK_SECONDS), _MOST_SAMPLES_A_BLOCK // recording.channels)
        while len(frames := recording.read(size, dtype="float32", always_2d=True)):
            yield converter.convert(frames)
        yield converter.convert(np.zeros((0, recording.channels), np.float32), last=True)
