"""JSON in the shape that a YAML file is read in: every value as text, with its line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from voice_host.files.yaml_file import DEEPEST, MOST_VALUES, YamlFile, plain

# `json` keeps no positions. Each name and value begins with one of these, in the order in which it is read.
_VALUE_START = re.compile(r'"(?:\\.|[^"\\])*+"|[\[{]|[^\s,:\]}]+')
_KEYWORDS = {True: "true", False: "false", None: ""}


def parse_json(text: str, path: Path, longest_list: int) -> YamlFile | None:
    """None unless it is JSON within the limits. `parse_yaml` reads looser forms, and names a mistake."""
    if sum(map(text.count, ",\n[{")) > MOST_VALUES:
        return None
    lines = (line for line, row in enumerate(text.split("\n")) for _ in _VALUE_START.finditer(row))
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
        root = _node(data, lines, DEEPEST, longest_list)
    except (ValueError, RecursionError):
        return None
    return YamlFile(plain(root, path), root)


def _node(value: Any, lines: Iterator[int], levels: int, longest: int) -> yaml.Node:
    mark = yaml.Mark("", 0, next(lines), 0, None, 0)
    if not isinstance(value, list | tuple):
        return yaml.ScalarNode("", _KEYWORDS.get(value, value), mark, mark, style='"')
    if not levels or len(value) > longest:
        raise ValueError("past a limit")
    if isinstance(value, list):
        return yaml.SequenceNode("", [_node(item, lines, levels - 1, longest) for item in value], mark, mark)
    pairs = [[_node(part, lines, levels - 1, longest) for part in pair] for pair in value]
    return yaml.MappingNode("", pairs, mark, mark)
