"""What the pages send, as the conductor takes it."""

import pytest

from tests.parlour import Parlour
from voice_host import languages

WORDS = ("tiger", "castle", "violin", "bread")


def at_dawn(*night, **choices):
    parlour = Parlour(words=WORDS, live=True, **choices).act("ready").wait(4).say(*night)
    return parlour.act("bell").act("next_card").act("the_end")


@pytest.mark.parametrize("night", [["stripes", "tiger"], ["I think a tiger is so very fierce"]])
def test_a_foul_by_the_named_player_settles_it_in_one_tap(night):
    parlour = at_dawn(*night)
    asked = parlour.view().asked
    name = parlour.view().game.cards[0].hints[asked.hint].player
    assert parlour.act("rule_broken", about=(asked.card, asked.hint), players=(name,)).view().asked is None
    assert parlour.act("go_on").view().game.diary[0].penalties == {name: 1}


@pytest.mark.parametrize(
    "hold",
    [
        lambda parlour: parlour.act("wait").act("card_wrong", about=(0,)),
        lambda parlour: parlour.act("reading", by="Bo"),
        lambda parlour: parlour.act("turn_seconds", by="Cy", text="0"),
        lambda parlour: parlour.act("turn_seconds", text="0"),
    ],
)
def test_the_review_waits_for_as_long_as_it_is_asked_to(hold):
    def review():
        return at_dawn("my guess is lion").act("card_wrong", about=(0,))

    assert review().wait(9).entries("round")
    parlour = hold(review()).wait(600)
    assert not parlour.entries("round") and parlour.say("go on").entries("round")


@pytest.mark.parametrize("hint", ["guess work", "new card", "ready", "the end"])
def test_a_typed_hint_is_said_though_it_is_also_a_phrase(hint):
    parlour = Parlour(words=WORDS).act("ready").act("hint", by="Bo", text=hint)
    assert (parlour.lines[-1], parlour.view().game.word) == (f"Bo says: {hint}.", "tiger")


def test_a_typed_hint_cannot_smuggle_the_word_in_behind_a_cue():
    parlour = Parlour(words=WORDS).act("ready").act("hint", by="Bo", text="guess tiger")
    assert parlour.view().game.cards[0].place == "penalty" and "tiger" not in " ".join(parlour.lines)


def test_a_story_that_arrives_after_the_end_still_counts():
    parlour = at_dawn("my guess is tiger")
    assert not parlour.view().game.recalled
    assert parlour.act("tell", text="A tiger came to tea").view().game.recalled


@pytest.mark.parametrize(("language", "words"), [("en", WORDS), ("ko", ("호랑이", "달걀", "우산"))])
def test_what_the_dreamers_phone_says_of_a_press_makes_no_move_if_the_host_hears_it(language, words):
    labels = languages.load(language).labels
    parlour = Parlour(language=language, words=words, live=True).act("ready").wait(4)
    parlour.act("guess").say(labels("web.dream.pressed.guess"), words[0], every=1)
    parlour.act("next_card").say(labels("web.dream.pressed.next_card"), every=0.5)
    assert [(card.place, card.hints) for card in parlour.view().game.cards] == [
        ("yellow", ()),
        ("blue", ()),
        ("showing", ()),
    ]
