# `voice-host doctor`. A key such as `doctor.home` is a subject, and those under it are said of it.
labels:
  # The marks are padded to six columns.
  doctor.grade.ok: "정상  {subject}: {text}"
  doctor.grade.note: "참고  {subject}: {text}"
  doctor.grade.fault: "문제  {subject}: {text}"
  doctor.grade.ask: ">>>   {subject}: {text}"
  doctor.ready: 게임할 준비가 다 됐어요.
  doctor.not_ready: "게임 전에 고쳐 주세요: {faults}."
  doctor.crashed: "점검하지 못했어요({kind}: {cause}). Voice Host를 다시 설치해 주세요."
  doctor.hung: "{seconds:.0f}초 동안 응답이 없었어요. 다른 프로그램을 닫고 다시 해 보세요."

  doctor.python: 파이썬
  doctor.python.fine: "{python}, {system}, Voice Host {version}."
  doctor.python.32_bit: "{python}, {system}, Voice Host {version}. 32비트예요. Whisper를 쓰려면 64비트 파이썬이 필요해요."
  doctor.settings: 설정
  doctor.settings.read: "{path}에서 읽었어요."
  doctor.settings.none: 파일이 없어서 모두 기본값이에요.
  doctor.settings.refused: "{why} 대신 기본값으로 점검할게요."
  doctor.locale: 로캘
  doctor.locale.fine: "{name}."
  doctor.locale.comma: "{name}. 소수점으로 쉼표를 쓰지만 문제없어요."
  doctor.locale.missing: 지정된 로캘이 설치되어 있지 않아요. {cure}.
  doctor.terminal: 터미널
  doctor.terminal.fine: "{encoding} 인코딩을 써요."
  doctor.terminal.no_korean: "{encoding} 인코딩이라 한글을 보여 줄 수 없어요. {cure}."
  doctor.terminal.speech_only: "{encoding} 인코딩이라 한글을 보여 줄 수 없어요. {cure}. 음성과 테이블 화면에는 영향이 없어요."
  doctor.home: 홈 폴더
  doctor.home.writable: "{path}에 쓸 수 있고, {gigabytes:.2f} GB가 남아 있어요."
  doctor.home.full: "{path}에 남은 공간이 {free}뿐이에요. 공간을 비우거나 VOICE_HOST_HOME을 다른 폴더로 지정해 주세요."
  doctor.home.unwritable: "{path}에 게임을 저장할 수 없어요({cause}). 원인을 고치거나 VOICE_HOST_HOME을 다른 폴더로 지정해 주세요."
  doctor.parties: 저장된 게임
  doctor.parties.damaged: "{party} 게임이 손상됐어요. 남은 내용은 `{program} parties show {party}` 명령으로 볼 수 있어요."
  doctor.screen: 테이블 화면
  doctor.screen.off: 설정에서 꺼져 있어요.
  doctor.screen.free: "{port}번 포트를 쓸 수 있어요."
  doctor.screen.taken: "{port}번 포트가 사용 중이라 {other}번 같은 다른 포트를 쓰게 돼요. 그 포트를 쓰는 프로그램을 닫거나 `port` 설정을 바꿔 주세요."
  doctor.screen.no_port: 포트를 열 수 없어서({cause}) 터미널만 쓸 수 있어요. 방화벽을 확인해 주세요.
  doctor.phones: 휴대폰
  doctor.phones.reachable: "{address} 주소로 접속하게 돼요. 접속이 안 되면 {cure}."
  doctor.phones.no_network: 이 컴퓨터가 네트워크에 연결되어 있지 않아요. 휴대폰을 쓰려면 같은 와이파이나 휴대폰 핫스팟에 연결해 주세요.

  doctor.portaudio: PortAudio
  doctor.portaudio.devices: "마이크: {microphones}. 스피커: {loudspeakers}."
  doctor.no_devices: 없음
  doctor.microphone: 마이크
  doctor.microphone.fine: "{name}에서 소리가 들어와요."
  doctor.microphone.stalled: 열리기는 하지만 아무것도 들어오지 않아요. 다시 꽂거나 설정에서 다른 마이크를 지정해 주세요.
  doctor.loudspeaker: 스피커
  doctor.loudspeaker.fine: "{name} 장치를 열 수 있어요."
  doctor.say: 한마디 해 주세요
  doctor.say.now: 참가자들이 앉을 자리에서 지금 말해 주세요.
  doctor.word: 말한 단어
  doctor.word.skipped: 터미널에서 실행하면 단어를 말하고 다시 들어 볼 수 있어요.
  doctor.word.none: "{seconds:.0f}초 동안 마이크에 말소리가 들어오지 않았어요. {level}에서 입력 음량을 높여 주세요."
  doctor.word.microphone_lost: "{seconds:.0f}초 동안 마이크에 말소리가 들어오지 않았어요. 마이크가 멈췄으니 다시 꽂아 주세요."
  doctor.word.heard: "이렇게 들었어요: {words}."
  doctor.word.unclear: 알아듣지 못했어요. 더 가까이에서 다시 해 보세요.
  doctor.measured: 최고 {peak:.0f} dB였고, 주변 소음보다 {above:.0f} dB 컸어요.
  doctor.loudness: 소리 크기
  doctor.loudness.fine: "{measured}"
  doctor.loudness.distorted: "{measured} 너무 커서 소리가 깨져요. {level}에서 입력 음량을 낮춰 주세요."
  doctor.loudness.buried: "{measured} 차이가 너무 작아요. 마이크를 더 가까이 두거나 주변을 조용히 해 주세요."
  doctor.loudness.faint: "{measured} 소리가 작아요. {level}에서 입력 음량을 높여 주세요."
  doctor.playback: 재생
  doctor.playback.played: 방금 아무 소리도 안 들렸다면 음량을 높이거나 설정의 `loudspeaker`에 다른 스피커를 지정해 주세요.
  doctor.playback.stopped: 스피커가 멈췄어요. 다시 꽂거나 설정에서 다른 스피커를 지정해 주세요.

  doctor.voice: 목소리
  doctor.voice.en: 영어 목소리
  doctor.voice.ko: 한국어 목소리
  doctor.speaks: 말할 수 있어요.
  doctor.mute: 소리가 나지 않았어요. 설정의 `voice`에서 다른 목소리를 골라 주세요.
  doctor.models: 모델
  doctor.model: "{name}"
  doctor.model.intact: 모든 파일이 온전해요.
  doctor.model.unusable: "{state}. 인터넷에 연결된 상태에서 `{program} models fetch {name}` 명령을 실행해 주세요."
  doctor.model.for_voices: "{state}. 이 모델이 없으면 목소리를 구별하지 못해요. 인터넷에 연결된 상태에서 `{program} models fetch {name}` 명령을 실행해 주세요."
  doctor.vosk: Vosk 모델
  doctor.vosk.missing: "{path} 폴더가 없어요. `vosk_model` 설정을 고치거나 빼 주세요."
  doctor.recogniser: 음성 인식기
  doctor.recogniser.untried: 모델이 없어서 시험해 볼 수 없어요.
  doctor.recogniser.deaf: 불러오기는 했지만 듣지 못해요({cause}). --engine으로 다른 인식기를 써 보세요.
  doctor.recogniser.quick: "{name}, 한 마디에 {seconds:.2f}초 걸려요."
  doctor.recogniser.slow: "{name}, 한 마디에 {seconds:.2f}초 걸려요. 규칙 위반 판정이 늦어져요. 다른 프로그램을 닫거나 설정에 `light: true`를 적어 주세요."

  # Cures, for each operating system.
  doctor.use_utf8.linux: UTF-8 로캘을 골라 주세요(`export LC_ALL=C.UTF-8`)
  doctor.use_utf8.darwin: UTF-8 로캘을 골라 주세요(`export LC_ALL=en_US.UTF-8`)
  doctor.use_utf8.win32: Windows 터미널을 쓰고 PYTHONUTF8=1로 설정해 주세요
  doctor.firewall.linux: 방화벽에서 포트를 열어 주세요(`sudo ufw allow {port}/tcp`)
  doctor.firewall.darwin: 시스템 설정 > 네트워크 > 방화벽에서 Python을 허용해 주세요
  doctor.firewall.win32: Windows 보안 > 방화벽에서 개인 네트워크에 Python을 허용해 주세요
  doctor.input_level.linux: 시스템 소리 설정이나 `alsamixer`
  doctor.input_level.darwin: 시스템 설정 > 사운드 > 입력
  doctor.input_level.win32: 설정 > 시스템 > 소리 > 입력
