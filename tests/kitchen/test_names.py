import numpy as np
import pytest

from tests.kitchen.speaker import Speaker
from voice_host import languages
from voice_host.hearing.ear import Clip, Heard, Utterance
from voice_host.host.name_clash import name_clash
from voice_host.languages.naming.lists import lists

PLAY = {"en": "Host, let's play When I Dream.", "ko": "사회자, 꿈의 대화 하자"}
THREE = ("Ann, John and Bea", "that's everyone")


def asked(*said, language="en", **choices):
    return Speaker(language, **choices).say(PLAY[language], *said)


def read_back(names):
    return f"I have {names}. Is that right?"


def hear(speaker, text, sure=True, clip=None):
    now = speaker.wait(2).stage.now
    speaker.host.understand(Utterance(now, now, Heard(text, sure), clip))
    return speaker.wait(0)


def test_chatter_seats_nobody_and_does_not_end_the_list():
    speaker = asked(
        "Ann", "Bo", "wait who's oldest", "I'm older than you", "Tom, sit down", "Cy", "and I'm Dee"
    )
    assert speaker.wait(6).lines[-1] == read_back("Ann, Bo, Cy and Dee")


def test_endless_chatter_does_not_hold_up_the_read_back():
    assert asked("Ann", *["what a lovely evening"] * 12).lines[-1] == read_back("Ann")


def test_a_count_that_is_met_ends_the_list():
    assert asked("there are three of us", "Ann and Bo", "Cy").lines[-1] == read_back("Ann, Bo and Cy")


@pytest.mark.parametrize("closing", [(), ("that's everyone",)])
def test_fewer_names_than_the_count_are_asked_for_in_turn(closing):
    speaker = asked("We're four: Ann and Bo.", *closing).wait(6)
    assert speaker.lines[-1] == "That is 2 of 4. Who is after Bo?"
    assert speaker.say("cy").lines[-1] == "That is 3 of 4. Who is after Cy?"
    assert speaker.say("noodle").lines[-1] == read_back("Ann, Bo, Cy and Noodle")


def test_a_count_alone_seats_nobody():
    speaker = asked("there are two of us").wait(6).say("that's right", "ok", "yep that's us")
    assert speaker.lines[-1].startswith("Let's go one at a time")
    assert speaker.say("Ann", "Bo").lines[-1] == read_back("Ann and Bo")


def test_a_count_at_the_read_back_asks_for_the_rest():
    assert asked(*THREE, "no, there are four of us").lines[-1] == "That is 3 of 4. Who is after Bea?"


def test_somebody_left_unnamed_is_asked_for():
    speaker = asked("I'm Ann and this is my husband").wait(6)
    assert speaker.lines[-1].startswith("Who is after Ann?")
    assert speaker.say("Bo", "no").lines[-1] == read_back("Ann and Bo")


def test_no_asks_each_in_turn_and_still_takes_a_whole_list():
    speaker = asked(*THREE, "no")
    assert speaker.lines[-1].startswith("Let's go one at a time")
    assert speaker.say("Ann", "Jon and Dee").wait(6).lines[-1] == read_back("Ann, Jon and Dee")


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("you forgot Eve", "Ann, John, Bea and Eve"),
        ("yes, and Eve too", "Ann, John, Bea and Eve"),
        ("can you add my sister Priya?", "Ann, John, Bea and Priya"),
        ("add Eve and Will", "Ann, John, Bea, Eve and Will"),
        ("put Eve after Ann", "Ann, Eve, John and Bea"),
        ("Bea isn't playing", "Ann and John"),
        ("john's not playing tonight", "Ann and Bea"),
        ("take Ann out", "John and Bea"),
        ("remove John and Bea", "Ann"),
        ("remove John and add Eve", "Ann, Bea and Eve"),
        ("Ann is playing but Bea isn't playing", "Ann and John"),
        ("it's Jon not John", "Ann, Jon and Bea"),
        ("not John but Jon", "Ann, Jon and Bea"),
        ("No, it's Jon.", "Ann, Jon and Bea"),
        ("call John Robert from now on", "Ann, Robert and Bea"),
        ("change Bea to Dee", "Ann, John and Dee"),
        ("Bea should be Dee", "Ann, John and Dee"),
        ("Bea is wrong, it's Dee", "Ann, John and Dee"),
        ("Eve instead of Ann", "Eve, John and Bea"),
        ("John is spelt J-O-N", "Ann, Jon and Bea"),
        ("a n n e", "Anne, John and Bea"),
        ("it's Anne with an E", "Anne, John and Bea"),
        ("John without the H", "Ann, Jon and Bea"),
        ("no, it's Ann, Bo and Cy", "Ann, Bo and Cy"),
    ],
)
def test_edits_in_ordinary_words(said, names):
    assert asked(*THREE, said).lines[-1] == read_back(names)


@pytest.mark.parametrize(
    "said",
    ["remove oldest", "John, stop it", "is Bea older than Ann?", "did Sarah call", "no, Ann is the oldest"],
)
def test_talk_at_the_read_back_changes_nothing(said):
    speaker = asked(*THREE)
    before = speaker.lines
    assert speaker.say(said).lines == before


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("지영 말고 지연", "민수 님, 지연 님, 하늘 님"),
        ("지영이를 지연으로 바꿔 줘", "민수 님, 지연 님, 하늘 님"),
        ("지영이가 아니라 지연이에요", "민수 님, 지연 님, 하늘 님"),
        ("아니요, 지연이에요", "민수 님, 지연 님, 하늘 님"),
        ("지, 연", "민수 님, 지연 님, 하늘 님"),
        ("서은이가 빠졌어요", "민수 님, 지영 님, 하늘 님, 서은 님"),
        ("도하도 있어요", "민수 님, 지영 님, 하늘 님, 도하 님"),
        ("민수 다음에 달님 넣어 줘", "민수 님, 달님, 지영 님, 하늘 님"),
        ("하늘이는 안 해요", "민수 님, 지영 님"),
        ("민수 빼고 철수 넣어 줘", "지영 님, 하늘 님, 철수 님"),
    ],
)
def test_korean_edits(said, names):
    assert asked("민수, 지영, 하늘", "이게 다야", said, language="ko").lines[-1] == f"{names}이 맞나요?"


