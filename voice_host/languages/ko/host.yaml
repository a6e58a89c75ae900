# What every game shares. In each list of phrases the commonest wordings come first.
speech:
  host_name: 사회자
  host_forms: ["{}", "{}님", "{:아/야}", "{}씨", "{} 양반"]
  joins_words: true
  # What bot, bot2 and so on are called aloud, in the order of the alphabet.
  computer_names: [가람봇, 나래봇, 다온봇, 라온봇, 마루봇, 바름봇, 새롬봇, 아라봇, 자람봇]
  # Words that may pad a phrase without changing it.
  leading: [자, 음, 어, 아, 네, 예, 응, 그럼, 이제, 저기, 저, 저는, 나, 난, 나는, 전, 아니, 그냥, 그거, 이거, 그건, 이건, 우리]
  warming_up: [자, 음, 어, 아, 그럼, 이제, 저기, 그냥, 야, 근데, 아니 근데, 저기요, 오]
  trailing: [좀, 부탁해, 부탁해요, 부탁합니다, 주세요]
  polite_endings: [요, 이요, 야, 이야, 예요, 에요, 이에요, 입니다, 이다, 해, 해요, 하자, 합니다, 할게, 할게요, 할래, 할래요,
                   하겠습니다, 하세요, 해줘, 해줘요, 해주세요, 합시다, 줘, 줘요, 주세요]
  # Not yet the guess, after a cue.
  hesitations: [음, 흠, 으음, 어, 어어, 그, 뭐지, 뭐더라, 입니다]
  # Never a hint, alone or together.
  fillers: [아, 아아, 오, 오오, 와, 우와, 에이, 아이고, 아이구, 어머, 어머나, 앗, 헐, 엥, 네, 예, 응, 아니,
            아니요, 아니야, 아냐, 글쎄, 글쎄요, 저기, 뭐야, 하하, 하하하, 호호, 히히, ㅋㅋ, ㅋㅋㅋ, 아하, 아차, 어떡해,
            어떡하지, 안 돼, 잠깐, 잠깐만, 잠깐만요, 잠시만, 잠시만요, 몰라, 모르겠다, 모르겠어, 모르겠어요, 어렵다, 어렵네, 대박, 맞다, 그러니까]
  # Not counted when telling a hint from table talk.
  uncounted: []
  # After one of these, a closing phrase such as "이야기 끝" is only part of the sentence.
  linking: []

phrases:
  ready: [준비, 준비 완료, 준비됐어, 준비됐습니다, 준비됐다, 준비 끝, 준비되었습니다, 됐어, 다 됐어]
  wait: [잠깐, 잠깐만, 기다려, 잠시만, 아직, 멈춰]
  go_on: [계속, 계속해, 계속 진행, 진행, 넘어가, 넘어가자, 넘어갑시다]
  "yes": [네, 응, 예, 그래, 맞아, 맞습니다, 좋아, 좋습니다]
  "no": [아니요, 아니, 아니야, 아뇨, 아닙니다, 아니오, 싫어]
  # Next to one of these, the host's name is only talk about it.
  before_a_noun: [결혼식, 행사]
  # After the host's name.
  pause: [일시 정지, 멈춰, 잠깐, 잠깐만, 정지, 잠시만, 기다려, 스톱]
  resume: [계속, 다시 시작, 재개, 이어서, 계속 진행, 시작]
  repeat: [다시 말해 줘, 다시, 반복, 한 번 더, 뭐라고, 다시 말해, 다시 한 번]
  # Shorter, for the spoken list of commands. A command with no such form is listed by its first wording.
  short.repeat: [다시]
  undo: [취소, 되돌려, 되돌리기, 실행 취소, 방금 거 취소, 무르기]
  scores: [점수, 점수 알려 줘, 몇 점이야, 몇 점, 점수 알려, 점수는]
  time: [시간, 남은 시간, 얼마나 남았어, 몇 초 남았어, 시간 알려, 시간 얼마나 남았어]
  whose_turn: [누구 차례, 누구 차례야, 차례, 누구 순서, 다음 누구]
  rules: [규칙, 규칙 설명, 규칙 알려, 어떻게 하는 거야, 게임 방법]
  help: [도움말, 도와줘, 도와, 도움, 뭐라고 말해]
  faster: [빨리, 더 빨리, 빠르게, 더 빠르게, 빨리 말해]
  slower: [천천히, 더 천천히, 느리게, 더 느리게, 천천히 말해]
  louder: [크게, 더 크게, 소리 크게, 크게 말해, 소리 키워, 볼륨 올려]
  quieter: [작게, 더 작게, 소리 작게, 작게 말해, 소리 줄여, 볼륨 내려]
  chimes_louder: [효과음 크게, 효과음 키워]
  chimes_quieter: [효과음 작게, 효과음 줄여]
  brief: [짧게 말해]
  full: [자세히 말해]
  # These are understood from their example wordings. The phrase is for asking "did you mean…?".
  who_plays: [참가자 확인]
  add_player: [참가자 추가]
  rename_player: [이름 바꾸기]
  quit: [종료, 그만, 게임 종료, 끝내, 끝내기, 게임 끝]

