# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.language_in_english: English
  terminal.short_yes: "y"
  terminal.short_no: "n"
  terminal.ask.language: Which language?
  terminal.ask.game: Which game?
  terminal.ask.dream: When I Dream
  terminal.ask.dicht: Dicht dran
  terminal.ask.cards: Which cards?
  terminal.ask.dealt: Dealt by the host
  terminal.ask.real: Real ones on the table
  terminal.ask.usual: "Enter alone: {name}."
  terminal.ask.again: Type a number from 1 to {count}.
  terminal.ask.players.dream: >-
    Who is playing? Give {fewest} to {most} names with commas between them, clockwise from the first dreamer.
    "bot" and "bot2" are computer players.
  terminal.ask.players.dicht: >-
    Who is playing? Give {fewest} to {most} names with commas between them, clockwise.
    "bot" and "bot2" are computer players.
  terminal.ask.yes_no: (yes or no)
  terminal.ask.elsewhere: The party was set up on the table screen.
  terminal.ask.ended: The input ended before the party was set up. Try `voice-host play dream --players A,B,C,D`.

  terminal.not_utf8: This terminal cannot show Hangul, so it is spelled in Latin letters. Set the terminal to UTF-8.
  terminal.type_here: type what is said
  terminal.how_to_type: Type what is said, then Enter. /keys lists the commands.
  terminal.heard: "Heard: {text}"
  terminal.microphone: Mic
  terminal.no_microphone: No microphone
  terminal.paused: Paused
  terminal.how_to_resume: Paused. ^P resumes, or say "{host}, resume".
  terminal.confirm_quit: Stop the game here?
  terminal.pass_to: Pass the laptop to {name}.
  terminal.look_away: Everyone else looks away. Then press Space.
  terminal.about_keys: ^ means Ctrl. Space, Enter and the side arrows are keys only while nothing is typed.
  terminal.commands: "Commands now: {commands}."
  terminal.no_command: "{command} is not a command just now. /keys lists them."
  terminal.no_name: "Give one of these by name or number: {names}."
  terminal.seated: "Seated now: {names}."
  terminal.seats: After /seats, list everyone clockwise, with commas. To rename a player and keep their points, write Old=New.
  terminal.captions_on: Every line that the host speaks is now printed too.
  terminal.captions_off: Lines that the host speaks are no longer printed.
  terminal.earphone.ask: Are you wearing an earphone, so that nobody else can hear your screen reader? Type yes or no.
  terminal.earphone.who: Who is at the keyboard? {names}.
  terminal.earphone.onlooker: onlooker
  terminal.earphone.on: Secrets for {name} are printed now. Type /noearphone before you take it off.
  terminal.earphone.off: No secrets are printed. Once you wear an earphone, type /earphone and your name.
  terminal.earphone.needed: That is a secret. Put an earphone on, then type /earphone and your name.
  terminal.earphone.not_yours: "{name} wears the earphone. Hand it over, then type /earphone and the new name."

  terminal.press.enter: Enter
  terminal.press.space: Space
  terminal.press.tab: Tab
  terminal.press.escape: Esc
  terminal.press.up: ↑
  terminal.press.down: ↓
  terminal.press.left: ←
  terminal.press.right: →
  terminal.takes.name: NAME
  terminal.takes.maybe_name: "[NAME]"
  terminal.takes.names: NAMES
  terminal.takes.word: WORD
  terminal.takes.card: CARD
  terminal.takes.hint: "[CARD.HINT]"
  terminal.takes.hint_and_name: "[CARD.HINT] NAME"
  terminal.key.yes: "yes"
  terminal.key.no: "no"
  terminal.key.pause: pause
  terminal.key.resume: resume
  terminal.key.undo: undo
  terminal.key.repeat: repeat
  terminal.key.scores: scores
  terminal.key.time: time
  terminal.key.whose_turn: whose turn
  terminal.key.rules: rules
  terminal.key.help: help
  terminal.key.faster: faster
  terminal.key.slower: slower
  terminal.key.louder: louder
  terminal.key.quieter: quieter
  terminal.key.quit: quit
  terminal.key.keys: keys
  terminal.key.back: back
  terminal.key.pass_round: pass the laptop
  terminal.key.show: show
  terminal.key.hide: hide and pass on
  terminal.key.skip: skip
  terminal.key.seats: seats
  terminal.key.look: look
  terminal.key.secret: secret
  terminal.key.earphone: earphone
  terminal.key.no_earphone: no earphone
  terminal.key.captions: captions

  terminal.key.role: role
  terminal.key.ready: ready
  terminal.key.wait: wait
  terminal.key.guess: guess
  terminal.key.next_card: next card
  terminal.key.pass: pass
  terminal.key.hint: hint
  terminal.key.bell: end night
  terminal.key.the_end: the end
  terminal.key.go_on: go on
  terminal.key.up: up
  terminal.key.down: down
  terminal.key.rule_broken: foul
  terminal.key.was_fine: fine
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
