import pytest

from tests.referee.homophones import homophones
from voice_host.cards import Card
from voice_host.referee.referee import Referee

EN, KO = Referee("en"), Referee("ko")


@pytest.mark.parametrize(
    ("referee", "story", "held", "missing"),
    [
        (
            EN,
            "Two mice and the wolf's children ate ice-creams with a snow man, then we swam past 7 hot dogs.",
            "mouse, wolf, child, ice cream, snowman, swimming, seven, hot dog",
            "cat, eight, hot tub",
        ),
        (
            EN,
            "She'll ride an elephant round the corner to a rainbow, and a teacher's car pet had a carton.",
            "elephant, corner, rainbow, teacher, car",
            "shell, ant, corn, rain, bow, teach, carpet, cart",
        ),
        (EN, "The princess's glass broke.", "princess, glass", "prince, glasses"),
        (
            KO,
            "고양이가 눈 사람을 만들고 포도랑 달걀들을 먹었는데 배가 바다로 갔고 곰과 수영했어요. 꿈이야",
            "고양이, 눈사람, 포도, 달걀, 배, 바다, 곰, 수영, 꿈",
            "강아지, 달, 포, 양",
        ),
        (
            KO,
            "담배를 든 눈사람이 파도를 타고 종이를 사과나무에 걸었고 별로 안 무서운 소나무였어요",
            "담배, 눈사람, 파도, 종이, 사과나무, 소나무",
            "배, 눈, 사람, 파, 종, 사과, 나무, 별, 소",
        ),
        (KO, "고양이가달걀을먹었어요", "고양이, 달걀", "양, 달"),
        (KO, "아이스 크림을 들고 길을 달렸어요", "아이스크림, 길, 달리기", "달, 들"),
    ],
)
def test_a_story_holds_words_with_endings_but_not_buried_ones(referee, story, held, missing):
    assert referee.recalled(story, f"{held}, {missing}".split(", ")) == set(held.split(", "))


def test_nothing_is_recalled_from_silence_or_of_an_empty_word():
    assert not EN.recalled("", ["cat"]) and not KO.recalled("고양이", ["", "?"])


@pytest.mark.parametrize(
    ("referee", "word", "speech", "held"),
    [
        (EN, "rain", "oh it was so rainy last week", True),
        (EN, "teacher", "who is teaching you that", True),
        (EN, "ant", "I want an elephant", False),
        (KO, "달걀", "아니 달걀이라고 하면 안 되지", True),
        (KO, "배", "누가 담배 피우러 갔어", False),
    ],
)
def test_table_talk(referee, word, speech, held):
    assert referee.mentions(Card(word), speech) is held


def test_near_sounds_are_other_words_commonest_first():
    near = EN.near_sounds("cat", limit=60)
    assert near.index("that") < near.index("hat") < near.index("cot")
    assert not {"cat", "cats"} & {*near}
    assert EN.near_sounds("cat") == near[:8]
    assert "night" not in EN.near_sounds("knight", limit=60)
    assert "지분" in KO.near_sounds("지붕") and "지붕" not in KO.near_sounds("지붕")


def test_near_sounds_are_fit_for_a_family_table():
    near = EN.near_sounds("ship", limit=60)
    assert "shop" in near and "shit" not in near


def test_homophones():
    assert homophones(EN, "knight")[0] == "night"
    assert "잎" in homophones(KO, "입")
    assert homophones(EN, "elephant") == homophones(KO, "cat") == homophones(EN, "") == []
