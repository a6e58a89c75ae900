"""YAML or JSON as text, lists and mappings, with the line of every key and item. Nothing is converted."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from voice_host.errors import UserError
from voice_host.files.text import file_error, printable, quoted, read_text
from voice_host.languages.lines import Message

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"
# The keys and indexes that lead to a value.
Place: TypeAlias = tuple[str | int, ...]

_DEEPEST = 16
_MOST_VALUES = 2_000_000
# Programs wrap a value when it passes column 80. A short one that runs on has lost a dash or a colon.
_SHORTEST_WRAPPED = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Text pasted from a web page or a word processor is indented with these, which YAML takes for letters.
_ODD_SPACES = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")
# `json` keeps no positions. Each name and value begins with one of these, in the order in which it is read.
_JSON_VALUE_START = re.compile(r'"(?:\\.|[^"\\])*+"|[\[{]|[^\s,:\]}]+')
_JSON_KEYWORDS = {True: "true", False: "false", None: ""}


@dataclass(frozen=True, slots=True)
class YamlFile:
    data: Value
    lines: dict[Place, int]

    def line(self, *steps: str | int) -> int:
        """The line of `data[step][step]...`, or of as much of that path as exists."""
        return (self.lines.get(steps) or self.line(*steps[:-1])) if steps else 1


def read_yaml(path: Path, *, limit: int) -> YamlFile:
    return parse_yaml(read_text(path, limit=limit), path)


def parse_yaml(text: str, path: Path, longest_list: int = _MOST_VALUES) -> YamlFile:
    if found := _FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise file_error(path, Message("file.control_character", character=printable(found[0])), line)
    text = re.sub("[\u200b\u2060]", "", _ODD_SPACES.sub(" ", text))
    _check_count(text, path)
    try:
        return _EventReader(yaml.parse(text, _LOADER), path, longest_list).read()
    except yaml.MarkedYAMLError as error:
        raise file_error(path, *_slip(error, text.split("\n"))) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise file_error(path, Message("file.bad_escape")) from None


def parse_json(text: str, path: Path, longest_list: int) -> YamlFile | None:
    """None unless it is JSON. `parse_yaml` reads looser forms, and names a mistake."""
    _check_count(text, path)
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    lines = (line for line, row in enumerate(text.split("\n")) for _ in _JSON_VALUE_START.finditer(row))
    return _EventReader(_json_events(data, lines), path, longest_list).read()


def _json_events(value: Any, lines: Iterator[int]) -> Iterator[yaml.Event]:
    mark = yaml.Mark("", 0, next(lines), 0, None, 0)
    if isinstance(value, list | tuple):
        is_list = isinstance(value, list)
        yield (yaml.SequenceStartEvent if is_list else yaml.MappingStartEvent)(None, None, True, mark)
        for part in value if is_list else chain.from_iterable(value):
            yield from _json_events(part, lines)
        yield yaml.CollectionEndEvent()
    else:
        yield yaml.ScalarEvent(None, None, (True, True), _JSON_KEYWORDS.get(value, value), mark, style='"')


def _check_count(text: str, path: Path) -> None:
    """A rough count, quick enough to come before any parsing."""
    if sum(map(text.count, ",\n[{")) > _MOST_VALUES:
        raise file_error(path, Message("file.too_many_values", most=_MOST_VALUES))


@dataclass
class _EventReader:
    """PyYAML's composer cannot be held to limits: it recurses in C, and leaves no trace of an alias."""

    events: Iterator[Any]
    path: Path
    longest_list: int
    _lines: dict[Place, int] = field(default_factory=dict)
    # Raised last, because broken syntax further on is often its real cause.
    _mistake: UserError | None = None

    def read(self) -> YamlFile:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        documents = [(self._value(event, ()), _line(event)) for _, event in self._members(starts)]
        filled = [(data, line) for data, line in documents if data is not None]
        if filled[1:]:
            raise file_error(self.path, Message("file.second_document"), filled[1][1])
        if self._mistake:
            raise self._mistake
        return YamlFile(filled[0][0] if filled else None, self._lines)

    def _value(self, event: Any, place: Place, bracketed: bool = False) -> Value:
        if event.anchor:
            raise file_error(self.path, Message("file.alias"), _line(event))
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise file_error(self.path, Message("file.tag"), _line(event))
        if not isinstance(event, yaml.CollectionStartEvent):
            wrapped = not (bracketed or event.style) and event.end_mark.line > event.start_mark.line
            if wrapped and (len(event.value) < _SHORTEST_WRAPPED or " - " in event.value):
                self._found(Message("file.runs_on"), event)
            return event.value if event.value or event.style else None
        if len(place) >= _DEEPEST:
            raise file_error(self.path, Message("file.too_deep", most=_DEEPEST), _line(event))
        collect = self._list if isinstance(event, yaml.SequenceStartEvent) else self._mapping
        return collect(place, bool(event.flow_style))

    def _list(self, place: Place, bracketed: bool) -> Value:
        items = []
        for index, event in self._members(self.events):
            self._lines[inner := (*place, index)] = _line(event)
            items.append(self._value(event, inner, bracketed))
        return items

    def _mapping(self, place: Place, bracketed: bool) -> Value:
        items: dict[str, Value] = {}
        for _, event in self._members(self.events):
            name = self._value(event, (*place, ""))
            if not isinstance(name, str):
                self._found(Message("file.name_missing"), event)
                name = ""
            first = self._lines.setdefault(inner := (*place, name), _line(event))
            if name in items:
                self._found(Message("file.name_repeated", name=quoted(name), line=first), event)
            items[name] = self._value(next(self.events), inner, bracketed)
        return items

    def _members(self, events: Iterator[Any]) -> Iterator[tuple[int, Any]]:
        """The event that begins each item or name, to the end of the collection that is open."""
        for index, event in enumerate(events):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            if index > self.longest_list:
                raise file_error(
                    self.path, Message("file.list_too_long", most=self.longest_list), _line(event)
                )
            yield index, event

    def _found(self, mistake: Message, event: Any) -> None:
        self._mistake = self._mistake or file_error(self.path, mistake, _line(event))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _slip(error: yaml.MarkedYAMLError, rows: list[str]) -> tuple[Message, int]:
    """PyYAML marks where it gave up, and where the thing that it was reading began."""
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(rows) - 1)
    began = min(error.context_mark.line, noticed) if error.context_mark else noticed
    opener = rows[began][error.context_mark.column :][:1] if error.context_mark else ""
    within_a_value = isinstance(error, yaml.scanner.ScannerError)
    if re.match(r"[ -]*\t", rows[noticed]):
        return Message("file.tab"), noticed + 1
    if within_a_value and opener == '"' and "\\" in rows[noticed]:
        return Message("file.backslash"), noticed + 1
    if within_a_value and opener in ("'", '"'):
        return Message("file.open_quote"), began + 1
    if opener in ("[", "{"):
        return Message("file.open_bracket"), began + 1
    return Message("file.not_yaml"), (began if within_a_value else noticed) + 1
