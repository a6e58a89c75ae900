"""Cuts a stream of sound into stretches of speech.

A neural detector says whether a frame is a voice, and the frame's level says whether that voice is at this
table: the detector alone lingers through echoes and takes a restaurant's murmur for a speaker.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.sound import RATE, Samples
from voice_host.hearing.detector import FRAME, Detector
from voice_host.hearing.ear import Clip

LONGEST_SECONDS = 9.0
"""Speech that runs on is cut at its quietest late moment, so that a clip fits one short Whisper window."""

_WINDOW = np.hanning(FRAME).astype(np.float32)
_SPEECH_BAND = slice(150 * FRAME // RATE, 5000 * FRAME // RATE)
_DIGITAL_SILENCE_DB = -110.0

# Counts of 32 ms frames. The measurements behind these and the levels below are `benchmarks.hearing_pace`.
_GAP = 7
_LEAD = 10
_SHORTEST = 3
_SCRAP = 8
_SCRAP_WITHIN = 20
_CARRY = 12
_TAIL = 4
_RUN_UP = 6
_NOISE_MEMORY = 150
# A recording may open in mid-word, and then its first frames are not the room's noise.
_FEWEST_LEVELS = 10
_LONGEST = int(LONGEST_SECONDS * RATE / FRAME) - _LEAD - _TAIL

_NOISE_PERCENTILE = 20
_WAKE_DB = 4.0
_VOICED_DB = 4.0
_SPOKEN_DB = 8.0
_CLOSE_DB = 25.0
_ECHO_DB = 22.0
_LOUD_DB = 12.0
_CONSONANT_DB = 35.0
_SCRAP_DB = 10.0
_CLEAREST_DB = 60.0
_VOICED = 0.15
_SPOKEN = 0.3
_SURELY_VOICE = 0.5
_PLAINLY_VOICE = 0.85
# A quiet microphone is turned up for the detector, by a gain that holds still: it listens for onsets.
_DETECTOR_NOISE_DB = -55.0
_DETECTOR_PEAK_DB = -15.0
_MOST_GAIN_DB = 20.0


@dataclass(slots=True)
class _Frame:
    start: int
    samples: Samples
    level: float
    voice: float = 0.0


class Segmenter:
    """Feed it 16 kHz blocks of any size; times are seconds on the stream's own clock."""

    def __init__(self) -> None:
        self._detector = Detector()
        self._position = 0
        self._spare: Samples = np.zeros(0, np.float32)
        self._levels: deque[float] = deque(maxlen=_NOISE_MEMORY)
        self._noise = _DIGITAL_SILENCE_DB
        self._before: deque[_Frame] = deque(maxlen=_LEAD)
        self._open: list[_Frame] = []
        self._awake_for = 0
        self._gain_db = 0.0
        self.paused: Clip | None = None
        """The clip that will be given out if the silence that has just begun goes on."""
        self._last_end, self._last_peak = 0, _DIGITAL_SILENCE_DB

    @property
    def now(self) -> float:
        return (self._position + len(self._spare)) / RATE

    @property
    def speaking_since(self) -> float | None:
        """When the speech that has not ended yet began."""
        return self._open[0].start / RATE if self._is_speech(self._open) else None

    def feed(self, samples: Samples) -> list[Clip]:
        """The stretches of speech that this block ends."""
        stream = np.concatenate([self._spare, np.nan_to_num(samples, posinf=1, neginf=-1)], dtype=np.float32)
        whole = len(stream) // FRAME * FRAME
        self._spare = stream[whole:].copy()
        clips = (self._step(frame.copy()) for frame in stream[:whole].reshape(-1, FRAME))
        return [clip for clip in clips if clip]

    def skip(self, seconds: float) -> list[Clip]:
        """Let time pass unheard."""
        clips = self.flush()
        self._position += round(seconds * RATE)
        return clips

    def flush(self) -> list[Clip]:
        """End any open speech, as when the stream ends."""
        clip = self._close(len(self._open))
        self._position += len(self._spare)
        self._spare = np.zeros(0, np.float32)
        self._before.clear()
        self._awake_for = 0
        return [clip] if clip else []

    def so_far(self) -> Clip | None:
        """The speech that has not ended yet."""
        return self._clip(self._open)

    def _step(self, samples: Samples) -> Clip | None:
        frame = _Frame(self._position, samples, _level(samples))
        self._position += FRAME
        self._detect(frame)
        if frame.level > _DIGITAL_SILENCE_DB and frame.voice < _SURELY_VOICE:
            self._levels.append(frame.level)
            if len(self._levels) >= _FEWEST_LEVELS:
                self._noise = sorted(self._levels)[len(self._levels) * _NOISE_PERCENTILE // 100]
        if not self._open and not self._voiced([frame]):
            self._before.append(frame)
            return None
        self._open.append(frame)
        voiced = self._voiced(self._open)
        if not voiced or len(self._open) - voiced[-1] > _GAP:
            return self._close(len(self._open))
        if len(self._open) >= _LONGEST:
            self.paused = None
            return self._close(self._quietest())
        silent = len(self._open) - 1 - voiced[-1]
        self.paused = (self.paused or self._clip(self._open)) if silent >= _TAIL else None
        return None

    def _detect(self, frame: _Frame) -> None:
        """Run the detector, which is nearly all of the cost, only around sounds that stand out."""
        was_asleep = not self._awake_for
        self._awake_for = _GAP if frame.level > self._noise + _WAKE_DB else max(0, self._awake_for - 1)
        if not self._awake_for:
            return
        if was_asleep:
            self._detector.reset()
            self._gain_db = min(_MOST_GAIN_DB, max(0.0, _DETECTOR_NOISE_DB - self._noise))
        self._gain_db = min(self._gain_db, max(0.0, _DETECTOR_PEAK_DB - frame.level))
        run_up = [*self._before, *self._open][-_RUN_UP:] if was_asleep else []
        for each in (*run_up, frame):
            frame.voice = self._detector.voice(each.samples * 10 ** (self._gain_db / 20))

    def _voiced(self, frames: list[_Frame]) -> list[int]:
        """Which frames are the speaker's: a voice above the noise and the echo, or loud and next to one."""
        peak = max((frame.level for frame in frames if frame.voice > _VOICED), default=0.0)
        voiced, carried = [], 0
        for at, frame in enumerate(frames):
            carried = _CARRY if frame.voice > _VOICED else carried - 1
            if frame.voice > _VOICED:
                below = _CONSONANT_DB if frame.voice > _PLAINLY_VOICE else _ECHO_DB
                least = max(peak - below, self._noise + _VOICED_DB)
            else:
                least = max(peak - _LOUD_DB, self._noise + _SPOKEN_DB)
            if carried > 0 and frame.level > least:
                voiced.append(at)
        return voiced

    def _is_speech(self, frames: list[_Frame]) -> bool:
        voiced = [frames[at] for at in self._voiced(frames)]
        loud = sum(frame.level > self._noise + _SPOKEN_DB for frame in voiced)
        if loud < _SHORTEST:
            return False
        peak = max(frame.level for frame in voiced)
        if peak < self._noise + _CLOSE_DB and not any(frame.voice > _SPOKEN for frame in frames):
            return False
        # A short, weak sound just after a word is its last consonant, or a breath.
        return not (
            len(voiced) <= _SCRAP
            and voiced[0].start < self._last_end + _SCRAP_WITHIN * FRAME
            and peak < self._last_peak - _SCRAP_DB
        )

    def _quietest(self) -> int:
        late = len(self._open) // 2
        levels = np.convolve([frame.level for frame in self._open[late:]], np.ones(3), "valid")
        return late + int(np.argmin(levels)) + 2

    def _close(self, count: int) -> Clip | None:
        ended, self._open = self._open[:count], self._open[count:]
        clip, paused, self.paused = self._clip(ended), self.paused, None
        if clip and paused and (clip.start, clip.end) == (paused.start, paused.end):
            clip = paused
        if clip:
            self._last_end, self._last_peak = round(clip.end * RATE), max(frame.level for frame in ended)
            # The next clip's margin must not reach back into this one's speech.
            self._before.clear()
            ended = [] if self._open else ended[self._voiced(ended)[-1] + 3 :]
        self._before.extend(ended)
        return clip

    def _clip(self, frames: list[_Frame]) -> Clip | None:
        if not self._is_speech(frames):
            return None
        voiced = self._voiced(frames)
        lead = [*self._before, *frames[: voiced[0]]][-_LEAD:]
        level = float(np.percentile([frames[at].level for at in voiced], 75))
        return Clip(
            start=frames[voiced[0]].start / RATE,
            end=(frames[voiced[-1]].start + FRAME) / RATE,
            samples=np.concatenate(
                [each.samples for each in lead + frames[voiced[0] : voiced[-1] + 1 + _TAIL]]
            ),
            snr_db=min(level - self._noise, _CLEAREST_DB),
            voice=float(np.mean([frames[at].voice for at in voiced])),
        )


def _level(samples: Samples) -> float:
    """In dB below full scale, within the band of speech, so that hum and hiss do not count."""
    power = np.sum(np.abs(np.fft.rfft(samples * _WINDOW)[_SPEECH_BAND]) ** 2) * 2 / (FRAME * FRAME * 0.375)
    return float(10 * np.log10(power + 1e-12))
