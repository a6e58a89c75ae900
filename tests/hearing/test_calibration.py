import json

import pytest

from voice_host.hearing import calibration, whisper_models
from voice_host.hearing.calibration import Question, chance


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("light", [False, True])
def test_every_team_of_whispers_and_each_of_its_members_is_fitted(language, light):
    team = whisper_models.wanted(language, light)
    for name in ("+".join(team), *team):
        assert set(json.loads((calibration.FOLDER / f"{name}.json").read_bytes())[language]) == set(Question)


def test_vosk_borrows_weights_for_a_language_that_it_was_not_fitted_on():
    answers = [
        calibration.fitted(("vosk",), each).evidence(Question.SAID, {"gain": 1}) for each in ("en", "ko")
    ]
    assert answers[0] == answers[1]


def test_a_chance_is_the_odds_beforehand_changed_by_the_evidence():
    assert chance(0, 1 / 3) == pytest.approx(0.25)
    assert chance(-1e6) == pytest.approx(0) and chance(1e6) == 1
