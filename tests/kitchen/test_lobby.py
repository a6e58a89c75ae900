import sys
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kitchen.speaker import Speaker
from tests.parlour import Parlour
from voice_host.cards import Card
from voice_host.decks import shipped_deck
from voice_host.decks.sheet import new_sheet
from voice_host.files.remembered import Remembered
from voice_host.games.dream.kitchen import digits_in
from voice_host.hearing.ear import Heard, Utterance
from voice_host.host.kitchen.kitchen import Habits
from voice_host.journal.journal import Journal
from voice_host.running.pages import Pages
from voice_host.screens.web import network
from voice_host.settings import Settings
from voice_host.speaking.voices import Voice

SHEET = new_sheet([card.word for card in shipped_deck("en")])
PLAY = "Host, let's play When I Dream."


def habits():
    return Remembered("kitchen", Habits)


@pytest.mark.parametrize(
    "talk",
    [
        "let's play When I Dream",
        "the host was lovely",
        "host a dinner on Friday",
        "yes",
        "help",
        "ready",
        "ghost",
    ],
)
def test_ordinary_talk_does_not_wake_it(talk):
    speaker = Speaker()
    before = list(speaker.transcript)
    assert speaker.say(talk).wait(200).transcript == before
    assert speaker.host.board("anyone").heard == ""


def test_its_name_must_be_heard_clearly():
    speaker = Speaker()
    speaker.host.understand(Utterance(1, 2, Heard("host", sure=False)))
    assert not speaker.wait(10).say("let's play").host.evening.lobby.awake
    speaker.host.understand(Utterance(12, 12, Heard("host", sure=False)))
    assert speaker.say("let's play", every=1).host.evening.lobby.awake


@pytest.mark.parametrize(
    "said", [[PLAY], ["host", "let's play when I dream"], ["hey host, let's play", "the dream game"]]
)
def test_ways_to_ask_for_a_game(said):
    assert Speaker().say(*said).lines[-1].startswith("Who is playing?")


def test_its_name_alone_gets_a_question_and_a_quiet_spell_sends_it_back_to_sleep():
    speaker = Speaker().say("host").wait(3)
    assert speaker.lines[-1].startswith("Shall we play")
    assert not speaker.say(*["what a nice evening"] * 10, every=10).host.evening.lobby.awake
    assert speaker.lines[-1].startswith("I'll rest now")


@pytest.mark.parametrize(
    "said",
    [
        ["Ann, Bo, Cy and Dee.", "that's everyone"],
        ["I'm Ann", "um, Bo", "my name is cy", "and Dee, that's all"],
        ["Ann Bo Cy Eve", "done", "remove Eve", "add Dee"],
    ],
)
def test_names_are_read_back(said):
    assert Speaker().say(PLAY, *said).lines[-1] == "I have Ann, Bo, Cy and Dee. Is that right?"


def test_korean_names_lose_their_endings():
    speaker = (
        Speaker("ko").say("사회자, 꿈의 대화 하자", "저는 민수예요", "지영이랑 하늘, 서윤입니다").wait(6)
    )
    assert speaker.lines[-1] == "민수 님, 지영 님, 하늘 님, 서윤 님이 맞나요?"


def test_a_name_that_cannot_be_used_is_offered_a_nickname():
    speaker = Speaker().say(PLAY, "Ann", "Ann", "Wolfeschlegelsteinhausen", "Bo", "that's all", "Bo is wrong")
    assert speaker.lines[-1].endswith("start with Ann, Champion, Professor and Sunshine?")


def test_names_never_block():
    speaker = Speaker().say(PLAY).wait(52).say("just one", "yes")
    assert speaker.players == ("Champion", "bot", "bot2", "bot3")


def test_a_group_plays_from_a_sheet_and_is_remembered():
    speaker = Speaker().say(PLAY, "Ann, Bo and Cy", "that's all", "yes", "1 2 3 4")
    assert "not a sheet of my words" in speaker.wait(5).lines[-2]
    speaker.say(SHEET.code[:3], SHEET.code[3:], "yes", "ready")
    assert (speaker.players, speaker.view().game.word) == (
        ("Ann", "Bo", "Cy", "bot"),
        SHEET.pages[0].words[0],
    )
    again = Speaker().say(PLAY)
    assert again.lines[-1] == "Is it Ann, Bo and Cy again?"
    assert again.say("yes", "yes", "ready").view().game.word == SHEET.pages[1].words[0]


def test_with_neither_phones_nor_a_sheet_it_says_what_to_do():
    speaker = Speaker().say(PLAY, "Ann and Bo", "that's all", "yes", "we don't have one", "no")
    assert "You can print one" in speaker.lines[-2]
    assert not speaker.host.evening.lobby.awake


def test_with_phones_it_reads_the_address():
    listener = network.listen(0, this_machine_only=True)
    with closing(Pages(Settings(), listener, lambda: ["192.168.0.12"])) as pages:
        speaker = Speaker(phones=pages)
        speaker.say(PLAY, "Ann, Bo, Cy, Dee", "that's all", "yes", "on our phones, please")
    assert "one nine two, dot" in speaker.lines[speaker.lines.index("Get your phones out.") + 1]
    assert speaker.view("Bo").game.role


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "481029"),
        ("en", "4-8-1, 0-2-9."),
        ("en", "the code is four eight one oh two nine"),
        ("en", "forty-eight, ten, twenty-nine"),
        ("ko", "사팔일 공이구요"),
        ("ko", "4 8 1 0 2 9입니다"),
    ],
)
def test_ways_to_read_a_code(language, said):
    assert digits_in(Speaker(language).stage, said) == "481029"


