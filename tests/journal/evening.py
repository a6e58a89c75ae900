"""A saved party to do things to."""

import sqlite3
from contextlib import closing

from tests.parlour import PLAYERS, Parlour
from voice_host import languages
from voice_host.cli.main import main
from voice_host.host.setup import take_up
from voice_host.journal.journal import Journal
from voice_host.settings import Settings

WORDS = ("tiger", "piano", "volcano", "ladder", "rocket", "candle", "pillow", "anchor")
BEFORE_THE_BELL = ("ready", "stripes", "my guess is tiger", "keys", "my guess is drum")


def start(players=PLAYERS, journal=None, **choices):
    return Parlour(players=players, words=WORDS, journal=journal or Journal.create(), **choices)


def play_night(parlour, hints=0):
    parlour.say(*BEFORE_THE_BELL).say(*(f"thing{number}" for number in range(hints)), every=0.5)
    return parlour.say("end the night", "next card", "a tiger", "the end", "go on")


def saved_party(nights=1, hints=0, then=BEFORE_THE_BELL, **choices):
    """Its closed journal."""
    parlour = start(**choices)
    for _ in range(nights):
        play_night(parlour, hints)
    parlour.say(*then).host.checkpoint()
    parlour.journal.close()
    return parlour.journal


def reopen(party=None):
    """Its set-up and its journal."""
    return take_up(party, Settings())


def in_english(message):
    return languages.load("en").text(message)


def warning(journal):
    return " ".join(map(in_english, journal.warnings))


def edit(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def command(capsys, *arguments):
    """The exit status, the output and the complaints."""
    return main(list(map(str, arguments))), *capsys.readouterr()


def resume(capsys, home, *arguments, script="0 host quit"):
    (home / "script.txt").write_text(script, encoding="utf-8")
    return command(capsys, "resume", *arguments, "--mute", "--input", home / "script.txt")
