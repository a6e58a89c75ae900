"""Learning voices with the real encoder. The speech is synthetic, and its words are told."""

from dataclasses import replace

import pytest

from testbed.voiced_table import VoicedTable
from tests.parlour import PLAYERS
from tests.speakers.voices import INTRODUCTION, clip, introduction, needs_encoder
from voice_host.cards import Card
from voice_host.games.dream.rules.state import Place
from voice_host.hearing.known_voices import KnownVoices
from voice_host.hearing.voiceprints import open_encoder
from voice_host.host.draft import Draft
from voice_host.host.intents import Action, Reply
from voice_host.journal import shelf
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd
from voice_host.settings import Settings

pytestmark = needs_encoder

CARDS = tuple(map(Card, ("tiger", "sofa", "snowman", "horse", "pirate", "violin")))
HINTS = ("purple", "jungle", "winter", "kitchen", "river", "honey", "metal", "yellow", "morning")


def seated(introduced=(), **choices):
    given = {name: [introduction(name)] for name in introduced}
    choices = {"wordlist": CARDS, "in_order": True, **choices}
    return VoicedTable(open_encoder(), PLAYERS, given, **choices)


def says(table, name, words, **timing):
    lines = table.say(clip(name, words), words, **timing)
    return next(((line["as"], line["by"]) for line in lines if line["kind"] == "heard"), None)


def lines(table):
    return [line["text"] for line in table.transcript if line["kind"] == "say"]


def introduce(table, *names, like=None):
    for name in names:
        assert lines(table)[-1].startswith(f"{name}, say your name")
        table.say(introduction(name, like), INTRODUCTION.format(name))
        table.wait(1.5)


def test_introductions_a_good_night_and_a_night_with_no_cue():
    table = seated(live=True)
    introduce(table, *PLAYERS)
    assert "just say your guess" in lines(table)[-2]
    says(table, "Cy", "ready")
    assert "Ann" in lines(table)[-1]
    says(table, "Ann", "good night everyone and see you in the morning")
    table.wait(2)
    heard = [says(table, name, word) for name, word in zip(("Bo", "Dee", "Cy"), HINTS, strict=False)]
    assert heard == [("hint", "Bo"), ("hint", "Dee"), ("hint", "Cy")]
    assert says(table, "Ann", "tiger") == ("guess", "Ann")


@pytest.mark.parametrize("words", ["skip", "can we just get on with it", "no thanks"])
def test_a_table_may_skip_them_and_is_not_asked_again(words):
    table = seated(live=True)
    says(table, "Bo", words)
    assert 'say "my guess is"' in lines(table)[-2]
    table.type("host, add Eve")
    assert sum("say your name" in line for line in lines(table)) == 1
    table.type("host, learn our voices")
    assert lines(table)[-1].startswith("Ann, say your name")


def test_ready_skips_them_and_so_does_the_screens_button():
    table = seated(live=True)
    says(table, "Bo", "ready")
    assert lines(table)[-1] == "Blindfold on!"
    table = seated(live=True)
    assert table.host.board(Crowd.TABLE).introducing.startswith("Ann")
    table.host.act(Action(Reply.NO))
    assert not table.host.board(Crowd.TABLE).introducing


def test_a_short_answer_is_asked_to_go_on_and_silence_is_passed_over():
    table = seated(live=True)
    says(table, "Ann", "I am Ann")
    table.wait(2)
    assert lines(table)[-1] == "Go on, Ann. Tell me a little more."
    table.say(introduction("Ann"), "and so on")
    table.wait(14)
    assert lines(table)[-2] == "I'll pick up the voice of Bo as we go."
    assert table.stage.speakers.known.introduced == {"Ann"}


def test_a_latecomer_is_introduced_and_a_new_name_keeps_its_voice():
    table = seated(PLAYERS, live=True)
    table.type("host, call Bo Robert")
    assert table.stage.speakers.known.introduced == {"Ann", "Robert", "Cy", "Dee"}
    table.type("host, add Eve")
    assert lines(table)[-1].startswith("Eve, say your name")


def test_a_file_or_a_pipe_never_waits_for_them():
    assert not any("say your name" in line for line in lines(seated()))


def test_dicht_dran_has_them_only_with_real_cards_and_a_ring_ends_them():
    assert not any("say your name" in line for line in lines(seated(live=True, game="dicht", cards="dealt")))
    table = seated(live=True, game="dicht", cards="real")
    introduce(table, "Ann")
    says(table, "Bo", "1, 20, 30, 100, 50, 60")
    assert table.host.board(Crowd.TABLE).view.game.table.ring == (1, 20, 30, 100, 50, 60)


def test_in_the_kitchen_giving_ones_name_is_the_introduction():
    table = seated(live=True)
    table.host.close_party()
    table.host.open_kitchen(Draft(Settings()))
    table.type("host, let's play when I dream")
    for name, called in zip(PLAYERS[:3], ("Hannah", "Marcus", "Lily"), strict=True):
        table.say(introduction(name), f"I'm {called}, and this morning I walked my dog along the river")
    says(table, "Dee", "I'm Oliver")
    table.wait(6)
    assert lines(table)[-1] == "I have Hannah, Marcus, Lily and Oliver. Is that right?"
    table.type("yes")
    assert table.stage.speakers.known.introduced == {"Hannah", "Marcus", "Lily"}


