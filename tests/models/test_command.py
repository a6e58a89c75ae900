import io
import os
import subprocess
import sys

import pytest
from prompt_toolkit.utils import get_cwidth

from tests.models.samples import VOICE, ZIP_PATH, write
from voice_host import languages
from voice_host.cli import main
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.models import store
from voice_host.models.progress import ProgressBar

DOWNLOADING = Message("models.downloading", name="whisper-small")


def command(*words):
    return main._run(["models", *words], languages.load(main._users_language(list(words))))


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setattr("voice_host.settings.settings_file", lambda: tmp_path / "settings.yaml")
    return tmp_path / "settings.yaml"


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_the_list_shows_state_size_and_licence(server, capsys):
    store.fetch("voice")
    assert command() == 0
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "voice installed 1 MB 1 MB en Recogniser, quick CC0-1.0" in rows
    assert "vosk-ko not fetched 1 MB 1 MB ko Recogniser, quick CC0-1.0" in rows


def test_the_list_is_in_the_language_of_the_settings_with_its_columns_in_line(server, settings, capsys):
    settings.write_text("language: ko")
    assert command() == 0
    heading, row = capsys.readouterr().out.splitlines()[:2]
    assert "받지 않음" in row
    assert get_cwidth(heading.partition("라이선스")[0]) == get_cwidth(row.partition("CC0")[0])


def test_a_mistake_in_the_settings_does_not_stop_a_fetch(server, settings, capsys):
    settings.write_text("language: [")
    assert command("fetch", "voice") == 0
    assert capsys.readouterr().out == "voice is ready.\n"


def test_a_failure_is_korean_down_to_its_cause(server):
    server.files.clear()
    with pytest.raises(UserError) as failure:
        command("fetch", "vosk-ko", "voice")
    text = languages.load("ko").text(failure.value.message)
    assert text.startswith("vosk-ko 모델을 내려받을 수 없습니다")
    assert "404 응답" in text
    assert text.endswith("내려받지 못한 모델: voice.")


def test_the_list_on_a_terminal_without_hangul(server, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert command("list") == 0
    assert rb"\uc0ac" in sys.stdout.buffer.getvalue()


@pytest.mark.parametrize(
    ("words", "fetched"),
    [([], "whisper-mini"), (["--lang", "ko"], "whisper-mini"), (["vosk", "--lang", "ko"], "vosk-ko")],
)
def test_what_fetch_chooses(server, capsys, words, fetched):
    assert command("fetch", *words) == 0
    ready = "모델이 준비되었습니다" if "ko" in words else "is ready"
    assert capsys.readouterr().out == f"{fetched} {ready}.\n"
    assert store.installed(fetched)


@pytest.mark.parametrize("words", [["voice", "nonsense"], ["--lang", "xx"], ["voice", "--lang", "ko"]])
def test_a_mistake_stops_fetch_before_any_download(server, words):
    with pytest.raises(UserError):
        command("fetch", *words)
    assert not server.requests


def test_one_unreachable_model_does_not_stop_the_others(server):
    del server.files[ZIP_PATH]
    with pytest.raises(UserError, match="Cannot fetch vosk-ko"):
        command("fetch", "vosk-ko", "voice")
    assert store.installed("voice")


def test_import_verify_mend_and_remove(server, shelf, tmp_path, capsys):
    command("verify")
    command("import", "voice", str(write(tmp_path / "stick", {"voice.onnx": VOICE})))
    command("verify")
    write(shelf / "voice", {"voice.onnx": VOICE[::-1]})
    with pytest.raises(UserError, match="models fetch voice"):
        command("verify")
    command("fetch", "voice")
    command("remove", "voice")
    with pytest.raises(UserError, match="Not usable: voice"):
        command("verify", "voice")
    assert capsys.readouterr().out.splitlines() == [
        "No model is installed. `voice-host models fetch` gets what a game needs.",
        "voice is ready.",
        "voice: intact",
        "voice: damaged ('voice.onnx' is corrupt)",
        "voice is ready.",
        "voice is removed.",
        "voice: not fetched",
    ]


def test_finding_a_model_imports_nothing_heavy():
    script = (
        "import sys, voice_host.cli.models, voice_host.models.store as store;"
        "store.installed('whisper-base');"
        "heavy = {'numpy', 'httpx2', 'huggingface_hub', 'tqdm', 'ctranslate2', 'filelock', 'vosk'};"
        "print(heavy & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("kind", [io.StringIO, Terminal])
def test_progress_in_a_log_or_on_a_narrow_terminal_is_a_few_plain_lines(monkeypatch, kind):
    monkeypatch.setenv("COLUMNS", "30")
    log = kind()
    progress = ProgressBar(languages.load("en"), log)
    for done in range(1001):
        progress(DOWNLOADING, done * 10_000, 10_000_000)
    assert log.getvalue() == "".join(
        f"Downloading whisper-small: {percent:3d}% of 10 MB\n" for percent in range(0, 101, 20)
    )


@pytest.mark.parametrize("columns", [50, 80])
def test_progress_on_a_terminal_is_one_line_that_fits(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    terminal = Terminal()
    with ProgressBar(languages.load("en"), terminal) as progress:
        for done in range(51):
            progress(DOWNLOADING, done * 100_000, 10_000_000)
    drawn = terminal.getvalue()
    assert drawn.endswith("50% of 10 MB\n")
    assert drawn.count("\n") == 1
    assert max(map(len, drawn.rstrip().split("\r"))) < columns


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")
def test_the_bar_is_drawn_on_a_terminal_that_reports_no_size():
    screen, line = os.openpty()
    script = (
        "from voice_host import languages; from voice_host.models.progress import Message, ProgressBar;"
        "ProgressBar(languages.load('en'))(Message('models.downloading', name='voice'), 10**7, 10**7)"
    )
    subprocess.run([sys.executable, "-c", script], stderr=line, check=True)
    os.close(line)
    with os.fdopen(screen, "rb", buffering=0) as drawn:
        assert b"| 100% of 10 MB" in drawn.read(4096)
