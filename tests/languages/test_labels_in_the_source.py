"""A label that is missing would show only when its error happened."""

import ast
import re
from pathlib import Path

import voice_host
from voice_host import languages
from voice_host.games.dicht.rules.events import Fate
from voice_host.games.dream.rules.state import Place, Role
from voice_host.journal.saved import term

LABELS = languages.load("en").labels.templates
# Which argument of each is a label's key.
KEY_AT = {"Message": 0, "labels": 0, "_labels": 0, "finding": 1}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_key_that_is_written_out_has_a_label():
    keys = {
        key
        for path in Path(voice_host.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func).rpartition(".")[2]) in KEY_AT
        for argument in call.args[KEY_AT[name] :][:1]
        for key in literals(argument)
    }
    assert {"cli.no_command", "doctor.home.full", "cli.help.lang"} <= keys
    assert keys - LABELS.keys() == set()


def test_so_has_every_key_that_the_doctor_picks_first():
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(voice_host.__file__).parent.rglob("*.py")
    )
    keys = set(re.findall(r'"(doctor\.[\w.]+)"', source))
    assert "doctor.loudness.faint" in keys
    assert {key for key in keys if key not in LABELS and f"{key}.linux" not in LABELS} == set()


def test_every_term_in_a_saved_party_has_a_label_that_scripts_can_rely_on():
    for name in (*Fate, *Place, *Role):
        assert LABELS[term(name).key] == (name.replace("_", " "),)
