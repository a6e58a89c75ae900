"""The questions between "let's play" and the first deal."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from voice_host import registry
from voice_host.errors import UserError
from voice_host.host.asking import Dialogue, Question, yes_or_no
from voice_host.host.draft import Draft, SecretsSeen
from voice_host.host.intents import Action, Reply
from voice_host.host.kitchen.kitchen import Kitchen, KitchenIntent
from voice_host.host.kitchen.names import Names
from voice_host.host.narrator import Line
from voice_host.host.setup import Setup, is_computer, take_up
from voice_host.journal import shelf
from voice_host.journal.journal import Journal

_WHICH_GAME, _WHICH_LESSON, _AGAIN = "kitchen.which_game", "kitchen.which_lesson", "kitchen.again"


@dataclass(frozen=True)
class ReadyParty:
    setup: Setup
    journal: Journal
    with_phones: bool = False


def game_phrases() -> dict[str, str]:
    """The key of each game's spoken names, and the game."""
    return {f"game_{game}": game for game in registry.names()}


class SettingUp:
    def __init__(self, kitchen: Kitchen, draft: Draft) -> None:
        self._kitchen = kitchen
        self._stage = kitchen.stage
        self._memory = kitchen.memory
        self._first_draft = draft
        self._chosen: str | None = None
        self._ready: ReadyParty | None = None
        self._last: tuple[Draft, SecretsSeen] | None = None

    def take_party(self) -> ReadyParty | None:
        party, self._ready = self._ready, None
        return party

    def play(self, game: str | None) -> Dialogue[None]:
        language = self._stage.language
        # It may be another evening.
        self._stage.speakers.start_afresh()
        saved = shelf.resumable() if self._stage.live else None
        if saved and saved.language == language.code and game in (None, saved.game):
            name, players = language.text(saved.title), saved.standing.players
            if (yield from yes_or_no("kitchen.unfinished", game=name, names=players)):
                with suppress(UserError):
                    self._ready = ReadyParty(*take_up(saved.id, self._first_draft.settings))
                    return
        yield from self._set_up(game or (yield from self._which_game(_WHICH_GAME)), same_people=False)

    def play_again(self, players: tuple[str, ...]) -> Dialogue[None]:
        """The players are those who finished the last game."""
        self._memory.update(people=tuple(name for name in players if not is_computer(name)))
        if self._last:
            self._last[0].players = players
        yield from self._set_up((yield from self._which_game(_AGAIN)), same_people=True)

    def teach(self, game: str | None) -> Dialogue[None]:
        if game := game or self._chosen or (yield from self._which_game(_WHICH_LESSON)):
            for key in self._stage.language.lines.templates:
                if key.startswith(f"lesson.{game}."):
                    self._stage.say(key)
            yield from registry.game(game).questions.practise(self._stage)

    def grant(self, text: str, in_play: Callable[[Action], None] | None) -> bool:
        return any(game.questions.grant(text, self._kitchen, in_play) for game in registry.games().values())

    def give_help(self, asleep: bool) -> None:
        language, games = self._stage.language, registry.names()
        wishes = (
            wish for game in games for wish in language.labels.templates.get(f"kitchen.wishes.{game}", ())
        )
        requests = (language.phrases.phrases[f"play_{game}"][0] for game in games)
        self._stage.say(
            "kitchen.help_asleep" if asleep else "kitchen.help",
            games=language.lines("kitchen.help_asleep.or").join(requests),
            wishes="".join(f', "{wish}"' for wish in wishes),
        )

    def _which_game(self, line: str) -> Dialogue[str | None]:
        """None if the table wants none."""
        lines, games = self._stage.language.lines, game_phrases()
        each = f"{_WHICH_GAME if line == _AGAIN else line}.each"
        offer = lines("kitchen.or").join(
            lines(each, game=lines(f"kitchen.offer.{game}")) for game in games.values()
        )
        answer = yield Question(
            line, {"games": offer}, (*games, KitchenIntent.REMATCH, KitchenIntent.OTHER_GAME, *Reply)
        )
        last = self._memory.read().game
        others = [game for game in games.values() if game != last]
        if last in games.values():
            if answer.intent is KitchenIntent.OTHER_GAME and len(others) == 1:
                return others[0]
            if answer.intent is KitchenIntent.REMATCH or (answer.intent is Reply.YES and line == _AGAIN):
                return last
        if answer.intent in (*games, Reply.NO):
            return games.get(answer.intent)
        return (yield from self._which_game(_WHICH_GAME))

    def _set_up(self, game: str | None, same_people: bool) -> Dialogue[None]:
        self._chosen = game
        self._ready = (yield from self._fill_in(game, same_people)) if game else None
        if not self._ready:
            self._stage.say("kitchen.sleep")

    def _fill_in(self, game: str, same_people: bool) -> Dialogue[ReadyParty | None]:
        stage, draft = self._stage, self._first_draft.copy()
        fewest, most = registry.game(game).seats
        people = list(self._memory.read().people)
        if (
            same_people
            and self._last
            and self._last[0].game == game
            and (party := self._rematch(*self._last))
        ):
            return party
        stage.say("kitchen.game", game=stage.language.labels(f"game.{game}"))
        fits = 0 < len(people) <= most
        if not (fits and (same_people or (yield from yes_or_no("kitchen.same_people", names=people)))):
            people = yield from Names(stage, most).ask()
        self._memory.update(people=tuple(people), game=game)
        draft.game, draft.players = game, tuple(people)
        secrets = yield from draft.questions.by_voice(draft, self._kitchen)
        if secrets is SecretsSeen.NOWHERE:
            return None
        if computers := [f"bot{number + 1}" if number else "bot" for number in range(fewest - len(people))]:
            stage.say("kitchen.computers", count=len(computers))
            draft.players += tuple(computers)
        yield from self._offer_lesson(game)
        return self._party(draft, secrets)

    def _rematch(self, last: Draft, secrets: SecretsSeen) -> ReadyParty | None:
        """Nothing is asked again, unless the game needs something new."""
        draft = last.copy()
        return self._party(draft, secrets) if draft.questions.renew(draft, self._kitchen) else None

    def _party(self, draft: Draft, secrets: SecretsSeen) -> ReadyParty | None:
        stage, self._last = self._stage, (draft, secrets)
        draft.questions.apply_wishes(draft, self._kitchen)
        try:
            return ReadyParty(draft.finish(), Journal.create(), with_phones=secrets is SecretsSeen.ON_PHONES)
        except UserError as error:
            stage.speak(Line(stage.language.text(error.message)))
            return None

    def _offer_lesson(self, game: str) -> Dialogue[None]:
        taught = self._memory.read().taught
        if game not in taught and self._stage.live:
            if (yield from yes_or_no("kitchen.offer_lesson")):
                yield from self.teach(game)
            self._memory.update(taught=(*taught, game))
