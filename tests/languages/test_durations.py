import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.languages.durations import seconds_in
from voice_host.languages.numbers import wordings

ENGLISH = {
    "make the night 1.5 minutes": 90,
    "one hundred and twenty seconds": 120,
    "a hundred and five seconds please": 105,
    "two hundred seconds": 200,
    "one twenty seconds": 120,
    "two and a half minutes": 150,
    "a minute and a half": 90,
    "two minutes and a half": 150,
    "2½ minutes": 150,
    "half a minute": 30,
    "three quarters of a minute": 45,
    "a minute and a quarter": 75,
    "two minutes thirty": 150,
    "one minute forty-five a night": 105,
    "2 minutes and 15 seconds": 135,
    "2 minutes, 15 seconds": 135,
    "one point five minutes": 90,
    "nights of 1:30": 90,
    "90s nights": 90,
    "2m30s": 150,
    "a three-minute night": 180,
    "set the night to one minute": 60,
    "a couple of minutes": 120,
    "thirty more seconds": 30,
    "another minute": 60,
    "three minutes, not two minutes": 180,
    "three minutes instead of two": 180,
    "from two minutes to ninety seconds": 90,
    "two minutes is too short, make it three": 180,
    "how long is the night": None,
    "night three": None,
    "half a minute a night, it's almost twelve": 30,
}
KOREAN = {
    "밤을 백이십 초로": 120,
    "밤을 1분30초로": 90,
    "밤을 십 오 분으로": 900,
    "밤이 이 분이면 좋겠어": 120,
    "밤이 삼분이면 좋겠어": 180,
    "일 분 반으로 해 줘": 90,
    "2분반": 150,
    "이분 삼십초": 150,
    "밤은 1.5분": 90,
    "일 점 오 분": 90,
    "밤을구십초로": 90,
    "2분 말고 3분으로 하자": 180,
    "이번 밤은 사십오 초": 45,
    "삼백 초": 300,
    "한 3분 정도": 180,
    "밤 시간을 4분으로": 240,
    "1분 하고 20초": 80,
    "분위기 좋네": None,
    "몇 분이야": None,
}


@pytest.mark.parametrize(("language", "lengths"), [("en", ENGLISH), ("ko", KOREAN)])
def test_a_length_is_read_whole(language, lengths):
    assert {text: seconds_in(text, language) for text in lengths} == lengths


@given(st.integers(1, 20), st.integers(1, 59), st.booleans())
def test_any_minutes_and_seconds_add_up(minutes, seconds, in_figures):
    for language, form in (("en", "{} minutes {} seconds"), ("ko", "밤을 {} 분 {} 초로")):
        said = [str(each) if in_figures else wordings(each, language)[0] for each in (minutes, seconds)]
        assert seconds_in(form.format(*said), language) == minutes * 60 + seconds


@given(st.text(max_size=40) | st.text("1/2.: 분초반점십 and a half minute", max_size=30))
def test_any_text_gives_a_length_or_none(text):
    assert all((seconds_in(text, language) or 0) >= 0 for language in ("en", "ko"))
