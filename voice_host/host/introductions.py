"""Each player says their name and a sentence, so that the host can learn their voice."""

from collections.abc import Sequence

from voice_host.hearing.ear import Clip
from voice_host.host.asking import Dialogue, Question
from voice_host.host.intents import Reply
from voice_host.host.stage import Stage
from voice_host.speaking.chimes import Chime

SKIP = "skip_introductions"
_ANSWERS = (SKIP, Reply.NO)
_TO_BEGIN, _TO_GO_ON = 12.0, 6.0
# A pause this long ends an introduction, and so do eight seconds.
_PAUSE, _LONGEST = 1.2, 8.0
# With less speech than this, the player is asked for a little more.
_WANTED = 3.5
_TOPICS = 5


def introductions(stage: Stage, people: Sequence[str]) -> Dialogue[None]:
    """Of whoever is new, if people are there to be asked."""
    speakers = stage.speakers
    if not (stage.live and stage.hearing.has_microphone and speakers.to_ask(people)):
        return
    if earlier := speakers.from_earlier_parties(speakers.to_ask(people)):
        names = [name for name in people if name in earlier]
        answer = yield Question("voices.as_before", {"names": names}, (*Reply, SKIP), about_voices=True)
        stage.cut_off()
        if answer.intent == SKIP:
            speakers.skip()
        elif answer.intent is Reply.YES:
            speakers.known.take_note(earlier)
    if len(speakers.to_ask(people)) > 1:
        stage.say("voices.why")
    while waiting := speakers.to_ask(people):
        name = waiting[0]
        clips = yield from _listen_to(stage, name, f"voices.topic.{people.index(name) % _TOPICS}")
        speakers.have_asked(name)
        if clips is None:
            speakers.skip()
            stage.cut_off()
            stage.say("voices.skipped")
        elif speakers.introduce(name, clips):
            stage.sound(Chime.NOTED)
        elif speakers.listening:
            stage.say("voices.as_we_go", name=name)


def skip_introductions(stage: Stage) -> None:
    """If they are under way."""
    stage.asking.take(SKIP)


def is_long_enough(clips: Sequence[Clip]) -> bool:
    return sum(clip.end - clip.start for clip in clips) >= _WANTED


def _listen_to(stage: Stage, name: str, topic: str) -> Dialogue[list[Clip] | None]:
    """None if the table would rather skip the introductions."""
    clips: list[Clip] = []
    values = {"name": name, "topic": stage.wording(topic)}
    for line, patience in (("voices.introduce", _TO_BEGIN), ("voices.more", _TO_GO_ON)):
        question = Question(line, values, _ANSWERS, open=True, patience=patience, about_voices=True)
        heard = len(clips)
        while len(clips) == heard or clips[-1].end - clips[heard].start < _LONGEST:
            answer = yield question
            if answer.intent == SKIP or (answer.intent and not (clips and answer.said)):
                return None
            if not answer.said:
                break
            if answer.said.clip:
                clips.append(answer.said.clip)
                question = Question(None, answers=_ANSWERS, open=True, patience=_PAUSE, about_voices=True)
        if not clips or is_long_enough(clips):
            break
    return clips
