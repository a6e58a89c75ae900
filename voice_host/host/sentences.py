"""Putting a spoken sentence together again, where the voice detector has cut it at a comma."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.hearing.ear import Utterance

SAME_BREATH = 0.7
"""Speech that follows within so many seconds may be the rest of the same sentence."""

# A table that talks without a break must still get its answer.
_LONGEST = 6.0


class Sentences:
    """Holds back a part that `may_go_on`, until it is plain that no more is coming. Times are real ones."""

    def __init__(
        self,
        may_go_on: Callable[[Utterance], bool],
        stands_alone: Callable[[Utterance], bool],
        hear: Callable[[Utterance], None],
    ) -> None:
        self._may_go_on = may_go_on
        self._stands_alone = stands_alone
        self._hear = hear
        self.held: Utterance | None = None

    @property
    def due(self) -> float | None:
        return self.held.end + SAME_BREATH if self.held else None

    def take(self, said: Utterance) -> None:
        held = self.held
        if held and said.clip and said.start - held.end < SAME_BREATH and not self._stands_alone(said):
            heard = replace(said.heard, text=f"{held.heard.text}, {said.heard.text}")
            self.held = replace(
                said, start=held.start, heard=replace(heard, sure=heard.sure or held.heard.sure)
            )
            if said.end - held.start > _LONGEST:
                self.release()
            return
        self.release()
        if said.clip and self._may_go_on(said):
            self.held = said
        else:
            self._hear(said)

    def advance(self, heard_until: float) -> bool:
        """Whether a part was let go. All speech begun before that moment has been taken."""
        return self.due is not None and heard_until >= self.due and self.release()

    def release(self) -> bool:
        held, self.held = self.held, None
        if held:
            self._hear(held)
        return held is not None
