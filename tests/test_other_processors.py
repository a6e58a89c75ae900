"""Under QEMU, as on a Celeron or a Pentium."""

import platform
import shutil
import subprocess
import sys

import pytest
import soundfile

from testbed.live_table import spoken
from voice_host.audio.sound import RATE

QEMU = shutil.which("qemu-x86_64")
FIND_SPEECH = """
import sys, soundfile
from numpy._core._multiarray_umath import __cpu_features__ as features
from voice_host.hearing.segmenter import Segmenter
segmenter = Segmenter()
clips = segmenter.feed(soundfile.read(sys.argv[1], dtype="float32")[0]) + segmenter.flush()
print(features["AVX"], [(clip.start, clip.end) for clip in clips])
"""


@pytest.mark.skipif(not QEMU or platform.machine() != "x86_64", reason="needs QEMU on x86-64 Linux")
def test_speech_is_found_alike_without_avx(tmp_path):
    soundfile.write(tmp_path / "word.wav", spoken("elephant"), RATE)
    command = [sys.executable, "-c", FIND_SPEECH, tmp_path / "word.wav"]
    here = subprocess.check_output(command, text=True).split(" ", 1)[1]
    assert "(" in here
    assert subprocess.check_output([QEMU, "-cpu", "Nehalem", *command], text=True) == f"False {here}"
