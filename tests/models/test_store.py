import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.models.samples import VOICE, VOICE_PATH, contents, vosk_files, write
from voice_host import languages, paths
from voice_host.errors import UserError
from voice_host.languages.lines import Message
from voice_host.models import ascii_path, catalogue, receipt, store
from voice_host.models.store import State

OTHER_HOST = """
import sys, pathlib
from voice_host import paths
from voice_host.models import store
paths.shipped = lambda name: pathlib.Path(sys.argv[1])
def progress(what, done, total):
    if what.key == f"models.{sys.argv[3]}" and done > 200_000:
        print("holding", flush=True)
        sys.stdin.readline()
store.fetch(sys.argv[2], progress)
"""


def other_host(name, stage):
    """A second process, stopped in the middle of that stage of a fetch until its input is closed."""
    command = [sys.executable, "-c", OTHER_HOST, paths.shipped("models/catalogue.yaml"), name, stage]
    host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert host.stdout.readline().strip() == b"holding"
    return host


def overwrite(file, keep_time):
    before = file.stat()
    file.write_bytes(file.read_bytes()[::-1])
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns + (0 if keep_time else 10**10)))


DAMAGE = {
    "cut short": lambda folder: (folder / "voice.onnx").write_bytes(VOICE[:100]),
    "deleted": lambda folder: (folder / "voice.onnx").unlink(),
    "overwritten": lambda folder: overwrite(folder / "voice.onnx", keep_time=False),
    "no receipt": lambda folder: (folder / receipt.FILE).unlink(),
    "torn receipt": lambda folder: (folder / receipt.FILE).write_text('{"model": "voice", "fi'),
    "empty receipt": lambda folder: (folder / receipt.FILE).write_text('{"model": "voice", "files": {}}'),
    "odd receipt": lambda folder: (folder / receipt.FILE).write_text('{"model": "voice", "files": [1]}'),
}


def test_the_shipped_catalogue(monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    models = catalogue.models()
    needed = {model.name for model in models if model.needed}
    assert needed == {"whisper-tiny", "whisper-base", "whisper-small", "resemblyzer", "minilm-en"}
    for model in models:
        for language in map(languages.load, languages.CODES):
            assert language.text(model.purpose)
            assert language.text(model.licence)
        for source in model.sources:
            assert all(url.startswith("https://") for url in source.urls)
            assert model.kind is catalogue.Kind.VOSK or len(bytes.fromhex(source.sha256)) == 32


def test_a_model_that_is_there_needs_no_connection_and_no_hashing(server, shelf, monkeypatch):
    assert store.installed("voice") is None
    assert not shelf.exists()
    folder = store.fetch("voice")
    monkeypatch.delattr(receipt, "sha256")
    assert store.fetch("voice") == store.installed("voice") == folder
    assert len(server.requests) == 1


def test_a_copied_model_is_hashed_only_once(server, monkeypatch):
    os.utime(store.fetch("voice") / "voice.onnx", (1, 1))
    store.fetch("voice")
    monkeypatch.delattr(receipt, "sha256")
    store.fetch("voice")
    assert len(server.requests) == 1


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_model_is_fetched_again(server, damage):
    DAMAGE[damage](store.fetch("voice"))
    assert store.verify("voice").state is State.DAMAGED
    assert store.installed("voice") is None or damage == "overwritten"
    assert contents(store.fetch("voice")) == {"voice.onnx": VOICE}
    assert store.verify("voice").state is State.INSTALLED


def test_silent_rot_is_found_by_verify_and_mended_by_repair(server):
    overwrite(store.fetch("voice") / "voice.onnx", keep_time=True)
    assert store.verify("voice") == store.Status(
        State.DAMAGED, Message("models.corrupt", file="'voice.onnx'")
    )
    assert contents(store.repair("voice")) == {"voice.onnx": VOICE}


def test_a_damaged_model_is_named_and_left_when_it_cannot_be_fetched(server):
    folder = store.fetch("voice")
    DAMAGE["cut short"](folder)
    server.files.clear()
    with pytest.raises(UserError, match=r"voice is damaged \('voice.onnx' has the wrong size\)"):
        store.fetch("voice")
    assert contents(folder) == {"voice.onnx": VOICE[:100]}


def test_two_hosts_share_one_download(server):
    with other_host("voice", "downloading") as host:
        told = []

        def progress(what, done, total):
            told.append(what)
            host.stdin.close()

        folder = store.fetch("voice", progress)
    assert told == [Message("models.waiting", name="voice")]
    assert host.returncode == 0
    assert contents(folder) == {"voice.onnx": VOICE}
    assert server.requests == [(VOICE_PATH, None)]


@pytest.mark.parametrize("stage", ["downloading", "preparing"])
def test_a_killed_host_leaves_no_half_model_and_no_lock(server, shelf, stage):
    with other_host("vosk-ko", stage) as host:
        host.kill()
    assert not (shelf / "vosk-ko").exists()
    assert contents(store.fetch("vosk-ko")) == vosk_files()
    assert [start for _, start in server.requests].count(None) == 1
    assert not (shelf / ".work/vosk-ko").exists()


def test_too_little_space_is_said_before_downloading(server, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    with pytest.raises(UserError, match=r"needs 2 MB .* has 1 MB free"):
        store.fetch("voice")
    assert not server.requests


def test_a_disk_that_fills_up_keeps_the_download(server, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(UserError, match="disk filled up"):
            store.fetch("voice")
    assert store.status("voice").state is State.PARTIAL
    assert contents(store.fetch("voice")) == {"voice.onnx": VOICE}
    assert len(server.requests) == 1


def test_a_models_folder_that_cannot_be_made(server, shelf):
    shelf.parent.write_text("a file is in the way")
    assert store.installed("voice") is None
    with pytest.raises(UserError, match="VOICE_HOST_MODELS"):
        store.fetch("voice")


def test_remove_takes_only_that_model(server):
    store.fetch("voice")
    store.fetch("vosk-ko")
    assert store.remove("voice")
    assert not store.remove("voice")
    assert store.status("voice").state is State.ABSENT
    assert store.installed("vosk-ko")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_remove_does_not_follow_a_link(server, shelf, tmp_path):
    elsewhere = store.fetch("voice").rename(tmp_path / "elsewhere")
    (shelf / "voice").symlink_to(elsewhere)
    assert store.remove("voice")
    assert contents(elsewhere) == {"voice.onnx": VOICE}


@pytest.mark.parametrize("action", [store.fetch, store.installed, store.remove, store.verify])
def test_only_catalogue_names_are_taken(server, action):
    with pytest.raises(UserError, match="Choose from: whisper-mini"):
        action("../models")


def test_vosk_gets_an_ascii_copy_that_follows_the_model(tmp_path):
    model = write(tmp_path / "모델", vosk_files())
    places = [tmp_path / "공용", tmp_path / "missing", tmp_path]
    places[0].mkdir()
    copy = ascii_path.ascii_copy(model, places)
    assert str(copy).isascii()
    assert contents(copy) == vosk_files()
    assert ascii_path.ascii_copy(model, places) == copy
    write(model, {"am/final.mdl": b"newer"})
    assert contents(ascii_path.ascii_copy(model, places)) == contents(model)
    assert not copy.exists()
    with pytest.raises(UserError, match="letters in that path"):
        ascii_path.ascii_copy(model, places[:2])


def test_the_path_for_vosk_leads_to_the_model(tmp_path, monkeypatch):
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    assert contents(Path(ascii_path.openable(write(tmp_path / "모델", vosk_files())))) == vosk_files()
