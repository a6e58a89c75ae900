"""Game after game at one table: changing over between a game and the lobby, and keeping the tally."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from voice_host import registry
from voice_host.files.remembered import ForThisRun
from voice_host.host.conductor import Conductor
from voice_host.host.draft import Draft
from voice_host.host.kitchen.kitchen import Habits, Kitchen
from voice_host.host.kitchen.lobby import Lobby
from voice_host.host.name_clash import warn_of_clashes
from voice_host.host.regulars import Regulars
from voice_host.host.renamings import Renaming, Renamings, reversed_renaming
from voice_host.host.scores import read_tally
from voice_host.host.setup import Setup
from voice_host.host.tally import Result
from voice_host.journal.journal import Journal

if TYPE_CHECKING:
    from voice_host.host.host import Host

# A kitchen game in which nothing has happened for this long has been walked away from.
_ABANDONED = 15 * 60.0
# After so long a rest, the next game begins another evening.
_NEXT_EVENING = 6 * 60 * 60.0


@dataclass(frozen=True)
class _Played:
    game: Conductor
    journal: Journal
    ended_at: float
    # How many renamings there had been by then.
    renamings: int


class Evening:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._stage = host.stage
        # Conducts between one game and the next, if the host stays for more than one.
        self.lobby: Lobby | None = None
        self.results: tuple[Result, ...] = ()
        self.renamings = Renamings(self._rename_in_results)
        self.regulars = Regulars()
        # How often a game has begun or ended.
        self.changes = 0
        self.latest_journal: Journal | None = None
        self._last: _Played | None = None
        # While the last scores are being corrected: the renamings that the game knows nothing of.
        self._set_aside: list[Renaming] | None = None
        # How many moves the game had made when it last made one, and when that was.
        self._progress = (0, 0.0)

    @property
    def game_on_show(self) -> Conductor:
        """A game's ending stays on the screens until the next game begins."""
        last = self._last
        return last.game if self._host.resting and last and last.game.finished else self._host.conductor

    def open_lobby(self, draft: Draft, has_screen: bool) -> Lobby:
        """What a kitchen speaker was once asked for does not hold at a table with a screen."""
        phones = self._host.phones
        kitchen = Kitchen(self._stage, lambda: bool(phones and phones.can_join), has_screen=has_screen)
        if has_screen:
            kitchen = replace(kitchen, memory=ForThisRun("kitchen", Habits))
        self.lobby = Lobby(kitchen, draft, self._host.act, self)
        return self.lobby

    def begin(self, setup: Setup, journal: Journal, with_phones: bool = False) -> None:
        host, stage, resumed = self._host, self._stage, bool(journal.entries)
        if not resumed:
            setup.note_in(journal)
        stage.vary(0, setup.seed)
        stage.table_knows_game = self.regulars.know(setup, journal)
        game = registry.game(setup.game).conductor(stage, setup, journal)
        self.renamings.follow(journal)
        stage.speakers.open(journal, game.players)
        warnings = " ".join(map(stage.language.text, journal.warnings))
        host.display.notice("journal", warnings if stage.live else None)
        if host.phones:
            host.display.pages = host.phones.attach(host, journal)
            if with_phones:
                stage.say("kitchen.phones")
                host.phones.read_invitation(stage)
        if not resumed and not self.changes and (not self.lobby or self.lobby.has_screen):
            warn_of_clashes(stage, setup.players)
        self._take_up(game, journal)
        game.open(resumed)
        if resumed and not game.finished:
            host.commands.pause_after_restart()

    def reopen(self, words: str) -> None:
        """Go back to the last game's scores. The words, if any, are the first correction."""
        last = self._last
        assert last
        self._set_aside = self.renamings.so_far()[last.renamings :]
        for renaming in reversed(self._set_aside):
            self.renamings.add(reversed_renaming(renaming))
        self.results = self.results[:-1]
        self._take_up(last.game, last.journal)
        last.game.reopen()
        if words:
            self._stage.cut_off()
            self._host.post(lambda: self._host.typed(f"{self._stage.language.phrases.host_name}, {words}"))

    def change_over(self) -> bool:
        """From the lobby to a game or back, if it is time to."""
        host, lobby = self._host, self.lobby
        if not lobby:
            return False
        lobby.remember_sound()
        if party := lobby.setting_up.take_party():
            self.begin(party.setup, party.journal, party.with_phones)
            return True
        if not host.journal:
            if self._last and self._stage.real > self._last.ended_at + _NEXT_EVENING and not lobby.has_screen:
                self._last, self.results = None, ()
                lobby.end_evening()
            return False
        quits_for_good = lobby.has_screen and host.commands.quit and not host.commands.wants_another_game
        abandoned = not lobby.has_screen and self._is_abandoned(host.journal)
        if quits_for_good or not (host.ending or abandoned):
            return False
        self._put_away(lobby, host.conductor, host.journal, abandoned)
        return True

    def _take_up(self, game: Conductor, journal: Journal) -> None:
        self.changes += 1
        self._last, self._progress, self._stage.result = None, (0, 0.0), None
        self._host.journal = self.latest_journal = journal
        self._host.hand_over(game)

    def _put_away(self, lobby: Lobby, game: Conductor, journal: Journal, abandoned: bool) -> None:
        host, stage = self._host, self._stage
        wants_another = game.finished or host.commands.wants_another_game
        host.display.redraw()
        host.close_party()
        self.changes += 1
        self._last = _Played(game, journal, stage.real, len(self.renamings.so_far()))
        if game.finished and stage.result:
            scores, winners = stage.result
            self.results += (Result(game.game, {**game.former, **scores}, winners),)
        set_aside, self._set_aside = self._set_aside, None
        for renaming in set_aside or ():
            self.renamings.add(renaming)
        if set_aside is None:
            lobby.follow(game, registry.game(game.game).setup.model_validate(journal.notes["setup"]))
        host.hand_over(lobby)
        if wants_another:
            read_tally(stage, self.results)
            lobby.offer()
        elif abandoned:
            stage.say("kitchen.sleep")

    def _is_abandoned(self, journal: Journal) -> bool:
        if len(journal.entries) != self._progress[0]:
            self._progress = (len(journal.entries), self._stage.real)
        return self._stage.real > self._progress[1] + _ABANDONED

    def _rename_in_results(self, renaming: Renaming) -> None:
        self.results = tuple(result.renamed(dict(renaming)) for result in self.results)
