"""Checks of the voices, the models and the recogniser. They open no device and fetch nothing."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np

from voice_host import languages
from voice_host.audio.conversion import resampled
from voice_host.audio.sound import RATE, Sound
from voice_host.doctor.findings import Finding, Grade, finding
from voice_host.errors import UserError
from voice_host.hearing import voiceprints
from voice_host.hearing.ear import Clip, Ear, Expect
from voice_host.hearing.ear_process import EarProcess
from voice_host.languages.lines import Message
from voice_host.models import catalogue, store
from voice_host.models.progress import silent
from voice_host.processes.supervisor import ChildFailed
from voice_host.running.ears import chosen_ear
from voice_host.settings import Settings
from voice_host.speaking.voices import Voice

# A foul called later than this lands in the next player's turn.
_SLOW_SECONDS = 2.0


class SpeechChecks:
    """What one check leaves open, the next may use."""

    def __init__(self, settings: Settings, stack: ExitStack) -> None:
        self.ear: Ear | None = None
        # A phrase in the host's own voice.
        self.sample: Sound | None = None
        self._settings = settings
        self._stack = stack
        self._models_whole = False

    def voice(self, language: str, phrase: str | None = None) -> Iterator[Finding]:
        subject, settings = Message(f"doctor.voice.{language}"), self._settings.voice
        chosen = language == self._settings.language
        phrase = phrase or languages.load(language).phrases.phrases["next_card"][0]
        settings = settings if chosen else settings.model_copy(update={"name": None})
        with closing(Voice.chosen(language, settings)) as voice:
            sound = voice.render(phrase, urgent=True, keep=False).result()
            trouble = voice.trouble
        if chosen:
            self.sample = sound
        if sound:
            yield Finding(Grade.NOTE if trouble else Grade.OK, subject, trouble or Message("doctor.speaks"))
        else:
            text = trouble or Message("doctor.mute")
            yield Finding(Grade.FAULT if chosen else Grade.NOTE, subject, text)

    def models(self) -> Iterator[Finding]:
        settings, whole = self._settings, True
        if settings.vosk_model and not settings.vosk_model.is_dir():
            whole = False
            yield finding(Grade.FAULT, "doctor.vosk.missing", path=settings.vosk_model)
        needed = chosen_ear(settings, settings.language).models
        for name in (model.name for model in catalogue.models()):
            found = store.verify(name)
            if found.state is store.State.INSTALLED:
                yield finding(Grade.OK, "doctor.model.intact", name=name)
            elif name == voiceprints.MODEL and settings.learn_voices:
                yield finding(Grade.NOTE, "doctor.model.for_voices", name=name, state=found.message)
            elif name in needed or found.fault:
                whole = whole and name not in needed
                grade = Grade.FAULT if name in needed else Grade.NOTE
                yield finding(grade, "doctor.model.unusable", name=name, state=found.message)
        self._models_whole = whole

    def recogniser(self) -> Iterator[Finding]:
        if not self._models_whole:
            yield finding(Grade.NOTE, "doctor.recogniser.untried")
            return
        # Mending downloads, and the models have just been checked.
        source = replace(chosen_ear(self._settings, self._settings.language, live=True), may_mend=False)
        reports = list[Message]()
        ear = self._stack.enter_context(closing(EarProcess(source, reports.append, silent)))
        ear.wait_until_started()
        samples = resampled(self.sample, RATE) if self.sample else np.zeros(RATE, np.float32)
        # The first pays for warming up. They differ because an ear remembers the clips that it has heard.
        first, second = (
            Clip(start, start + len(samples) / RATE, np.pad(samples, RATE // 4), snr_db=40)
            for start in (0, 10)
        )
        try:
            ear.hear(first, Expect())
            began = time.perf_counter()
            ear.hear(second, Expect())
        except ChildFailed as error:
            raise UserError(Message("doctor.recogniser.deaf", cause=error.message)) from None
        seconds = time.perf_counter() - began
        self.ear = ear
        yield from (Finding(Grade.NOTE, Message("doctor.recogniser"), report) for report in reports)
        if seconds > _SLOW_SECONDS:
            yield finding(Grade.NOTE, "doctor.recogniser.slow", name=ear.name, seconds=seconds)
        else:
            yield finding(Grade.OK, "doctor.recogniser.quick", name=ear.name, seconds=seconds)
