"""The review: the host asks about what it was unsure of, and the table may change any call."""

from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.scene import Scene
from voice_host.games.dream.conductor.story import judge_story
from voice_host.games.dream.conductor.table import Table
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.review import Matter, Query, queries
from voice_host.games.dream.rules.state import Place
from voice_host.host.clock import Timer
from voice_host.host.conductor import Action
from voice_host.referee.rulings import Verdict

# With nothing left to ask, the scores follow by themselves after this long.
_LAST_CALL = 8.0
_INTENTS = (
    *(
        "go_on",
        "yes",
        "no",
        "was_right",
        "was_wrong",
        "was_fine",
        "was_guess",
        "rule_broken",
        "ready",
        "wait",
    ),
    *("story_whole", "story_short", "was_player", "card_right", "card_wrong"),
)
_ABOUT_HINTS = (Matter.FOUL, Matter.DOUBT)


class Dawn(Scene):
    help_line = "dream.help.review"

    def __init__(self, table: Table) -> None:
        words = [play.word for play in table.night.plays]
        blanks = {"was_player": table.night.hint_givers, "card_right": words, "card_wrong": words}
        super().__init__(table, _INTENTS, blanks)
        # What the question is about.
        self.asked: Query | None = None
        self._last: Query | None = None
        self._story_sent = self._opened = self._ruling = False
        self._accepted: Action | None = None

    def enter(self, again: bool) -> None:
        self.table.judge_leftovers()
        self.moved()

    def moved(self) -> None:
        table = self.table
        if self._ruling or not table.all_judged:
            return
        if not table.night.story_judged:
            if not self._story_sent:
                self._story_sent = True
                judge_story(table)
            return
        if not self._opened:
            self._opened = True
            self._read_cards()
        if self._accepted:
            self._score(self._accepted)
        else:
            self._ask()

    def half_heard(self, intent: str) -> None:
        if intent == "go_on" and not self.stage.live:
            self.act(Action(intent))

    def act(self, action: Action) -> None:
        if action.name in ("go_on", "ready") or (action.name == "no" and self._opened and not self.asked):
            self._accepted = action
            if self._opened:
                self.stage.cut_off()
            self.moved()
        elif action.name == "wait" or (action.name == "yes" and self._opened and not self.asked):
            self.stage.cut_off()
            self.stage.timers.cancel("last call")
            self.stage.ask(self.help_line)
        elif action.name == "looking" and self.stage.timers.due_at("last call") is not None:
            self._wait_for_corrections()
        elif self._opened and action.name in _INTENTS:
            self.stage.cut_off()
            self._ruling = True
            try:
                self._rule(action)
            finally:
                self._ruling = False

    def _read_cards(self) -> None:
        stage, night = self.stage, self.table.night
        yellow, blue = night.pile(Place.YELLOW), night.pile(Place.BLUE)
        stage.say("dream.yellow" if yellow else "dream.no_yellow", words=yellow)
        if blue:
            stage.say("dream.blue", words=blue)
        open_queries = queries(night)
        if night.left_out and not night.recalled and Query(Matter.STORY) not in open_queries:
            stage.say("dream.not_recalled", words=[play.word for play in night.left_out])
        if open_queries:
            stage.say("dream.review", count=len(open_queries))

    def _ask(self) -> None:
        self.stage.timers.clear()
        self.asked = next(iter(queries(self.table.night)), None)
        key, values = self._question(self.asked) if self.asked else ("dream.review.closing", {})
        self.question = self.stage.wording(key, **values)
        if self.asked:
            self.stage.ask(key, **values)
        else:
            self.stage.say(key)
            self._wait_for_corrections()

    def _wait_for_corrections(self) -> None:
        self.stage.timers.set(
            "last call", Timer(self.stage.now + _LAST_CALL, lambda: self.act(Action("go_on")))
        )

    def _question(self, query: Query) -> tuple[str, dict[str, object]]:
        night = self.table.night
        if query.matter is Matter.STORY:
            return "dream.review.story", {"words": [play.word for play in night.left_out]}
        play = night.plays[query.card]
        if query.matter is Matter.GUESS:
            assert play.guess
            key = (
                "guess_unheard"
                if not play.guess.text
                else "guess_right"
                if play.guess.right
                else "guess_wrong"
            )
            return f"dream.review.{key}", {"word": play.word, "heard": play.guess.text}
        hint = play.hints[query.hint]
        key = "foul" if query.matter is Matter.FOUL else "talk" if hint.talk else "doubt"
        return f"dream.review.{key}", {"word": play.word, "name": hint.player, "heard": hint.text}

    def _score(self, accepted: Action) -> None:
        self.table.play(moves.Score())
        # At a real table, the new roles have to be looked at first.
        if accepted.name == "ready" and not self.stage.live and self.table.state.tonight:
            self.table.play(moves.StartNight())

    def _rule(self, action: Action) -> None:
        target = self._target(action)
        move = self._move(action, target) if target else None
        if not target or not move:
            about_hint = self.asked and self.asked.matter is Matter.DOUBT
            puzzled = "dream.review.yes_or_no" if about_hint else self.help_line
            self.stage.say("dream.review.which" if target else puzzled)
            return
        if isinstance(move, moves.TakeAsGuess):
            corrections.rejudge_as_guess(self.table, (move.card, move.hint))
            self._last = Query(Matter.GUESS, move.card)
        else:
            self.table.play(move)
            self._last = target
        self._confirm(self._last)
        self._ruling = False
        self.moved()

    def _target(self, action: Action) -> Query | None:
        """What the words are about: the question just asked if they fit it, or else the nearest they fit."""
        name, plays = action.name, self.table.night.plays
        if name in ("story_whole", "story_short"):
            return Query(Matter.STORY)
        if name in ("card_right", "card_wrong"):
            named = [card for card, play in enumerate(plays) if play.word == action.text]
            card = action.card if action.card is not None else next(iter(named), None)
            return None if card is None else Query(Matter.GUESS, card)
        if spot := corrections.named_spot(action):
            return Query(Matter.DOUBT, *spot)
        if name in ("yes", "no"):
            return self.asked
        hints = [
            Query(Matter.FOUL, card, index)
            for card, play in enumerate(plays)
            for index, hint in enumerate(play.hints)
            if hint.verdict is Verdict.FOUL
        ]
        guesses = [Query(Matter.GUESS, card) for card, play in enumerate(plays) if play.guess]
        if name in ("was_right", "was_wrong"):
            # Said of a doubtful hint, "right" could mean either "a foul" or "fine".
            nearest = queries(self.table.night) or self._nearest(guesses)
            return next((query for query in nearest if query.matter is not Matter.DOUBT), None)
        return next((query for query in self._nearest(hints) if query.matter in _ABOUT_HINTS), None)

    def _nearest(self, others: list[Query]) -> list[Query]:
        return [*queries(self.table.night), *filter(None, [self._last]), *reversed(others)]

    def _move(self, action: Action, target: Query) -> moves.Move | None:
        name = action.name
        agrees = name in ("yes", "was_right", "card_right", "story_whole")
        if target.matter is Matter.STORY:
            return moves.RuleOnStory(agrees)
        if target.matter is Matter.GUESS:
            return moves.RuleOnGuess(target.card, agrees)
        spot = (target.card, target.hint)
        if name == "was_guess":
            return moves.TakeAsGuess(*spot)
        if name == "was_player":
            return moves.RuleOnHint(*spot, foul=None, player=action.text)
        if name == "was_fine" or (name == "no" and target.matter is Matter.DOUBT):
            return moves.RuleOnHint(*spot, foul=False)
        if target.matter is Matter.DOUBT:
            return moves.RuleOnHint(*spot, foul=True)
        # A plain "no" to a foul may be about the foul or about the name.
        offender = self.table.night.plays[target.card].hints[target.hint].player
        return (
            moves.RuleOnHint(*spot, foul=True, player=offender) if agrees or name == "rule_broken" else None
        )

    def _confirm(self, about: Query) -> None:
        stage, night = self.stage, self.table.night
        if about.matter is Matter.STORY:
            stage.say("dream.now.story_whole" if night.story_ruling else "dream.now.story_short")
            return
        play = night.plays[about.card]
        hint = play.hints[about.hint] if about.matter in _ABOUT_HINTS else None
        if hint and hint.verdict is Verdict.DOUBTFUL:
            stage.say("dream.now.doubt", name=hint.player)
        elif play.foul and play.foul.settled:
            stage.say("dream.now.foul", word=play.word, name=play.foul.player)
        elif play.place in (Place.YELLOW, Place.BLUE, Place.ASIDE):
            stage.say(f"dream.now.{play.place}", word=play.word)
