"""What happens to a clip on its way to the host, as one list of stages."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Protocol

from voice_host.hearing.ear import Clip, Ear, Expect, Utterance, Whose
from voice_host.languages.phrases import squash

# Speech that has waited this long is about something that is gone.
STALE_SECONDS = 12.0
# Between games nothing moves on, and a request may have to wait for the models to load.
_STALE_WHILE_RESTING = 45.0
# The voice detector may take so much of a chime for speech. Nearly every word is longer.
_BLIP = 0.25
_LONGEST_CUT = 0.6
# Time for the host to ask again, and for the answer.
_REPEATED_WITHIN = 20.0
# Speech that was already sounding when the microphone opened may be the tail of the host's own line.
_ECHO_MARGIN = 0.15
_NOISY_CLIPS = 3


class HearingTrouble(StrEnum):
    """Each value is the key of the line that tells the table."""

    FALLING_BEHIND = "falling_behind"
    FAILED = "hearing_failed"
    TOO_NOISY = "too_noisy"


class OwnSounds(Protocol):
    """What the host has put into the room, which the microphone picks up too."""

    def deaf(self, start: float, end: float) -> bool: ...

    def chimed_through(self, start: float, end: float) -> bool: ...

    def just_before(self, moment: float, within: float) -> str: ...


class Addressee(Protocol):
    """The host, as hearing knows it. All times are on the clips' clock."""

    @property
    def now(self) -> float: ...

    @property
    def own_sounds(self) -> OwnSounds: ...

    @property
    def resting(self) -> bool: ...

    def whose(self, clip: Clip) -> Whose: ...

    def expect(self, start: float, whose: Whose) -> Expect:
        """What to listen for in their speech, which began then."""

    def understand(self, utterance: Utterance) -> None: ...

    def tell_of(self, trouble: HearingTrouble) -> None:
        """Called each time that it happens."""


@dataclass(frozen=True)
class StageContext:
    host: Addressee
    # Known once it is the utterance's turn.
    expect: Expect = field(default_factory=Expect)
    # Given only on the quick lane, where `host` must be left alone.
    ear: Ear | None = None


class When(Enum):
    ARRIVING = auto()
    # At the head of the queue, perhaps more than once.
    WAITING = auto()
    # Once, when all that came before it has been understood.
    NEXT = auto()
    # At a live table this is another thread. All other stages run on the host's.
    ON_THE_QUICK_LANE = auto()
    RECOGNISED = auto()


HearingStage = Callable[[Utterance, StageContext], Utterance | None]
"""Returns the utterance, changed or not, or None to drop it."""


def new_stages() -> list[tuple[When, HearingStage]]:
    return [
        (When.ARRIVING, _drop_chime_blip),
        (When.WAITING, _drop_stale),
        (When.NEXT, _tell_speaker),
        (When.ON_THE_QUICK_LANE, _recognise),
        (When.RECOGNISED, _JoinCutPhrase()),
        (When.RECOGNISED, _drop_wordless),
        (When.RECOGNISED, _ConfirmRepeat()),
        (When.RECOGNISED, _drop_own_echo),
        (When.RECOGNISED, _give_to_host),
        (When.RECOGNISED, _WatchNoise()),
    ]


def _drop_chime_blip(said: Utterance, context: StageContext) -> Utterance | None:
    brief = said.end - said.start < _BLIP
    return None if brief and context.host.own_sounds.chimed_through(said.start, said.end) else said


def _drop_stale(said: Utterance, context: StageContext) -> Utterance | None:
    waited = context.host.now - said.end
    if waited <= STALE_SECONDS or (context.host.resting and waited <= _STALE_WHILE_RESTING):
        return said
    context.host.tell_of(HearingTrouble.FALLING_BEHIND)
    return None


def _tell_speaker(said: Utterance, context: StageContext) -> Utterance:
    assert said.clip
    return replace(said, whose=context.host.whose(said.clip))


def _recognise(said: Utterance, context: StageContext) -> Utterance:
    assert context.ear is not None and said.clip
    return replace(said, heard=context.ear.hear(said.clip, context.expect))


class _JoinCutPhrase:
    """The voice detector may cut a phrase in two at a silence in its middle."""

    _last: Utterance | None = None

    def __call__(self, said: Utterance, context: StageContext) -> Utterance:
        last, self._last = self._last, said
        if not last or said.start - last.end > _LONGEST_CUT:
            return said
        first, second = last.heard, said.heard
        phrases = {squash(phrase): phrase for phrase in context.expect.wordings}
        whole = phrases.get(squash(f"{first.text} {second.text}"))
        # A first half that is a phrase itself has been acted on.
        if not (whole and squash(first.text) and squash(second.text)) or squash(first.text) in phrases:
            return said
        return replace(said, heard=replace(second, text=whole, sure=first.sure or second.sure))


def _drop_wordless(said: Utterance, context: StageContext) -> Utterance | None:
    return said if said.heard.text else None


class _ConfirmRepeat:
    """A half-heard phrase counts when it is said again, so that a hard voice is never stuck at a question.

    A grave phrase must still be heard clearly.
    """

    _last: Utterance | None = None

    def __call__(self, said: Utterance, context: StageContext) -> Utterance:
        last, self._last, text = self._last, said, said.heard.text
        again = last and last.heard.text == text and said.start - last.end <= _REPEATED_WITHIN
        if again and text in context.expect.phrases:
            return replace(said, heard=replace(said.heard, sure=True))
        return said


def _drop_own_echo(said: Utterance, context: StageContext) -> Utterance | None:
    line = context.host.own_sounds.just_before(said.start, _ECHO_MARGIN)
    return None if line and squash(line).endswith(squash(said.heard.text)) else said


def _give_to_host(said: Utterance, context: StageContext) -> Utterance:
    context.host.understand(said)
    return said


class _WatchNoise:
    _in_a_row = 0

    def __call__(self, said: Utterance, context: StageContext) -> Utterance:
        self._in_a_row = self._in_a_row + 1 if said.heard.noisy else 0
        if self._in_a_row >= _NOISY_CLIPS:
            context.host.tell_of(HearingTrouble.TOO_NOISY)
        return said
