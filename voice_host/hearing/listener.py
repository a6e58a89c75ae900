"""The microphone's thread: sound in, clips out, and deaf to the host's own voice."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice_host.audio.microphone import Block, MicState
from voice_host.audio.sound import RATE
from voice_host.hearing.ear import Clip
from voice_host.hearing.live import LiveHearing
from voice_host.hearing.stages import Addressee

# More than this between blocks is lost audio rather than the drift of the device's clock.
_JUMP = 0.15
# The detector needs a few frames to be sure that speech has begun.
_ONSET = 0.15
_FOLLOW_EVERY = 0.25
# Longer speech is talk, which has many pauses, and which costs too much to recognise at each of them.
_LONGEST_HEAD_START = 2.5


class Listener:
    def __init__(self, hearing: LiveHearing, host: Addressee) -> None:
        self.hearing = hearing
        self.microphone = hearing.microphone
        self._host = host
        self.speaking = False
        self._heard_until: float | None = None
        self._offset = 0.0
        self._followed = 0.0
        self._paused: Clip | None = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="microphone", daemon=True)
        self._thread.start()

    @property
    def heard_until(self) -> float | None:
        """All speech begun before this has been posted to the host. None while nothing can be heard."""
        return None if self.microphone.state is MicState.LOST else self._heard_until

    def close(self) -> None:
        self._stop.set()
        self._thread.join(1)

    def _run(self) -> None:
        try:
            self._listen()
        except Exception as error:  # Native libraries throw what they like.
            # No timer may go on waiting for speech that will never be passed on.
            self.speaking, self._heard_until = False, None
            self.hearing.give_up(error)

    def _listen(self) -> None:
        from voice_host.hearing.segmenter import Segmenter

        self._segmenter = Segmenter()
        while not self._stop.is_set():
            if block := self.microphone.read(0.3):
                self._take(block)
            elif self.microphone.state is MicState.LOST:
                self._pass_on(self._segmenter.flush())
                self.speaking = False

    def _take(self, block: Block) -> None:
        segmenter, seconds = self._segmenter, len(block.samples) / RATE
        if abs(block.at - segmenter.now - self._offset) > _JUMP:
            self._pass_on(segmenter.flush())
        # The offset holds still during speech, so that a clip keeps the start it was followed under.
        if segmenter.speaking_since is None:
            self._offset = block.at - segmenter.now
        deaf = self._host.own_sounds.deaf(block.at, block.at + seconds)
        self._pass_on(segmenter.skip(seconds) if deaf else segmenter.feed(block.samples))
        since = segmenter.speaking_since
        self.speaking = since is not None
        self._heard_until = self._offset + (segmenter.now - _ONSET if since is None else since)
        paused, due = segmenter.paused, segmenter.now > self._followed + _FOLLOW_EVERY
        if paused and paused is not self._paused and paused.end - paused.start <= _LONGEST_HEAD_START:
            self._paused = paused
            self._post(partial(self.hearing.follow, paused=True), [paused])
        elif due and not paused and since is not None and (so_far := segmenter.so_far()):
            self._followed = segmenter.now
            self._post(self.hearing.follow, [so_far])

    def _pass_on(self, clips: list[Clip]) -> None:
        self._post(self.hearing.listen, clips)

    def _post(self, take: Callable[[Clip, Addressee], None], clips: list[Clip]) -> None:
        for clip in () if self.hearing.trouble else clips:
            timed = replace(clip, start=clip.start + self._offset, end=clip.end + self._offset)
            self.hearing.inbox.post(partial(take, timed, self._host))
