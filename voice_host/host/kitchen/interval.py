"""What the lobby does once a game has been played: another, a change of players, or a correction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice_host import registry
from voice_host.errors import UserError
from voice_host.hearing.ear import Utterance
from voice_host.host.asking import Dialogue, yes_or_no
from voice_host.host.conductor import Conductor
from voice_host.host.intents import Action, Command, Intent
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.kitchen.names import Names
from voice_host.host.narrator import Line
from voice_host.host.scores import read_scores, read_tally
from voice_host.host.seating import IN_WORDS, change_seats
from voice_host.host.setup import player_names

if TYPE_CHECKING:
    from voice_host.host.evening import Evening
    from voice_host.host.kitchen.lobby import Lobby

_PLAYING = (KitchenIntent.REMATCH, KitchenIntent.OTHER_GAME)
_SENSES: dict[str, Intent] = {
    **{each: each for each in (*_PLAYING, *IN_WORDS, Command.WHO_PLAYS)},
    **dict.fromkeys(("undo", "mistake"), KitchenIntent.CORRECT),
}


class Interval:
    def __init__(self, lobby: Lobby, game: Conductor, evening: Evening) -> None:
        # It can still be asked for its scores, and why.
        self.game = game
        self.offers: tuple[Intent, ...] = (*_PLAYING, *[KitchenIntent.CORRECT] * game.may_reopen)
        self._lobby = lobby
        self._stage = lobby.stage
        self._setting_up = lobby.setting_up
        self._evening = evening
        phrases = (*_PLAYING, KitchenIntent.CORRECT, KitchenIntent.CHANGE_PLAYERS)
        self._menu = self._stage.language.phrases.menu(phrases)

    def hears(self, text: str, said: Utterance, addressed: bool) -> bool:
        """Without the host's name, only straight after the offer."""
        asking, book = self._stage.asking, self._stage.language.phrases
        offered = asking.takes(KitchenIntent.REMATCH)
        if not (offered and (addressed or asking.just_asked)) and not (addressed and not asking.question):
            return False
        if self.game.may_reopen and said.heard.sure and self.game.is_correction(text):
            self._evening.reopen(text)
            return True
        if meaning := self._menu.match(text):
            return said.heard.sure and self.takes(Action(meaning.intent))
        about = book.mentioned(
            text, {key: book.phrases[key] for key in ("the_scores", "is_wrong", "who_won")}
        )
        if addressed and said.heard.sure and ({"the_scores", "is_wrong"} <= {*about} or "who_won" in about):
            return self.takes(Action(Command.SCORES if "who_won" in about else KitchenIntent.CORRECT))
        names_a_game = book.mentioned(text, {game: book.phrases[f"game_{game}"] for game in registry.names()})
        meant = self._stage.interpreter.infer(text, _SENSES, addressed=addressed, names=self._lobby.players)
        if names_a_game or not (meant and meant.sure) or (offered and meant.intent in _PLAYING):
            return False
        action = Action(meant.intent, text=text if meant.intent in IN_WORDS else "", players=meant.names)
        if meant.intent is Command.REMOVE_PLAYER and meant.names:
            self._lobby.begin(self._ask_before_removing(action))
            return True
        return self.takes(action)

    def takes(self, action: Action) -> bool:
        stage, lobby, setting_up = self._stage, self._lobby, self._setting_up
        match action.intent:
            case KitchenIntent.REMATCH:
                stage.cut_off()
                lobby.begin(setting_up.play_again(self.game.game))
            case KitchenIntent.OTHER_GAME if action.text in registry.names():
                stage.cut_off()
                stage.clear()
                setting_up.start(setting_up.draft_for(action.text))
            case KitchenIntent.OTHER_GAME:
                stage.cut_off()
                lobby.begin(setting_up.other_game())
            case KitchenIntent.CORRECT | Command.UNDO:
                stage.cut_off()
                if self.game.may_reopen:
                    self._evening.reopen("")
                else:
                    stage.say("evening.nothing_to_correct")
            case KitchenIntent.CHANGE_PLAYERS:
                stage.cut_off()
                lobby.begin(self._ask_for_names())
            case Command.RESEAT:
                self._reseat(action)
            case Command.WHO_PLAYS:
                stage.say("seated", names=list(lobby.players))
            case intent if intent in IN_WORDS:
                stage.cut_off()
                change_seats(lobby, action)
                lobby.offer()
            case Command.SCORES if self.game.finished and (results := self._evening.results):
                read_scores(stage, results[-1].scores)
                read_tally(stage, results)
            case Command.SCORES:
                self.game.act(action)
            case _:
                return False
        return True

    def _ask_before_removing(self, action: Action) -> Dialogue[None]:
        self._stage.cut_off()
        if (yield from yes_or_no("meant.remove_player", name=action.players[0])):
            change_seats(self._lobby, action)
        yield from self._setting_up.play_again()

    def _ask_for_names(self) -> Dialogue[None]:
        self._setting_up.seat(tuple((yield from Names(self._stage, registry.most_players()).ask())))
        yield from self._setting_up.play_again()

    def _reseat(self, action: Action) -> None:
        stage = self._stage
        try:
            players = player_names(action.players, *self._lobby.seats)
        except UserError as error:
            stage.speak(Line(stage.language.text(error.message)))
            return
        stage.speakers.reseat(players, action.renamed)
        self._evening.renamings.add(action.renamed)
        self._setting_up.seat(players)
        stage.say("seated", names=list(players))
