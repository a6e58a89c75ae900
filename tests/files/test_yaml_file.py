from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.errors import UserError
from voice_host.files.yaml_file import parse_yaml, read_yaml


def parsed(text):
    return parse_yaml(text, Path("config.yaml"))


def test_every_scalar_stays_text():
    assert parsed("no: [on, null, 007, 1:30, ~, 2024-01-02]\nempty:\nquoted: ''").data == {
        "no": ["on", "null", "007", "1:30", "~", "2024-01-02"],
        "empty": None,
        "quoted": "",
    }


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n"])
def test_an_empty_file_is_none(text):
    assert parsed(text).data is None


def test_lines_of_keys_and_items(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_bytes("# 설정\r\nlang:\xa0ko\r\nplayers:\r\n  - 민수\r\n  - name: 지우\r\n".encode("utf-16"))
    file = read_yaml(path, limit=1000)
    assert file.data == {"lang": "ko", "players": ["민수", {"name": "지우"}]}
    assert [file.line("lang"), file.line("players", 0), file.line("players", 1, "name")] == [2, 4, 5]
    assert file.line("players", 7) == file.line("players") == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nb: &x [1, 1]\nc: [*x, *x]", "line 2: aliases"),
        ("a: *x", "line 1: aliases"),
        ("a: 1\nb: " + "[" * 100, "line 2: it is nested"),
        ("a: 1\nb: " + "[" * 100_000, "line 2: (it is nested|a bracket)"),
        ("a:\n" + "- " * 100_000, "line 2: it is nested"),
        ("a: 1\nb: 2\na: 3", 'line 3: "a" is already on line 1'),
        ("a:\n\tb: 1", "line 2: .*tab"),
        ("a:\n  b: 1\n\tc: 2", "line 3: .*tab"),
        ("a: !!python/object/apply:os.getcwd []", "line 1: tags"),
        ('a: 1\nb: "open\nc: 2\n', "line 2: a quote is opened"),
        ("a: [1, 2\nb: 3\n", "line 1: a bracket"),
        ("a: 1\nb:2\nc: 3", "line 2: .*a space after the colon"),
        ('a: "C:\\Users\\me"', "line 1: a backslash"),
        ("a: b: c", "line 1: .*a value that holds a colon"),
        ("a:\n  - cat\n    - dog\n", "line 2: this runs on"),
        ("a:\n  - cat\n  dog\n", "line 3"),
        ("a:\n    b: 1\n  c: 2", "line 3: .*indentation"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a: 1\nb: \x1b", "line 2: .*control character"),
        ("[a]: 1", "line 1: a name is missing"),
        ("[" + "a," * 2_000_001, "more than 2,000,000 values"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_slips_get_their_line(text, cause):
    with pytest.raises(UserError, match=cause):
        parsed(text)


WORDS = st.text("ab가 :#-'\",[0", min_size=1, max_size=8)
TREES = st.recursive(WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=10)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(TREES, st.booleans())
def test_what_yaml_writes_reads_back(tree, flow):
    assert (
        parsed(yaml.safe_dump(tree, allow_unicode=True, default_flow_style=flow, width=10_000)).data == tree
    )


def test_broken_syntax_is_named_before_the_slip_that_it_causes():
    with pytest.raises(UserError, match="line 2: this does not fit"):
        parsed("a: 1\n  b: 2")
