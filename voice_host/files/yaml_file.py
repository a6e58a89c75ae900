"""YAML as plain text, lists and mappings, with the line of every key and item. Nothing is converted."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import yaml

from voice_host.files.text import file_error, printable, quoted, read_text
from voice_host.languages.lines import Message

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"

DEEPEST = 16
MOST_VALUES = 2_000_000
# Programs wrap a value when it passes column 80. A short one that runs on has lost a dash or a colon.
_SHORTEST_WRAPPED = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Text pasted from a web page or a word processor is indented with these, which YAML takes for letters.
_ODD_SPACES = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")


@dataclass(frozen=True, slots=True)
class YamlFile:
    data: Value
    root: yaml.Node | None

    def line(self, *steps: str | int) -> int:
        """The line of `data[step][step]...`, or of as much of that path as exists."""
        node, line = self.root, 1
        for step in steps:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = _line(node)
            elif isinstance(node, yaml.MappingNode):
                found = ((item, _line(key)) for key, item in node.value if key.value == step)
                node, line = next(found, (None, line))
        return line


def read_yaml(path: Path, *, limit: int) -> YamlFile:
    return parse_yaml(read_text(path, limit=limit), path)


def parse_yaml(text: str, path: Path, longest_list: int = MOST_VALUES) -> YamlFile:
    if found := _FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise file_error(path, Message("file.control_character", character=printable(found[0])), line)
    text = re.sub("[\u200b\u2060]", "", _ODD_SPACES.sub(" ", text))
    try:
        _check_before_composing(text, path, longest_list)
        roots = [root for root in yaml.compose_all(text, _LOADER) if not _is_blank(root)]
    except yaml.MarkedYAMLError as error:
        raise file_error(path, *_slip(error, text.split("\n"))) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise file_error(path, Message("file.bad_escape")) from None
    if roots[1:]:
        raise file_error(path, Message("file.second_document"), _line(roots[1]))
    return YamlFile(plain(roots[0], path), roots[0]) if roots else YamlFile(None, None)


def plain(node: yaml.Node, path: Path, bracketed: bool = False) -> Value:
    if isinstance(node, yaml.SequenceNode):
        return [plain(item, path, bool(node.flow_style)) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(plain(key, path), str):
                raise file_error(path, Message("file.name_missing"), _line(key))
            if key.value in lines:
                repeated = Message("file.name_repeated", name=quoted(key.value), line=lines[key.value])
                raise file_error(path, repeated, _line(key))
            lines[key.value] = _line(key)
        return {key.value: plain(item, path, bool(node.flow_style)) for key, item in node.value}
    wrapped = node.end_mark.line > node.start_mark.line and not (bracketed or getattr(node, "style", None))
    if wrapped and (len(node.value) < _SHORTEST_WRAPPED or " - " in node.value):
        raise file_error(path, Message("file.runs_on"), _line(node))
    return None if _is_blank(node) else str(node.value)


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not (node.value or node.style)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _check_before_composing(text: str, path: Path, longest_list: int) -> None:
    """Composing recurses in C, holds every node at once, and leaves no trace of an alias."""
    if sum(map(text.count, ",\n[{")) > MOST_VALUES:
        raise file_error(path, Message("file.too_many_values", most=MOST_VALUES))
    lengths = [0]
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            lengths.pop()
        elif isinstance(event, yaml.NodeEvent):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if event.anchor:
                raise file_error(path, Message("file.alias"), line)
            if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
                raise file_error(path, Message("file.tag"), line)
            if lengths[-1] > longest_list:
                raise file_error(path, Message("file.list_too_long", most=longest_list), line)
            lengths[-1] += 1
            if isinstance(event, yaml.CollectionStartEvent):
                if len(lengths) > DEEPEST:
                    raise file_error(path, Message("file.too_deep", most=DEEPEST), line)
                lengths.append(0)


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
