"""At dawn: which call the table's words are about, and changing it."""

from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.table import DreamTable
from voice_host.games.dream.intents import DreamIntent
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.review import Matter, Query, queries
from voice_host.games.dream.rules.state import Place
from voice_host.host.intents import Action, Reply
from voice_host.referee.rulings import Verdict
from voice_host.referee.spoken import without_sense

HELP_LINE = "dream.help.review"
ABOUT_HINTS = (Matter.FOUL, Matter.DOUBT)
_AGREEING = (Reply.YES, DreamIntent.WAS_RIGHT, DreamIntent.CARD_RIGHT, DreamIntent.STORY_WHOLE)


class Overruling:
    def __init__(self, table: DreamTable) -> None:
        self._table = table
        self._last: Query | None = None
        self._was_guess: Query | None = None

    def rule(self, action: Action, asked: Query | None) -> bool:
        """Whether a call was changed or settled. `asked` is what the open question is about."""
        if (
            action.intent in (DreamIntent.WAS_GUESS, DreamIntent.WAS_HINT)
            and self._table.state.computer_dreams
        ):
            self._table.stage.say("dream.dreamer_is", name=self._table.night.dreamer)
            return False
        if action.intent is DreamIntent.WAS_GUESS and self._was_guess and not asked and not action.about:
            # Two people may say so, or one of them twice.
            self._confirm(self._was_guess)
            return False
        target = self.target(action, asked)
        move = self._move(action, target) if target else None
        if not target or not move:
            about_hint = asked and asked.matter is Matter.DOUBT
            puzzled = "dream.review.yes_or_no" if about_hint else HELP_LINE
            self._table.stage.say("dream.review.which" if target else puzzled)
            return False
        if isinstance(move, moves.TakeAsGuess):
            corrections.rejudge_as_guess(self._table, (move.card, move.hint))
            self._last = self._was_guess = Query(Matter.GUESS, move.card)
        elif isinstance(move, moves.TakeAsHint):
            if self._table.night.plays[move.card].guess:
                corrections.rejudge_as_hint(self._table, move.card, action.by)
            self._last, self._was_guess = target, None
        else:
            self._table.play(move)
            self._last, self._was_guess = target, None
        self._confirm(self._last)
        return True

    def target(self, action: Action, asked: Query | None) -> Query | None:
        """What the words are about: the question just asked if they fit it, or else the nearest they fit."""
        intent, plays = action.intent, self._table.night.plays
        if intent in (DreamIntent.STORY_WHOLE, DreamIntent.STORY_SHORT):
            return Query(Matter.STORY)
        if intent in (DreamIntent.CARD_RIGHT, DreamIntent.CARD_WRONG):
            named = [
                card
                for card, play in enumerate(plays)
                if action.text in (play.word, without_sense(play.word))
            ]
            card = next(iter([*action.about, *named]), None)
            return None if card is None else Query(Matter.GUESS, card)
        if spot := corrections.named_spot(action):
            asked_about = asked and asked.matter in ABOUT_HINTS and (asked.card, asked.hint) == spot
            return asked if asked_about else Query(Matter.DOUBT, *spot)
        if isinstance(intent, Reply):
            return asked
        hints = [
            Query(Matter.FOUL, card, index)
            for card, play in enumerate(plays)
            for index, hint in enumerate(play.hints)
            if hint.verdict is Verdict.FOUL
        ]
        guesses = [Query(Matter.GUESS, card) for card, play in enumerate(plays) if play.guess]
        nearest = [asked] if asked else self._nearest(guesses)
        if intent is DreamIntent.WAS_HINT:
            pointed = [Query(Matter.GUESS, card) for card in action.about if card < len(plays)]
            return next((query for query in (*pointed, *nearest) if query.matter is not Matter.STORY), None)
        if intent in (DreamIntent.WAS_RIGHT, DreamIntent.WAS_WRONG):
            # Said of a doubtful hint, "right" could mean either "a foul" or "fine".
            return next((query for query in nearest if query.matter is not Matter.DOUBT), None)
        return next((query for query in self._nearest(hints) if query.matter in ABOUT_HINTS), None)

    def _nearest(self, others: list[Query]) -> list[Query]:
        return [*queries(self._table.night), *filter(None, [self._last]), *reversed(others)]

    def _move(self, action: Action, target: Query) -> moves.Move | None:
        intent = action.intent
        agrees = intent in _AGREEING
        if target.matter is Matter.STORY:
            return moves.RuleOnStory(agrees)
        if target.matter is Matter.GUESS and intent is DreamIntent.WAS_HINT:
            return moves.TakeAsHint(target.card, self._table.night.turn)
        if target.matter is Matter.GUESS:
            return moves.RuleOnGuess(target.card, agrees)
        spot = (target.card, target.hint)
        if intent is DreamIntent.WAS_GUESS:
            return moves.TakeAsGuess(*spot)
        if intent is DreamIntent.WAS_HINT:
            # It was taken for one, and that does not say whether it was a foul.
            return None
        if intent is DreamIntent.WAS_PLAYER:
            return moves.RuleOnHint(*spot, foul=target.matter is Matter.FOUL or None, player=action.text)
        if intent is DreamIntent.WAS_FINE or (intent is Reply.NO and target.matter is Matter.DOUBT):
            return moves.RuleOnHint(*spot, foul=False)
        if target.matter is Matter.DOUBT:
            # A button may name the offender, and so spare the table a second question.
            named = action.players[0] if action.about and action.players else None
            return moves.RuleOnHint(*spot, foul=True, player=named)
        # A plain "no" to a foul may be about the foul or about the name.
        offender = self._table.night.plays[target.card].hints[target.hint].player
        return (
            moves.RuleOnHint(*spot, foul=True, player=offender)
            if agrees or intent is DreamIntent.RULE_BROKEN
            else None
        )

    def _confirm(self, about: Query) -> None:
        stage, night = self._table.stage, self._table.night
        if about.matter is Matter.STORY:
            stage.say("dream.now.story_whole" if night.story_ruling else "dream.now.story_short")
            return
        play = night.plays[about.card]
        hint = play.hints[about.hint] if about.matter in ABOUT_HINTS else None
        if hint and hint.verdict is Verdict.DOUBTFUL:
            stage.say("dream.now.doubt", name=hint.player)
        elif play.foul and play.foul.settled:
            stage.say("dream.now.foul", word=play.word, name=play.foul.player)
        elif play.place in (Place.YELLOW, Place.BLUE, Place.ASIDE):
            stage.say(f"dream.now.{play.place}", word=play.word)
