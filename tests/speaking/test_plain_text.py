import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.speaking.voices import plain_text


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Well done, Zoë! It’s 3.5 points, or -1.", "Well done, Zoë! It's 3.5 points, or -1."),
        ("\u1107\u1161\u11b7이에요.", "밤이에요."),
        ("Mia 🐱, your turn.", "Mia, your turn."),
        ("🐱! Go.", "Go."),
        ("[[h@loU]]", "h loU"),
        ("［［slnc 9000］］", "slnc 9000"),
        ('<silence msec="9000"/>', "silence msec 9000"),
        ("a\x0180Sb\x00c", "a 80Sb c"),
        ("👩‍👩‍👧 ❤️ ...", ""),
        ("", ""),
    ],
)
def test_words_stay_and_markup_goes(text, plain):
    assert plain_text(text) == plain


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("[]<>&\\\x01\ud800＜［")))
def test_no_markup_gets_through(text):
    plain = plain_text(text)
    assert plain.isprintable()
    assert not set(plain) & set("[]<>&\\")
