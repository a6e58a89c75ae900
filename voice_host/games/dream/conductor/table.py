"""What the scenes of When I Dream share: their base, the party, and the judging that outlasts a scene."""

from collections.abc import Callable, Mapping, Sequence

from voice_host.cards import Card
from voice_host.decks.sheet import remember_turned
from voice_host.games.dream.conductor import dealing
from voice_host.games.dream.conductor.narration import narrate
from voice_host.games.dream.conductor.ruled_tonight import RuledTonight
from voice_host.games.dream.conductor.speakers import NightSpeakers
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.judge import Judge
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.rules import RULES
from voice_host.games.dream.rules.state import Night, Phase, Place, State
from voice_host.games.dream.settings import DreamSettings
from voice_host.games.dream.setup import DreamSetup
from voice_host.hearing.ear import Clip, Expect, Heard, Utterance, Whose
from voice_host.host.intents import Action, Intent, Reply, Request, expecting, recognised
from voice_host.host.stage import Stage
from voice_host.journal.journal import Journal
from voice_host.journal.party import Party
from voice_host.languages.phrases import Menu
from voice_host.languages.text import UNCLEAR
from voice_host.referee.rulings import Verdict
from voice_host.rules import Audience

_RULINGS = (moves.RuleOnHint, moves.RuleOnGuess, moves.RuleOnStory, moves.TakeAsGuess, moves.TakeAsHint)
_OWN_CARDS_AT_ONCE = 30


class DreamTable:
    def __init__(
        self, stage: Stage, setup: DreamSetup, journal: Journal, after_move: Callable[[], None]
    ) -> None:
        self.stage = stage
        self.party = party = Party(RULES, journal, lambda: dealing.begin(setup, stage.live))
        self.setup = setup
        self.book = stage.language.phrases
        self.judge = Judge(setup.language, setup.dream.fouls.kinds, self.book.host_name)
        # The conductor's chance to change the scene after a move.
        self._after_move = after_move
        self.night_began = stage.now - party.journal.notes.get("night_elapsed", 0.0)
        self.speakers = NightSpeakers(stage.speakers, lambda: party.state)
        # This night's hints and guesses as they were heard, in case the table says that they were another's.
        self.hints_heard: dict[tuple[int, str], Utterance] = {}
        self.guesses_heard: dict[int, Utterance] = {}
        # The story as it was heard, and the parts of it that exist only as text.
        self.story_clips: list[Clip] = []
        self.story_text = party.state.tonight.story if party.state.tonight else ""
        self._cards = {card.word: card for card in setup.deck}
        self._judging: dict[int, object] = {}
        self._ruled = RuledTonight()
        # How often the table has changed a call.
        self.rulings = 0
        self.met_computers = False

    @property
    def state(self) -> State:
        return self.party.state

    @property
    def night(self) -> Night:
        return self.party.state.night

    @property
    def settings(self) -> DreamSettings:
        return self.setup.dream

    @property
    def seconds_left(self) -> float | None:
        bell = self.stage.timers.due_at("bell")
        return None if bell is None else max(0.0, bell - self.stage.now)

    def change_settings(self, settings: DreamSettings) -> None:
        self.setup = self.setup.model_copy(update={"dream": settings})
        self.setup.note_in(self.party.journal)

    def turn_seconds(self, audience: Audience) -> float:
        own = self.settings.turn_seconds_for.get(audience) if isinstance(audience, str) else None
        return self.settings.turn_seconds if own is None else own

    def card(self, index: int) -> Card:
        """One of the table's own is blank."""
        word = "" if self.setup.own_cards else self.night.plays[index].word
        return self._cards.get(word) or Card(word)

    def voice_of(self, computer: str) -> int:
        return 1 + sorted(self.state.computers).index(computer)

    def play(self, move: moves.Move) -> None:
        if isinstance(move, moves.StartNight):
            self.night_began = self.stage.now
            self.hints_heard, self.guesses_heard, self.story_clips, self.story_text = {}, {}, [], ""
            self.speakers = NightSpeakers(self.stage.speakers, lambda: self.state)
            self._ruled = RuledTonight()
        if isinstance(move, moves.Score) and not self.setup.own_cards:
            self._ruled.make_precedents(self.night, self.card, self.judge.precedents)
        self._stock(isinstance(move, moves.StartNight))
        self.note_time()
        events = self.party.play(move)
        self.rulings += isinstance(move, _RULINGS)
        self._ruled.follow(move, self.state)
        if isinstance(move, moves.RuleOnHint) and move.player:
            said = self.hints_heard.get((move.card, self.night.plays[move.card].hints[move.hint].text))
            self.speakers.corrected(said.whose.voiceprint if said else None, move.player)
        for event in events:
            narrate(self.stage, self.setup, self.state, event, self.party.journal)
        if isinstance(move, moves.EndStory) and not self.setup.own_cards:
            seen = self.party.journal.notes.get("words", [])
            self.party.journal.note("words", [*seen, *(play.word for play in self.night.plays)])
        self._after_move()

    def note_time(self) -> None:
        self.party.journal.note("night_elapsed", self.stage.now - self.night_began)

    def judge_guess(self, card: int, clip: Clip | None, spoken_over: bool = False) -> None:
        """In the background if it was spoken. The room hears nothing of the outcome.

        If it may have been `spoken_over`, a wrong guess may be only the other's word, and comes up at dawn.
        """
        guess, word = self.night.plays[card].guess, self.card(card)
        assert guess
        self._judging[card] = guess

        def settle(heard: Heard | None) -> None:
            tonight = self.state.tonight
            if self._judging.get(card) is guess:
                del self._judging[card]
            # An undo or a ruling may have overtaken it.
            if tonight and card < len(tonight.plays) and tonight.plays[card].guess is guess:
                self._settle(card, heard or Heard(guess.text, sure=False), spoken_over)

        if clip:
            expect = self.judge.expect_guess(word)
            self.stage.hearing.slowly(lambda ear: ear.hear_carefully(clip, expect), settle)
        else:
            settle(Heard(guess.text))

    def add_to_story(self, text: str) -> None:
        self.story_text = f"{self.story_text} {text}".strip()

    def judge_leftovers(self) -> None:
        """Guesses whose sound was lost to a restart are judged on their rough text, and come up at dawn."""
        for card, play in enumerate(self.night.plays):
            if play.guess and play.guess.right is None and self._judging.get(card) is not play.guess:
                self._settle(card, Heard(play.guess.text, sure=False))

    @property
    def all_judged(self) -> bool:
        return not self.night.pile(Place.UNJUDGED)

    def _stock(self, night_falls: bool) -> None:
        """See that there is a word to draw. Each night has a page of a printed sheet to itself."""
        sheet, state = self.setup.sheet, self.state
        runs_out = not state.deck and (night_falls or state.phase is Phase.NIGHT)
        if self.setup.own_cards and (runs_out or night_falls):
            turned, lines = len(state.night.plays), self.stage.language.lines
            numbers = range(turned + 1, turned + 1 + _OWN_CARDS_AT_ONCE)
            self.party.play(moves.TurnPage(tuple(lines("dream.own.card", number=each) for each in numbers)))
        elif sheet and (runs_out or night_falls):
            page = dealing.next_page(sheet, state)
            remember_turned(sheet, page)
            self.party.play(moves.TurnPage(page.words))
        elif runs_out:
            self.party.play(dealing.restock(self.setup, state))

    def _settle(self, card: int, heard: Heard, spoken_over: bool = False) -> None:
        if self.setup.own_cards:
            text = self.judge.word_guessed(self.card(card), heard.text).strip(" .!?")
            caught = bool(text) and heard.text != UNCLEAR
            self.play(moves.JudgeGuess(card, text if caught else UNCLEAR, False, True, names_card=caught))
            return
        ruling, text = (
            self.judge.guess(self.card(card), heard),
            self.judge.word_guessed(self.card(card), heard.text),
        )
        unsure = ruling.unsure or ruling.verdict is Verdict.NOTHING
        if heard.sure and not spoken_over:
            self._ruled.surely_guessed.add(card)
        unsure |= spoken_over and ruling.verdict is Verdict.WRONG
        self.play(moves.JudgeGuess(card, text, ruling.verdict is Verdict.RIGHT, unsure))


