from hypothesis import given
from hypothesis import strategies as st

from voice_host.hearing.likeness import closing, likeness, opening, spans


def test_hangul_is_compared_by_its_sounds():
    assert likeness("지붕", "지분") > 0.7 > likeness("지붕", "사과")


def test_a_misheard_word_is_found_in_its_place():
    assert spans("I saw a cendle, burning.", "candle")[0].holding("candle").text == "I saw a candle, burning."
    assert spans("꿈에 사가를 봤어", "사과")[0].holding("사과").text == "꿈에 사과를 봤어"


def test_an_opening_or_a_closing_leaves_something_beside_it():
    assert opening("My guest is cat", "my guess is").after == " cat"
    assert closing("I woke. The and", "the end").before == "I woke. "
    assert opening("guess", "guess") is None
    assert closing("end", "the end") is None


@given(st.text("ab 가나.'", max_size=20), st.text("ab 가", max_size=5))
def test_a_span_keeps_the_rest_of_the_text(text, wording):
    for span in spans(text, wording):
        assert text.startswith(span.before) and text.endswith(span.after)
        assert len(span.before) + len(span.after) < len(text)
