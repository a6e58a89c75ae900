import hashlib
from types import SimpleNamespace

import pytest
import yaml
from huggingface_hub import file_download

from tests.models import samples
from tests.models.server import Server
from voice_host import paths


@pytest.fixture(scope="session")
def snapshot():
    return samples.whisper_snapshot()


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """The models folder. Its Hangul name puts every test under a Korean user folder."""
    folder = tmp_path / "사용자 폴더" / "models"
    monkeypatch.setenv("VOICE_HOST_MODELS", str(folder))
    return folder


@pytest.fixture
def server(tmp_path, monkeypatch, shelf, snapshot):
    """A local server, and a catalogue in which every address leads to it."""
    server = Server()
    server.files = {f"/some/whisper/resolve/abc/{name}": data for name, data in snapshot.items()}
    server.files |= {
        samples.VOICE_PATH: samples.VOICE,
        samples.ZIP_PATH: samples.zipped(samples.vosk_files()),
    }
    common = {"purpose": "quick", "licence": "CC0-1.0", "megabytes": 1, "languages": ["en"]}
    whisper = {**common, "kind": "whisper", "hub": _hub("some/whisper", snapshot)}
    voice = _hub("some/voices", {"voice.onnx": samples.VOICE}) | {"folder": "en"}
    archive = {"url": server.url + samples.ZIP_PATH, "megabytes": 0.6}
    entries = {
        "whisper-mini": whisper | {"width": samples.WIDTH, "needed": True, "languages": ["en", "ko"]},
        "whisper-wide": whisper | {"width": 2 * samples.WIDTH},
        "vosk-ko": {**common, "kind": "vosk", "zip": archive, "languages": ["ko"]},
        "voice": {**common, "kind": "piper", "hub": voice},
    }
    samples.write(
        tmp_path / "shipped", {"models/catalogue.yaml": yaml.dump(entries, sort_keys=False).encode()}
    )
    monkeypatch.setattr(paths, "shipped", lambda name: tmp_path / "shipped" / name)
    monkeypatch.setattr(file_download, "time", SimpleNamespace(sleep=lambda _: None))
    monkeypatch.setenv("HF_ENDPOINT", server.url + "/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_DOWNLOAD_TIMEOUT", raising=False)
    yield server
    server.close()


def _hub(repository, files):
    pins = {
        name: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()} for name, data in files.items()
    }
    return {"repository": repository, "revision": "abc", "files": pins}
