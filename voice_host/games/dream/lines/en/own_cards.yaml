# Playing with the table's own cards, and with a list of its own.
phrases:
  own_cards: [own cards, our cards, own words, real cards, the cards, own deck, the box, the real game, the board game,
              slips of paper, write our own, write some, make our own, make up]
  # With no digits beside it, any of these says that there is no sheet.
  lacking_words: ["no", not, none, neither, "don't", "haven't", "can't", "didn't", without, printer, print, what sheet,
                  what code, which sheet, lost]

lines:
  kitchen.own_cards: >-
    You can use any cards with a word or a picture, or write words on slips. I'll keep the clock, the turns and the
    scores. Shall we do that?
  dream.own.how: >-
    Keep your words in a pile, face down. Turn one up when night falls, and the next at each chime. I can't see them, so
    say "rule broken" for a foul. At dawn I'll ask which guesses were right. Slips of paper will do for the roles too.
  brief.dream.own.how: Turn up a word at each chime.
  dream.own.card: card {number}
  dream.own.review: "{count:guess/guesses} to check, in the order of your pile."
  dream.own.guess: ['"{heard}". Was that right?']
  dream.own.cannot_tell: I can't see your cards, so I need a yes or a no.
  dream.list_short: Your list has only {count:word/words}, so some may come up twice.
  dream.list_other_language: Your list does not look like English, so I may not understand its words.
  dream.list_ran_out: The list has run out, so tonight's words come round again.
  dream.list_again: From here on, the words have been up before.

labels:
  cli.help.own_cards: the table turns over its own word cards, and says at dawn which guesses were right
  web.dream.deck.unseen: Our own cards, on the table
  dream.own_cards_alone: With your own cards it takes two people, since the computer players cannot see them. Choose another deck.
  dream.own_cards_and_list: With your own cards the host deals no words. Leave out the list or the sheet.
