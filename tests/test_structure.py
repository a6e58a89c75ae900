"""What the import rules cannot say about the shape of the source."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import voice_host
from voice_host import languages, registry
from voice_host.host.intents import Command, Joining, Reply
from voice_host.host.kitchen.kitchen import KitchenIntent

SOURCE = Path(voice_host.__file__).parent
GAME_WORDS = {"dream": r"dream|\bnights?\b|fairy|sandman", "dicht": r"dicht|chilli"}
# Besides the registry, only a game's own commands may name it.
COMMANDS = {"dream": {"cli/demo.py", "cli/judge.py"}, "dicht": {"cli/cards.py"}}


def sources(*suffixes):
    return [path for path in SOURCE.rglob("*") if path.suffix in suffixes and "vendor" not in path.parts]


@pytest.mark.parametrize("game", GAME_WORDS)
def test_a_game_is_named_only_in_its_own_folder(game):
    naming = {
        path.relative_to(SOURCE).as_posix()
        for path in sources(".py", ".js", ".css", ".html")
        if registry.folder(game) not in path.parents
        and re.search(GAME_WORDS[game], path.read_text(encoding="utf-8"), re.IGNORECASE)
    }
    assert naming == {"registry.py", *COMMANDS[game]}


def test_only_the_host_sets_its_own_attributes():
    reaching_in = [
        f"{path.name}: {ast.unparse(node)}"
        for path in sources(".py")
        if SOURCE / "host" not in path.parents
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and re.search(r"\b_?(host|stage|narrator|conductor|asking)\.", ast.unparse(node))
    ]
    assert reaching_in == []


@pytest.mark.parametrize("code", languages.CODES)
def test_no_file_of_lines_overwrites_another(code):
    keys = Counter(
        (section, key)
        for path in languages.files(code)
        for section, entries in yaml.load(path.read_bytes(), yaml.BaseLoader).items()
        if section in ("phrases", "lines", "labels")
        for key in entries
    )
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("code", languages.CODES)
def test_every_intent_has_the_words_that_it_declares(code):
    language = languages.load(code)
    for kind in (
        Command,
        Joining,
        Reply,
        KitchenIntent,
        *(game.intents for game in registry.games().values()),
    ):
        for intent in kind:
            assert not intent.use.spoken or language.phrases.phrases[intent]
            assert not intent.use.key or language.labels(f"terminal.key.{intent}")


@pytest.mark.parametrize("game", registry.names())
def test_pages_send_only_declared_intents(game):
    scripts = [*registry.folder(game).glob("web/*.js"), *SOURCE.glob("screens/web/static/frame/*.js")]
    text = "".join(path.read_text(encoding="utf-8") for path in scripts)
    sent = set(re.findall(r'\b(?:act|action|rule)\("(\w+)"', text))
    assert sent & set(registry.game(game).intents)
    assert sent <= {*Command, *Joining, *Reply, *KitchenIntent, *registry.game(game).intents}
