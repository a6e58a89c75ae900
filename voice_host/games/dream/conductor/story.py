"""The dreamer tells the dream, and the host looks for the guessed words in it."""

from collections.abc import Mapping, Sequence

from voice_host.games.dream.conductor import corrections
from voice_host.games.dream.conductor.table import DreamScene, DreamTable
from voice_host.games.dream.intents import DreamIntent, Moment
from voice_host.games.dream.rules import moves
from voice_host.games.dream.rules.state import Phase
from voice_host.hearing.ear import Expect, Heard, Utterance, Whose, WordsFound
from voice_host.host.asking import Dialogue, Question, until_moved_on
from voice_host.host.clock import Timer
from voice_host.host.intents import Action, Command, Intent, Reply, Request, listened_for
from voice_host.referee.spoken import as_said

# Only the last minutes are heard again, should nobody ever say "the end".
_MOST_CLIPS = 150
_LONGEST_GUESS = 3
_FINISHED = 4.0
_LONG_SILENCE = 8.0
_LONGEST_CLOSING = 6
_PLAINLY_THE_END = 0.75
_ENDING = dict.fromkeys(("finished", "go_on"), DreamIntent.THE_END)


class Story(DreamScene):
    help_line = "dream.ask_story"
    moment = Moment.STORY

    def enter(self, again: bool) -> None:
        if again:
            self.stage.say("dream.story", name=self.table.night.dreamer)
        self._await_more()

    def expect(self, start: float, whose: Whose) -> Expect:
        wordings = self.table.book.menu(listened_for(DreamIntent, self.moment)).wordings()
        grave = tuple(wording for _, wording in wordings)
        replies = tuple(wording for _, wording in self.table.book.menu(self.asking.replies).wordings(1))
        return Expect(
            phrases=replies, grave=grave, endings=tuple(self.table.book.phrases[DreamIntent.THE_END][:1])
        )

    def understands(self, heard: Heard, named: bool) -> bool:
        """Anything at all may be said in a dream."""
        return not named or super().understands(heard, named)

    def senses(self, named: bool) -> Mapping[str, Intent]:
        return _ENDING | corrections.senses(self.table.night)

    def considered(self, request: Request, cards: Sequence[str], began: float) -> Request | None:
        return corrections.considered(self.table, request)

    def hear(self, said: Utterance) -> None:
        table, text = self.table, said.heard.text
        self.stage.cut_off()
        if self.menu.match(text) and said.heard.sure:
            self.stage.timers.cancel("ending")
            super().hear(said)
            return
        is_short = len(text.split()) <= _LONGEST_CLOSING
        reply = self.stage.reply_in(text) if self.asking.replies and is_short else None
        if reply and not self._closes(text):
            self.stage.timers.cancel("ending")
            self.asking.take(reply)
            return
        if not (
            table.speakers.is_dreamers(said.clip)
            if said.clip
            else not table.speakers.surely_another(said.whose)
        ):
            return
        self.stage.timers.cancel("ending")
        before = table.book.before(text, DreamIntent.THE_END)
        ended = said.heard.sure and (before is not None or self._closes(text, plainly=True))
        told = before if ended and before is not None else text
        if said.clip:
            table.story_clips = [*table.story_clips[-_MOST_CLIPS:], said.clip]
        else:
            table.add_to_story(told)
        table.play(moves.Tell(told))
        self._await_more()
        if ended:
            self.act(Action(DreamIntent.THE_END))
        elif before is not None or self._closes(text) or self._trails_off(text):
            # Half heard, unsure or only the tail of a sentence, it counts if the dreamer then stays silent.
            self.stage.timers.set(
                "ending", Timer(said.end + _FINISHED, lambda: self.act(Action(DreamIntent.THE_END)))
            )

    def act(self, action: Action) -> None:
        match action.intent:
            case DreamIntent.TELL if action.text.strip():
                self.hear(Utterance(self.stage.now, self.stage.now, Heard(action.text)))
            case Command.LOOKING:
                self.stage.timers.cancel("ending")
                if self.asking.seconds_left is not None:
                    self.asking.wait_afresh()
            case DreamIntent.THE_END:
                self.stage.cut_off()
                self.table.play(moves.EndStory())
            case intent if not self.asking.take(intent):
                corrections.correct(self.table, action)

    def _closes(self, text: str, plainly: bool = False) -> bool:
        meant = self.stage.interpreter.infer(text, {"finished": DreamIntent.THE_END}, addressed=False)
        return bool(meant and meant.sure and (meant.chance >= _PLAINLY_THE_END or not plainly))

    def _trails_off(self, text: str) -> bool:
        """As in "… under an umbrella, and that's it"."""
        words, joints = text.split(), self.table.book.phrases["story_joints"]
        return any(
            self._closes(" ".join(words[at:]))
            for at in range(max(1, len(words) - _LONGEST_CLOSING), len(words))
            if words[at - 1].endswith((",", ".", "!", *joints))
        )

    def _await_more(self) -> None:
        nothing_yet = until_moved_on(Question("dream.ask_story", at_once=False))
        self.asking.begin(self._ask_if_done() if self.table.night.story else nothing_yet)

    def _ask_if_done(self) -> Dialogue[None]:
        while True:
            yield Question(None, patience=_LONG_SILENCE, outlasts_input=False)
            if (yield Question("dream.was_that_all", answers=tuple(Reply))).intent is Reply.YES:
                break
            self.stage.say("dream.tell_more")
        self.act(Action(DreamIntent.THE_END))


def judge_story(table: DreamTable) -> None:
    """For every card, not only the yellow ones: the review may yet move any of them."""
    night, referee = table.night, table.judge.referee
    wordings = [_wordings(table, card) for card in range(len(night.plays))]
    words = sorted(set().union(*wordings))
    written = referee.recalled(table.story_text, words)
    clips = list(table.story_clips)

    def settle(heard: WordsFound | None) -> None:
        state = table.state
        # An undo may have reopened the story meanwhile.
        if state.phase is not Phase.REVIEW or state.night.story_judged:
            return
        if state.night.story != night.story:
            judge_story(table)
            return
        # If the recogniser failed, the rough text only earns a question.
        heard = heard or WordsFound(night.story)
        found = written | heard.found
        # With the table's own cards, the word that is missing may only be a misheard guess.
        unsure = set(words) if table.setup.own_cards else heard.unsure | referee.recalled(heard.text, words)
        table.play(
            moves.JudgeStory(
                f"{table.story_text} {heard.text}".strip() if heard.text != night.story else night.story,
                tuple(card for card, said in enumerate(wordings) if said & found),
                tuple(card for card, said in enumerate(wordings) if said & unsure and not said & found),
            )
        )

    if clips:
        table.stage.hearing.slowly(lambda ear: ear.find_words(clips, words), settle)
    else:
        settle(WordsFound(""))


def _wordings(table: DreamTable, index: int) -> set[str]:
    """The card's word, and the word as it was guessed."""
    card, play = table.card(index), table.night.plays[index]
    said = play.guess.text if play.guess else play.foul.text if play.foul else ""
    found = {as_said(card.word or play.word, table.setup.language)}
    for synonym in table.judge.referee.synonyms(card):
        if table.judge.referee.recalled(said, [synonym]):
            found.add(synonym)
    content = table.book.content(said)
    if 0 < len(content) <= _LONGEST_GUESS and not table.judge.referee.recalled(said, list(found)):
        found.add(table.book.plain(" ".join(content)))
    return found
