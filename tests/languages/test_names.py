import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host import languages
from voice_host.languages.names import count_in, edits_in, names_in
from voice_host.languages.naming.lists import lists


def sentences():
    for code in languages.CODES:
        for line in (
            (Path(__file__).parent / f"sentences-{code}.txt").read_text(encoding="utf-8").splitlines()
        ):
            if not line.startswith("#"):
                text, names = line.split("|")
                yield code, text.strip(), [name.strip() for name in names.split(",") if name.strip()]


@pytest.mark.parametrize(("language", "text", "names"), list(sentences()))
def test_names_with_and_without_capitals_and_punctuation(language, text, names):
    assert names_in(text, language) == names
    assert names_in(re.sub(r"[^\w']+", " ", text.lower()), language) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Noodle", ["Noodle"]),
        ("Brilliant.", []),
        ("Noodle, Pickle and Sprout", ["Noodle", "Pickle", "Sprout"]),
        ("Mary Jane, Bo and Ye-jin", ["Mary Jane", "Bo", "Ye-jin"]),
        ("Mary Jane Bo", ["Mary", "Jane", "Bo"]),
        ("Tom B and Tom C", ["Tom B", "Tom C"]),
        ("ANN AND BO", ["Ann", "Bo"]),
        ("There Are Four Of Us", []),
        ("Bea, Dee, Jay", ["Bea", "Dee", "Jay"]),
        ("Tom loves Sue", []),
        ("ess eye oh bee aitch ay en", ["Siobhan"]),
        ("S. I. O. B. H. A. N.", ["Siobhan"]),
        ("a double n e", ["Anne"]),
        ("K as in kite, A, I", ["Kai"]),
        ("Ann, B-O and C-Y", ["Ann", "Bo", "Cy"]),
        ("oh I see you are", []),
    ],
)
def test_typed_names_and_spellings(text, names):
    assert names_in(text, "en") == names


@pytest.mark.parametrize(
    ("language", "text", "names"),
    [
        ("en", "add Eve", ["Eve"]),
        ("en", "can priya join us", ["Priya"]),
        ("en", "call bo robert from now on", ["Bo", "Robert"]),
        ("en", "zoe has to go home", ["Zoë"]),
        ("en", "mary ann's leaving", ["Mary Ann"]),
        ("en", "we will add eve", ["Eve"]),
        ("en", "swap will for oluwaseun", ["Will", "Oluwaseun"]),
        ("ko", "지영이를 지연으로 바꿔 줘", ["지영", "지연"]),
        ("ko", "bo는 이제 집에 간대", ["Bo"]),
        ("ko", "서은이도 넣어 줘", ["서은"]),
    ],
)
def test_seated_players_keep_their_spelling(language, text, names):
    assert names_in(text, language, ["Bo", "Zoë", "Mary Ann", "Will", "지영"]) == names


@pytest.mark.parametrize("language", languages.CODES)
def test_every_listed_name_is_found_alone_and_in_a_sentence(language):
    known = lists(language)
    frames = {"en": ("{}", "i'm {}"), "ko": ("{}", "저는 {:이에요/예요}", "{}입니다")}[language]
    grammar = languages.GRAMMARS[language]()
    missed = [
        text
        for name in sorted(known["given"] | known["wordlike"] | known["titles"])
        for text in (grammar.format(frame, name) for frame in frames)
        if names_in(text, language) != [name.capitalize()]
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("language", "text", "count"),
    [
        ("en", "There are four of us.", 4),
        ("en", "we're 5 tonight", 5),
        ("en", "two adults and three kids", 5),
        ("en", "just me", 1),
        ("en", "just me and Bo", None),
        ("en", "just me, Ann, Bo", None),
        ("en", "one of us is cheating", None),
        ("en", "we're two years apart", None),
        ("en", "there are three biscuits", None),
        ("en", "I'm nine", None),
        ("ko", "우리 네 명이고 내가 제일 나이 많아", 4),
        ("ko", "셋이서 해요", 3),
        ("ko", "5명이요", 5),
        ("ko", "저 혼자예요", 1),
        ("ko", "한 명 더 올 거야", None),
        ("ko", "저는 하나예요", None),
        ("ko", "네 맞아요", None),
    ],
)
def test_counts(language, text, count):
    assert count_in(text, language) == count


PIECES = [
    "Bo",
    "지영",
    "'s",
    "-",
    ", ",
    " ",
    " and ",
    "double ",
    "b ",
    "이",
    "랑",
    "?",
    "my ",
    "not ",
    "4",
    "%",
    "@",
    "²",
]


@given(
    st.text(max_size=40) | st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(languages.CODES)
)
def test_any_text_gives_only_usable_names(text, language):
    seated = ["Bo", "지영", "🌙", ""]
    assert all(name and name == name.strip() for name in names_in(text, language, seated))
    edits_in(text, language, seated)
    assert count_in(text, language) != 0
