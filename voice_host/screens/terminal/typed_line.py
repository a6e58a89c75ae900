"""The line that is being typed at the foot of the table."""

import unicodedata

from voice_host.host.host import LONGEST_TEXT
from voice_host.screens.terminal.page import Page, Style, head, width_of

_PROMPT = "> "


class TypedLine:
    def __init__(self) -> None:
        self._before = self._after = ""

    @property
    def text(self) -> str:
        return self._before + self._after

    def set(self, text: str = "") -> None:
        self._before, self._after = text, ""

    def insert(self, text: str) -> None:
        # Bytes that the terminal's encoding does not explain arrive as surrogates, which cannot be saved.
        kept = "".join(
            " " if char.isspace() else char
            for char in text[: LONGEST_TEXT - len(self.text)]
            if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs")
        )
        self._before = unicodedata.normalize("NFC", self._before + (kept if self.text else kept.lstrip()))

    def edit(self, press: str) -> bool:
        """Whether the key was one for editing."""
        before, after = self._before, self._after
        edits = {
            "space": (before + " ", after) if len(self.text) < LONGEST_TEXT else (before, after),
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "c-w": (before[: before.rstrip().rfind(" ") + 1], after),
            "c-u": ("", ""),
            "escape": ("", ""),
        }
        self._before, self._after = edits.get(press, (before, after))
        return press in edits

    def draw(self, page: Page, invitation: str) -> int:
        """Returns the cursor's column. An input method shows the syllable it is composing there."""
        shown, room = page.charset.shown, page.width - len(_PROMPT) - 2
        before = head(shown(self._before[-page.width :])[::-1], room)[::-1]
        after = head(shown(self._after[: page.width]), room - width_of(before) + 1)
        page.add((Style.KEY, _PROMPT), before + after, right=[] if self.text else [invitation + " "])
        return min(page.width - 1, len(_PROMPT) + width_of(before))
