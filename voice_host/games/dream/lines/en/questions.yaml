# Questions about the rules. A topic's words may stand anywhere in the question; the first topic that fits is answered.
phrases:
  topic.dream.sandman: [sandman, sandmen]
  topic.dream.boogeyman: [boogeyman, boogeymen, bogeyman, boogie man, bogie man]
  topic.dream.fairy: [fairy, fairies, ferry]
  topic.dream.story: [story, bonus]
  topic.dream.foul: [foul, forbidden, not allowed, illegal, rhyme]
  topic.dream.penalty: [penalty, penalties]
  topic.dream.guess: [guess, guessing, give up]
  topic.dream.hint: [hint, clue, pass]
  topic.dream.dreamer: [dreamer, blindfold]
  topic.dream.piles: [pile, yellow, blue]
  topic.dream.night: [night, how long]
  topic.dream.role: [role]
  topic.dream.winning: [win, winner, tie, scoring, point, game end]

lines:
  answer.dream.sandman: A Sandman wants as many right guesses as wrong ones, and scores best when the piles are level.
  answer.dream.boogeyman: A Boogeyman misleads the dreamer, and gets a point for each word missed.
  answer.dream.fairy: A Fairy helps the dreamer, and gets a point for each right guess.
  answer.dream.story: At dawn the dreamer tells a story, and gets two more points if it holds every right guess.
  answer.dream.foul: A hint may not be the word, a part of it, its translation, or anything that means or sounds the same.
  answer.dream.penalty: Whoever gives a forbidden hint keeps the card, and it costs them a point.
  answer.dream.guess: The dreamer has one guess a word, as in "is it mayonnaise?", or gives it up with "next card".
  answer.dream.hint: Going clockwise, each player says one word, or says "pass".
  answer.dream.dreamer: The dreamer is blindfolded, guesses the words from the hints, and gets a point for each right one.
  answer.dream.piles: Right guesses go on the yellow pile, and wrong or abandoned words on the blue.
  answer.dream.night: A night lasts two minutes unless you have changed it, and everyone dreams once.
  answer.dream.role: Everyone but the dreamer is secretly a helpful Fairy, a misleading Boogeyman or a Sandman who wants a balance.
  answer.dream.winning: When everyone has dreamt, the most points wins, and a tie goes to the fewest penalty cards.
