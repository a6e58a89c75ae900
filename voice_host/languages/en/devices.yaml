# Microphones, loudspeakers, voices and recordings. A key that ends in a system's name is that system's cure.
labels:
  device.microphone: microphone
  device.loudspeaker: loudspeaker
  device.no_portaudio: "The PortAudio sound library is missing: {cure}."
  device.no_device: "No {device} was found: plug one in, and check that it shows in {cure}."
  device.no_such_name: "No {device} has {name!r} in its name: choose from {detail}."
  device.refused: "The {device} could not be opened ({detail}): plug it in, close other programs that use it, or choose another in {cure}."
  device.stalled: "The {device} has stopped: plug it in again, or choose another in {cure}."
  device.no_answer: the sound system did not answer
  device.silent: "The microphone gives only silence: {cure}."
  device.install_portaudio.linux: install it with `sudo apt install libportaudio2 --no-remove` (on Fedora, `sudo dnf install portaudio`)
  device.install_portaudio.darwin: install it with `brew install portaudio`
  device.install_portaudio.win32: reinstall the sounddevice package, which carries it
  device.settings.linux: the system's sound settings (without a desktop, your user must be in the `audio` group)
  device.settings.darwin: System Settings > Sound
  device.settings.win32: Settings > System > Sound
  device.allow_microphone.linux: unmute it in the system's sound settings or in `alsamixer`
  device.allow_microphone.darwin: unmute it, and allow your terminal in System Settings > Privacy & Security > Microphone
  device.allow_microphone.win32: unmute it, and allow desktop apps in Settings > Privacy & security > Microphone

  voice.language.en: English
  voice.language.ko: Korean
  voice.no_language: "No {language} voice is installed: {cure}."
  voice.no_engine: "No speech engine could be started: {cure}."
  voice.keeps_failing: "The voice keeps failing: {cure}."
  voice.no_such_name: "No {language} voice has {name!r} in its name, so the usual one stands in: choose from {names}."
  voice.no_piper: "Piper cannot speak, so the system's voice stands in: install the piper-tts package, and run `{program} models fetch piper-ljspeech`."
  voice.own.unusable: "The system's voice stands in, because the Piper voice {path} cannot be used: {cause}."
  voice.own.missing: there is no such .onnx file
  voice.own.no_json: it needs {name} beside it, which comes with the voice
  voice.own.no_piper: Piper is not installed. `scripts/run.py add-piper` adds it
  voice.mend_engine.linux: install or reinstall eSpeak NG (`sudo apt install espeak-ng --no-remove`)
  voice.mend_engine.darwin: check that a system voice speaks in System Settings > Accessibility > Spoken Content
  voice.mend_engine.win32: check that a voice speaks in Settings > Time & language > Speech
  voice.add_language.linux: install a full eSpeak NG (`sudo apt install espeak-ng espeak-ng-data --no-remove`)
  voice.add_language.darwin: add one in System Settings > Accessibility > Spoken Content > System voice > Manage Voices
  voice.add_language.win32: add one in Settings > Time & language > Speech > Add voices

  recording.empty: "The recording {path} holds no sound: record it again."
  recording.not_a_file: "{path} is not a file: give the path of a WAV or FLAC recording."
  recording.missing: "There is no recording at {path}: check the path."
  recording.unreadable: "{path} cannot be read ({cause}): check the path and its permissions."
  recording.damaged: "{path} is damaged, or is not a recording that the host can read: give a whole WAV, FLAC, MP3 or Ogg file."
  recording.other_format: "{path} is in the {kind} format, which the host cannot read: save it as WAV, FLAC, MP3 or Ogg, as with `ffmpeg -i FILE new.wav`."
  recording.bad_rate: "{path} claims {rate} samples a second: save it again at 16000."