lines:
  paused: 잠시 멈출게요. 이어서 하려면 "{host}, 계속"이라고 말해 주세요.
  resumed: [계속할게요., 이어서 갈게요.]
  undone: 되돌렸어요.
  nothing_to_undo: 되돌릴 게 없어요.
  faster: 조금 빠르게 말할게요.
  slower: 조금 천천히 말할게요.
  louder: 이만큼 크게 말할게요.
  quieter: 이만큼 작게 말할게요.
  brief: 이제부터 짧게 말할게요.
  full: 이제부터 자세히 말할게요.
  can_do: 잘 못 알아들었어요. 저는 멈추기, 다시 말하기, 되돌리기, 점수와 규칙 안내를 할 수 있어요.
  not_now: 그건 지금은 할 수 없어요.
  yes_or_no: 죄송하지만 네, 아니요로 답해 주시겠어요?
  did_you_mean: 혹시 "{phrase}" 말씀이세요?
  never_mind: 네, 알겠어요.
  # In place of "did you mean…?". {name} and {word} are what it would be about.
  meant.undo: 방금 것을 되돌릴까요?
  meant.quit: 여기서 게임을 마칠까요?
  meant.remove_player: "{name!p:을/를} 게임에서 뺄까요?"
  whom.add_player: 누가 들어오시나요? 제 이름을 부르고, 그분 이름과 "추가"를 말해 주세요.
  whom.remove_player: 누가 빠지시나요? 제 이름을 부르고, 그분 이름과 "빼 줘"를 말해 주세요.
  whom.rename_player: 제 이름을 부르고, 누구를 어떤 이름으로 바꿀지 말해 주세요.
  name_clashes: '{name!p}의 이름은 "{phrase}"하고 헷갈릴 수 있어요. 바꾸고 싶으면 말씀해 주세요.'
  seated: 지금 참가자는 {names!p:이에요/예요}.
  # What is met with a line and no more, by the label of its example wordings.
  answer.courtesy: 네, 필요하면 언제든 불러 주세요.
  answer.mistake: 죄송해요! 어떻게 고칠지 말해 주시거나, "{host}, 취소"라고 해 주세요.
  answer.off_topic: 저는 게임만 알아요. 멈추기, 다시 말하기, 되돌리기, 점수와 규칙 안내를 할 수 있어요.
  goodbye: 게임을 저장했어요. 좋은 꿈 꾸세요!
  goodbye_unsaved: 좋은 꿈 꾸세요!
  confirm_quit: 여기서 게임을 마칠까요? 네, 아니요로 답해 주세요.
  score: "{name!p:은/는} {points}점이에요."
  no_scores: 아직 점수가 없어요.
  scores: 지금까지의 점수를 알려 드릴게요.
  final_scores: 최종 점수를 알려 드릴게요.
  winner: ["{name!p:이/가} 우승했어요! 모두 수고하셨어요.", "우승은 {name!p:이에요/예요}! 함께해 주셔서 고마워요."]
  winners: "{names!p:이/가} 공동 우승이에요! 모두 수고하셨어요."
  commands: '"{host}" 다음에 {most}, {last:이라고/라고} 말할 수 있어요.'
  too_noisy: 소리가 잘 안 들려요. 마이크를 조금 더 가까이 놓아 주시겠어요?
  welcome_back: 다시 만나서 반가워요.
  not_saving: 지금은 게임을 저장할 수 없지만, 계속할 수는 있어요.
  microphone_lost: 마이크 연결이 끊겨서 잠시 멈출게요. 다시 연결하거나 키보드로 입력해 주세요.
  microphone_back: 마이크가 다시 연결됐어요.
  microphone_silent: 마이크에서 아무 소리도 들어오지 않아요. 음소거와 마이크 권한을 확인해 주세요.
  loudspeaker_lost: 스피커 연결이 끊겼어요. 다시 연결될 때까지 화면을 봐 주세요.
  slept: 컴퓨터가 잠들어서 게임을 멈췄어요. "{host}, 계속"이라고 하면 이어서 할게요.
  cannot_hear: 지금은 말을 들을 수 없으니 키보드나 버튼을 써 주세요. 이유는 컴퓨터 화면에 있어요.
  part_failed: 제 기능 하나가 멈췄어요. 게임이 이상해지면 종료하고 다시 실행해 주세요.
  hearing_failed: 잘 못 들었어요. 다시 말해 주세요.
  falling_behind: 제가 조금 밀리고 있어요. 말 사이를 조금만 띄워 주세요.

