# The command `cards`, a mistake in the settings, and this game's tables in `parties show`.
labels:
  cli.command.cards: print a large-print deck for Dicht dran
  dicht.cards.help.output: "where to write the page, or - for standard output (default: {usual})"
  dicht.cards.written: "{path}: 100 cards on 12 sheets. Open it in a browser and print it."
  dicht.bad_chillies: it should be house, ask, or a 1, 2 or 3 for each of the 100 cards

  saved.heading.cycles: cycles
  saved.heading.this_cycle: this cycle
  saved.heading.hands: hands
  saved.heading.cycle: cycle
  saved.heading.collected: collected
  saved.heading.left_in_hand: left in hand
  saved.heading.turn: turn
  saved.heading.target: target
  saved.heading.fate: fate
  saved.heading.drew: drew
  saved.heading.hand: hand
  saved.heading.picked: picked
  saved.term.won: won
  saved.term.onto_deck: onto deck
  saved.term.discarded: discarded
  saved.term.missed: missed