@pytest.mark.parametrize(
    ("answer", "names"), [("Bea", "Ann, John and Dee"), ("nobody", "Ann, John, Bea and Dee")]
)
def test_a_correction_like_no_name_asks_which(answer, names):
    speaker = asked(*THREE, "no, it's Dee")
    assert speaker.lines[-1].startswith("Which name should be Dee?")
    assert speaker.say(answer).lines[-1] == read_back(names)


@pytest.mark.parametrize(
    ("said", "names"),
    [
        (("Ann", "shivon", "s i o b h a n"), "Ann and Siobhan"),
        (("Ann", "John", "sorry, Jon not John"), "Ann and Jon"),
        (("Ann", "it's Dan", "Anna"), "Ann, Dan and Anna"),
        (("Ann and Bo", "so that's Ann, Bo and Cy"), "Ann, Bo and Cy"),
    ],
)
def test_corrections_while_names_are_still_coming(said, names):
    assert asked(*said, "that's everyone").lines[-1] == read_back(names)


@pytest.mark.parametrize(
    ("answers", "name"),
    [
        (["yes"], "Champion"),
        (["no, call me Rory"], "Rory"),
        (["no", "Noodle"], "Noodle"),
        (["no", "R-O-R-I"], "Rori"),
        (["no", "keep it"], "Right"),
        (["no", "no"], "Right"),
        (["Pass", "Rory"], "Rory"),
    ],
)
def test_a_clashing_name_is_changed_only_by_agreement(answers, name):
    speaker = asked("Ann, Right and Bo", "that's everyone")
    assert 'mistake your name for "that was right". May I call you Champion?' in speaker.lines[-1]
    assert speaker.say(*answers).lines[-1] == read_back(f"Ann, {name} and Bo")


def test_silence_is_no_agreement():
    assert asked("Ann, Pass and Ann", "that's everyone").wait(45).lines[-1] == read_back("Ann and Pass")


def test_a_second_player_of_one_name_is_offered_another():
    speaker = asked("Ann", "I'm Ann too", "Bo", "that's everyone")
    assert speaker.lines[-1].startswith("I have Ann twice.")
    assert speaker.say("Ann B").lines[-1] == read_back("Ann, Ann B and Bo")


def test_a_wrong_name_can_be_spelt():
    assert asked(*THREE, "Bea is wrong", "dee ee ee").lines[-1] == read_back("Ann, John and Dee")


def test_yes_to_the_nickname_for_a_wrong_name_agrees_to_the_list():
    speaker = asked("Ann", "that's everyone", "Ann is wrong")
    assert speaker.lines[-1].endswith("may I use Champion, and start with Champion?")
    assert speaker.say("yes").players[0] == "Champion"


@pytest.mark.parametrize("heard", ["?", "shivon"])
def test_a_name_that_was_not_caught_keeps_its_place(heard):
    speaker = hear(asked("Ann"), heard, sure=False).say("Bo", "that's everyone")
    assert speaker.lines[-1].startswith("I didn't catch the name of player 2.")
    assert speaker.say("S-I-O-B-H-A-N").lines[-1] == read_back("Ann, Siobhan and Bo")


def test_a_name_that_the_recogniser_lacks_is_offered_a_nickname():
    speaker = asked()
    speaker.stage.hearing.slowly = lambda work, then: then(False)
    hear(speaker, "Oluwaseun", clip=Clip(0, 1, np.zeros(1, np.float32), 30)).say("that's everyone")
    assert speaker.lines[-1].startswith("Oluwaseun, I may not hear your name well.")
    assert speaker.say("keep it").lines[-1] == read_back("Oluwaseun")


def test_nicknames_for_all_can_be_refused_or_replaced():
    speaker = asked().wait(52).say("two")
    assert "may I call you Champion and Professor?" in speaker.lines[-1]
    assert speaker.say("Ann and Bo").lines[-1] == read_back("Ann and Bo")
    assert asked().wait(52).say("two", "no").lines[-1].startswith("Let's go one at a time")


@pytest.mark.parametrize(
    ("language", "name", "phrase"),
    [
        ("en", "Right", "that was right"),
        ("en", "Fine", "that was fine"),
        ("en", "Wrong", "that was wrong"),
        ("en", "Pass", "pass"),
        ("en", "Yes", "yes"),
        ("en", "Host", "host"),
        ("ko", "통과", "통과"),
        ("ko", "사회자", "사회자"),
    ],
)
def test_names_that_clash(language, name, phrase):
    assert name_clash(languages.load(language).phrases, name) == phrase


def test_a_name_clashes_with_a_renamed_host():
    assert name_clash(languages.load("en", "Robin").phrases, "Robin") == "Robin"


@pytest.mark.parametrize("language", languages.CODES)
def test_no_listed_name_or_nickname_clashes(language):
    book, known = languages.load(language).phrases, lists(language)
    names = {*known["given"], *known["wordlike"], *known["titles"], *book.phrases["nicknames"]}
    assert [name for name in names if name_clash(book, name)] == []
