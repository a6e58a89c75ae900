"""Opening the speaker encoder, and reading the recordings that `--voices` names."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from voice_host.audio.recording import read_recording
from voice_host.audio.sound import READ_SUFFIXES, UNREAD_SUFFIXES
from voice_host.errors import UserError
from voice_host.files.text import file_error, printable
from voice_host.hearing.ear import Clip
from voice_host.hearing.voiceprints import open_encoder
from voice_host.host.overheard import same_name
from voice_host.host.setup import is_computer
from voice_host.host.speakers import Speakers
from voice_host.languages import Language
from voice_host.languages.lines import Message
from voice_host.models.progress import ProgressBar

_SUFFIXES = (".wav", ".flac")
# In seconds: of speech in a recording, and of the recording that is read.
_LEAST_SPEECH, _MOST_READ = 2.0, 60


def open_speakers(
    language: Language, given: Mapping[str, Sequence[Clip]] | None, wanted: bool
) -> tuple[Speakers, Message | None]:
    """And why no voice can be told, if the model cannot be had."""
    try:
        with ProgressBar(language) as progress:
            return Speakers(open_encoder(progress) if wanted else None, given), None
    except UserError as error:
        return Speakers(), Message("voices.no_model", trouble=error.message)


def read_introductions(folder: Path, players: Sequence[str], language: Language) -> dict[str, list[Clip]]:
    """The speech in each player's file. A file of anyone else is mentioned and passed over."""
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise file_error(folder, Message("voices.no_folder", cause=error.strerror)) from None
    people = [name for name in players if not is_computer(name)]
    named = {path: next((name for name in people if same_name(name, path.stem)), None) for path in files}
    owners = {path: name for path, name in named.items() if path.suffix.lower() in _SUFFIXES}
    for path, name in named.items():
        if name and name not in owners.values() and path.suffix.lower() in READ_SUFFIXES + UNREAD_SUFFIXES:
            print(printable(language.labels("voices.other_format", path=path)), file=sys.stderr)
    if not any(owners.values()):
        raise file_error(folder, Message("voices.no_files", name=people[0]))
    speech: dict[str, list[Clip]] = {}
    for path, name in owners.items():
        if name:
            speech.setdefault(name, []).extend(_speech_in(path))
        elif not path.name.startswith("."):
            print(printable(language.labels("voices.not_playing", path=path)), file=sys.stderr)
    return speech


def _speech_in(path: Path) -> list[Clip]:
    from voice_host.hearing.segmenter import Segmenter

    segmenter, clips = Segmenter(), []
    for block in read_recording(path):
        clips += segmenter.feed(block)
        if segmenter.now >= _MOST_READ:
            break
    clips += segmenter.flush()
    if sum(clip.end - clip.start for clip in clips) < _LEAST_SPEECH:
        raise file_error(path, Message("voices.too_short"))
    return clips
