"""Every control on the pages, by its English label: what it may do, and the way to it."""

NEW_SEATS = "Reseat Deal Pick"
A_TURN = "Pick Reveal Score Deal Reseat"
AFTER_A_NIGHT = "Score Reseat Deal"
GUESSED = "MakeGuess JudgeGuess Restock"
ON_THE_PAGE = (
    *("Repeat", "Menu", "Settings", "Players", "Earphone", "Close", "Cancel", "Done", "Hide", "a summary"),
    *("I am wearing an earphone", "NAME wears the earphone", "Nobody wears one", "Hold to see your role"),
    *("I am NAME: hold to see", "Change players", "Change the set-up", "Add", "Add a computer player"),
    *("Move NAME up", "Move NAME down", "Remove NAME", "Leave the game", "Pick: NAME", "Change: NAME"),
    *("Save the diary", "Save the scores"),
)
ONLY_ASKS = {
    **{"Read the scores": "scores", "Time left": "time", "Whose turn?": "whose_turn", "Rules": "rules"},
    **{
        "What can we say?": "help",
        "Say that again": "repeat",
        "Speak slower": "slower",
        "Speak faster": "faster",
    },
    **{"Pause": "pause", "Resume": "resume", "Carry on": "resume", "Read the address aloud": "phones"},
    **{"Stop the game": "quit", "End the evening": "quit", "No, play on": "no", "No": "no", "Wait": "wait"},
    **{"Stop, and choose another": "other_game", "Keep this deal": "keep_deal", "Rematch": "rematch"},
    **{"Play Dicht dran": "other_game", "Play When I Dream": "other_game", "Start this game": "start"},
    **{"NAME": "sit", "Yes, I am NAME": "sit", "Join": "sit", "Free NAME's seat": "free", "Ready": "ready"},
    **{"I am not NAME": "leave seen", "Let them in": "consent", "Refuse": "consent", "Finish": "go_on"},
    **{"The dreamer guesses": "guess", "This is my guess": "guess", "Correct the scores": "correct_scores"},
}
# What each label may send, and the moves that may follow.
MEANINGS = {
    **dict.fromkeys(ON_THE_PAGE, ("", "")),
    **{label: (name, "") for label, name in ONLY_ASKS.items()},
    "NAME (taken: ask the table)": ("sit", ""),
    "Undo": ("undo", "Undo RingBell JudgeGuess JudgeStory Leave Deal Pick Reseat AnotherCycle"),
    "Send": ("say hint tell", "GiveHint Tell JudgeStory"),
    "Use these seats": ("reseat", NEW_SEATS),
    "Deal again": ("new_deal", NEW_SEATS),
    "Yes, leave": ("leave", f"Leave RingBell GiveUp EndStory JudgeStory {NEW_SEATS} {A_TURN}"),
    "NAME leaves": ("leave", f"Leave RingBell GiveUp EndStory JudgeStory {A_TURN}"),
    **dict.fromkeys(("NAME is back", "I am back"), ("rejoin", "Leave")),
    "Next card": ("next_card", "GiveUp Restock"),
    "Pass": ("pass", "Pass"),
    "End the night": ("bell", "RingBell"),
    "The end": ("the_end", "EndStory JudgeStory"),
    **dict.fromkeys(("Rule broken", "A foul by NAME"), ("rule_broken", "RuleOnHint GiveHint Restock")),
    "That was fine": ("was_fine", "RuleOnHint"),
    "That was a guess": ("was_guess", f"TakeAsGuess {GUESSED}"),
    "That was a hint": ("was_hint", "TakeAsHint"),
    "It was NAME": ("was_player", "RuleOnHint"),
    "It was right": ("card_right", "RuleOnGuess"),
    "It was wrong": ("card_wrong", "RuleOnGuess"),
    "The story had every word": ("story_whole", "RuleOnStory"),
    "The story missed one": ("story_short", "RuleOnStory"),
    **dict.fromkeys(("On to the scores", "Accept all the host's calls"), ("go_on", AFTER_A_NIGHT)),
    **{role.title(): (role, "Declare JudgeStory") for role in ("fairy", "boogeyman", "sandman")},
    "a card": ("pick", A_TURN),
    "Another cycle": ("another_cycle", "AnotherCycle Deal Pick Reseat"),
    "That's all": ("that_is_all", "Declare"),
}
ENDS_A_SCENE = (
    *("Ready", "Next card", "End the night", "The end", "On to the scores", "Accept all the host's calls"),
    *("Another cycle", "Finish", "Rematch", "Play Dicht dran", "Play When I Dream", "Start this game"),
    *("Correct the scores", "Stop, and choose another", "Undo", "Fairy", "Boogeyman", "Sandman"),
)
# These end the evening or take a phone out of it. Other tests press them.
NEVER = ("Yes, stop", "Yes", "Use this device as a table screen")
_NOT_ME = ("Menu", "I am not NAME")
_BORROWED = ("Pick: NAME", "Yes, I am NAME")
_BEHIND = {
    ("Menu",): (
        *(
            "Read the scores",
            "Time left",
            "Whose turn?",
            "Rules",
            "What can we say?",
            "Say that again",
            "Undo",
        ),
        *("Speak slower", "Speak faster", "Stop the game", "End the evening", "Leave the game", "Deal again"),
        *("I am not NAME", "Close"),
    ),
    ("Pause",): ("Resume", "Carry on"),
    ("Players",): (
        *("Add", "Add a computer player", "Move NAME up", "Move NAME down", "Remove NAME", "Use these seats"),
        *("Read the address aloud", "Free NAME's seat", "NAME leaves"),
    ),
    ("Players", "Free NAME's seat"): ("Keep this deal",),
    ("Earphone",): ("NAME wears the earphone",),
    ("Earphone", "NAME wears the earphone"): ("Nobody wears one",),
    ("Change the set-up",): ("Start this game",),
    ("NAME",): ("I am NAME: hold to see", "Done"),
    _BORROWED[:1]: ("Yes, I am NAME", "Cancel"),
    _BORROWED: ("Hide",),
    (*_BORROWED, "a card"): ("Change: NAME",),
    ("Ready",): ("Wait",),
    ("Menu", "Stop the game"): ("No, play on", "Stop, and choose another"),
    ("Menu", "End the evening"): ("No",),
    ("Menu", "Leave the game"): ("Yes, leave",),
    ("Menu", "Leave the game", "Yes, leave"): ("I am back",),
    ("Players", "NAME leaves", "NAME leaves", "Players"): ("NAME is back",),
    _NOT_ME: ("NAME (taken: ask the table)", "Join"),
    (*_NOT_ME, "NAME (taken: ask the table)", "Yes, I am NAME"): ("Let them in", "Refuse"),
}
WAYS = {label: way for way, labels in _BEHIND.items() for label in labels}
