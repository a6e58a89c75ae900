# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.ask.players.dream: >-
    Who is playing? Give {fewest} to {most} names with commas between them, clockwise from the first dreamer.
    "bot" and "bot2" are computer players.
  terminal.takes.word: WORD
  terminal.takes.card: CARD
  terminal.takes.hint: "[CARD.HINT]"
  terminal.takes.hint_and_name: "[CARD.HINT] NAME"

  terminal.key.role: role
  terminal.key.ready: ready
  terminal.key.wait: wait
  terminal.key.guess: guess
  terminal.key.next_card: next card
  terminal.key.pass: pass
  terminal.key.hint: hint
  terminal.key.bell: end night
  terminal.key.the_end: the end
  terminal.key.up: up
  terminal.key.down: down
  terminal.key.rule_broken: foul
  terminal.key.was_fine: fine
  terminal.key.was_hint: was a hint
  terminal.key.was_guess: was a guess
  terminal.key.was_player: blame
  terminal.key.card_right: right
  terminal.key.card_wrong: wrong
  terminal.key.story_whole: story whole
  terminal.key.story_short: story short
  terminal.dream.heading: Night {night} of {nights}. {name} dreams.
  terminal.dream.dusk: "{name} dreams next."
  terminal.dream.dusk_steps: Tab shows each player their role. Then blindfold on, and Enter.
  terminal.dream.blindfold: Blindfold on! Esc if it is not.
  terminal.dream.role_of: "{name}, your role tonight:"
  terminal.dream.role: "{name}, your role: {role}."
  terminal.dream.word: "Word: {word}"
  terminal.dream.turn: "Turn: {name}"
  terminal.dream.your_turn: Your turn.
  terminal.dream.cued: The dreamer is guessing…
  terminal.dream.last_guess: Time is up. One last guess?
  terminal.dream.telling: "{name} tells the dream."
  terminal.dream.hint: '{name} said "{text}" for {word}'
  terminal.dream.guessed: guessed "{text}"
  terminal.dream.count: "{yellow} right, {blue} missed."
  terminal.dream.pile.yellow: Right (yellow) {count}
  terminal.dream.pile.blue: Missed (blue) {count}
  terminal.dream.pile.penalty: Penalties {count}
  terminal.dream.place.showing: showing
  terminal.dream.place.unjudged: being judged
  terminal.dream.place.yellow: right
  terminal.dream.place.blue: missed
  terminal.dream.place.penalty: penalty
  terminal.dream.place.aside: neither pile
  terminal.dream.story: "Story: {text}"
  terminal.dream.story_whole: The story earns its bonus.
  terminal.dream.story_short: The story earns no bonus.
  terminal.dream.judging: Listening to the night again…
  terminal.dream.choose: ↑↓ choose a card, a hint or the story
  terminal.dream.choose_among: ↑↓ {count}
  terminal.dream.more_above: ↑ {count} more
  terminal.dream.more_below: ↓ {count} more
  terminal.dream.how_to_review: The review. /look lists the cards and hints by number, and /keys how to change them.
  terminal.dream.no_hint: There is no such hint. Give its card and its number, such as 2.1; /look lists them.
  terminal.dream.which_hint: Type the word after /hint, and the host will say it.
  terminal.dream.column.player: Player
  terminal.dream.column.role: Was
  terminal.dream.column.night: Last night
  terminal.dream.column.penalties: Penalties
  terminal.dream.column.total: Total
  terminal.dream.scores: "Scores so far: {scores}."
  terminal.dream.final_scores: "Final scores: {scores}."
  terminal.dream.winners: "{names:+wins/share the win}."
  terminal.dream.real_role: "{name}, your role is on the card that you drew."
  terminal.dream.dusk_steps_real: Deal the role cards. Then blindfold on, and Enter.
