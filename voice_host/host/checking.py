"""Asking "did you mean…?". The game's own question stays open meanwhile, and the clock stands still."""

from collections.abc import Callable

from voice_host.host.intents import Action, Reply
from voice_host.host.stage import Stage

# In real seconds, from the end of the question.
_PATIENCE = 6.0


class Checking:
    def __init__(self, stage: Stage, carry_out: Callable[[Action], None]) -> None:
        self._stage = stage
        self._carry_out = carry_out
        # What a yes would do.
        self.request: Action | None = None
        self.text = ""
        self.lapses_at: float | None = None
        # What was being asked about when the words now in hand began.
        self._just_before: Action | None = None

    def ask(self, action: Action) -> None:
        stage, intent = self._stage, action.intent
        stage.cut_off()
        if isinstance(intent, Reply):
            stage.aside("yes_or_no")
            return
        self.request, self.lapses_at = action, None
        stage.questions_asked += 1
        line, values = f"meant.{intent}", {"name": next(iter(action.players), ""), "word": action.text}
        if line not in stage.language.lines.templates:
            line, values = "did_you_mean", {"phrase": stage.language.phrases.phrases[intent][0]}
        self.text = stage.wording(line, **values)
        stage.aside(line, **values)

    def was_about(self, action: Action) -> bool:
        """To ask for the same thing again is as good as a yes."""
        before = self._just_before
        return before is not None and (before.intent, before.players) == (action.intent, action.players)

    def take(self, action: Action) -> bool:
        """Whether it was the answer. Anything else that the table does ends the question."""
        request, self.request, self.lapses_at = self.request, None, None
        if not request or not isinstance(action.intent, Reply) or action.by is not None:
            return False
        self._stage.cut_off()
        if action.intent is Reply.YES:
            self._carry_out(request)
        else:
            self._stage.aside("never_mind")
        return True

    def let_go(self) -> None:
        self._just_before, self.request, self.lapses_at = self.request, None, None

    def advance(self) -> None:
        stage = self._stage
        self._just_before = None
        if self.request and self.lapses_at is None and not stage.narrator.busy:
            self.lapses_at = stage.real + _PATIENCE
        if self.lapses_at is not None and stage.real >= self.lapses_at and not stage.someone_speaks:
            self.request = self.lapses_at = None
