# Setting up by voice, and the lesson.
phrases:
  play_dream: ["let's play When I Dream"]
  game_dream: [When I Dream, the dream game, dream]
  use_sheet: [sheet, printed sheet, paper, printed, printout]
  no_sheet: [no sheet, "we don't have one", we have no sheet, "I don't have one", "we don't have a sheet", we have none]
  # From 0 to 9, each with the ways a recogniser writes it.
  digits: [0 zero oh o nought, 1 one won, 2 two to too, 3 three, 4 four for, 5 five, 6 six, 7 seven, 8 eight ate, 9 nine]
  children_deck: ["children's deck", easy words, "kids' deck", "children's words", kids words, easy deck]
  full_deck: [full deck, all the words, normal deck, whole deck, adult deck, normal words]
  night_length: [night, nights]
  practice_word: [mayonnaise]

lines:
  kitchen.can_do: Sorry, I don't follow. I can start a game, teach one, or explain a rule.
  kitchen.offer.dream: When I Dream
  kitchen.phones_or_sheet: Will you read the words on phones, on a printed sheet, or on your own cards?
  kitchen.code: Read me the six-digit code on your word sheet, or say "no sheet".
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

labels:
  # Examples, for the kitchen's help.
  kitchen.wishes.dream: [three minute nights, "children's deck", easier hints]
