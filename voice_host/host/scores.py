"""Reading out scores and winners, which every game does alike."""

from collections.abc import Mapping, Sequence

from voice_host.host.narrator import Line
from voice_host.host.stage import Stage
from voice_host.host.tally import Result, wins
from voice_host.speaking.chimes import Chime


def read_scores(stage: Stage, scores: Mapping[str, int], heading: str = "scores") -> None:
    ranked = sorted(scores.items(), key=lambda score: -score[1])
    each = (stage.wording("score", name=name, points=points) for name, points in ranked)
    stage.speak(Line(" ".join([stage.wording(heading), *each])))


def announce_result(
    stage: Stage, scores: Mapping[str, int], winners: Sequence[str], tie_break: str = ""
) -> None:
    """`tie_break` is the line that explains why some with the top score did not win."""
    stage.sound(Chime.FANFARE)
    read_scores(stage, scores, "final_scores")
    if tie_break and list(scores.values()).count(scores[winners[0]]) > len(winners):
        stage.say(tie_break)
    if len(winners) == 1:
        stage.say("winner", name=winners[0])
    else:
        stage.say("winners", names=winners)
    record_result(stage, scores, winners)


def record_result(stage: Stage, scores: Mapping[str, int], winners: Sequence[str]) -> None:
    stage.result = dict(scores), tuple(winners)
    stage.record({"kind": "result", "scores": dict(scores), "winners": list(winners)})


def read_tally(stage: Stage, results: Sequence[Result]) -> None:
    """From the second game on."""
    if len(results) > 1:
        each = (stage.wording("evening.wins", name=name, count=count) for name, count in wins(results))
        stage.speak(Line(" ".join([stage.wording("evening.tally", count=len(results)), *each])))
