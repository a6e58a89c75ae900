"""The one set-up. Options, the terminal, the table screen and the kitchen all fill in a `Draft`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from voice_host import registry
from voice_host.host.asking import Dialogue, Question
from voice_host.host.intents import Action, Intent
from voice_host.host.kitchen.kitchen import Kitchen
from voice_host.host.setup import Setup, new_setup
from voice_host.host.stage import Stage
from voice_host.languages.lines import Lines
from voice_host.settings import Settings


@dataclass
class Draft:
    """A party that is being set up. None is not chosen yet."""

    settings: Settings
    language: str | None = None
    game: str | None = None
    players: tuple[str, ...] = ()
    # Further fields of the game's `Setup`.
    choices: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def like(cls, setup: Setup, settings: Settings) -> "Draft":
        """For the same game again, with another shuffle."""
        own = ("game", "language", "players", "seed", "seeded")
        choices = {name: value for name, value in setup if name not in own}
        return cls(settings, setup.language, setup.game, setup.players, choices)

    @property
    def spoken_language(self) -> str:
        return self.language or self.settings.language

    @property
    def questions(self) -> "SetUpQuestions":
        assert self.game
        return registry.game(self.game).questions

    def copy(self) -> "Draft":
        return replace(self, choices=dict(self.choices))

    def finish(self) -> Setup:
        """Or a UserError that says what is wrong."""
        assert self.game
        return new_setup(
            self.settings, self.game, self.players, language=self.spoken_language, **self.choices
        )


class SecretsSeen(Enum):
    """Where a kitchen table will see what the loudspeaker must not say."""

    ON_PHONES = auto()
    ELSEWHERE = auto()
    # So it cannot play.
    NOWHERE = auto()


class SetUpQuestions:
    """What a game asks besides who is playing. As it stands, it asks `choices` in every place alike."""

    # Fields of its `Setup` and their options, the usual first. The terminal words each field and option by
    # the label `terminal.ask.NAME`; the kitchen by the line `kitchen.ask.FIELD`, and the option's phrases.
    choices: Mapping[str, Sequence[str]] = {}
    # Settings that the kitchen takes at any time. Its help quotes the label `kitchen.wishes.GAME`.
    wishes: tuple[Intent, ...] = ()

    def add_options(self, parser: ArgumentParser, labels: Lines) -> None:
        """Those of `play` that only this game has."""

    def take_options(self, draft: Draft, given: Namespace) -> None:
        pass

    def form(self, draft: Draft) -> dict[str, object]:
        """What the game's part of the table screen's form starts with."""
        return {name: draft.choices.get(name, options[0]) for name, options in self.choices.items()}

    def fill_in(self, draft: Draft, form: Mapping[str, object]) -> None:
        """Take that part as it was sent. May raise a UserError, or pydantic's ValidationError."""
        draft.choices |= {name: form[name] for name in self.choices if name in form}

    def by_voice(self, draft: Draft, kitchen: Kitchen) -> Dialogue[SecretsSeen]:
        """The draft's players are the people. Computer players fill the table afterwards."""
        for name, options in self.choices.items():
            draft.choices[name] = (yield Question(f"kitchen.ask.{name}", answers=tuple(options))).intent
        return SecretsSeen.ELSEWHERE

    def at_a_screen(self, draft: Draft) -> Dialogue[None]:
        """What is asked aloud of a table that has a screen, and turns to this game from another."""
        yield from ()

    def renew(self, draft: Draft, kitchen: Kitchen) -> bool:
        """Make the last game's draft ready for a rematch, or say that the questions must be asked again."""
        return True

    def practise(self, stage: Stage) -> Dialogue[None]:
        """Follows the lines of its lesson."""
        yield from ()

    def grant(self, text: str, kitchen: Kitchen, in_play: Callable[[Action], None] | None) -> bool:
        """Whether the words were a wish. It is remembered, and `in_play` reaches a game that is under way."""
        return False

    def apply_wishes(self, draft: Draft, kitchen: Kitchen) -> None:
        pass