labels:
  language: 한국어
  typed_instead: "음성 인식기를 쓸 수 없습니다. 말하는 대신 키보드로 입력해 주세요. ({trouble})"
  no_microphone: "마이크를 쓸 수 없으니 연결을 확인해 주세요. 지금은 키보드로 입력하면 됩니다. ({trouble})"
  shown_instead: "스피커를 쓸 수 없으니 연결을 확인해 주세요. 사회자의 말은 화면에만 나옵니다. ({trouble})"
  fetching: "{what}: {percent}%"
  light: 컴퓨터가 느려서 작은 모델로 듣고 있어요.
  unclear: (잘 안 들림)
  loading: 들을 준비를 하고 있어요…
  offer_resume: "{names:이/가} 하던 {game:이/가} 남아 있습니다. 이어서 할까요?"
  table_screen: "테이블 화면: {address}"
  thread_failed: "사회자의 기능 하나가 멈췄습니다({name}: {cause}). 종료한 뒤 `{program} resume`으로 되살릴 수 있어요."
  screen_failed: "화면 하나가 멈췄습니다({trouble}). 종료한 뒤 `{program} resume`으로 되살릴 수 있어요."
  saved: 게임을 저장했습니다. 옵션 없이 다시 실행하거나 `{program} resume`을 쓰면 이어서 할 수 있어요.
  setup.how_many: >-
    이 게임은 {fewest}명에서 {most}명까지 할 수 있는데, 지금은 {count}명이에요. 이름 사이에 쉼표를 넣어 주세요. bot과 bot2는 컴퓨터 참가자예요.
  setup.long_name: 이름 {name:이/가} {longest}자를 넘어요. 줄여 주세요.
  setup.control_character: 이름 {name}에 제어 문자가 들어 있어요. 다시 입력해 주세요.
  setup.same_name: "{name:이라는/라는} 이름이 둘이에요. 한 분은 다른 이름을 써 주세요."
  setup.no_person: 모든 자리가 컴퓨터 참가자예요. 적어도 한 자리는 사람이 앉아야 해요.
  setup.lost: 이 게임의 설정 일부를 읽을 수 없어서 지금 설정으로 대신합니다.
