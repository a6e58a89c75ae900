"""Checks of the microphone and the loudspeaker, and a word said into one and played from the other."""

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

import numpy as np

from voice_host import languages
from voice_host.audio import devices
from voice_host.audio.devices import for_this_system
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone, MicState
from voice_host.audio.sound import RATE, Samples, Sound
from voice_host.doctor.findings import Finding, Grade
from voice_host.files.text import quoted
from voice_host.hearing.ear import Clip, Ear, Expect
from voice_host.processes.supervisor import ChildFailed
from voice_host.settings import Settings

_FIRST_SOUND_SECONDS = 5.0
_WORD_SECONDS = 10.0
# Rules of thumb. The benchmarks' far corner, where hearing is much worse, is 10 dB above its noise.
_FAINT_DB = -40.0
_BURIED_DB = 12.0
_CLIPPED_SHARE = 0.005
_INPUT_LEVEL = {
    "linux": "the system's sound settings or `alsamixer`",
    "darwin": "System Settings > Sound > Input",
    "win32": "Settings > System > Sound > Input",
}


class Room:
    """What one check leaves open, the next may use."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self._settings = settings
        self._stack = stack
        self._portaudio = False
        self._microphone: Microphone | None = None
        self._loudspeaker: Loudspeaker | None = None

    def portaudio(self) -> Iterator[Finding]:
        names = (devices.microphones(), devices.loudspeakers())
        self._portaudio = True
        microphones, loudspeakers = ("; ".join(each) or "none" for each in names)
        yield Finding(Grade.OK, "PortAudio", f"Microphones: {microphones}. Loudspeakers: {loudspeakers}.")

    def microphone(self) -> Iterator[Finding]:
        if not self._portaudio:
            return
        microphone = self._stack.enter_context(closing(Microphone(self._settings.microphone)))
        deadline, delivers = time.monotonic() + _FIRST_SOUND_SECONDS, False
        while time.monotonic() < deadline and microphone.state is not MicState.SILENT:
            block = microphone.read(0.1)
            delivers = delivers or block is not None
            if block and block.samples.any():
                self._microphone = microphone
                yield Finding(Grade.OK, "Microphone", f"{quoted(microphone.name, 80)} gives sound.")
                return
        stalled = "It opens, but delivers nothing: plug it in again, or name another in the settings."
        silent = languages.load("en").text(devices.silent_microphone_advice())
        yield Finding(Grade.FAULT, "Microphone", silent if delivers else stalled)

    def loudspeaker(self) -> Iterator[Finding]:
        if self._portaudio:
            self._loudspeaker = self._stack.enter_context(closing(Loudspeaker(self._settings.loudspeaker)))
            yield Finding(Grade.OK, "Loudspeaker", f"{quoted(self._loudspeaker.name, 80)} opens.")

    def word(self, ear: Ear | None, voice: Sound | None) -> Iterator[Finding]:
        """`voice` is played after the word, so that the loudspeaker is tried even if no word came."""
        sounds = [voice] if voice else []
        if self._microphone:
            from voice_host.hearing.segmenter import Segmenter

            segmenter, clips = Segmenter(), list[Clip]()
            # What has queued up was not said to us, but it does tell the detector how loud the room is.
            while block := self._microphone.read(0):
                segmenter.feed(block.samples)
            segmenter.flush()
            yield Finding(Grade.ASK, "Say a word", "Speak now, from where the players will sit.")
            deadline = time.monotonic() + _WORD_SECONDS
            while not clips and time.monotonic() < deadline:
                clips = segmenter.feed(block.samples) if (block := self._microphone.read(0.1)) else []
            clip = next(iter(clips or segmenter.flush()), None)
            yield from _findings_on(clip, ear, self._microphone.state is MicState.LOST)
            sounds[:0] = [Sound(_audible(clip.samples), RATE)] if clip else []
        if self._loudspeaker and sounds:
            yield _play(self._loudspeaker, sounds)


def _findings_on(clip: Clip | None, ear: Ear | None, lost: bool) -> Iterator[Finding]:
    level = for_this_system(_INPUT_LEVEL)
    if not clip:
        cure = "The microphone stopped: plug it in again." if lost else f"Raise its level in {level}."
        text = f"No speech reached the microphone in {_WORD_SECONDS:.0f} seconds. {cure}"
        yield Finding(Grade.FAULT, "Your word", text)
        return
    peak = 20 * math.log10(float(np.abs(clip.samples).max()) + 1e-9)
    text = f"It peaked at {peak:.0f} dB, and stood {clip.snr_db:.0f} dB above the room's noise."
    advice = ""
    if np.mean(np.abs(clip.samples) > 0.98) > _CLIPPED_SHARE:
        advice = f" That is so loud that it distorts: lower the level in {level}."
    elif clip.snr_db < _BURIED_DB:
        advice = " That is too little: bring the microphone closer, or quieten the room."
    elif peak < _FAINT_DB:
        advice = f" That is faint: raise the level in {level}."
    yield Finding(Grade.NOTE if advice else Grade.OK, "Loudness", text + advice)
    if ear:
        words = ""
        with suppress(ChildFailed):
            words = ear.hear(clip, Expect()).text
        if words:
            yield Finding(Grade.OK, "Your word", f"It was heard as {quoted(words, 80)}.")
        else:
            yield Finding(Grade.NOTE, "Your word", "It could not be made out. Try again, closer.")


def _audible(samples: Samples) -> Samples:
    """A faint recording must not pass for a dead loudspeaker."""
    return samples * np.float32(0.5 / (np.abs(samples).max() + 1e-9))


def _play(loudspeaker: Loudspeaker, sounds: list[Sound]) -> Finding:
    for sound in sounds:
        playing, deadline = loudspeaker.play(sound), time.monotonic() + sound.seconds + _FIRST_SOUND_SECONDS
        while not playing.done and time.monotonic() < deadline:
            time.sleep(0.02)
        if loudspeaker.lost or not playing.done:
            text = "The loudspeaker stopped: plug it in again, or name another in the settings."
            return Finding(Grade.FAULT, "Playback", text)
    text = "If you heard nothing just now, turn the volume up, or name another `loudspeaker` in the settings."
    return Finding(Grade.OK, "Playback", text)
