import contextlib

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.audio.conversion import resampled
from voice_host.audio.recording import read_recording, wav_bytes
from voice_host.audio.sound import RATE, Sound
from voice_host.errors import UserError


def sine(rate, pitch=440, seconds=2):
    return (0.5 * np.sin(2 * np.pi * pitch * np.arange(seconds * rate) / rate)).astype(np.float32)


def whole(path):
    return np.concatenate(list(read_recording(path)))


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("녹음.wav", 16_000, 1), ("a.flac", 44_100, 2), ("a.wav", 96_000, 6)],
)
def test_any_rate_and_channels_come_out_as_blocks_of_the_same_sound(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(sine(rate)[:, None], channels), rate)
    blocks = list(read_recording(tmp_path / name))
    assert all(block.dtype == np.float32 and 0 < len(block) <= RATE for block in blocks)
    assert np.abs(np.concatenate(blocks) - sine(RATE))[100:-100].max() < 0.01


@pytest.mark.parametrize("weights", [(1, -1), (0, 0, 0, 0, 0, 1, 0, 0)])
def test_channels_that_cancel_or_are_empty_do_not_silence_it(tmp_path, weights):
    soundfile.write(tmp_path / "a.wav", np.outer(sine(RATE), weights), RATE)
    assert whole(tmp_path / "a.wav").max() == pytest.approx(0.5, abs=0.01)


def test_nans_spoil_nothing_around_them(tmp_path):
    samples = sine(48_000)
    samples[[100, 200, 300]] = np.nan, np.inf, 1e30
    soundfile.write(tmp_path / "a.wav", samples, 48_000, subtype="FLOAT")
    for heard in (whole(tmp_path / "a.wav"), resampled(Sound(samples, 48_000), RATE)):
        assert np.abs(heard).max() <= 1
        assert np.abs(heard - sine(RATE))[1000:-100].max() < 0.01


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no recording at"),
        (b"", "holds no sound"),
        (wav_bytes(Sound(np.zeros(0, np.float32), RATE)), "holds no sound"),
        (b"0.5 ready\n" * 20, "not a recording"),
        (wav_bytes(Sound(sine(RATE), RATE))[:30], "damaged"),
        (wav_bytes(Sound(sine(RATE), 1)), "claims 1 samples"),
    ],
    ids=["missing", "empty", "header only", "text", "cut short", "absurd rate"],
)
def test_a_bad_file_is_refused_on_the_call(tmp_path, content, message):
    if content is not None:
        (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_recording(tmp_path / "a.wav")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a file"):
        read_recording(tmp_path)


def test_wav_bytes_read_back_whatever_the_suffix(tmp_path):
    (tmp_path / "a.raw").write_bytes(wav_bytes(Sound(sine(RATE), RATE)))
    assert whole(tmp_path / "a.raw") == pytest.approx(sine(RATE), abs=1e-4)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(["wav", "flac"]), st.dictionaries(st.integers(0, 150), st.integers(0, 255), max_size=4)
)
def test_a_damaged_file_gives_sound_or_a_plain_error(tmp_path_factory, suffix, damage):
    path = tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    soundfile.write(path, sine(8000, seconds=1), 8000)
    content = bytearray(path.read_bytes())
    for index, value in damage.items():
        content[index] = value
    path.write_bytes(content)
    with contextlib.suppress(UserError):
        assert np.abs(whole(path)).max() <= 1
