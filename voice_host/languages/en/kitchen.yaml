# The kitchen speaker: setting up by voice, and the lessons.
phrases:
  play: ["let's play", "let's play a game"]
  play_dream: ["let's play When I Dream"]
  play_dicht: ["let's play Dicht dran", "let's play the chilli game"]
  # Any of these, after the host's name, asks for a game.
  play_words: ["let's play", let us play, want to play, can we play, shall we play, start a game, new game, wake up,
               play a game]
  game_dream: [When I Dream, the dream game, dream]
  game_dicht: [Dicht dran, the chilli game, the chili game, the number game, dicht, dict dran, dick dran, dish dran,
               ditched ran, dicked ran, dich dran]
  rematch: [rematch, play again, again, same again, same game, once more, one more]
  other_game: [the other game, other game, the other one, something else]
  sleep: [go to sleep, never mind, good night, cancel, "that's enough"]
  teach: [teach us, teach me, lesson, how do you play]
  everyone: ["that's everyone", "that's all", "that's it", that is everyone, that is all, "that's everybody", done]
  # Edits to the list of names.
  add: [add, also, plus, forgot]
  remove: [remove, without, "isn't playing", not playing, take out]
  rename: [wrong, change, not right, rename]
  # Said around a name, and no part of it.
  around_names: [and, then, "I'm", I, am, my, name, is, "it's", this, we, are, "we're", have, me, hi, hello, next,
                 players, playing, the, just, only, called, also, with, here, "name's"]
  name_endings: []
  counting_words: [we, are, "we're", there, of, us, people, players, just, only]
  # Long, common and unlike each other or any phrase. They are on no card.
  nicknames: [Champion, Professor, Sunshine, Maverick, Rookie, Genius, Lucky, Cosmo, Jazzy, Bingo, Echo, Tango]
  use_phones: [phones, phone, our phones]
  no_phones: [no phones, no phone, without phones]
  use_sheet: [sheet, printed sheet, paper, printed, printout]
  use_cards: [real cards, cards, real]
  no_sheet: [no sheet, "we don't have one", we have no sheet, "I don't have one", "we don't have a sheet", we have none]
  # From 0 to 9, each with the ways a recogniser writes it.
  digits: [0 zero oh o nought, 1 one won, 2 two to too, 3 three, 4 four for, 5 five, 6 six, 7 seven, 8 eight ate, 9 nine]
  children_deck: ["children's deck", easy words, "kids' deck", "children's words", kids words, easy deck]
  full_deck: [full deck, all the words, normal deck, whole deck, adult deck, normal words]
  night_length: [night, nights]
  minutes: [minute]
  seconds: [second]
  and_a_half: [and a half]
  practice_word: [mayonnaise]

lines:
  kitchen.hello: Hello! When you want a game, say "{host}, let's play".
  kitchen.sleep: I'll rest now. Say "{host}" when you want me.
  kitchen.help_asleep: >-
    Say "{host}, let's play When I Dream", or "let's play Dicht dran". After my name you can also say "teach us",
    "three minute nights", "children's deck", "louder" or "slower".
  kitchen.help: After my name you can say "repeat", "teach us", "three minute nights", "children's deck" or "never mind".
  kitchen.which_game: Shall we play When I Dream, or Dicht dran, the chilli game?
  kitchen.which_lesson: Shall I teach When I Dream, or Dicht dran, the chilli game?
  kitchen.again: A rematch, or the other game?
  kitchen.unfinished: There is an unfinished game of {game}, with {names}. Shall we take it up?
  kitchen.game: "{game}. Good choice!"
  kitchen.same_people: Is it {names} again?
  kitchen.who: Who is playing? Say your first names, clockwise from the oldest.
  kitchen.who_again: Once more, then. Say your first names one at a time, clockwise from the oldest.
  kitchen.read_back: I have {names}. Is that right?
  kitchen.nickname: I didn't catch that name, so may I call you {nickname}?
  kitchen.renamed: I'll call {name} {nickname}, which I hear well.
  kitchen.how_many: Let's use nicknames. How many of you are there?
  kitchen.nicknames: Clockwise from the oldest, you are {names}.
  kitchen.full: This game seats only {count}.
  kitchen.computers: "{count:computer player/computer players} will join you."
  kitchen.phones_or_sheet: Will you read the words on phones, or on a printed sheet?
  kitchen.phones_or_cards: Will you play on phones, or with real cards?
  kitchen.phones: Get your phones out.
  kitchen.real_cards: You will need a deck of cards numbered 1 to 100.
  kitchen.too_few_for_cards: Real cards need three people, and phones cannot reach me here. One of you could play alone.
  kitchen.code: Read me the six-digit code on your word sheet.
  kitchen.code_again: Read the code again, digit by digit, or say "no sheet".
  kitchen.confirm_code: "{code}. Is that right?"
  kitchen.bad_code: I heard {code}, which is not a sheet of my words.
  kitchen.same_sheet: Are you still using sheet {code}?
  kitchen.sheet_used_up: That sheet has {count:unseen page/unseen pages} left, and each dreamer needs one. Please use a new sheet.
  kitchen.print_a_sheet: You can print one on any computer, with the command voice host, words, sheet.
  kitchen.night_minutes: Nights will last {count:minute/minutes}.
  kitchen.night_seconds: Nights will last {count:second/seconds}.
  kitchen.night_limits: A night can last from {shortest} seconds to {longest} minutes.
  kitchen.children_deck: I'll use the children's words.
  kitchen.full_deck: I'll use all the words.
  kitchen.from_next_game: That starts with the next game.
  kitchen.offer_lesson: Would you like a one-minute lesson first?
  kitchen.practice: >-
    Let's practise. You are the dreamer, and the hints are: white. Creamy. Sauce. Sandwich. Say "my guess is", and a word.
  kitchen.practice_cue: Start with "my guess is", so that I know it is not a hint. Try it now.
  kitchen.practice_right: Mayonnaise it was!
  kitchen.practice_wrong: The word was mayonnaise.
  kitchen.practice_done: In the game you will hear only that chime, right or wrong.
  lesson.dream.1: One of you is the dreamer, and wears a blindfold. The others can see a secret word.
  lesson.dream.2: Going clockwise, each gives a one-word hint, or says "pass". The dreamer gets one guess, and then a new word comes.
  lesson.dream.3: The hint-givers have secret roles. Fairies want right guesses. Boogeymen want wrong ones. Sandmen want as many of each.
  lesson.dream.4: Never say the word, a part of it, its translation, or anything that means or sounds the same. That costs a point.
  lesson.dream.5: After two minutes, the dreamer tells a story. If every right guess is in it, that is two more points.
  lesson.dream.6: Everyone dreams once, and the most points wins.
  lesson.dicht.1: You each hold eight cards, numbered from 1 to 100. Six more lie in a ring, and one of those is the target.
  lesson.dicht.2: Everyone picks a card in secret. The closest to the target wins it, and the chillies on it are points.
  lesson.dicht.3: The numbers between the target's two neighbours are the free space. A losing card in there is simply gone.
  lesson.dicht.4: Any other losing card makes you draw one card for each of its chillies.
  lesson.dicht.5: When a hand or the deck is empty, the chillies still in your hand count against you. The best total after two cycles wins.
