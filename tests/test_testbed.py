"""What tests, benchmarks and scripts share is in testbed/, so that none of them depends on another."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
USERS = {"tests", "benchmarks", "scripts"}


def packages_imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        *((user, USERS - {user}) for user in sorted(USERS)),
        ("testbed", USERS),
        ("voice_host", {*USERS, "testbed"}),
    ],
)
def test_a_folder_imports_only_from_those_below_it(folder, forbidden):
    imports = [
        (path, package) for path in (ROOT / folder).rglob("*.py") for package in packages_imported(path)
    ]
    assert imports
    assert [(path, package) for path, package in imports if package in forbidden] == []
