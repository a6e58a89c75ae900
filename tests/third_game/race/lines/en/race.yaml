phrases:
  add_one: [add one]
  add_two: [add two]
  play_race: ["let's play the race"]
  game_race: [the race]
  short: [short]
  long: [long]

lines:
  race.turn: The count is {count}. {name}, add one or two.
  kitchen.offer.race: the race
  kitchen.ask.length: A short race, or a long one?
  lesson.race.1: Add one or two in turn. Whoever reaches the goal wins.

labels:
  game.race: The race
  race.count: Count {count} of {goal}
  saved.round.race: under way
  terminal.ask.length: How long?
  terminal.ask.short: Short
  terminal.ask.long: Long
  terminal.ask.players.race: Who is racing? Give {fewest} to {most} names.
  terminal.key.add_one: one
  terminal.key.add_two: two
