import pytest
from pydantic import BaseModel

from voice_host.files.remembered import Remembered


class Taste(BaseModel):
    name: str = ""
    cups: int = 0


def test_changes_add_up_across_runs():
    Remembered("taste", Taste).update(name="보리차")
    Remembered("taste", Taste).update(cups=2)
    assert Remembered("taste", Taste).read() == Taste(name="보리차", cups=2)


@pytest.mark.parametrize("text", ["", "[]", "{", '{"format": 2, "cups": 9}', '{"format": 1, "cups": "many"}'])
def test_a_file_that_cannot_be_read_is_kept_aside(home, text):
    (home / "taste.json").write_text(text)
    memory = Remembered("taste", Taste)
    assert memory.read() == Taste()
    memory.update(cups=1)
    assert [path.read_text() for path in home.glob("taste.unread-*")] == [text]


def test_what_cannot_be_saved_lasts_for_this_run(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICE_HOST_HOME", str(home / "file" / "home"))
    memory = Remembered("taste", Taste)
    memory.update(cups=3)
    assert memory.read().cups == 3
