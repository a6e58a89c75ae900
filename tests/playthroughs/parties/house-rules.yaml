host_name: Morpheus
dream:
  night_seconds: off
  turn_seconds: 4
  turn_seconds_for:
    Cy: 10
  children: true
  bare_word_is_guess: true
  fouls:
    translation: false
