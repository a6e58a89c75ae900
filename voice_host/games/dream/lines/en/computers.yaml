# Computer players: what is asked of them, what they say, and the dreams that they tell.
phrases:
  # Anywhere in a request, after the host's name.
  hints_easy: [easy hints, easier hints, easy clues, easier clues, hints easier, clues easier, make it easier, too hard,
               too difficult, easy level, easy mode, level easy, difficulty easy, difficulty to easy, go easy, simpler hints]
  hints_medium: [medium hints, normal hints, medium clues, normal clues, medium level, level medium, medium difficulty,
                 normal difficulty, difficulty medium, difficulty to medium]
  hints_hard: [hard hints, harder hints, hard clues, harder clues, difficult hints, hints harder, clues harder,
               make it harder, too easy, hard level, hard mode, level hard, difficulty hard, difficulty to hard,
               trickier hints, more difficult]
  computers_dream_yes: [computers dream, computer dream, bots dream, bot dream, computer players dream, let them dream,
                        computers to dream, computer to dream, computers can dream, want to give hints, like to give hints,
                        can I give hints, let me give hints, can I give the hints, want to give the hints]
  computers_dream_no: ["don't let the computers dream", "don't let the computer dream", "don't let them dream",
                       "don't want the computers to dream", "don't want to give hints", no computers dream,
                       only people dream, only we dream, only I dream, stop the computers dreaming]
  # Someone who gives hints by ear asks for the word again with one of the first, and none of the second.
  the_word: [word, card]
  another_word: [new, next, another, different, change, skip, swap, many, "don't know"]

lines:
  dream.bot.hello.eager: ["I'm {name}. I guess first and think later!", "{name} here! Let's go, let's go!"]
  dream.bot.hello.careful: ["{name}. I never lie. Almost never.", "{name}, at your service. Probably."]
  dream.bot.hello.dozy: ["Mm? Oh. {name}. Is it night yet?", "I'm {name}. Wake me for my turn."]
  brief.dream.bot.hello.eager: ""
  brief.dream.bot.hello.careful: ""
  brief.dream.bot.hello.dozy: ""
  dream.offer: Shall the computer players dream too, so that you get to give hints?
  dream.computers_dream: Everyone dreams, then. That makes {count:night/nights}.
  dream.people_dream: The computers will stay awake. That makes {count:night/nights}.
  kitchen.computers_dream_yes: The computer players will dream too.
  kitchen.computers_dream_no: The computer players will only give hints.
  kitchen.hints_easy: The computer players will give easy hints.
  kitchen.hints_medium: The computer players will give middling hints.
  kitchen.hints_hard: The computer players will give hard hints.

  dream.bot.teach: "{name} hears your hints and nothing else. Give one word each, in turn."
  dream.bot.teach_alone: >-
    I'll tell you each word, and {name} won't hear me. At the ping, give a one-word hint, or say "pass".
    Never say the word itself, or one that means or sounds the same.
  brief.dream.bot.teach: ""
  brief.dream.bot.teach_alone: ""
  dream.bot.no_model: I could not fetch my word model, so the computers may guess less well.
  dream.you_are.fairy: You are a Fairy. Help {name} guess right.
  dream.you_are.boogeyman: You are a Boogeyman. Lead {name} to wrong guesses.
  dream.you_are.sandman: You are a Sandman. You want {name} right as often as wrong.
  dream.your_word: "Your word: {word}."
  dream.bot.look: Look at your roles, and say "ready".
  dream.bot.ready: Say "ready" to begin.
  dream.bot.help: Give a one-word hint, or say "pass". "Next card" makes the dreamer guess now.
  dream.bot.sure: ["My guess is {word}!", "I know: {word}!", "Easy: {word}!", "It must be {word}."]
  dream.bot.unsure: ["Hmm. My guess is {word}.", "I'll try {word}.", "Maybe {word}?", "Is it {word}?"]
  dream.bot.not_yet: "{name} will guess after a round of hints."
  dream.bot.pardon: I missed that one.
  dream.bot.no_idea: [I have no idea., I give up on this one.]
  dream.bot.story: ["Morning comes. {name}, what did you dream?", "Good morning, {name}. Tell us your dream."]
  dream.no_hints_for_it: Nobody has a hint for this word. Say "next card".

  # {a}, {b} and {c} are guesses.
  dream.tale.thing: the {word}
  dream.tale.nothing: [I dreamt of nothing at all. It was lovely., I slept like a switched-off toaster.]
  dream.tale.opening: ["I dreamt that I married {a}.", "I dreamt that {a} was my new boss.",
                       "In my dream, {a} owed me money.", "I dreamt that I was {a}, and I was late.",
                       "So there I was, teaching {a} to swim.", "I dreamt that {a} followed me home."]
  dream.tale.1: ["Everyone blamed {a}.", "Then {a} asked for a pay rise.", "And {a} just stood there, judging me.",
                 "We were saved by {a}."]
  dream.tale.2: ["Then {a} proposed to {b}.", "{a} and {b} started a band. They were awful.",
                 "{a} turned out to be {b} in disguise.", "I had to swap {a} for {b}."]
  dream.tale.3: ["{a} chased {b} right over {c}.", "{a} sold {b} to {c}, at half price.",
                 "We hid {a} inside {b}, so that {c} wouldn't notice.", "{a} and {b} were gossiping about {c}.",
                 "{a} arrested {b} for tickling {c}.", "For lunch, {a} served {b} with a side of {c}."]
  dream.tale.forgot: ["There was something else. No, it's gone.", "And then came the best bit, which I forget."]
  dream.tale.ending.eager: [Best dream ever!, "Again, again!"]
  dream.tale.ending.careful: [It all seemed quite logical., I shall be writing a complaint.]
  dream.tale.ending.dozy: ["Can I go back to sleep now?", "Five more minutes, please."]

labels:
  cli.help.computers_dream: computer players take their turn as the dreamer too
  cli.help.difficulty: of the computer players' hints in When I Dream
  web.dream.difficulty: Computers' hints
  web.dream.difficulty.easy: Easy
  web.dream.difficulty.medium: Medium
  web.dream.difficulty.hard: Hard
  web.dream.bot.look: Look at your roles. The dreamer needs no blindfold.
  web.dream.bot.hurry: Make it guess
