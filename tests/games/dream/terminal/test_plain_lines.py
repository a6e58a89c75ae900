"""The line-by-line mode, with and without a screen reader."""

import pytest

from tests.terminal.users import Reader
from voice_host.games.dream.rules.state import Phase, Place

NIGHT = ("ready", "trunk", "I once rode on an elephant there", "my guess is lamp", "snow", "/look")


def test_the_table_gets_each_caption_word_turn_and_doubt_once():
    reader = Reader(plain=False, attended=False)
    reader.parlour.host.display.notice("microphone", "No microphone.")
    reader.type(*NIGHT[:-1])
    for line in (*reader.parlour.lines, "No microphone.", "Word: elephant", "Word: snowman", "Turn: Cy"):
        assert reader.lines.count(line) == 1
    assert reader.text.count("doubtful") == 1
    assert reader.text.isascii()


@pytest.mark.parametrize(
    "answers", [(), ("no",), ("yes",), ("yes", "no"), ("yes", "Ann"), ("y", "bo", "/noearphone")]
)
def test_without_an_earphone_or_as_the_dreamer_nothing_depends_on_the_secrets(answers):
    """Another deck, other roles and the opposite verdict, and not a letter differs."""
    printed = []
    for words in (("lamp", "violin", "rocket"), ("castle", "bread", "elephant")):
        reader = Reader(words=words)
        reader.type(*answers)
        for line in ("ready", "trunk", "my guess is lamp", "next card"):
            reader.parlour.say(line).wait(2)
        printed.append(reader.type("/look", "/role", "/role Bo", "/keys") and reader.text)
        assert reader.game.cards[0].place is (Place.YELLOW if words[0] == "lamp" else Place.BLUE)
    assert printed[0] == printed[1]
    assert "trunk" not in printed[0]
    assert ("Bo, your role" in printed[0]) == ("bo" in answers)


def test_a_hint_giver_gets_their_role_each_word_and_their_turn():
    reader = Reader()
    assert "earphone" in reader.lines[-1]
    assert "3 Cy" in reader.type("yes")
    assert f"Cy, your role: {reader.parlour.view('Cy').game.role.capitalize()}" in reader.type("3")
    assert "Word: elephant" in reader.type("ready")
    assert reader.type("trunk") == "Your turn."
    assert "your role" not in reader.type("/role Bo")
    assert "snowman" not in reader.type("/no earphone", "/next card", "/look")
    assert "snowman" in reader.type("/earphone Dee")


def test_the_wearer_gets_no_word_once_it_is_their_turn_to_dream():
    reader = Reader()
    assert "elephant" in reader.type("yes", "Bo", "ready", "/endnight", "/nextcard", "the end", "go on")
    later = reader.type("ready", "/look")
    assert (reader.game.dreamer, reader.game.phase) == ("Bo", Phase.NIGHT)
    assert reader.game.word not in later


@pytest.mark.parametrize("handing_on", ["/earphone Nobody", "/earphone", "/seats Ann, Bo=Bea, Cy, Dee"])
def test_an_earphone_whose_wearer_is_unclear_is_off(handing_on):
    reader = Reader()
    reader.type("yes", "Bo", handing_on)
    assert "elephant" not in reader.type("ready", "/look")
    assert reader.game.word == "elephant"


def test_a_whole_review_by_command():
    reader = Reader(rounds=1)
    reader.type(
        "no", "/ready", "/hint trunk", "/guess lamp", "snow", "/pass", "/endnight", "/nextcard", "/theend"
    )
    listed = reader.type("/look")
    assert '1 elephant: missed, guessed "lamp".' in listed
    assert '2.1 Cy said "snow" for snowman: foul' in listed
    assert "no such hint" in reader.type("/foul 7.1")
    reader.type("/right 1", "/blame 2.1 Dee", "/wrong bread", "/story whole", "/go on")
    night = reader.game.diary[0]
    assert [card.place for card in night.cards] == [Place.YELLOW, Place.PENALTY, Place.BLUE]
    assert (night.penalties, night.recalled) == ({"Dee": 1}, True)
    reader.screen.close()
    assert "Final scores: Ann 3" in reader.text


def test_korean_commands_and_answers():
    reader = Reader(language="ko", players=("지민", "서준", "하윤", "도윤"))
    assert "서준의 역할" in reader.type("네", "서준")
    assert "단어: 코끼리" in reader.type("준비")
    assert "단어: 눈사람" in reader.type("/다음 카드")
    assert "단어: 달걀" in reader.type("/nextcard")


def test_with_real_role_cards_a_hint_giver_is_not_called_the_dreamer():
    told = Reader(cards="real").type("yes", "3")
    assert "Cy" in told and "card" in told and "Dreamer" not in told
