"""YAML as plain text, lists and mappings, with the line of every key and item.

The values are built from the parser's events, so nothing is constructed, converted or expanded.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from voice_host.files.text import file_error, quoted, read_text

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"

DEEPEST = 16
MOST_VALUES = 2_000_000
# Programs wrap a value when it passes column 80. A short one that runs on has lost a dash or a colon.
_SHORTEST_WRAPPED = 50
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Text pasted from a web page or a word processor is indented with these, which YAML takes for letters.
_ODD_SPACES = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")
_ZERO_WIDTH = re.compile("[\u200b\u2060]")
_TOO_DEEP = f"it is nested more than {DEEPEST} deep. Check the brackets."
_RUNS_ON = 'this runs on into the next line. Check the indentation, and write "name: value" or "- item".'


@dataclass(frozen=True, slots=True)
class YamlFile:
    data: Value
    _lines: dict[int, dict[str | int, int]]

    def line(self, *steps: str | int) -> int:
        """The line of `data[step][step]...`, or of as much of that path as exists."""
        value: Any = self.data
        line = 1
        for step in steps:
            lines = self._lines.get(id(value), {})
            if step not in lines:
                break
            line, value = lines[step], value[step]
        return line


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    value: "list[Value] | dict[str, Value]"
    lines: dict[str | int, int] = field(default_factory=dict)
    key: str | None = None
    bracketed: bool = False


def read_yaml(path: Path, *, limit: int) -> YamlFile:
    return parse_yaml(read_text(path, limit=limit), path)


def parse_yaml(text: str, path: Path, longest_list: int = MOST_VALUES) -> YamlFile:
    if sum(map(text.count, ",\n[{")) > MOST_VALUES:
        raise file_error(path, f"it holds more than {MOST_VALUES:,} values. Use a smaller file.")
    if found := _FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise file_error(path, f"there is a control character ({found[0]}). Delete it.", line)
    text = _ZERO_WIDTH.sub("", _ODD_SPACES.sub(" ", text))
    try:
        return _build(text, path, longest_list)
    except yaml.MarkedYAMLError as error:
        raise file_error(path, *_explain(error, text)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise file_error(
            path, "an escape in it stands for no character. Type the character itself."
        ) from None


def _build(text: str, path: Path, longest_list: int) -> YamlFile:
    documents: list[Value] = []
    stack = [_Open(documents)]
    lines: dict[int, dict[str | int, int]] = {}
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            stack.pop()
            continue
        if not isinstance(event, yaml.NodeEvent):
            continue
        line = event.start_mark.line + 1 if event.start_mark else 1
        if event.anchor or not isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            raise file_error(
                path, "aliases (&name, *name) are not read. Write the value out, in quotes.", line
            )
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise file_error(path, "tags (!name) are not read. Remove it, or put the value in quotes.", line)
        if len(stack[-1].lines) > longest_list:
            raise file_error(path, f"a list holds more than {longest_list:,} entries. Split the file.", line)
        if isinstance(event, yaml.ScalarEvent):
            if not stack[-1].bracketed and _runs_on(event, line):
                raise file_error(path, _RUNS_ON, line)
            _put(stack[-1], event.value if event.value or event.style else None, line, path)
            continue
        if len(stack) > DEEPEST:
            raise file_error(path, _TOO_DEEP, line)
        opened = _Open(
            {} if isinstance(event, yaml.MappingStartEvent) else [], bracketed=bool(event.flow_style)
        )
        lines[id(opened.value)] = opened.lines
        _put(stack[-1], opened.value, line, path)
        stack.append(opened)
    filled = [index for index, document in enumerate(documents) if document is not None]
    if filled[1:]:
        raise file_error(path, 'a second document begins. Remove the "---" above.', stack[0].lines[filled[1]])
    return YamlFile(documents[filled[0]] if filled else None, lines)


def _runs_on(event: yaml.ScalarEvent, line: int) -> bool:
    ends_later = event.end_mark is not None and event.end_mark.line >= line
    return ends_later and not event.style and (len(event.value) < _SHORTEST_WRAPPED or " - " in event.value)


def _put(parent: _Open, value: Value, line: int, path: Path) -> None:
    if isinstance(parent.value, list):
        parent.lines[len(parent.value)] = line
        parent.value.append(value)
    elif parent.key is not None:
        parent.value[parent.key] = value
        parent.key = None
    elif not isinstance(value, str):
        raise file_error(path, 'a name is missing before the colon. Write "name: value".', line)
    elif value in parent.lines:
        raise file_error(path, f"{quoted(value)} is already on line {parent.lines[value]}. Keep one.", line)
    else:
        parent.key = value
        parent.lines[value] = line


def _explain(error: yaml.MarkedYAMLError, text: str) -> tuple[str, int]:
    rows = text.split("\n")
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(rows) - 1)
    began = min(error.context_mark.line, noticed) if error.context_mark else noticed
    problem, context = error.problem or "", error.context or ""
    if re.match(r"[ -]*\t", rows[noticed]) or "tab" in problem.split() or "'\\t'" in problem:
        return "it is indented with a tab. Use spaces.", noticed + 1
    if "depth" in problem:
        return _TOO_DEEP, noticed + 1
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash stands in double quotes. Use single quotes, or / in a path.", noticed + 1
    if "quoted scalar" in context:
        return "a quote is opened and never closed. Close it.", began + 1
    if "flow" in context:
        return "a bracket is not closed, or a comma is missing. Write [one, two].", began + 1
    if "simple key" in context:
        return 'a colon, or the space after it, is missing. Write "name: value".', began + 1
    if "mapping values" in problem:
        return (
            "a colon is out of place. Check the indentation and the colon on the line above, "
            "and put quotes around a value that holds a colon."
        ), noticed + 1
    if "block" in context:
        return "this does not fit the lines above. Check its indentation and its quotes.", noticed + 1
    return f"this is not YAML ({problem}). Put quotes around a value that begins with a symbol.", noticed + 1
