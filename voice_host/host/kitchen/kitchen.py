"""Passes the host between the lobby and one game after another."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from voice_host.cards import Card
from voice_host.host.conductor import Action, Conductor
from voice_host.host.games import conduct
from voice_host.host.host import Host
from voice_host.host.kitchen import wishes
from voice_host.host.kitchen.dialogue import Dialogue, yes_or_no
from voice_host.host.kitchen.lesson import teach
from voice_host.host.kitchen.lobby import Errands, Lobby
from voice_host.host.kitchen.memory import habits
from voice_host.host.kitchen.setting_up import Plan, SettingUp
from voice_host.host.questions import answer_question
from voice_host.host.setup import Setup
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.settings import Settings

# A game in which nothing has happened for this long has been walked away from.
_ABANDONED = 15 * 60.0
_SOUND_SETTINGS = ("rate", "volume", "chime_volume")


@dataclass(frozen=True)
class Unfinished:
    game: str
    players: tuple[str, ...]
    take_up: Callable[[], tuple[Setup, Journal] | None]


@dataclass(frozen=True)
class Surroundings:
    settings: Settings
    find_unfinished: Callable[[], Unfinished | None] = lambda: None
    new_journal: Callable[[], Journal] = Journal.create
    phones_can_join: Callable[[], bool] = lambda: False
    # Adds the screens that show one party.
    attach: Callable[[Host, Journal], None] = lambda host, journal: None
    wordlist: tuple[Card, ...] = ()
    # Fields of `Setup` that every party gets.
    choices: dict[str, Any] = field(default_factory=dict)


class Kitchen:
    def __init__(self, stage: Stage, surroundings: Surroundings) -> None:
        self._stage = stage
        self._around = surroundings
        self._memory = habits()
        self._setting_up = SettingUp(
            stage,
            surroundings.settings,
            self._memory,
            surroundings.phones_can_join,
            surroundings.wordlist,
            surroundings.choices,
        )
        self.lobby = Lobby(stage, Errands(self._play, self._teach, self._command, self._request))
        self._next: tuple[Plan, Journal] | None = None
        self._journal: Journal | None = None
        self._last_game: Conductor | None = None
        self._chosen: str | None = None
        # How many moves the game had made when it last made one, and when that was.
        self._progress = (0, 0.0)
        remembered = self._memory.read()
        for name in _SOUND_SETTINGS:
            if (value := getattr(remembered, name)) is not None:
                setattr(stage.narrator, name, value)
        self._sound = self._sound_settings()

    def take_over(self, host: Host) -> None:
        self._host = host
        host.overseer = self._oversee
        host.commands.listening, host.resting = False, True
        host.commands.requests.append(self._grant_in_game)
        self._stage.say("kitchen.hello")

    def close(self) -> None:
        if self._journal:
            self._host.conductor.checkpoint()
            self._journal.close()
            self._journal = None

    def _oversee(self) -> bool:
        host = self._host
        if (sound := self._sound_settings()) != self._sound:
            self._memory.update(
                **{name: value for name, value in sound.items() if value != self._sound[name]}
            )
            self._sound = sound
        if self._next:
            (plan, journal), self._next = self._next, None
            self._start(plan, journal)
            return True
        if not self._journal:
            return False
        if (moves := len(self._journal.entries)) != self._progress[0]:
            self._progress = (moves, self._stage.real)
        abandoned = self._stage.real > self._progress[1] + _ABANDONED
        if not (host.ending or abandoned):
            return False
        self._leave_game(abandoned)
        return True

    def _start(self, plan: Plan, journal: Journal) -> None:
        host, resumed = self._host, bool(journal.entries)
        self._journal, self._progress = journal, (0, self._stage.real)
        self._own_screens = list(host.screens)
        host.conductor = conductor = conduct(self._stage, plan.setup, journal)
        host.commands.listening, host.resting = True, False
        self._around.attach(host, journal)
        if plan.with_phones:
            self._stage.say("kitchen.phones")
            host.commands.answer("phones")
        host.hand_over(conductor, resumed)

    def _leave_game(self, abandoned: bool) -> None:
        host = self._host
        host.redraw()
        self.close()
        self._last_game, host.screens = host.conductor, self._own_screens
        host.commands.listening, host.resting = False, True
        host.hand_over(self.lobby)
        if self._last_game.finished:
            self.lobby.begin(self._play_again())
        elif abandoned:
            self._stage.say("kitchen.sleep")

    def _play(self, game: str | None) -> Dialogue[None]:
        unfinished = self._around.find_unfinished() if self._stage.live else None
        if unfinished and game in (None, unfinished.game):
            name = self._stage.language.labels(f"game.{unfinished.game}")
            wanted = yield from yes_or_no("kitchen.unfinished", game=name, names=unfinished.players)
            if wanted and (party := unfinished.take_up()):
                self._next = Plan(party[0], with_phones=False), party[1]
                return
        game = game or (yield from self._setting_up.which_game("kitchen.which_game"))
        yield from self._set_up(game, same_people=False)

    def _play_again(self) -> Dialogue[None]:
        yield from self._set_up((yield from self._setting_up.which_game("kitchen.again")), same_people=True)

    def _set_up(self, game: str | None, same_people: bool) -> Dialogue[None]:
        self._chosen = game
        if game and (plan := (yield from self._setting_up.plan(game, same_people))):
            self._next = plan, self._around.new_journal()
        else:
            self._stage.say("kitchen.sleep")

    def _teach(self, game: str | None) -> Dialogue[None]:
        game = game or self._chosen or (yield from self._setting_up.which_game("kitchen.which_lesson"))
        if game:
            yield from teach(self._stage, game)

    def _command(self, action: Action) -> None:
        if action.name == "scores":
            if self._last_game:
                self._last_game.act(action)
            else:
                self._stage.say("no_scores")
        elif action.name in ("quit", "sleep", "teach"):
            self.lobby.act(action)
        else:
            self._host.commands.act(action)

    def _request(self, text: str) -> bool:
        return wishes.grant(self._stage, self._memory, text) or answer_question(
            self._stage, self._last_game or self.lobby, text
        )

    def _grant_in_game(self, text: str) -> bool:
        if self._stage.language.phrases.menu(["sleep"]).match(text):
            self._host.commands.act(Action("quit"))
            return True
        before = self._memory.read()
        granted = wishes.grant(self._stage, self._memory, text)
        after = self._memory.read()
        if after.night_seconds != before.night_seconds:
            self._host.conductor.act(Action("night_seconds", text=str(after.night_seconds)))
        if after.children != before.children:
            self._stage.say("kitchen.from_next_game")
        return granted

    def _sound_settings(self) -> dict[str, float]:
        return {name: getattr(self._stage.narrator, name) for name in _SOUND_SETTINGS}
