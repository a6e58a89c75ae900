"""`voice-host kitchen`: a party host with no screen."""

import argparse

from voice_host.cli import arguments, word_choices
from voice_host.languages import Language
from voice_host.languages.lines import Lines
from voice_host.running import party
from voice_host.running.pages import open_pages


def add_arguments(parser: argparse.ArgumentParser, labels: Lines) -> None:
    arguments.add_language(parser, labels)
    word_choices.add_arguments(parser, labels)
    arguments.add_input_and_output(parser, labels)


def run(args: argparse.Namespace, language: Language) -> int:
    args.no_browser = True
    options = arguments.options_from(args)
    draft = word_choices.draft_from(args, options.settings)
    with open_pages(options) as pages:
        party.run(draft.spoken_language, options, lambda host: host.open_kitchen(draft), pages)
    return 0
