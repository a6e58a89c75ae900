# Voice Host's settings, each at its default. Leave a value empty, or delete its line, to keep the default.
# A config.yaml in the host's home folder, or one named with --config, is used instead of this one.

language: en          # en or ko
host_name:            # what to call the host; by default "host", or "사회자" in Korean

engine: auto          # the recogniser: auto, whisper or vosk
light: auto           # true takes smaller Whisper models, which hear less well; auto does so on a slow computer
vosk_model:           # the folder of a Vosk model of your own
learn_voices: true    # tell the players apart by voice
microphone:           # a part of the device's name, as `voice-host doctor` lists it
loudspeaker:          # likewise

voice:
  engine: auto        # pyttsx3, piper, or auto: Piper when it is installed and has a voice for the language
  name:               # a part of a system voice's name
  piper_en:           # a Piper voice of your own to speak English: its .onnx file, with the .onnx.json beside it
  piper_ko:           # likewise, to speak Korean
  rate: 1             # 0.5 to 3
  volume: 1           # 0 to 2
  chime_volume: 1     # 0 to 2
  echo_seconds: 0.35  # how long the host stays deaf after speaking; raise it for a Bluetooth loudspeaker

screen:
  enabled: true             # serve the table screen and the phones
  this_machine_only: false  # true keeps the pages off the network, and so does without phones
  port: 8642                # if it is busy, another is chosen
  open_browser: true

dream:
  night_seconds: 120         # up to 1200, or off: then say "end the night"
  turn_seconds: 5            # silence that passes the turn: up to 50, or off
  turn_seconds_for:          # a player's own, on indented lines of "name: seconds"
  children: false            # only the easy words
  bare_word_is_guess: false  # the card's word without a cue counts as the dreamer's guess, not as a foul
  difficulty: medium         # of the computer players' hints: easy, medium or hard
  computers_dream: ask       # whether computer players dream too: true, false, or ask a table of up to three
  fouls:                     # the kinds of forbidden hint
    word: true               # the word itself, in any form
    meaning: true            # the same meaning
    sound: true              # a similar sound, or a rhyme
    translation: true        # the word in another language
    part: true               # a part of the word, or a word built on it

dicht:
  cycles: 2
  discard: false      # cards in the free space go out of play rather than onto the deck
  computer: strong    # easy or strong
  chillies: house     # house; ask, for the published deck; or 100 digits from 1 to 3, for cards 1 to 100
