# The table screen and the phones.
labels:
  web.dream.deck: Words
  web.dream.deck.full: The whole deck
  web.dream.deck.children: For children
  web.dream.deck.own: Our own list
  web.dream.list_typed: Type a word on each line, or put commas between them
  web.dream.list_file: "Or choose a file: text, CSV or xlsx"
  web.dream.list_read: The list has {count:word/words}.
  web.dream.list_too_large: That file is over 4 MB. Choose a shorter list.
  web.dream.night_seconds: A night lasts
  web.dream.turn_seconds: A turn lasts
  web.dream.own_turn: My own turn lasts
  web.dream.turn_of: "{name}'s turn lasts"
  web.dream.as_the_table: As long as everyone's
  web.dream.nights: Nights
  web.dream.everyone: One each
  web.dream.night: Night {night}
  web.dream.night_of: Night {night} of {nights}
  web.dream.dreams: "{name} dreams tonight"
  web.dream.you_dream: You dream tonight.
  web.dream.gestures: At night this screen is one big button. Tap it and say your guess. Swipe to give a word up.
  web.dream.how_to_guess: At night, press “{guess}” and say your word, or “{next}” to give it up.
  web.dream.look_here: No phone? Tap your name while the others look away.
  web.dream.look_at_phones: Look at your roles, then put the blindfold on.
  web.dream.hold_yours: Hold to see your role
  web.dream.your_role: "Your role: {role}."
  web.dream.ready: Ready
  web.dream.wait: Wait
  web.dream.blindfold: Blindfold on! {seconds}
  web.dream.new_word: The word is {word}.
  web.dream.tally: "{yellow} right, {blue} missed."
  web.dream.doubted: The hint {hint} is doubtful.
  web.dream.your_turn: Your turn!
  web.dream.turn: "{name}'s turn"
  web.dream.listening: The dreamer is guessing…
  web.dream.last_guess: Time is up. One last guess?
  web.dream.guess: The dreamer guesses
  web.dream.my_guess: This is my guess
  web.dream.say_it: Say it now
  web.dream.swipe: Tap, then say it. Swipe to give the word up.
  web.dream.next_card: Next card
  web.dream.pass: Pass
  web.dream.bell: End the night
  web.dream.rule_broken: Rule broken
  web.dream.was_fine: That was fine
  web.dream.was_hint: That was a hint
  web.dream.was_guess: That was a guess
  web.dream.was_player: It was {name}
  web.dream.foul_by: A foul by {name}
  web.dream.about_foul: Foul by {name}
  web.dream.about_doubtful: Doubtful hint by {name}
  web.dream.type_hint: Type a hint for the host to say
  web.dream.held: Your hint will be said on your turn.
  web.dream.one_word: A hint is one word.
  web.dream.place.yellow: Right
  web.dream.place.blue: Missed
  web.dream.place.penalty: Penalty
  web.dream.place.aside: Set aside
  web.dream.place.unjudged: Being judged
  web.dream.place.showing: In play
  web.dream.tells: "{name} tells the dream"
  web.dream.tell_yours: Tell your dream
  web.dream.once_upon: Last night I dreamt…
  web.dream.the_end: The end
  web.dream.type_story: Or type the story
  web.dream.declare: Which role did you have?
  web.dream.dawn: Blindfold off
  web.dream.thinking: Thinking the night over…
  web.dream.right: It was right
  web.dream.wrong: It was wrong
  web.dream.story_whole: The story had every word
  web.dream.story_short: The story missed one
  web.dream.accept: Accept all the host's calls
  web.dream.go_on: On to the scores
  web.dream.guessed: Guessed “{guess}”
  web.dream.change_hint: Change a call on a hint
  web.dream.whose: Whose foul
  web.dream.diary: Dream diary
  web.dream.dream_of: "{name}'s dream"
  web.dream.recalled: The story held every right guess.
  web.dream.save: Save the diary
  web.dream.no_words: Your list has no words yet. Type some, or choose a file.
  web.dream.deal_cards: Deal the role cards, then put the blindfold on.
  web.dream.whose_role: Look at a role
  web.dream.hold_as: "I am {name}: hold to see"
  web.dream.lapsed: Your hint was not said in time. It is back in the box.
  web.dream.bell_rang: The bell has rung.
  web.dream.add_to_story: Add to the story
  # Said to the dreamer, perhaps aloud. The host must take the first for the cue, and the second for nothing.
  web.dream.pressed.guess: My guess is
  web.dream.pressed.next_card: You gave that one up, and the table knows.
