"""`voice-host resume`: take up the last unfinished party."""

import argparse

from voice_host.cli import arguments
from voice_host.host.setup import Setup
from voice_host.journal import shelf
from voice_host.running.party import host_party


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_input_and_output(parser)


def run(args: argparse.Namespace) -> int:
    options = arguments.options_from(args)
    journal = shelf.latest_unfinished()
    host_party(Setup.model_validate(journal.notes["setup"]), journal, options)
    return 0
