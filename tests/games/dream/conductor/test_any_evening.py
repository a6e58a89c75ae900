"""Whatever is said, tapped or judged late, the game goes on and the journal holds all of it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parlour import Parlour
from voice_host.hearing.ear import Clip, Heard, WordsFound
from voice_host.hearing.hearing import Hearing
from voice_host.journal.journal import Journal
from voice_host.rules import Crowd

WORDS = ("cat", "sofa", "egg")
SAID = [
    *(
        "ready",
        "wait",
        "cat",
        "hat",
        "couch",
        "purple",
        "?",
        "pass",
        "guess cat",
        "guess hat",
        "guess",
        "next card",
    ),
    *(
        "rule broken",
        "that was fine",
        "that was a guess",
        "end the night",
        "a cat on a sofa",
        "the end",
        "go on",
    ),
    *("yes", "no", "that was Cy", "that was right", "that was wrong", "egg was right", "the story was right"),
    *("fairy", "sandman", "host undo", "host undo", "host pause", "host resume", "host why did Bo get that"),
]
TAPS = [
    "rule_broken",
    "was_fine",
    "was_guess",
    "was_player",
    "card_right",
    "guess",
    "hint",
    "pass",
    "sandman",
    *("leave", "rejoin", "new_deal", "tell", "reading"),
]


class LateEar(Hearing):
    """A clip's samples are its text here. Slow work is done only when the test says so."""

    def __init__(self):
        super().__init__(self)
        self.late = []

    def hear(self, clip, expect):
        return Heard(clip.samples, sure=clip.snr_db > 0)

    hear_carefully = hear

    def find_words(self, clips, words):
        return WordsFound("a story", frozenset(words[:1]), frozenset(words[1:]))

    def slowly(self, work, then):
        self.late.append(lambda: then(work(self)))

    def catch_up(self):
        while self.late:
            self.inbox.post(self.late.pop(0))


@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.sampled_from(["dealt", "real"]), st.sampled_from(["Dee", "bot"]))
def test_any_evening_can_be_resumed_and_finished(rng, cards, fourth):
    ear = LateEar()
    options = {"players": ("Ann", "Bo", "Cy", fourth), "words": WORDS, "cards": cards}
    party = Parlour(hearing=ear, **options)
    for _ in range(150):
        now = party.wait(rng.choice([0.2, 2, 2, 9])).stage.real
        if rng.random() < 0.15:
            about = (rng.choice([-1, 0, 1, 9]), rng.choice([-1, 0, 1]))[: rng.randrange(3)]
            by = rng.choice([None, None, "Ann", "Bo"])
            party.act(rng.choice(TAPS), by=by, text=rng.choice(["", "Cy", "cat"]), about=about)
        else:
            party.host.listen(Clip(now, now, rng.choice(SAID), rng.choice([0, 30, 30, 30])))
        if rng.random() < 0.4:
            ear.catch_up()
    saved = Journal(None, party.wait(0).journal.entries, party.journal.notes)
    resumed = Parlour(journal=saved, **options)
    assert resumed.view(Crowd.ROOM).game.diary == party.view(Crowd.ROOM).game.diary
    for _ in range(8):
        resumed.say("ready", "end the night", "next card", "the end")
        if cards == "real":
            resumed.say("fairy", "boogeyman", "sandman", "sandman")
        resumed.say("go on")
    assert resumed.host.finished