def test_two_voices_that_are_too_alike_are_named_once():
    table = seated(("Bo", "Dee"), live=True)
    introduce(table, "Ann", "Cy", like="Ann")
    table.type("host, call Bo Robert")
    assert sum(line.startswith("Ann, you and Cy sound alike") for line in lines(table)) == 1


def test_a_loud_room_is_named():
    given = {name: [replace(introduction(name), snr_db=12)] for name in PLAYERS}
    assert any("too loud" in line for line in lines(VoicedTable(open_encoder(), PLAYERS, given)))


def cued_cards(table, hinters):
    table.type("ready")
    hints = iter(HINTS)
    for card in CARDS[:2]:
        for name in hinters:
            says(table, name, next(hints))
        says(table, "Ann", f"my guess is {card.word}")


def test_with_no_introductions_the_first_cued_guesses_teach_it_the_dreamer():
    table = seated()
    cued_cards(table, PLAYERS[1:])
    says(table, "Bo", "metal"), says(table, "Cy", "yellow")
    assert ("guess", "Ann") in [says(table, "Ann", "snowman") for _ in range(2)]
    assert [card.place for card in table.view.cards[:-1]] == [Place.YELLOW] * 3


def test_one_voice_that_plays_every_part_is_refereed_by_turns():
    table = seated()
    cued_cards(table, ["Ann"] * 3)
    assert says(table, "Ann", "snowman") == ("hint", None)
    assert table.view.cards[2].place is Place.PENALTY


def test_wrong_labels_do_not_take_a_voice_over():
    encoder, known, even = open_encoder(), KnownVoices(), dict.fromkeys(PLAYERS, 1.0)
    for name in PLAYERS:
        known.introduce(name, encoder.pieces([introduction(name)], 48))
    known.learn("Ann", [replace(encoder.voiceprint(clip("Bo", HINTS[0])), spoken_at=-1)])
    for word in HINTS[1:4]:
        known.suppose("Ann", encoder.voiceprint(clip("Bo", word)), 0.9)
    for word in (*HINTS[4:], *(card.word for card in CARDS)):
        voiceprint = encoder.voiceprint(clip("Bo", word))
        name, chance = max(known.chances(voiceprint, even).items(), key=lambda each: each[1])
        known.suppose(name, voiceprint, chance)
        assert name == "Bo"


def test_a_correction_moves_what_was_learnt():
    table = seated(PLAYERS)
    table.type("ready")

    def examples():
        return [len(table.stage.speakers.known.as_note()[name]["examples"]) for name in ("Ann", "Bo", "Cy")]

    ann, bo, cy = examples()
    says(table, "Bo", "purple")
    assert examples() == [ann, bo + 1, cy]
    table.type("that was Cy")
    assert examples() == [ann, bo, cy + 1]
    says(table, "Ann", "my guess is horse")
    assert examples()[0] > ann
    table.type("that was a hint")
    assert examples() == [ann, bo, cy + 1]


def saved_party():
    table = seated(PLAYERS, journal=Journal.create())
    table.type("ready")
    says(table, "Bo", "purple")
    numbers = table.stage.speakers.known.as_note()["Bo"]["examples"][0][0]
    table.host.close_party()
    return numbers.encode()


def on_disk(home, numbers):
    return [path for path in home.rglob("*") if path.is_file() and numbers[:40] in path.read_bytes()]


def test_voices_stay_with_the_party_and_go_with_it(home):
    numbers = saved_party()
    assert on_disk(home, numbers) == shelf.files()
    table = seated(journal=shelf.take_up(None)[1])
    says(table, "Cy", "host resume")
    assert says(table, "Dee", "jungle") == ("hint", "Dee")
    assert numbers[:40].decode() not in repr([table.host.board(each) for each in (*Crowd, *PLAYERS)])
    table.host.close_party()
    shelf.delete(shelf.files()[0])
    assert on_disk(home, numbers) == []


@pytest.mark.parametrize(("answer", "known"), [("yes please", set(PLAYERS)), ("no", set()), ("ready", set())])
def test_they_carry_over_only_if_the_table_says_yes(answer, known):
    saved_party()
    table = seated(live=True, journal=Journal.create())
    assert "May I use them again?" in lines(table)[-1]
    assert table.stage.speakers.known.introduced == set()
    says(table, "Bo", answer)
    assert table.stage.speakers.known.introduced == known


def test_forgetting_wipes_them_from_every_party_and_stops_the_learning(home):
    numbers = saved_party()
    table = seated(PLAYERS, journal=Journal.create())
    table.host.checkpoint()
    order = shelf.files()
    assert len(on_disk(home, numbers)) == 2
    table.type("host, forget our voices")
    assert on_disk(home, numbers) == []
    cued_cards(table, PLAYERS[1:])
    assert table.stage.speakers.known.as_note() == {}
    assert shelf.files() == order and not shelf.look_at(order[1]).damaged
