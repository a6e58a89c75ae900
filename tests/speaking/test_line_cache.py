import os

import numpy as np
import pytest

from voice_host.audio.sound import Sound
from voice_host.speaking.cache import DiskCache, MemoryCache
from voice_host.speaking.speech_child import SpokenLine

SOUND = Sound(np.linspace(-0.9, 0.9, 500, dtype=np.float32), 22_050)


def line(number):
    return SpokenLine(f"줄 {number}", 1.0, 0)


def test_memory_drops_the_least_recently_used():
    cache = MemoryCache(limit=3 * SOUND.samples.nbytes)
    for number in range(5):
        cache.put(line(number), SOUND)
        cache.get(line(0))
    assert [number for number in range(5) if cache.get(line(number))] == [0, 3, 4]


def test_the_disk_keeps_a_line_for_its_own_voice_only(tmp_path):
    DiskCache(tmp_path).put("anna", line(1), SOUND)
    stored = DiskCache(tmp_path).get("anna", line(1))
    assert stored.rate == SOUND.rate
    assert stored.samples == pytest.approx(SOUND.samples, abs=1e-4)
    assert DiskCache(tmp_path).get("bob", line(1)) is None


def test_the_disk_stays_within_its_limit_and_keeps_what_is_used(tmp_path):
    cache = DiskCache(tmp_path, limit=20_000)
    for number in range(60):
        for file in tmp_path.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))
        cache.put("anna", line(number), SOUND)
        assert cache.get("anna", line(0))
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 20_000
    assert cache.get("anna", line(59))


@pytest.mark.parametrize("kept", [0, 4, 7, 501])
def test_a_file_cut_short_is_a_miss(tmp_path, kept):
    DiskCache(tmp_path).put("anna", line(1), SOUND)
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert DiskCache(tmp_path).get("anna", line(1)) is None
