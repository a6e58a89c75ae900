# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.ask.cards: Which cards?
  terminal.ask.dealt: Dealt by the host
  terminal.ask.real: Real ones on the table
  terminal.ask.players.dicht: >-
    Who is playing? Give {fewest} to {most} names with commas between them, clockwise.
    "bot" and "bot2" are computer players.
