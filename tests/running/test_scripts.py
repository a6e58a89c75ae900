from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.command import write
from voice_host.errors import UserError
from voice_host.running.replay import Spoken, read_script


def test_a_script_as_people_write_it(tmp_path):
    path = tmp_path / "night.txt"
    path.write_bytes("# A night\r\n\r\n 1\tready \r\n2,5  정답 달걀\r\n2.5\r\n".encode("utf-16"))
    assert read_script(path) == [Spoken(1, "ready"), Spoken(2.5, "정답 달걀"), Spoken(2.5, "")]


@pytest.mark.parametrize(
    "line", ["ready", "-1 ready", "nan ready", "1:30 ready", "4 late", "1e9 ready", "99999 ready"]
)
def test_a_bad_line_is_named(tmp_path, line):
    with pytest.raises(UserError, match="line 2"):
        read_script(write(tmp_path / "night.txt", "5 ready", line))


@given(st.binary(max_size=80) | st.text("0123456789.,-e #\n\t ready준비", max_size=80).map(str.encode))
def test_any_file_is_read_in_order_or_refused(tmp_path, data):
    (tmp_path / "night.txt").write_bytes(data)
    with suppress(UserError):
        times = [spoken.at for spoken in read_script(tmp_path / "night.txt")]
        assert times == sorted(times)
