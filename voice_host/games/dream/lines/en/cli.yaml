# The commands `judge` and `demo`, and this game's tables in `parties show`.
labels:
  cli.command.demo: watch a short night play itself
  demo.help.mute: play no sound, and so take no time over it
  demo.help.no_browser: the demo never opens one

  cli.command.judge: say what the host would call a hint or a guess
  judge.help.card: "the word on the card: any word will do"
  judge.help.hint: text, or an audio file that holds just the word
  judge.help.guess: the same, as the dreamer's guess
  judge.help.batch: rows under the header card, as, said
  judge.help.json: answer with a line of JSON, as a batch does
  judge.help.wordlist: look the card up in your own list first
  judge.card_with_batch: A batch names its own cards. Leave out --card.
  judge.no_card: The card is missing. Name its word, as in --card sofa.
  judge.too_long: A card may have {card} characters and what is said {said}. Shorten it.
  judge.no_audio: There is no audio file {name}. Check its name and folder.
  judge.no_header: the first row is not the header. Write card, as and said, with tabs between.
  judge.bad_row: the row does not fit. Write a card, then hint, guess or story, then what was said, between tabs.
  judge.long_recording: it is over {seconds} seconds long. Cut it down to what was said.

  saved.heading.nights: nights
  saved.heading.cards: cards
  saved.heading.stories: stories
  saved.heading.roles_tonight: roles tonight
  saved.heading.cards_tonight: cards tonight
  saved.heading.night: night
  saved.heading.role: role
  saved.heading.penalties: penalties
  saved.heading.pile: pile
  saved.heading.guess: guess
  saved.heading.hints: hints
  saved.heading.dreamer: dreamer
  saved.heading.recalled: recalled
  saved.heading.story: story
  saved.term.dreamer: dreamer
  saved.term.fairy: fairy
  saved.term.boogeyman: boogeyman
  saved.term.sandman: sandman
  saved.term.yes: yes
  saved.term.no: no
  saved.term.showing: showing
  saved.term.unjudged: unjudged
  saved.term.yellow: yellow
  saved.term.blue: blue
  saved.term.penalty: penalty
  saved.term.aside: aside
