# The kitchen speaker: setting up by voice, and the lessons.
phrases:
  play: [게임 하자, 게임 시작]
  # Any of these, after the host's name, asks for a game.
  play_words: [게임 하자, 게임 시작, 게임 할래, 게임 해요, 게임 할까, 놀자, 놀아, 일어나, 새 게임]
  rematch: [한 판 더, 또 하자, 다시 하자, 같은 게임, 재대결, 한 번 더 하자]
  other_game: [다른 게임, 다른 거, 딴 거]
  sleep: [잘 자, 됐어, 그만할래, 안 할래, 취소]
  teach: [가르쳐 줘, 가르쳐, 배울래, 연습]
  everyone: [이게 다야, 이상입니다, 끝, 이상, 다 했어, 전부야, 이게 전부]
  # Edits to the list of names.
  add: [추가, 넣어, 빠졌어]
  remove: [빼, 빼 줘, 제외, 안 해]
  rename: [틀렸, 바꿔, 잘못]
  # Said around a name, and no part of it.
  around_names: [저는, 나는, 난, 전, 제, 내, 이름은, 그리고, 다음, 다음은, 이렇게, 저, 나, 하고, 우리는, 안녕하세요, 입니다, 혼자, 해, 해요, 줘]
  name_endings: [입니다, 이에요, 예요, 에요, 이요, 이랑, 이야, 이고, 하고, 랑, 요, 야, 와, 과]
  counting_words: [우리는, 저희는, 모두, 명, 명이요, 명이야, 명이에요, 명입니다]
  # Long, common and unlike each other or any phrase. They are on no card.
  nicknames: [대장, 박사, 햇살, 천재, 막내, 행운, 보배, 챔피언, 선배, 희망, 사랑, 기쁨]
  use_phones: [휴대폰, 핸드폰, 스마트폰, 휴대 전화, 폰]
  no_phones: [휴대폰 없어, 핸드폰 없어, 폰 없어, 휴대폰 없이, 핸드폰 없이]

lines:
  kitchen.hello: 안녕하세요! 게임을 하고 싶으면 "{host}, 게임 하자"라고 불러 주세요.
  kitchen.sleep: 이제 쉴게요. 필요하면 "{host}" 하고 불러 주세요.
  # {games} and {wishes} come from each game's own lines.
  kitchen.help_asleep: '"{host}, {games}"라고 하세요. 제 이름 뒤에 "가르쳐 줘"{wishes}, "크게", "천천히"라고 할 수도 있어요.'
  kitchen.help_asleep.or: '", 또는 "'
  kitchen.help: 제 이름 뒤에 "다시", "가르쳐 줘"{wishes}, "그만할래"라고 할 수 있어요.
  kitchen.which_game: "{games}?"
  kitchen.which_lesson: "{games}?"
  kitchen.which_game.each: "{game:을/를} 할까요"
  kitchen.which_lesson.each: "{game:을/를} 배울까요"
  kitchen.or: ", "
  kitchen.again: 한 판 더 할까요, 다른 게임을 할까요?
  kitchen.unfinished: "{names:이/가} 하던 {game:이/가} 남아 있어요. 이어서 할까요?"
  kitchen.game: "{game}, 좋아요!"
  kitchen.same_people: 이번에도 {names}인가요?
  kitchen.who: 누가 하나요? 나이가 가장 많은 분부터 시계 방향으로 이름을 말해 주세요.
  kitchen.who_again: 다시 해 볼게요. 나이가 가장 많은 분부터 한 사람씩 이름을 말해 주세요.
  kitchen.read_back: "{names}. 맞나요?"
  kitchen.nickname: 이름을 잘 못 들었어요. {nickname:이라고/라고} 부를게요.
  kitchen.renamed: "{name:은/는} 제가 잘 알아듣는 {nickname:으로/로} 부를게요."
  kitchen.how_many: 별명을 쓸게요. 모두 몇 명인가요?
  kitchen.nicknames: 나이가 가장 많은 분부터 시계 방향으로 {names}입니다.
  kitchen.full: 이 게임은 {count:#명}까지 할 수 있어요.
  kitchen.computers: 컴퓨터 참가자 {count:#명}이 함께합니다.
  kitchen.phones: 휴대폰을 꺼내 주세요.
  kitchen.offer_lesson: 먼저 1분짜리 설명을 들으시겠어요?
