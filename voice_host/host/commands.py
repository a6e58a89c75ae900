"""Doing what anyone may ask of the host at any time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voice_host.host.asking import Asking, Dialogue, Question
from voice_host.host.intents import Action, Command, Joining, Reply, Span
from voice_host.host.introductions import skip_introductions
from voice_host.host.kitchen.kitchen import KitchenIntent
from voice_host.host.seating import CHANGES, change_seats
from voice_host.speaking.chimes import Chime

if TYPE_CHECKING:
    from voice_host.host.host import Host

_RATE_STEP = 1.2
_SLOWEST, _FASTEST = 0.5, 3.0
_VOLUME_STEP = 1.4
_QUIETEST, _LOUDEST = 0.1, 2.0


def _stepped(volume: float, up: bool) -> float:
    """Never quite silent, or nobody could tell that the host is still there."""
    return min(max(volume * (_VOLUME_STEP if up else 1 / _VOLUME_STEP), _QUIETEST), _LOUDEST)


class Commands:
    def __init__(self, host: Host) -> None:
        self.paused = False
        self.quit = False
        # The table has quit the game, but not the evening.
        self.wants_another_game = False
        # Whose secret was shown to somebody else, and in which scene.
        self._seen: tuple[str, object] | None = None
        self._host = host
        self._stage = stage = host.stage
        # Apart from the game's own question, which stays open meanwhile.
        self._asking = Asking(stage, timer="quit")
        self._until_spoken_to = False

    @property
    def confirming_quit(self) -> bool:
        return self._asking.question is not None

    @property
    def listens_to_game(self) -> bool:
        return not self.paused or self._until_spoken_to

    @property
    def seen(self) -> str | None:
        """Until there is a new deal, or the table has turned one down."""
        game, (name, scene) = self._host.conductor, self._seen or (None, None)
        return name if game.may_deal_again and scene == game.occasion.get(Span.SCENE) else None

    def reset(self) -> None:
        self.paused = self.quit = self.wants_another_game = self._until_spoken_to = False
        self._seen = None
        self._asking.end()

    def pause(self, line: str | None = "paused") -> None:
        self.paused = True
        self._host.checkpoint()
        if line:
            self._stage.aside(line)

    def pause_after_restart(self) -> None:
        """A file or a pipe need not say "resume": its first words will do."""
        if self._stage.live:
            self.pause()
        else:
            self.paused = self._until_spoken_to = True

    def act(self, action: Action, by_voice: bool = False) -> None:
        """Words reach the game even when they are out of place, so that it can say why."""
        stage, host, intent = self._stage, self._host, action.intent
        narrator = stage.narrator
        self.spoken_to()
        if (isinstance(intent, Command | Joining) and (intent.use.spoken or by_voice)) or self._asking.takes(
            intent
        ):
            stage.cut_off()
        if self._asking.take(intent):
            return
        match intent:
            case Command.PAUSE if not host.resting:
                self.pause()
            case Command.RESUME if self.paused:
                self._resume()
            case Command.RESUME if by_voice:
                stage.aside("resumed")
            case Command.BRIEF | Command.FULL:
                stage.asked_to_be_brief = intent is Command.BRIEF
                stage.aside(intent)
            case Command.FORGET_VOICES:
                stage.speakers.forget(host.journal)
                stage.aside("voices.forgotten")
                skip_introductions(stage)
            case Command.LEARN_VOICES if not stage.speakers.available:
                stage.aside("voices.unavailable")
            case Command.WHO_PLAYS:
                stage.say("seated", names=list(host.conductor.players))
            case _ if intent in CHANGES:
                change_seats(host.conductor, action)
            case Command.SEEN:
                self._offer_new_deal(action)
            case Command.KEEP_DEAL:
                self._seen = None
                stage.aside("never_mind")
            case Command.NEW_DEAL if not host.conductor.may_deal_again:
                stage.aside("not_now")
            case Command.REPEAT:
                stage.repeat()
            case Command.FASTER | Command.SLOWER:
                step = _RATE_STEP if intent is Command.FASTER else 1 / _RATE_STEP
                narrator.rate = min(max(narrator.rate * step, _SLOWEST), _FASTEST)
                stage.aside(intent)
            case Command.LOUDER | Command.QUIETER:
                narrator.volume = _stepped(narrator.volume, intent is Command.LOUDER)
                stage.aside(intent)
            case Command.CHIMES_LOUDER | Command.CHIMES_QUIETER:
                narrator.chime_volume = _stepped(narrator.chime_volume, intent is Command.CHIMES_LOUDER)
                stage.sound(Chime.NEXT_WORD)
            case Command.QUIT if stage.live:
                self._asking.begin(self._confirm_quit())
            case Command.QUIT:
                self._stop()
            case Joining.PHONES if host.phones:
                host.phones.read_invitation(stage)
            case Joining.ADMIT if host.phones:
                host.phones.admit()
            case _ if self.paused and not intent.use.while_paused:
                pass
            case _ if by_voice or intent in host.may_send(action.by):
                host.conductor.act(action)

    def spoken_to(self) -> None:
        if self._until_spoken_to:
            self.paused = self._until_spoken_to = False

    def _offer_new_deal(self, seen: Action) -> None:
        game = self._host.conductor
        for name in seen.players[:1] if game.may_deal_again and not self.seen else ():
            if name in game.people:
                self._seen = name, game.occasion.get(Span.SCENE)
                self._stage.aside("secret_seen", name=name)

    def _confirm_quit(self) -> Dialogue[None]:
        self.pause(None)
        resting = self._host.resting
        another = (KitchenIntent.OTHER_GAME,) if self._host.evening.lobby and not resting else ()
        answers = (*Reply, Command.QUIT, Command.RESUME, *another)
        answer = yield Question("evening.confirm_end" if resting else "confirm_quit", {}, answers, aside=True)
        if answer.intent in another:
            self.quit = self.wants_another_game = True
        elif answer.intent in (Reply.YES, Command.QUIT):
            self._stop()
        else:
            self._resume()

    def _resume(self) -> None:
        self.paused = False
        self._stage.aside("resumed")

    def _stop(self) -> None:
        self.quit = True
        self._host.checkpoint()
        self._stage.aside("goodbye" if self._host.journal and self._host.saving else "goodbye_unsaved")
