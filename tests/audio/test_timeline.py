import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.audio.microphone import Timeline

BLOCK = 0.02


def placed(seen, gap_at=None):
    timeline = Timeline()
    return np.array([timeline.place(at, BLOCK, after_gap=index == gap_at) for index, at in enumerate(seen)])


@pytest.mark.parametrize("drift", [-3e-4, 0, 3e-4])
def test_jitter_is_removed_and_a_drifting_sound_card_followed(drift):
    true = np.arange(30_000) * BLOCK * (1 + drift)
    times = placed(true + np.random.default_rng(1).exponential(0.01, len(true)))
    assert np.abs(times - true)[200:].max() < 0.005
    assert np.abs(np.diff(times) - BLOCK)[200:].max() < 0.0002


def test_a_hold_up_that_loses_nothing_moves_nothing():
    true = np.arange(300) * BLOCK
    seen = np.where((true > 2) & (true < 3.2), 3.2, true)
    assert np.abs(placed(seen) - true).max() < 0.01


def test_a_reported_loss_is_a_jump_at_once():
    true = np.arange(200) * BLOCK + np.repeat([0, 0.3], 100)
    assert placed(true, gap_at=100) == pytest.approx(true)


def test_an_unreported_loss_is_one_jump_soon_after():
    true = np.arange(200) * BLOCK + np.repeat([0, 0.3], 100)
    times = placed(true)
    assert np.count_nonzero(np.diff(times) > 1.1 * BLOCK) == 1
    assert times[130:] == pytest.approx(true[130:])


def test_a_late_first_block_is_made_up_for():
    true = np.arange(200) * BLOCK
    assert np.abs(placed(np.maximum(true, 0.3)) - true)[60:].max() <= BLOCK


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.floats(0, 100), min_size=2, max_size=100), st.integers(0, 100))
def test_time_never_runs_backwards(seen, gap_at):
    assert (np.diff(placed(seen, gap_at)) > 0).all()
