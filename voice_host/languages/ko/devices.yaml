# Microphones, loudspeakers, voices and recordings. A key that ends in a system's name is that system's cure.
labels:
  device.microphone: 마이크
  device.loudspeaker: 스피커
  device.no_portaudio: "PortAudio 소리 라이브러리가 없습니다. {cure}."
  device.no_device: "{device:을/를} 찾지 못했습니다. 연결한 다음 {cure}에 나타나는지 확인해 주세요."
  device.no_such_name: "이름에 {name!r} 글자가 들어간 {device:이/가} 없습니다. {detail} 중에서 골라 주세요."
  device.refused: "{device:을/를} 열 수 없습니다({detail}). 연결을 확인하거나, 이 장치를 쓰는 다른 프로그램을 닫거나, {cure}에서 다른 장치를 골라 주세요."
  device.stalled: "{device:이/가} 멈췄습니다. 다시 연결하거나 {cure}에서 다른 장치를 골라 주세요."
  device.no_answer: 소리 시스템이 응답하지 않음
  device.silent: "마이크에 아무 소리도 들어오지 않습니다. {cure}."
  device.install_portaudio.linux: "`sudo apt install libportaudio2 --no-remove`(Fedora에서는 `sudo dnf install portaudio`) 명령으로 설치해 주세요"
  device.install_portaudio.darwin: "`brew install portaudio` 명령으로 설치해 주세요"
  device.install_portaudio.win32: 이 라이브러리가 들어 있는 sounddevice 패키지를 다시 설치해 주세요
  device.settings.linux: 시스템 소리 설정(데스크톱이 없다면 사용자가 `audio` 그룹에 속해야 합니다)
  device.settings.darwin: 시스템 설정 > 사운드
  device.settings.win32: 설정 > 시스템 > 소리
  device.allow_microphone.linux: 시스템 소리 설정이나 `alsamixer`에서 음소거를 풀어 주세요
  device.allow_microphone.darwin: 음소거를 풀고, 시스템 설정 > 개인정보 보호 및 보안 > 마이크에서 터미널을 허용해 주세요
  device.allow_microphone.win32: 음소거를 풀고, 설정 > 개인 정보 및 보안 > 마이크에서 데스크톱 앱을 허용해 주세요

  voice.language.en: 영어
  voice.language.ko: 한국어
  voice.no_language: "{language} 목소리가 설치되어 있지 않습니다. {cure}."
  voice.no_engine: "음성 합성 엔진을 시작하지 못했습니다. {cure}."
  voice.keeps_failing: "목소리에 계속 문제가 생깁니다. {cure}."
  voice.no_such_name: "이름에 {name!r} 글자가 들어간 {language} 목소리가 없어서 기본 목소리를 씁니다. {names} 중에서 골라 주세요."
  voice.no_piper: "Piper를 쓸 수 없어서 시스템 목소리를 대신 씁니다. piper-tts 패키지를 설치하고 `{program} models fetch piper-ljspeech` 명령을 실행해 주세요."
  voice.own.unusable: "Piper 목소리 파일({path})을 쓸 수 없어서 시스템 목소리를 대신 씁니다. {cause}."
  voice.own.missing: 그런 .onnx 파일이 없습니다
  voice.own.no_json: 목소리와 함께 받은 {name} 파일이 같은 폴더에 있어야 합니다
  voice.own.no_piper: Piper가 설치되어 있지 않습니다. `scripts/run.py add-piper` 명령으로 설치해 주세요
  voice.mend_engine.linux: eSpeak NG를 설치하거나 다시 설치해 주세요(`sudo apt install espeak-ng --no-remove`)
  voice.mend_engine.darwin: 시스템 설정 > 손쉬운 사용 > 콘텐츠 말하기에서 시스템 음성이 나오는지 확인해 주세요
  voice.mend_engine.win32: 설정 > 시간 및 언어 > 음성에서 목소리가 나오는지 확인해 주세요
  voice.add_language.linux: eSpeak NG 전체를 설치해 주세요(`sudo apt install espeak-ng espeak-ng-data --no-remove`)
  voice.add_language.darwin: 시스템 설정 > 손쉬운 사용 > 콘텐츠 말하기 > 시스템 음성 > 음성 관리에서 추가해 주세요
  voice.add_language.win32: 설정 > 시간 및 언어 > 음성 > 음성 추가에서 추가해 주세요

  recording.empty: "{path} 녹음에 소리가 없습니다. 다시 녹음해 주세요."
  recording.not_a_file: "{path} 경로는 파일이 아닙니다. WAV나 FLAC 녹음 파일의 경로를 적어 주세요."
  recording.missing: "{path}에 녹음 파일이 없습니다. 경로를 확인해 주세요."
  recording.unreadable: "{path} 파일을 읽을 수 없습니다({cause}). 경로와 권한을 확인해 주세요."
  recording.damaged: "{path} 파일이 손상되었거나 읽을 수 있는 녹음 파일이 아닙니다. 온전한 WAV, FLAC, MP3, Ogg 파일을 지정해 주세요."
  recording.other_format: "{path} 파일은 {kind} 형식이라서 읽을 수 없습니다. `ffmpeg -i 파일 new.wav` 같은 방법으로 WAV, FLAC, MP3, Ogg 중 하나로 바꿔 주세요."
  recording.bad_rate: "{path} 파일의 샘플링 주파수가 {rate} Hz로 되어 있습니다. 16000 Hz로 다시 저장해 주세요."
