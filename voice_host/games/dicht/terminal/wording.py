"""Dicht dran in sentences, for both of the terminal's modes."""

from voice_host.games.dicht.rules.events import Fate, Play, TurnPlayed
from voice_host.games.dicht.rules.views import HeldCard, View
from voice_host.screens.terminal.game_screen import GameWording


def last_turn(view: View) -> TurnPlayed | None:
    if view.table and view.table.turns:
        return view.table.turns[-1]
    return None


def standings(view: View) -> list[tuple[str, int]]:
    return sorted(zip(view.players, view.totals, strict=True), key=lambda score: -score[1])


class DichtWording(GameWording):
    prefix = "dicht"

    def heading(self, view: View) -> str:
        return f"{self._labels('game.dicht')} · {self('cycle_of', cycle=view.cycle, cycles=view.cycles)}"

    def free_space(self, view: View) -> str:
        assert view.table
        free = view.table.free_space
        return self(
            "free_between" if free.high - free.low > 1 else "no_free_space", low=free.low, high=free.high
        )

    def fate(self, play: Play, turn: TurnPlayed) -> str:
        key = "drew_none" if play.fate is Fate.MISSED and not play.drew else play.fate
        return self(f"fate.{key}", target=turn.target, count=play.drew)

    def held(self, held: HeldCard) -> str:
        return self("card_safe" if held.in_free_space else "card", card=held.card, count=held.chillies)

    def hand(self, view: View, name: str) -> list[str]:
        if not view.hand:
            return []
        cards = "; ".join(map(self.held, view.hand.cards))
        pick = [self("your_pick", card=view.hand.pick)] if view.hand.pick else []
        return [f"{self('hand_of', name=name)}: {cards}.", *pick]

    def scores(self, view: View) -> list[str]:
        return self.score_lines(standings(view), view.winners) if view.scored else []

    def survey(self, view: View) -> list[str]:
        table, lines = view.table, [self.heading(view)]
        if table:
            ring = table.ring[table.target_place :] + table.ring[: table.target_place]
            lines.append(f"{self('target')} {table.target}. {self.free_space(view)}.")
            lines.append(self("ring_from_target", cards=", ".join(map(str, ring))))
            for name, size, won in zip(view.players, table.hand_sizes, view.won, strict=True):
                lines.append(self("seat", name=name, cards=size, won=won))
            lines.append(self("deck", count=table.deck_size) + ".")
        if turn := last_turn(view):
            plays = (f"{play.player} {play.card}, {self.fate(play, turn)}" for play in turn.plays)
            lines.append(f"{self('last_turn')}: {'; '.join(plays)}.")
        if view.waiting_for:
            lines.append(self("waiting_for", names=[view.players[seat] for seat in view.waiting_for]))
        return [*lines, *self.scores(view)]
