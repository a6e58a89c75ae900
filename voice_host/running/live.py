"""Hosting on the real clock, and watching over the devices meanwhile."""

import threading
import time

from voice_host.audio.microphone import MicState
from voice_host.hearing.listener import Listener
from voice_host.host.host import Host

_TICK = 0.02
_IDLE_TICK = 0.05
_RESTING_TICK = 0.25
_CHECKPOINT_EVERY = 1.0
# A loop that stood still this long was suspended, with the rest of the machine or by itself.
_ASLEEP = 5.0


def run_live(host: Host, listener: Listener | None, input_ended: threading.Event) -> None:
    """Returns when the host has finished, or when typing was the only input and has ended."""
    wall = time.time()
    checkpointed = host.stage.real
    while not host.finished:
        ended = input_ended.is_set() and not listener
        now = time.monotonic()
        # Only some systems count sleep on the monotonic clock.
        if max(now - host.stage.real, time.time() - wall) > _ASLEEP and host.conductor.timed:
            _pause(host, "slept")
        wall = time.time()
        _watch(host, listener)
        host.advance(now, listener.heard_until if listener else None, bool(listener and listener.speaking))
        if ended:
            return
        if now > checkpointed + _CHECKPOINT_EVERY:
            checkpointed = now
            host.checkpoint()
        busy = host.stage.narrator.busy or host.conductor.timed
        host.wait(_TICK if busy else _RESTING_TICK if host.resting else _IDLE_TICK)


def _pause(host: Host, why: str) -> None:
    if not host.paused:
        host.pause(why)
        host.advance(host.stage.real)


def _watch(host: Host, listener: Listener | None) -> None:
    stage = host.stage
    voice, loudspeaker = stage.narrator.voice, stage.narrator.loudspeaker
    host.display.notice("voice", voice.trouble if voice else None)
    host.display.warn("loudspeaker_lost", bool(loudspeaker and loudspeaker.gone))
    if loudspeaker:
        loudspeaker.rest(host.resting)
    if not listener:
        return
    listener.microphone.rest(host.resting)
    for subject, notice in listener.hearing.notices.items():
        host.display.notice(subject, notice)
    host.display.warn("cannot_hear", bool(listener.hearing.trouble))
    state = listener.microphone.state
    host.display.warn("microphone_silent", state is MicState.SILENT)
    was_lost = host.display.noticed("microphone")
    host.display.notice("microphone", stage.wording("microphone_lost") if state is MicState.LOST else None)
    if state is MicState.LOST and not was_lost:
        if host.resting:
            stage.aside("microphone_lost")
        else:
            host.pause("microphone_lost")
    elif was_lost and state is not MicState.LOST:
        stage.aside("microphone_back")
        if host.paused:
            stage.aside("paused")
