# `voice-host doctor`. A key such as `doctor.home` is a subject, and those under it are said of it.
labels:
  # The marks are padded to six columns.
  doctor.grade.ok: "ok    {subject}: {text}"
  doctor.grade.note: "note  {subject}: {text}"
  doctor.grade.fault: "FAULT {subject}: {text}"
  doctor.grade.ask: ">>>   {subject}: {text}"
  doctor.ready: All is ready for a party.
  doctor.not_ready: "Put right before a party: {faults}."
  doctor.crashed: "It could not be checked ({kind}: {cause}). Reinstall Voice Host."
  doctor.hung: There was no answer in {seconds:.0f} seconds. Close other programs, and try again.

  doctor.python: Python
  doctor.python.fine: "{python} on {system}, with Voice Host {version}."
  doctor.python.32_bit: "{python} on {system}, with Voice Host {version}. It is 32-bit: Whisper needs a 64-bit Python."
  doctor.settings: Settings
  doctor.settings.read: Read from {path}.
  doctor.settings.none: There is no file, so all are default.
  doctor.settings.refused: "{why} The defaults are checked instead."
  doctor.locale: Locale
  doctor.locale.fine: "{name}."
  doctor.locale.comma: "{name}. Its decimal comma does no harm."
  doctor.locale.missing: "The one that is set is not installed: {cure}."
  doctor.terminal: Terminal
  doctor.terminal.fine: It uses {encoding}.
  doctor.terminal.no_korean: "It uses {encoding}, which cannot show Korean: {cure}."
  doctor.terminal.speech_only: "It uses {encoding}, which cannot show Korean: {cure}. Speech and the table screen are not affected."
  doctor.home: Home folder
  doctor.home.writable: "{path} can be written, with {gigabytes:.2f} GB free."
  doctor.home.full: "{path} has only {free} free. Free some space, or set VOICE_HOST_HOME to another folder."
  doctor.home.unwritable: Parties cannot be saved in {path} ({cause}). Put that right, or set VOICE_HOST_HOME to another folder.
  doctor.parties: Saved parties
  doctor.parties.damaged: "{party} is damaged. `{program} parties show {party}` shows what is left."
  doctor.screen: Table screen
  doctor.screen.off: It is switched off in the settings.
  doctor.screen.free: Port {port} is free.
  doctor.screen.taken: Port {port} is taken, so a party would use another, such as {other}. Close whatever has it, or change `port`.
  doctor.screen.no_port: No port can be opened ({cause}), so only the terminal will work. Check the firewall.
  doctor.phones: Phones
  doctor.phones.reachable: They would connect to {address}. If they cannot, {cure}.
  doctor.phones.no_network: This computer is on no network. To use phones, join their Wi-Fi or a phone's hotspot.

  doctor.portaudio: PortAudio
  doctor.portaudio.devices: "Microphones: {microphones}. Loudspeakers: {loudspeakers}."
  doctor.no_devices: none
  doctor.microphone: Microphone
  doctor.microphone.fine: "{name} gives sound."
  doctor.microphone.stalled: "It opens, but delivers nothing: plug it in again, or name another in the settings."
  doctor.loudspeaker: Loudspeaker
  doctor.loudspeaker.fine: "{name} opens."
  doctor.say: Say a word
  doctor.say.now: Speak now, from where the players will sit.
  doctor.word: Your word
  doctor.word.skipped: Run this in a terminal to say a word and hear it played back.
  doctor.word.none: No speech reached the microphone in {seconds:.0f} seconds. Raise its level in {level}.
  doctor.word.microphone_lost: "No speech reached the microphone in {seconds:.0f} seconds. The microphone stopped: plug it in again."
  doctor.word.heard: It was heard as {words}.
  doctor.word.unclear: It could not be made out. Try again, closer.
  doctor.measured: It peaked at {peak:.0f} dB, and stood {above:.0f} dB above the room's noise.
  doctor.loudness: Loudness
  doctor.loudness.fine: "{measured}"
  doctor.loudness.distorted: "{measured} That is so loud that it distorts: lower the level in {level}."
  doctor.loudness.buried: "{measured} That is too little: bring the microphone closer, or quieten the room."
  doctor.loudness.faint: "{measured} That is faint: raise the level in {level}."
  doctor.playback: Playback
  doctor.playback.played: If you heard nothing just now, turn the volume up, or name another `loudspeaker` in the settings.
  doctor.playback.stopped: "The loudspeaker stopped: plug it in again, or name another in the settings."

  doctor.voice: Voice
  doctor.voice.en: English voice
  doctor.voice.ko: Korean voice
  doctor.speaks: It speaks.
  doctor.mute: It gave no sound. Choose another under `voice` in the settings.
  doctor.models: Models
  doctor.model: "{name}"
  doctor.model.intact: Every file is intact.
  doctor.model.unusable: It is {state}. While you are online, run `{program} models fetch {name}`.
  doctor.model.for_voices: It is {state}, and without it the host cannot tell voices apart. While you are online, run `{program} models fetch {name}`.
  doctor.vosk: Vosk model
  doctor.vosk.missing: There is no folder {path}. Correct `vosk_model`, or leave it out.
  doctor.recogniser: Recogniser
  doctor.recogniser.untried: It cannot be tried without its models.
  doctor.recogniser.deaf: It loads, but cannot hear ({cause}). Try another with --engine.
  doctor.recogniser.quick: "{name} takes {seconds:.2f} s over a phrase."
  doctor.recogniser.slow: "{name} takes {seconds:.2f} s over a phrase. Fouls will be called late: close other programs, or set `light: true` in the settings."

  # Cures, for each operating system.
  doctor.use_utf8.linux: choose a UTF-8 locale (`export LC_ALL=C.UTF-8`)
  doctor.use_utf8.darwin: choose a UTF-8 locale (`export LC_ALL=en_US.UTF-8`)
  doctor.use_utf8.win32: use Windows Terminal, and set PYTHONUTF8=1
  doctor.firewall.linux: open the port in the firewall (`sudo ufw allow {port}/tcp`)
  doctor.firewall.darwin: allow Python in System Settings > Network > Firewall
  doctor.firewall.win32: allow Python on private networks in Windows Security > Firewall
  doctor.input_level.linux: the system's sound settings or `alsamixer`
  doctor.input_level.darwin: System Settings > Sound > Input
  doctor.input_level.win32: Settings > System > Sound > Input
