"""pyttsx3's real Windows driver, over a stand-in for SAPI that follows Microsoft's reference for it."""

import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import pyttsx3

from voice_host.audio.recording import wav_bytes
from voice_host.audio.sound import Sound
from voice_host.speaking import system_engine
from voice_host.speaking.speech_child import SpokenLine, UseSystem

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the real SAPI is there")
A_SECOND = wav_bytes(Sound(np.sin(np.arange(22_050, dtype=np.float32) / 9) / 2, 22_050))


class ComError(Exception):
    pass


class Token:
    def __init__(self, name, **attributes):
        self.Id, self.attributes = f"Tokens\\{name}", attributes
        self.name = name

    def GetDescription(self):
        if not self.name:
            raise ComError
        return self.name

    def GetAttribute(self, name):
        if name not in self.attributes:
            raise ComError
        return self.attributes[name]


USUAL = {"Gender": "Female", "Age": "Adult"}
ZIRA, HEAMI = (
    Token("Microsoft Zira", Language="409", **USUAL),
    Token("Microsoft Heami", Language="412", **USUAL),
)
UNUSUAL = {
    "two languages": Token("Reed", Language="409;9", **USUAL),
    "no country": Token("Reed", Language="9;", **USUAL),
    "no age": Token("Reed", Language="809", Gender="Male"),
    "no language": Token("Reed - English"),
    "an empty language": Token("Reed - English", Language="", **USUAL),
}


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Opens the engine with those voices installed. `spoken` collects the voice of each line."""
    installed, sinks, spoken = [], [], []

    class Speech:
        AudioOutputStream = None

        def __init__(self):
            self.Voice = installed[0]

        def GetVoices(self):
            return installed

        def Speak(self, text, flags=0):
            spoken.append(self.Voice.name)
            Path(self.AudioOutputStream.file).write_bytes(A_SECOND)

    class FileStream:
        def Open(self, file, mode):
            self.file = file

        def close(self):
            pass

    client = SimpleNamespace(
        CreateObject=lambda name: Speech() if name.lower() == "sapi.spvoice" else FileStream(),
        GetEvents=lambda speech, sink: sinks.append(sink),
    )
    modules = {
        "comtypes": SimpleNamespace(client=client),
        "comtypes.client": client,
        "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
        "pythoncom": SimpleNamespace(
            PumpWaitingMessages=lambda: sinks[-1]._ISpeechVoiceEvents_EndStream(1, 0)
        ),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(system_engine, "_ESPEAK", False)

    def open_engine(language, *tokens):
        installed[:] = tokens
        monkeypatch.setattr(sys, "platform", "win32")
        return system_engine.SystemEngine(UseSystem(language, None, tmp_path), pytest.fail)

    open_engine.spoken = spoken
    yield open_engine
    sys.modules.pop("pyttsx3.drivers.sapi5", None)


@pytest.mark.parametrize("unusual", UNUSUAL.values(), ids=UNUSUAL)
def test_an_unusual_voice_silences_nobody_and_can_itself_be_used(windows, unusual):
    engine = windows("en", unusual, Token(""), HEAMI, ZIRA)
    with pytest.raises((ValueError, ComError)):
        pyttsx3.Engine().proxy._driver._toVoice(unusual)
    for speaker in (0, 1):
        assert engine.render(SpokenLine("Hello", 1.0, speaker)).seconds == pytest.approx(1)
    windows("ko", unusual, HEAMI, ZIRA).render(SpokenLine("안녕", 1.0, 0))
    assert windows.spoken == [ZIRA.name, unusual.name, HEAMI.name]
