# The command line: its help, and its errors.
labels:
  either: "{others} or {last}"
  cli.about: Hosts party games by voice. With no command, it asks what and who is playing.
  cli.usage.bare: "{program} [options]"
  cli.usage.command: "{program} COMMAND [options]"
  cli.commands: "commands:"
  cli.command.play: host a game
  cli.command.kitchen: wait for the host's name, then set up and play by voice alone
  cli.command.resume: take up an unfinished party
  cli.command.parties: list, show, export or delete saved parties
  cli.command.words: list, check or print a word list
  cli.command.doctor: check the microphone, the voice and the models
  cli.command.models: list, fetch, verify, import or remove speech models

  cli.help.lang: "the language (default: the settings')"
  cli.help.config: the settings file to use
  cli.help.engine: the speech recogniser
  cli.help.vosk_model: a Vosk model of your own
  cli.help.input: the microphone, typing, a recording or a .txt script
  cli.help.mute: show the host's lines without speaking them
  cli.help.plain: write line by line, for screen readers and braille displays
  cli.help.no_browser: do not open the table screen
  cli.help.port: the port of the table screen and the phones
  cli.help.transcript: write what happens as JSON lines
  cli.help.players: clockwise, the first dreamer first; bot and bot2 are computers
  cli.help.voices: a folder of NAME.wav or NAME.flac files, which stand for those players' introductions
  cli.help.sheet: call the words' numbers on this printed sheet
  cli.help.cards: "real: the table holds Dicht dran's cards, or the role cards"
  cli.help.seed: fix the deal, the roles and the host's wording
  cli.help.rounds: stop after this many nights, or cycles
  cli.help.wordlist: your own words
  cli.help.in_order: deal the words from the top of the list, unshuffled
  cli.help.resume: "as `{program} parties` lists it (default: the latest)"

  cli.misused: "{what}. See `{command} --help`."
  cli.no_command: "There is no command {name}. Choose from: {commands}."
  cli.not_a_count: "{text} is not a whole number from 1 up"
  cli.not_a_port: "{text} is not a port from 0 to 65535"
  cli.no_sheet: "{code} is no sheet of these words. Check the code, --lang and --wordlist."
  cli.transcript_overwrites: The transcript would overwrite {path}. Give it another name.
  cli.transcript_short: the transcript's last lines could not be written ({cause}). Free some space, or choose another place.
  cli.no_room: The output could not be written ({cause}). Free some space, or send it elsewhere.
  cli.unwritable: it cannot be written ({cause}). Choose another place.
  referee.unknown_language: "The referee does not know the language {language}: use {known}."
  no_cpp_runtime: "Windows lacks the Microsoft Visual C++ runtime, or has too old a one. Install https://aka.ms/vs/17/release/vc_redist.x64.exe and start again. ({cause})"
  wrong_address: Open the address that the host shows.

  # A script given as --input.
  script.no_time: '{text} does not open with a time. Write it like "12.5 pass".'
  script.too_late: the time is past the limit of {seconds} seconds. Lower it.
  script.out_of_order: the time is earlier than the line before. Put the lines in order.
  script.too_long: the line is over {longest} characters. Split it.
  cli.output_unwritable: it cannot be written ({cause}). Name another with --output.
