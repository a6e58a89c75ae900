# The kitchen speaker: setting up by voice, and the lessons.
phrases:
  play: [게임 하자, 게임 시작]
  # Any of these, after the host's name, asks for a game.
  play_words: [게임 하자, 게임 시작, 게임 할래, 게임 해요, 게임 할까, 놀자, 놀아, 일어나, 새 게임]
  rematch: [한 판 더, 또 하자, 다시 하자, 같은 게임, 재대결, 한 번 더 하자]
  other_game: [다른 게임, 다른 거, 딴 거]
  sleep: [잘 자, 됐어, 그만할래, 안 할래, 취소]
  teach: [가르쳐 줘, 가르쳐, 배울래, 연습]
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
  kitchen.unfinished: "{names!p:이/가} 하던 {game:이/가} 남아 있어요. 이어서 할까요?"
  kitchen.game: "{game}, 좋아요!"
  kitchen.same_people: 이번에도 {names!p:이/가} 하나요?
  kitchen.computers: 컴퓨터 참가자 {count:#명}이 함께해요.
  kitchen.phones: 휴대폰을 꺼내 주세요.
  kitchen.offer_lesson: 먼저 1분짜리 설명을 들으시겠어요?
