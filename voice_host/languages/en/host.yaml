# What every game shares. In each list of phrases the commonest wordings come first.
speech:
  host_name: host
  host_forms: ["{}"]
  joins_words: false
  # What bot, bot2 and so on are called aloud, if not that.
  computer_names: [Gizmo, Sprocket, Widget, Tinker, Bleep, Ratchet, Doodad, Pixel, Cog]
  # Words that may pad a phrase without changing it.
  leading: [okay, ok, um, uh, er, erm, hmm, oh, ah, well, so, and, hey, alright, all right, right, yes, yeah,
            "no", please, sorry, actually, now]
  # Those of them that are no answer in themselves.
  warming_up: [okay, um, uh, er, hmm, oh, ah, well, so, and, hey, please, sorry, actually, now, ooh, right]
  trailing: [please, now, thanks, then, sorry]
  polite_endings: []
  # Not yet the guess, after a cue.
  hesitations: [hm, mm, um, uh, er, erm, is, maybe, "it's", it is, let's see, let me see, let me think]
  # Never a hint, alone or together.
  fillers: [mhm, ah, aha, oh, ooh, oops, whoops, huh, eh, ugh, argh, ha, haha, hahaha,
            heh, hehe, wow, whoa, yay, phew, "yes", yeah, yep, "no", nope, nah, okay, ok, alright, what, sorry, gosh,
            oh dear, oh man, oh god, oh boy, my god, oh my, oh well, come on, hang on, hold on,
            no way, no idea, dunno, thank you, thanks, guess what, guess so, guess not, I guess so, I guess not,
            guess again, please, your turn, my turn, hurry up, good one, nice one, uh huh, all right]
  # Not counted when telling a hint from table talk.
  uncounted: [a, an, the]
  # After one of these, a closing phrase such as "the end" is only part of the sentence.
  linking: [in, at, to, near, by, until, till, towards, toward, from, before, of, "on", reached]

phrases:
  ready: [ready, "we're ready", "I'm ready", we are ready, I am ready, all ready]
  wait: [wait, not yet, hold on, hang on, stop, not ready, wait a moment, wait a second, wait a minute]
  go_on: [go on, carry on, continue, keep going, move on, go ahead]
  "yes": ["yes", correct, yeah, yep, sure, "that's correct", yes it was, "that's right", that is right]
  "no": ["no", nope, no thanks, "no it wasn't"]
  # Next to one of these, the host's name is only talk about it.
  before_a_noun: [a, the, our, your, my, good, great, show, to]
  # After the host's name.
  pause: [pause, wait, stop, hold on, pause the game]
  resume: [resume, continue, go on, carry on, unpause]
  repeat: [repeat, say that again, again, repeat that, what did you say, pardon]
  # Shorter, for the spoken list of commands. A command with no such form is listed by its first wording.
  short.repeat: [repeat]
  undo: [undo, take that back, undo that, go back]
  scores: [scores, "what's the score", score, the scores, what are the scores, what is the score, "who's winning"]
  time: [time, how much time is left, time left, how much time, how long is left, how long]
  whose_turn: [whose turn, whose turn is it, "who's turn", "who's turn is it", "who's next", who is next]
  rules: [rules, what are the rules, the rules, how do we play, explain the rules]
  help: [help, what can I say, what can we say, help me, what now]
  faster: [faster, speak faster, talk faster, speed up]
  slower: [slower, speak slower, talk slower, slow down, speak more slowly]
  louder: [louder, speak up, volume up, speak louder, turn it up]
  quieter: [quieter, softer, volume down, not so loud, turn it down, speak softer]
  chimes_louder: [louder chimes, chimes louder, chimes up]
  chimes_quieter: [softer chimes, quieter chimes, chimes quieter, chimes softer, chimes down]
  brief: [be brief]
  full: [explain everything]
  # These are understood from their example wordings. The phrase is for asking "did you mean…?".
  who_plays: ["who's playing"]
  add_player: [add a player]
  rename_player: [change a name]
  quit: [quit, end the game, stop the game, quit the game, goodbye, exit]

lines:
  paused: Paused. Say "{host}, resume" when you want me.
  resumed: [On we go., Carry on.]
  undone: Undone.
  nothing_to_undo: There is nothing to undo.
  faster: A little faster, then.
  slower: A little slower, then.
  louder: Louder, like this.
  quieter: Quieter, like this.
  brief: I'll keep it short.
  full: I'll explain as we go.
  can_do: Sorry, I don't follow. I can pause, repeat, undo, give the scores or explain a rule.
  not_now: I can't do that just now.
  yes_or_no: Sorry, is that a yes or a no?
  did_you_mean: Did you mean "{phrase}"?
  never_mind: All right.
  # In place of "did you mean…?". {name} and {word} are what it would be about.
  meant.undo: Shall I take back the last move?
  meant.quit: Shall I stop the game here?
  meant.remove_player: Shall I take {name} out of the game?
  whom.add_player: Who is joining? Say "{host}, add" and the name.
  whom.remove_player: Who is leaving? Say "{host}, remove" and the name.
  whom.rename_player: Say "{host}, call", the old name, and then the new one.
  name_clashes: I could mistake the name {name} for "{phrase}". Ask me to change it if you like.
  seated: "Now playing: {names}."
  # What is met with a line and no more, by the label of its example wordings.
  answer.courtesy: At your service.
  answer.mistake: Sorry! Tell me what it should have been, or say "{host}, undo".
  answer.off_topic: I only know games. I can pause, repeat, undo, give the scores or explain a rule.
  goodbye: The party is saved. Good night!
  goodbye_unsaved: Good night!
  confirm_quit: Stop the game here? Yes or no.
  score: "{name}, {points}."
  no_scores: Nobody has scored yet.
  scores: "The scores:"
  final_scores: "The final scores:"
  winner: ["{name} wins! Well played, everyone.", "The winner is {name}! Thank you all for playing."]
  winners: "{names} share the win! Well played, everyone."
  commands: After "{host}", you can say {most} or {last}.
  too_noisy: It is hard to hear you. Could you move the microphone closer?
  welcome_back: Welcome back.
  not_saving: I cannot save the party just now, but we can play on.
  microphone_lost: I have lost the microphone, so the game is paused. Plug it back in, or type instead.
  microphone_back: The microphone is back.
  microphone_silent: The microphone gives only silence. Check that it is not muted, and that I am allowed to use it.
  loudspeaker_lost: I have lost the loudspeaker. My lines are on the screen until it is back.
  slept: I dozed off, so I have paused the game. Say "{host}, resume" to go on.
  cannot_hear: I cannot hear you, so please type or tap. The computer's screen says why.
  part_failed: A part of me has stopped working. If the game goes wrong, quit and start me again.
  hearing_failed: I could not make that out. Please say it again.
  falling_behind: I am falling behind. Please leave a little more space between words.

labels:
  language: English
  typed_instead: "{trouble} Type what is said instead."
  no_microphone: "{trouble} Type what is said instead."
  shown_instead: "{trouble} The host's lines are only shown."
  fetching: "{what}: {percent}%"
  light: This computer is slow, so I am listening with the smaller models.
  unclear: (unclear)
  loading: Getting ready to listen…
  offer_resume: A game of {game} with {names} is unfinished. Take it up?
  table_screen: "The table screen: {address}"
  thread_failed: "A part of the host has stopped ({name}: {cause}). Quit, and `{program} resume` brings it back."
  screen_failed: "A screen has stopped ({trouble}). Quit, and `{program} resume` brings it back."
  saved: The party is saved. To take it up again, start the host with no arguments or run `{program} resume`.
  setup.how_many: >-
    This game needs {fewest} to {most} players, not {count}. Put commas between the names; bot and bot2 are computer players.
  setup.long_name: The name {name} is over {longest} characters. Shorten it.
  setup.control_character: The name {name} holds a control character. Type it again.
  setup.same_name: Two players are called {name}. Give one of them another name.
  setup.no_person: Every seat is a computer player. Give at least one to a person.
  setup.lost: Some of this party's settings could not be read, so today's stand in.
