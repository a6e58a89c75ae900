"""The model-labelled cases in cases.tsv, which are a regression corpus now that they have been seen."""

from pathlib import Path

import pytest

from testbed.referee_cases import judged


@pytest.fixture(scope="module")
def cases():
    return list(judged(Path(__file__).parent / "cases.tsv"))


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("expected", "share_doubted"), [("foul", 0.02), ("legal", 0.02), ("right", 0), ("wrong", 0)]
)
def test_each_case_gets_its_label_or_seldom_a_doubt(cases, language, expected, share_doubted):
    calls = [
        (case["card"], case["said"], call.verdict)
        for case, call in cases
        if (case["language"], case["expected"]) == (language, expected)
    ]
    assert len(calls) > 50
    assert [call for call in calls if call[2] not in (expected, "doubtful")] == []
    assert sum(call[2] == "doubtful" for call in calls) <= share_doubted * len(calls)
