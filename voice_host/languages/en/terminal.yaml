# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.language_in_english: English
  terminal.short_yes: y ok okay yup please
  terminal.short_no: n nah skip
  terminal.ask.language: Which language?
  terminal.ask.game: Which game?
  terminal.ask.choose: "{question} {options}. Enter alone: {usual}."
  terminal.ask.again: Type a number from 1 to {count}.
  terminal.ask.yes_no: "{question} (yes or no)"
  terminal.ask.elsewhere: The party was set up on the table screen.
  terminal.ask.ended: The input ended before the party was set up. Try `{program} play {game} --players A,B,C,D`.

  terminal.not_utf8: This terminal cannot show Hangul, so it is spelled in Latin letters. Set the terminal to UTF-8.
  terminal.type_here: type what is said
  terminal.how_to_type: Type what is said, then Enter. /keys lists the commands.
  terminal.heard_by: "Heard {name}: {text}"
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
  terminal.seated: "Seated now: {names}. {how}"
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
  terminal.key.learn_voices: learn voices
  terminal.key.forget_voices: forget voices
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
  terminal.key.go_on: go on
