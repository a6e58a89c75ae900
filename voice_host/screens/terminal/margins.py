"""What stands round every game: the microphone, the host's lines, the keys and the typed line."""

import unicodedata
from collections.abc import Sequence

from voice_host.host.board import Board
from voice_host.host.host import LONGEST_TEXT
from voice_host.host.stage import Caption
from voice_host.languages.lines import Lines
from voice_host.screens.terminal.keys import Key, key_name
from voice_host.screens.terminal.page import Page, Part, Style, head, width_of

_METER = 10
_KEY_LABEL = 17
# With more rows than this, each of the host's lines can have its own.
_MOST_RUN_TOGETHER = 6
_PROMPT = "> "


def caption_rows(height: int) -> int:
    return min(_MOST_RUN_TOGETHER, max(1, (height - 5) // 6))


def draw_notices(page: Page, message: str, notices: Sequence[str], *, briefly: bool) -> None:
    """Each notice gets one row when the game needs the room, or when there are too many to give in full."""
    page.wrap(message, Style.STRONG)
    lines = [line for notice in notices for line in page.lines(f"! {notice}")]
    for line in [f"! {notice}" for notice in notices] if briefly or len(lines) > page.room else lines:
        page.add((Style.ALERT, line))


def who_left(board: Board, labels: Lines) -> list[str]:
    """A line, if anyone has. Those whose seats still stand are in the game's own tables."""
    names = [*board.absent, *(f"{name} ({total})" for name, total in board.left.items())]
    return [labels("terminal.left", names=", ".join(names))] if names else []


def heard_line(board: Board, labels: Lines, longest: int | None = None) -> str:
    text = board.heard[-longest:] if longest else board.heard
    return labels("terminal.heard_by" if board.heard_by else "terminal.heard", text=text, name=board.heard_by)


def draw_heard(page: Page, board: Board, level: float | None, labels: Lines) -> None:
    if level is None:
        meter = labels("terminal.no_microphone")
    else:
        lit = round(_METER * level)
        meter = f"{labels('terminal.microphone')} {'█' * lit}{'░' * (_METER - lit)}"
    room = page.width - page.measure(meter) - 4
    said = f" {heard_line(board, labels, page.width)} " if board.heard else ""
    said = page.short(said, room)
    page.add("──", said, "─" * (room - page.measure(said)), right=[meter, " "])


def draw_captions(page: Page, captions: Sequence[Caption]) -> None:
    """The latest lines, run together so that a speech of several short ones stays in sight."""
    if not page.room:
        return
    newest = page.lines(captions[-1].text) if captions else []
    earlier = [caption.text for caption in captions[:-1]]
    if page.room > _MOST_RUN_TOGETHER:
        lines = [line for text in earlier for line in page.lines(text)]
    else:
        lines = []
        for first in reversed(range(len(earlier))):
            longer = page.lines(" ".join(earlier[first:]))
            if len(longer) + len(newest) > page.room:
                break
            lines = longer
    rows = [*((Style.PLAIN, line) for line in lines), *((Style.STRONG, line) for line in newest)]
    for span in rows[-page.room :]:
        page.add(span)
    page.gap(page.room)


def draw_keys(page: Page, keys: Sequence[Key], labels: Lines) -> None:
    items: dict[str, list[Part]] = {}
    for key in keys:
        if key.press and key.shown:
            items.setdefault(key.press, [(Style.KEY, key_name(key.press, labels)), " " + key.label(labels)])
    page.flow(items.values())


def draw_key_list(page: Page, keys: Sequence[Key], labels: Lines) -> None:
    page.wrap(labels("terminal.about_keys"))
    page.gap()
    page.flow(
        [
            (Style.KEY, page.cell(key_name(key.press, labels), 7)),
            page.cell(key.label(labels), _KEY_LABEL),
        ]
        for key in keys
        if key.press
    )
    page.gap()
    page.flow([key.usage(labels)] for key in keys if not key.press)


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
