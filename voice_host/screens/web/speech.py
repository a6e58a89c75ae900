"""Audio for a page whose browser has no offline voice."""

import asyncio
import io
import wave

import numpy as np

from voice_host.screens.web.messages import Speak
from voice_host.settings import VoiceSettings
from voice_host.speaking.voices import Voice


class PageVoices:
    """Apart from the host's own voice, so that no phone can hold up the room's lines."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._voices: dict[str, Voice] = {}

    async def wav(self, speak: Speak) -> bytes | None:
        if speak.language not in self._voices:
            settings = self._settings
            self._voices[speak.language] = Voice(speak.language, engine=settings.engine, name=settings.name)
        # Not kept: a cache would hold secrets, and its speed would tell one phone what another had heard.
        rendering = self._voices[speak.language].render(speak.text, rate=speak.rate, urgent=True, keep=False)
        sound = await asyncio.wrap_future(rendering)
        if sound is None:
            return None
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, sound.rate, 0, "NONE", ""))
            writer.writeframes((np.clip(sound.samples, -1, 1) * 32767).astype("<i2").tobytes())
        return file.getvalue()

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()