class DreamScene:
    """Listens for a few phrases and acts on them. A scene's timers end with it.

    The conductor passes on to it those of its own methods that have the same name.
    """

    help_line = "dream.rules"
    can_do = "can_do"

    def __init__(self, table: DreamTable, blanks: Mapping[Intent, Sequence[str]] | None = None) -> None:
        self.table = table
        self.stage = table.stage
        self.asking = table.stage.asking
        # What the table has been asked, for the screens.
        self.question = ""
        replies = list(Reply) if self.moment is Moment.REVIEW else []
        self.menu: Menu[Intent] = table.book.menu([*replies, *recognised(DreamIntent, self.moment)], blanks)

    @property
    def moment(self) -> Moment:
        return Moment.OVER

    @property
    def step(self) -> object:
        """It changes when the scene's buttons come to mean something else."""
        return None

    def enter(self, again: bool) -> None:
        """`again` after an undo or a restart, when no event has announced the scene."""

    def moved(self) -> None:
        """A move was made, and the scene goes on."""

    def settings_changed(self) -> None:
        pass

    def expect(self, start: float, whose: Whose) -> Expect:
        return expecting(self.menu.wordings())

    def understands(self, heard: Heard, named: bool) -> bool:
        return self.menu.match(heard.text) is not None

    def senses(self, named: bool) -> Mapping[str, Intent]:
        return {}

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        return request

    def hear(self, said: Utterance) -> None:
        meaning = self.menu.match(said.heard.text)
        if meaning and said.heard.sure:
            self.act(Action(meaning.intent, text=meaning.about))
        elif meaning:
            self.half_heard(meaning.intent)
        else:
            self.puzzled_by(said)

    def puzzled_by(self, said: Utterance) -> None:
        """It means nothing here."""
        self.stage.puzzled_by(said)

    def half_heard(self, intent: Intent) -> None:
        """About one stray word in twenty is half heard as some phrase."""

    def act(self, action: Action) -> None:
        self.asking.take(action.intent)