def test_a_rematch_and_then_the_other_game():
    speaker = Speaker().say(PLAY, "Ann", "that's all", "yes").finish_night()
    assert speaker.lines[-1] == "A rematch, or the other game?"
    speaker.say("a rematch").finish_night().say("host, why did Ann get that")
    assert speaker.lines[-2].startswith("Ann dreamt")
    assert len(speaker.entries("result")) == 2
    assert speaker.say("the other game").host.conductor.game == "dicht"


def test_quitting_or_walking_away_leaves_it_waiting():
    for leave in (
        lambda speaker: speaker.say("host, quit"),
        lambda speaker: speaker.say("host, never mind"),
        lambda speaker: speaker.wait(1100),
    ):
        habits().update(people=("Ann",))
        speaker = leave(Speaker().say(PLAY, "yes"))
        assert (speaker.host.resting, speaker.host.evening.lobby.awake, speaker.host.finished) == (
            True,
            False,
            False,
        )


def test_an_unfinished_party_is_offered():
    Parlour(words=["cat", "sofa"], journal=Journal.create()).say("ready", "guess cat").host.close_party()
    speaker = Speaker(live=True).say(PLAY, "yes")
    assert (speaker.view().game.word, speaker.host.paused) == ("sofa", True)


@pytest.mark.parametrize(
    ("language", "wish", "seconds"),
    [
        ("en", "host, three minute nights", 180),
        ("en", "Host, make the night 90 seconds.", 90),
        ("en", "host set the night to one minute thirty seconds", 90),
        ("en", "host, forty five second nights", 45),
        ("en", "host, nights of 99 minutes", None),
        ("ko", "사회자, 밤을 3분으로", 180),
        ("ko", "사회자 밤은 삼십 초로 해 줘", 30),
    ],
)
def test_night_length_by_voice(language, wish, seconds):
    Speaker(language).say(wish)
    assert habits().read().model_extra.get("night_seconds") == seconds


def test_settings_by_voice_reach_the_game_and_the_next_start():
    speaker = Speaker().say(
        "host, use the children's deck", "host louder", "host, slower", "host softer chimes"
    )
    speaker.say(PLAY, "Ann", "host, one minute nights", "that's all", "yes", "ready")
    assert speaker.view().night_seconds == 60
    assert speaker.say("host, make the night two minutes").view().night_seconds == 120
    words = {speaker.say("next card").view().game.word for _ in range(15)}
    assert words <= {card.word for card in shipped_deck("en") if card.easy}
    narrator = Speaker().stage.narrator
    assert narrator.volume > 1 > max(narrator.rate, narrator.chime_volume)


def test_a_first_game_offers_a_lesson_with_a_practice_word():
    speaker = Speaker(live=True).say(PLAY, "Ann", "that's all", "yes", "yes please", "mayonnaise")
    assert speaker.lines[-1].startswith('Start with "my guess is"')
    assert "Mayonnaise it was!" in speaker.say("my guess is", "mayonnaise").lines
    assert speaker.host.conductor.game == "dream"
    assert Speaker(live=True).say(PLAY, "yes").host.conductor.game == "dream"


def test_a_lesson_asked_for_midway_loses_no_answer():
    speaker = Speaker().say(PLAY, "Ann and Bo", "that's all", "host, teach us", "guess cat")
    assert speaker.lines[-1] == "I have Ann and Bo. Is that right?"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may have no voice for the language")
@pytest.mark.parametrize("language", ["en", "ko"])
def test_lessons_are_under_ninety_seconds_and_spoil_no_card(language):
    stage, voice = Speaker(language).stage, Voice(language, engine="pyttsx3")
    try:
        for game in ("dream", "dicht"):
            lesson = [key for key in stage.language.lines.templates if key.startswith(f"lesson.{game}.")]
            keys = [*lesson, "kitchen.practice"]
            assert 20 < sum(voice.render(stage.wording(key)).result().seconds + 1.3 for key in keys) < 90
    finally:
        voice.close()
    phrases = stage.language.phrases.phrases
    cards = {card.word.casefold() for card in shipped_deck(language)}
    assert not cards & {word.casefold() for word in (*phrases["practice_word"], *phrases["nicknames"])}


SAYINGS = [
    PLAY,
    "host",
    "host let's play dicht dran",
    "yes",
    "no",
    "Ann",
    "Bo, Cy and Dee",
    "that's all",
    SHEET.code,
]
SAYINGS += [
    "host teach us",
    "host help",
    "host repeat",
    "host quit",
    "no sheet",
    "rematch",
    "ready",
    "3",
    "host undo",
]


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.sampled_from([1, 6, 30]), st.sampled_from(SAYINGS) | st.text(max_size=12)), max_size=25
    )
)
def test_whatever_is_said_it_ends_up_waiting_for_its_name(steps):
    speaker = Speaker(live=True)
    for pause, text in steps:
        speaker.say(text, every=pause)
    for _ in range(3):
        speaker.wait(1000)
    assert (speaker.host.resting, speaker.host.evening.lobby.awake) == (True, False)


def test_a_korean_table_is_refused_in_korean():
    speaker = Speaker("ko", wordlist=(Card("뽀글뽀"),))
    speaker.say("사회자, 꿈의 대화 하자", "민수", "이상입니다", "네")
    assert "힌트가 하나도 없어요" in speaker.lines[-2]
    assert not any(char.isascii() and char.isalpha() for line in speaker.lines for char in line)
