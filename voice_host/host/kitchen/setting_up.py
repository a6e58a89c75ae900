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
from voice_host.host.seating import fitted
from voice_host.host.setup import Setup, is_computer, take_up
from voice_host.journal import shelf
from voice_host.journal.journal import Journal

_WHICH_GAME, _WHICH_LESSON, _AGAIN = "kitchen.which_game", "kitchen.which_lesson", "kitchen.again"
# A table with a screen soon talks of other things, and the offer stays on the screen.
_OFFER = 20.0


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
        # The seats as they now are, once a game has been played.
        self.players: tuple[str, ...] = ()
        # How each game was last played this evening.
        self._played: dict[str, Draft] = {}
        # Computer players that nobody asked for. They do not follow the table to another game.
        self._fillers: set[str] = set()

    @property
    def last_game(self) -> str | None:
        return self._memory.read().game

    def follow(self, setup: Setup, players: tuple[str, ...]) -> None:
        """That party has ended. Settings that were changed during it hold for a rematch."""
        as_it_ended = Draft.like(setup, self._first_draft.settings)
        draft = self._played.setdefault(setup.game, as_it_ended)
        draft.choices |= {name: value for name, value in as_it_ended.choices.items() if name == setup.game}
        self._fillers |= set(filter(is_computer, players)) - set(setup.players)
        self._memory.update(game=setup.game)
        self.seat(players)

    def seat(self, players: tuple[str, ...]) -> None:
        self.players = players
        self._fillers &= set(players)
        self._memory.update(people=tuple(name for name in players if not is_computer(name)))

    def end_evening(self) -> None:
        self.players, self._played, self._fillers = (), {}, set()

    def draft_for(self, game: str) -> Draft:
        """As it was last played, with the seats as they now are."""
        draft = self._played.get(game, self._first_draft).copy()
        wanted = [name for name in self.players if game == self.last_game or name not in self._fillers]
        draft.game, draft.players = game, fitted(wanted, *registry.game(game).seats)
        return draft

    def start(self, draft: Draft) -> None:
        """With nothing asked. The seats are the table's, whatever the draft says."""
        assert draft.game
        draft.players = self.draft_for(draft.game).players
        if draft.questions.renew(draft, self._kitchen):
            self._ready = self._party(draft, invite=False)

    def take_party(self) -> ReadyParty | None:
        party, self._ready = self._ready, None
        return party

    def play(self, game: str | None) -> Dialogue[None]:
        language = self._stage.language
        if self._kitchen.has_screen:
            yield from self.play_again(game)
            return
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

    def play_again(self, game: str | None = None) -> Dialogue[None]:
        """With no game, the table is offered a rematch or another."""
        if game or (game := (yield from self._which_game(_AGAIN))) or not self._kitchen.has_screen:
            yield from self._set_up(game, same_people=True)

    def other_game(self) -> Dialogue[None]:
        others = [game for game in registry.names() if game != self.last_game]
        game = others[0] if len(others) == 1 else (yield from self._which_game(_WHICH_GAME))
        yield from self._set_up(game, same_people=True)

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
        answers = (*games, KitchenIntent.REMATCH, KitchenIntent.OTHER_GAME, *Reply)
        patience = _OFFER if self._kitchen.has_screen else None
        answer = yield Question(line, {"games": offer}, answers, patience=patience, has_own_buttons=True)
        last = self.last_game
        others = [game for game in games.values() if game != last]
        if last in games.values():
            if answer.intent is KitchenIntent.OTHER_GAME and len(others) == 1:
                return others[0]
            if answer.intent is KitchenIntent.REMATCH or (answer.intent is Reply.YES and line == _AGAIN):
                return last
        if answer.intent is Reply.NO and self._kitchen.has_screen:
            self._stage.say("evening.stays")
        if answer.intent in (*games, Reply.NO, None):
            return games.get(answer.intent or "")
        return (yield from self._which_game(_WHICH_GAME))

    def _set_up(self, game: str | None, same_people: bool) -> Dialogue[None]:
        self._chosen = game
        self._ready = (yield from self._fill_in(game, same_people)) if game else None
        if not self._ready and not self._kitchen.has_screen:
            self._stage.say("kitchen.sleep")

    def _fill_in(self, game: str, same_people: bool) -> Dialogue[ReadyParty | None]:
        stage, draft = self._stage, self._first_draft.copy()
        fewest, most = registry.game(game).seats
        people = list(self._memory.read().people)
        if self._kitchen.has_screen:
            return (yield from self._at_a_screen(self.draft_for(game)))
        if same_people and game == self.last_game and (party := self._rematch(game)):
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
        self.players, draft.players = tuple(people), fitted(people, fewest, most)
        self._add_computers(draft)
        yield from self._offer_lesson(game)
        return self._party(draft, invite=secrets is SecretsSeen.ON_PHONES)

    def _at_a_screen(self, draft: Draft) -> Dialogue[ReadyParty | None]:
        if draft.game not in self._played and len(draft.players) <= registry.game(str(draft.game)).seats[1]:
            yield from draft.questions.at_a_screen(draft)
        draft.questions.renew(draft, self._kitchen)
        return self._party(draft, invite=False)

    def _rematch(self, game: str) -> ReadyParty | None:
        """Nothing is asked again, unless the game needs something new."""
        draft = self.draft_for(game)
        if game not in self._played or not draft.questions.renew(draft, self._kitchen):
            return None
        return self._party(draft, invite=False)

    def _party(self, draft: Draft, invite: bool) -> ReadyParty | None:
        stage = self._stage
        draft.questions.apply_wishes(draft, self._kitchen)
        try:
            setup = draft.finish()
        except UserError as error:
            stage.speak(Line(stage.language.text(error.message)))
            return None
        self._add_computers(draft)
        self._played[setup.game] = draft
        return ReadyParty(setup, Journal.create(), with_phones=invite)

    def _add_computers(self, draft: Draft) -> None:
        if added := set(draft.players) - set(self.players):
            self._stage.say("kitchen.computers", count=len(added))
        self.players, self._fillers = draft.players, self._fillers | added

    def _offer_lesson(self, game: str) -> Dialogue[None]:
        taught = self._memory.read().taught
        if game not in taught and self._stage.live:
            if (yield from yes_or_no("kitchen.offer_lesson")):
                yield from self.teach(game)
            self._memory.update(taught=(*taught, game))
