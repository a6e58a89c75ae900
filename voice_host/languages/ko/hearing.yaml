# Opening the recogniser, and what goes wrong with it.
labels:
  hearing.no_such_engine: "{name!r} 엔진은 없습니다. {names} 중에서 골라 주세요."
  hearing.second_best: "정확도가 조금 낮은 {engine} 엔진으로 듣고 있습니다. {why}"
  hearing.one_model: "{name} 모델 하나로만 듣고 있습니다. {why}"
  hearing.not_vosk: "{folder!r}에서 Vosk 모델을 불러올 수 없습니다. `am`과 `conf`가 들어 있는 폴더를 지정해 주세요."
  hearing.vosk_language: "{folder!r}에 있는 Vosk 모델은 다른 언어용입니다. 언어에 맞는 폴더를 골라 주세요."
  hearing.not_started: "음성 인식기를 시작하지 못했습니다({cause}). {cure}"
  hearing.keeps_failing: "음성 인식기에 계속 문제가 생깁니다({cause}). {cure}"
  hearing.stopped: "듣기가 멈췄습니다({cause}). 종료한 뒤 `{program} doctor`를 실행해 주세요."
  hearing.only_quickly: "정답과 꿈 이야기는 새벽에 함께 확인하겠습니다. {trouble}"
  hearing.check_vosk_folder: "{folder!r}에 Vosk 모델이 온전히 들어 있는지 확인하거나 `{program} doctor`를 실행해 주세요."
  hearing.try_light: "`{program} doctor`를 실행하거나 설정에 `light: true`를 넣어 보세요."
  hearing.library_error: "{text}"
  # Causes, which stand in brackets.
  process.crashed: 갑자기 종료됨
  process.hung: 응답 없음
  process.keeps_failing: 같은 작업에 계속 실패함
  process.closed: 이미 종료됨
