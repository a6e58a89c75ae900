# The kitchen speaker: setting up by voice, and the lessons.
phrases:
  play: ["let's play", "let's play a game"]
  # Any of these, after the host's name, asks for a game.
  play_words: ["let's play", let us play, want to play, can we play, shall we play, start a game, new game, wake up,
               play a game]
  rematch: [rematch, play again, again, same again, same game, once more, one more]
  other_game: [the other game, other game, the other one, something else]
  sleep: [go to sleep, never mind, good night, cancel, "that's enough"]
  teach: [teach us, teach me, lesson, how do you play]
  use_phones: [phones, phone, our phones]
  no_phones: [no phones, no phone, without phones]

lines:
  kitchen.hello: Hello! When you want a game, say "{host}, let's play".
  kitchen.sleep: I'll rest now. Say "{host}" when you want me.
  # {games} and {wishes} come from each game's own lines.
  kitchen.help_asleep: Say "{host}, {games}". After my name you can also say "teach us"{wishes}, "louder" or "slower".
  kitchen.help_asleep.or: '", or "'
  kitchen.help: After my name you can say "repeat", "teach us"{wishes} or "never mind".
  kitchen.which_game: Shall we play {games}?
  kitchen.which_lesson: Shall I teach {games}?
  kitchen.which_game.each: "{game}"
  kitchen.which_lesson.each: "{game}"
  kitchen.or: ", or "
  kitchen.again: A rematch, or the other game?
  kitchen.unfinished: There is an unfinished game of {game}, with {names}. Shall we take it up?
  kitchen.game: "{game}. Good choice!"
  kitchen.same_people: Is it {names} again?
  kitchen.computers: "{count:computer player/computer players} will join you."
  kitchen.phones: Get your phones out.
  kitchen.offer_lesson: Would you like a one-minute lesson first?
