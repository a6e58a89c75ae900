"""The review: the host asks about what it was unsure of, and the table may change any call."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.overruling import ABOUT_HINTS, HELP_LINE, Overruling
from voice_host.games.dream.conductor.story import judge_story
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.review import Matter, Query, queries
from voice_host.games.dream.rules.state import Certainty, Night, Place
from voice_host.hearing.ear import Heard, Utterance
from voice_host.host.asking import Dialogue, Question
from voice_host.host.intents import Action, Command, Intent, Reply, Request
from voice_host.languages.text import UNCLEAR
from voice_host.referee.spoken import without_sense
from voice_host.rules import IllegalMove

# With nothing left to ask, the scores follow by themselves after this long.
_LAST_CALL = 8.0
_ALL_IS_WELL = 0.1
_ABOUT_GUESSES = (DreamIntent.WAS_RIGHT, DreamIntent.WAS_WRONG)
_ABOUT_CARDS = (DreamIntent.CARD_RIGHT, DreamIntent.CARD_WRONG)
_RULINGS = (*_ABOUT_CARDS, DreamIntent.STORY_WHOLE, DreamIntent.STORY_SHORT)
_ON_HINTS = (DreamIntent.RULE_BROKEN, DreamIntent.WAS_FINE, DreamIntent.WAS_GUESS, DreamIntent.WAS_PLAYER)
# For each kind of question, the labels of the wordings that say yes to it, and those that say no.
_REPLIES = {
    Matter.FOUL: (("was_right", "rule_broken"), ("was_wrong", "not_player", "mistake")),
    Matter.DOUBT: (("rule_broken",), ("was_fine",)),
    Matter.GUESS: (("was_right", "was_fine", "story_whole"), ("was_wrong",)),
    Matter.STORY: (
        ("was_right", "was_fine", "story_whole", "card_right"),
        ("was_wrong", "story_short", "card_wrong"),
    ),
}
_NO_CORRECTIONS = ("no", "go_on", "ready", "resume", "finished", "no_guess", "next_card", "scores")


def names_a_call(table: DreamTable, night: Night, text: str) -> bool:
    """Whether the words rule on one of that night's cards, or on its story."""
    words = [without_sense(play.word) for play in night.plays]
    if table.book.menu(_RULINGS, dict.fromkeys(_ABOUT_CARDS, words)).match(text):
        return True
    senses: dict[str, Intent] = {each: each for each in _RULINGS}
    meant = table.stage.language.interpreter("dream").infer(text, senses, addressed=True, cards=words)
    return bool(meant and meant.sure and meant.cards)


