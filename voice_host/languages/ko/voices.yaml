# Learning the players' voices.
phrases:
  skip_introductions: [건너뛰기, 건너뛰어, 건너뛰자, 생략, 자기소개 생략, 스킵, 넘어가, 넘어가자]
  # After the host's name.
  learn_voices: [목소리 익혀 줘, 목소리 익혀, 목소리 등록, 자기소개]
  forget_voices: [목소리 지워 줘, 우리 목소리 지워 줘, 목소리 잊어 줘, 우리 목소리 잊어 줘, 목소리 지워, 목소리 삭제]

lines:
  voices.why: 먼저 여러분의 목소리를 익힐게요. 원하지 않으면 "건너뛰기"라고 하세요.
  voices.introduce: "{name!p}, 이름을 말하고 {topic}"
  voices.topic.0: 오늘 아침에 한 일을 들려주세요.
  voices.topic.1: 복권에 당첨되면 하고 싶은 일을 들려주세요.
  voices.topic.2: 가장 먹고 싶은 한 끼를 설명해 주세요.
  voices.topic.3: 날개가 생기면 가고 싶은 곳과 그 이유를 들려주세요.
  voices.topic.4: 되고 싶은 동물과 그 이유를 들려주세요.
  voices.more: "{name!p}, 조금만 더 들려주세요."
  voices.as_we_go: "{name!p}의 목소리는 게임을 하면서 익힐게요."
  voices.skipped: 그럼 자기소개는 건너뛸게요.
  voices.as_before: 지난 게임에 {names!p}의 목소리가 남아 있어요. 다시 써도 될까요?
  voices.forgotten: 목소리를 모두 지웠어요. 부탁하시기 전에는 다시 익히지 않을게요.
  voices.unavailable: 오늘은 목소리를 구별할 수 없어요.
  voices.no_such_player: "{typed:이라는/라는} 참가자는 없어요."
  meant.forget_voices: 모두의 목소리를 지울까요?

labels:
  voices.no_model: "목소리를 구별할 수 없어서 차례와 신호어로 진행합니다. {trouble}"
  voices.no_folder: "이 폴더를 읽을 수 없습니다({cause}). --voices에는 녹음 파일이 든 폴더를 지정해 주세요."
  voices.no_files: "{name}.wav나 {name}.flac처럼 참가자 이름이 붙은 녹음 파일이 없습니다."
  voices.not_playing: "{path} 파일은 그런 이름의 참가자가 없어서 쓰지 않습니다."
  voices.other_format: "{path} 파일은 형식이 맞지 않아 쓰지 않아요. WAV나 FLAC으로 바꿔 주세요."
  voices.too_short: "말소리가 2초도 들어 있지 않습니다. 한두 문장을 녹음해 주세요."
