"""Checks of the microphone and the loudspeaker, and a word said into one and played from the other."""

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

import numpy as np

from voice_host.audio.device_list import DeviceKind
from voice_host.audio.devices import advice, device_names
from voice_host.audio.loudspeaker import Loudspeaker
from voice_host.audio.microphone import Microphone, MicState
from voice_host.audio.sound import RATE, Samples, Sound
from voice_host.doctor.findings import Finding, Grade, finding
from voice_host.files.text import quoted
from voice_host.hearing.ear import Clip, Ear, Expect
from voice_host.languages.lines import Message
from voice_host.processes.supervisor import ChildFailed
from voice_host.settings import Settings

_FIRST_SOUND_SECONDS = 5.0
_WORD_SECONDS = 10.0
# Rules of thumb. The benchmarks' far corner, where hearing is much worse, is 10 dB above its noise.
_FAINT_DB = -40.0
_BURIED_DB = 12.0
_CLIPPED_SHARE = 0.005


class DeviceChecks:
    """What one check leaves open, the next may use."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self._settings = settings
        self._stack = stack
        self._lacks_portaudio = False
        # One that opens, even if it is silent.
        self.has_microphone = False
        self._microphone: Microphone | None = None
        self._loudspeaker: Loudspeaker | None = None

    def portaudio(self) -> Iterator[Finding]:
        self._lacks_portaudio = True
        names = (device_names(DeviceKind.MICROPHONE), device_names(DeviceKind.LOUDSPEAKER))
        self._lacks_portaudio = False
        microphones, loudspeakers = ("; ".join(each) or Message("doctor.no_devices") for each in names)
        yield finding(
            Grade.OK, "doctor.portaudio.devices", microphones=microphones, loudspeakers=loudspeakers
        )

    def microphone(self) -> Iterator[Finding]:
        if self._lacks_portaudio:
            return
        microphone = self._stack.enter_context(closing(Microphone(self._settings.microphone)))
        self.has_microphone = True
        deadline, delivers = time.monotonic() + _FIRST_SOUND_SECONDS, False
        while time.monotonic() < deadline and microphone.state is not MicState.SILENT:
            block = microphone.read(0.1)
            delivers = delivers or block is not None
            if block and block.samples.any():
                self._microphone = microphone
                yield finding(Grade.OK, "doctor.microphone.fine", name=quoted(microphone.name, 80))
                return
        silent = Message("device.silent", cure=advice("device.allow_microphone"))
        text = silent if delivers else Message("doctor.microphone.stalled")
        yield Finding(Grade.FAULT, Message("doctor.microphone"), text)

    def loudspeaker(self) -> Iterator[Finding]:
        if not self._lacks_portaudio:
            self._loudspeaker = self._stack.enter_context(closing(Loudspeaker(self._settings.loudspeaker)))
            yield finding(Grade.OK, "doctor.loudspeaker.fine", name=quoted(self._loudspeaker.name, 80))

    def greet(self, voice: Sound | None) -> Iterator[Finding]:
        """It returns once the echo has gone, which `word` would take for the user's voice."""
        if self._loudspeaker and voice:
            if (found := _play(self._loudspeaker, [voice])).grade is Grade.FAULT:
                yield found
            time.sleep(self._settings.voice.echo_seconds)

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
            yield finding(Grade.ASK, "doctor.say.now")
            deadline = time.monotonic() + _WORD_SECONDS
            while not clips and time.monotonic() < deadline:
                clips = segmenter.feed(block.samples) if (block := self._microphone.read(0.1)) else []
            clip = next(iter(clips or segmenter.flush()), None)
            yield from _findings_on(clip, ear, self._microphone.state is MicState.LOST)
            sounds[:0] = [Sound(_audible(clip.samples), RATE)] if clip else []
        if self._loudspeaker and sounds:
            yield _play(self._loudspeaker, sounds)


def _findings_on(clip: Clip | None, ear: Ear | None, lost: bool) -> Iterator[Finding]:
    level = advice("doctor.input_level")
    if not clip:
        key = "doctor.word.microphone_lost" if lost else "doctor.word.none"
        yield finding(Grade.FAULT, key, seconds=_WORD_SECONDS, level=level)
        return
    peak = 20 * math.log10(float(np.abs(clip.samples).max()) + 1e-9)
    grade, key = Grade.NOTE, "doctor.loudness.faint"
    if np.mean(np.abs(clip.samples) > 0.98) > _CLIPPED_SHARE:
        key = "doctor.loudness.distorted"
    elif clip.snr_db < _BURIED_DB:
        key = "doctor.loudness.buried"
    elif peak >= _FAINT_DB:
        grade, key = Grade.OK, "doctor.loudness.fine"
    yield finding(grade, key, measured=Message("doctor.measured", peak=peak, above=clip.snr_db), level=level)
    if ear:
        words = ""
        with suppress(ChildFailed):
            words = ear.hear(clip, Expect()).text
        if words:
            yield finding(Grade.OK, "doctor.word.heard", words=quoted(words, 80))
        else:
            yield finding(Grade.NOTE, "doctor.word.unclear")


def _audible(samples: Samples) -> Samples:
    """A faint recording must not pass for a dead loudspeaker."""
    return samples * np.float32(0.5 / (np.abs(samples).max() + 1e-9))


def _play(loudspeaker: Loudspeaker, sounds: list[Sound]) -> Finding:
    for sound in sounds:
        playing, deadline = loudspeaker.play(sound), time.monotonic() + sound.seconds + _FIRST_SOUND_SECONDS
        while not playing.done and time.monotonic() < deadline:
            time.sleep(0.02)
        if loudspeaker.lost or not playing.done:
            return finding(Grade.FAULT, "doctor.playback.stopped")
    return finding(Grade.OK, "doctor.playback.played")