class Dawn(DreamScene):
    help_line = HELP_LINE
    moment = Moment.REVIEW

    def __init__(self, table: DreamTable, reopened: bool = False) -> None:
        words = [without_sense(play.word) for play in table.night.plays]
        blanks: dict[Intent, Sequence[str]] = {
            DreamIntent.WAS_PLAYER: (*table.night.hint_givers, table.night.dreamer),
            DreamIntent.CARD_RIGHT: words,
            DreamIntent.CARD_WRONG: words,
        }
        super().__init__(table, blanks)
        # What the question is about.
        self.asked: Query | None = None
        self._overruling = Overruling(table)
        self._story_sent = self._opened = self._ruling = False
        self._accepted: Action | None = None
        self._reopened = reopened
        # The scores wait to be asked for.
        self.held = reopened

    @property
    def step(self) -> object:
        return self.asked

    def enter(self, again: bool) -> None:
        self.table.judge_leftovers()
        self.moved()

    def moved(self) -> None:
        table = self.table
        if self.asked not in queries(table.night):
            # The next question may have to wait for a guess to be judged.
            self.asked = None
        if self._ruling or not table.all_judged:
            return
        if not table.night.story_judged:
            if not self._story_sent:
                self._story_sent = True
                judge_story(table)
            return
        self._story_sent = False
        if not self._opened:
            self._opened = True
            self._read_cards()
        if self._accepted:
            self._score(self._accepted)
        else:
            self._ask()

    def senses(self, named: bool) -> Mapping[str, Intent]:
        found: dict[str, Intent] = {each: each for each in (*_RULINGS, *_ON_HINTS, *Reply, DreamIntent.GO_ON)}
        found |= {"was_me": DreamIntent.WAS_PLAYER, "was_hint": DreamIntent.WAS_HINT} | (
            {} if named else {"wait": DreamIntent.WAIT}
        )
        if self.asked:
            for reply, labels in zip(Reply, _REPLIES[self.asked.matter], strict=True):
                found |= dict.fromkeys(labels, reply)
            if self.asked.matter not in ABOUT_HINTS:
                found = {label: intent for label, intent in found.items() if named or intent not in _ON_HINTS}
            return found
        found |= {
            "mistake": DreamIntent.WAIT,
            "was_wrong": DreamIntent.CARD_WRONG,
            "was_right": DreamIntent.CARD_RIGHT,
        }
        if not any(play.foul for play in self.table.night.plays):
            found["was_fine"] = DreamIntent.GO_ON
        return found | dict.fromkeys(_NO_CORRECTIONS[: -1 if named else None], DreamIntent.GO_ON)

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        """Whatever would settle more than was asked, or something else, is checked first."""
        intent, asked = request.action.intent, self.asked
        if intent in _ABOUT_CARDS and not cards:
            intent = _ABOUT_GUESSES[_ABOUT_CARDS.index(intent)]
            return Request(Action(intent), request.sure and asked is not None)
        if intent in _ABOUT_CARDS:
            return Request(Action(intent, text=cards[0]), request.sure and not asked)
        if (
            asked
            and asked.matter is Matter.DOUBT
            and intent is DreamIntent.WAS_PLAYER
            and request.action.players == (self._blamed,)
        ):
            # It only names whoever was named, which says nothing of the foul.
            return Request(Action(Reply.YES), sure=False)
        if (
            intent is Reply.YES
            and not asked
            and self.stage.interpreter.chances(request.action.text)["go_on"] > _ALL_IS_WELL
        ):
            # "Looks good" is a yes to most questions, and a no to "any corrections?".
            return replace(request, action=Action(DreamIntent.GO_ON))
        if (intent is DreamIntent.GO_ON and asked) or intent in _ABOUT_GUESSES:
            return replace(request, sure=False)
        return corrections.considered(self.table, request, self._blamed)

    def understands(self, heard: Heard, named: bool) -> bool:
        """A phrase that does not fit the question may still answer it, as "yes, that was right" does."""
        meaning = self.menu.match(heard.text)
        if not meaning or not self.asked:
            return meaning is not None
        misfits = {Matter.FOUL: (), Matter.DOUBT: _ABOUT_GUESSES}.get(self.asked.matter, _ON_HINTS)
        opens_with_reply = self.table.book.menu(Reply).match(heard.text.split()[0])
        return not (
            meaning.intent in misfits
            and (opens_with_reply or not self._overruling.target(Action(meaning.intent), self.asked))
        )

    def puzzled_by(self, said: Utterance) -> None:
        if self.asking.just_asked:
            self.asking.wait_afresh()
        how = "yes_or_no" if self.table.setup.own_cards else "dream.review.how"
        self.stage.puzzled_by(said, how if self.asked else "dream.review.how_to_correct")

    def half_heard(self, intent: Intent) -> None:
        if intent is DreamIntent.GO_ON and not self.stage.live:
            self.act(Action(intent))

    def act(self, action: Action) -> None:
        if action.intent is DreamIntent.WAS_PLAYER and action.text == self.table.night.dreamer:
            action = replace(action, intent=DreamIntent.WAS_GUESS)
        intent, closing = action.intent, self._opened and not self.asked
        if self.asking.take(intent):
            return
        unjudged = self.table.setup.own_cards and self.asked and self.asked.matter is Matter.GUESS
        if intent in (DreamIntent.GO_ON, DreamIntent.READY) and unjudged and self.stage.live:
            self.stage.aside("dream.own.cannot_tell")
            self.asking.ask_again()
        elif intent in (DreamIntent.GO_ON, DreamIntent.READY) or (intent is Reply.NO and closing):
            self._accepted = action
            if self._opened:
                self.stage.cut_off()
            self.moved()
        elif intent is DreamIntent.WAIT or (intent is Reply.YES and closing):
            self.stage.cut_off()
            self.held = True
            self.asking.begin(self._until_settled(self.help_line, {}))
        elif intent is DreamIntent.READING:
            self.held = True
        elif intent is DreamIntent.TELL and action.text.strip():
            self.table.add_to_story(action.text)
            self.table.play(moves.Tell(action.text))
        elif intent is Command.LOOKING and self.asking.seconds_left is not None:
            self.asking.wait_afresh()
        elif self._opened and isinstance(intent, DreamIntent):
            self._overrule(action)

    @property
    def _waits(self) -> bool:
        """Nobody who plays without a limit on their turns is hurried here either."""
        table, stage = self.table, self.stage
        own = table.settings.turn_seconds_for
        no_limit = any(own.get(name) == 0 for name in table.state.people) or (
            stage.counts_down and not (table.settings.turn_seconds and table.settings.night_seconds)
        )
        return (self.held or no_limit) and not stage.input_ended

    @property
    def _blamed(self) -> str | None:
        """For the hint that is being asked about."""
        asked = self.asked
        about_hint = asked and asked.matter in ABOUT_HINTS
        return self.table.night.plays[asked.card].hints[asked.hint].player if asked and about_hint else None

    def _read_cards(self) -> None:
        stage, night = self.stage, self.table.night
        if self.table.setup.own_cards:
            if count := sum(query.matter is Matter.GUESS for query in queries(night)):
                stage.say("dream.own.review", count=count)
            return
        yellow, blue = night.pile(Place.YELLOW), night.pile(Place.BLUE)
        stage.say("dream.yellow" if yellow else "dream.no_yellow", words=yellow)
        if blue:
            stage.say("dream.blue", words=blue)
        for play in night.plays:
            if play.foul and play.foul.settled and play.foul.certainty is Certainty.SURE:
                stage.say("dream.now.foul", word=play.word, name=play.foul.player)
        open_queries = queries(night)
        if night.left_out and not night.recalled and Query(Matter.STORY) not in open_queries:
            stage.say("dream.not_recalled", words=[play.word for play in night.left_out])
        if open_queries:
            stage.say("dream.review", count=len(open_queries))

    def _ask(self) -> None:
        self.asked = next(iter(queries(self.table.night)), None)
        self.asking.begin(
            self._until_settled(*self._question(self.asked)) if self.asked else self._last_call()
        )
        self.question = self.asking.text

    def _until_settled(self, line: str, values: dict[str, object]) -> Dialogue[None]:
        """A ruling, in these words or any others, has the next question asked."""
        question = Question(line, values, tuple(Reply) if self.asked else (), has_own_buttons=True)
        while True:
            answer = yield question
            with suppress(IllegalMove):
                self._overrule(Action(Reply(str(answer.intent))))

    def _last_call(self) -> Dialogue[None]:
        line, self._reopened = "dream.review.reopened" if self._reopened else "dream.review.closing", False
        yield Question(line, patience=_LAST_CALL)
        if self._waits:
            yield Question("dream.review.waiting", patience=_LAST_CALL)
        while self._waits:
            yield Question(None, patience=_LAST_CALL)
        self.act(Action(DreamIntent.GO_ON))

    def _question(self, query: Query) -> tuple[str, dict[str, object]]:
        night = self.table.night
        if query.matter is Matter.STORY:
            return "dream.review.story", {"words": [play.word for play in night.left_out]}
        play = night.plays[query.card]
        if query.matter is Matter.GUESS:
            assert play.guess
            heard = play.guess.text
            if self.table.setup.own_cards and heard != UNCLEAR:
                return "dream.own.guess", {"heard": heard}
            verdict = "unheard" if heard in ("", UNCLEAR) else "right" if play.guess.right else "wrong"
            return f"dream.review.guess_{verdict}", {"word": play.word, "heard": heard}
        hint = play.hints[query.hint]
        doubt = "talk" if hint.talk else "unsure" if hint.certainty is Certainty.MAYBE_DREAMER else "doubt"
        key = "foul" if query.matter is Matter.FOUL else doubt
        return f"dream.review.{key}", {"word": play.word, "name": hint.player, "heard": hint.text}

    def _score(self, accepted: Action) -> None:
        self.table.play(moves.Score())
        # At a real table, the new roles have to be looked at first.
        if accepted.intent is DreamIntent.READY and not self.stage.live and self.table.state.tonight:
            self.table.play(moves.StartNight())

    def _overrule(self, action: Action) -> None:
        self.stage.cut_off()
        self._ruling = True
        try:
            changed = self._overruling.rule(action, self.asked)
        finally:
            self._ruling = False
        if changed:
            self.moved()
