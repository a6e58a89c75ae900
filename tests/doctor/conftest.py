import os
import sys

import pytest

from voice_host.models import store

SETTINGS = (
    "light: true\nvoice: {engine: pyttsx3}\nscreen: {this_machine_only: true, port: 0, open_browser: false}\n"
)


@pytest.fixture
def voice_host(home):
    """The real command, with quick models and the pages on loopback."""
    (home / "config.yaml").write_text(SETTINGS)
    return [sys.executable, "-m", "voice_host"]


@pytest.fixture
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path / "no models"))
    return tmp_path / "no models"


@pytest.fixture
def light_models(tmp_path, monkeypatch):
    """In a folder with a Korean name."""
    folder = tmp_path / "김철수" / "모델"
    folder.mkdir(parents=True)
    for name in ("whisper-tiny", "whisper-base"):
        (folder / name).symlink_to(store.installed(name) or pytest.skip(f"{name} is not fetched"))
    monkeypatch.setenv("VOICE_HOST_MODELS", str(folder))


@pytest.fixture
def no_devices(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text("pcm.absent { type hw card 99 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'absent'}")
    monkeypatch.setenv("JACK_NO_START_SERVER", "1")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", f"absent-{os.getpid()}")
