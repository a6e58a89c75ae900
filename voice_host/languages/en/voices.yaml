# Learning the players' voices.
phrases:
  skip_introductions: [skip, skip it, skip this, skip the introductions, no introductions]
  # After the host's name.
  learn_voices: [learn our voices, learn my voice, introductions]
  forget_voices: [forget our voices, forget my voice, forget the voices, delete our voices]

lines:
  voices.why: First, let me learn your voices. Or say "skip".
  voices.introduce: "{name}, say your name, and {topic}"
  voices.topic.0: what you did this morning.
  voices.topic.1: how you would spend a million.
  voices.topic.2: describe your perfect meal.
  voices.topic.3: where you would fly with wings, and why.
  voices.topic.4: which animal you would be, and why.
  voices.more: Go on, {name}. Tell me a little more.
  voices.as_we_go: I'll pick up the voice of {name} as we go.
  voices.skipped: No introductions, then.
  voices.as_before: An earlier game has the voices of {names}. May I use them again?
  voices.forgotten: I have forgotten your voices, and will not learn them unless you ask.
  voices.unavailable: I can't tell voices apart tonight.
  voices.no_such_player: Nobody here is called {typed}.
  meant.forget_voices: Shall I forget everyone's voice?

labels:
  voices.no_model: "I cannot tell voices apart, so the game goes by turns and cues. {trouble}"
  voices.no_folder: "This folder cannot be read ({cause}). Give --voices a folder of recordings."
  voices.no_files: "No recording here is named after a player, as in {name}.wav or {name}.flac."
  voices.not_playing: "{path} is left out, because no player has that name."
  voices.other_format: "{path} is left out, because of its format. Save it as WAV or FLAC."
  voices.too_short: "This holds less than two seconds of speech. Record a sentence or two."
