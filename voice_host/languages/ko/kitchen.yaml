# The kitchen speaker: setting up by voice, and the lessons.
phrases:
  play: [게임 하자, 게임 시작]
  play_dream: [꿈의 대화 하자]
  play_dicht: [디히트 드란 하자, 고추 게임 하자]
  # Any of these, after the host's name, asks for a game.
  play_words: [게임 하자, 게임 시작, 게임 할래, 게임 해요, 게임 할까, 놀자, 놀아, 일어나, 새 게임]
  game_dream: [꿈의 대화, 꿈 게임, 꿈에 대화, 꿈 대화]
  game_dicht: [디히트 드란, 고추 게임, 숫자 게임, 디히트, 디트 드란, 딕트 드란]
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
  use_sheet: [단어표, 종이, 인쇄]
  use_cards: [진짜 카드, 카드, 실물]
  no_sheet: [단어표 없어, 없어, 없습니다, 없는데]
  # From 0 to 9, each with the ways a recogniser writes it.
  digits: [0 공 영 빵, 1 일 하나, 2 이 둘, 3 삼 셋, 4 사 넷, 5 오 다섯, 6 육 륙 여섯, 7 칠 일곱, 8 팔 여덟, 9 구 아홉]
  children_deck: [어린이 단어, 쉬운 단어, 어린이용, 어린이 덱, 어린이 카드]
  full_deck: [전체 단어, 모든 단어, 어른용, 보통 단어, 전체 덱]
  night_length: [밤]
  minutes: [분]
  seconds: [초]
  and_a_half: [반으로, 분 반]
  practice_word: [레모네이드]

lines:
  kitchen.hello: 안녕하세요! 게임을 하고 싶으면 "{host}, 게임 하자"라고 불러 주세요.
  kitchen.sleep: 이제 쉴게요. 필요하면 "{host}" 하고 불러 주세요.
  kitchen.help_asleep: >-
    "{host}, 꿈의 대화 하자", 또는 "디히트 드란 하자"라고 하세요. 제 이름 뒤에 "가르쳐 줘", "밤을 3분으로",
    "어린이 단어", "크게", "천천히"라고 할 수도 있어요.
  kitchen.help: 제 이름 뒤에 "다시", "가르쳐 줘", "밤을 3분으로", "어린이 단어", "그만할래"라고 할 수 있어요.
  kitchen.which_game: 꿈의 대화를 할까요, 고추 게임 디히트 드란을 할까요?
  kitchen.which_lesson: 꿈의 대화를 배울까요, 고추 게임 디히트 드란을 배울까요?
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
  kitchen.phones_or_sheet: 단어를 휴대폰으로 볼까요, 인쇄한 단어표로 볼까요?
  kitchen.phones_or_cards: 휴대폰으로 할까요, 진짜 카드로 할까요?
  kitchen.phones: 휴대폰을 꺼내 주세요.
  kitchen.real_cards: 1부터 100까지 적힌 카드 한 벌을 준비하세요.
  kitchen.too_few_for_cards: 진짜 카드로 하려면 세 명이 있어야 하고, 지금은 휴대폰도 연결할 수 없어요. 혼자서는 할 수 있어요.
  kitchen.code: 단어표에 적힌 여섯 자리 번호를 불러 주세요.
  kitchen.code_again: 번호를 한 자리씩 다시 불러 주거나, "단어표 없어"라고 하세요.
  kitchen.confirm_code: "{code}. 맞나요?"
  kitchen.bad_code: "{code:으로/로} 들었는데, 제가 아는 단어표가 아니에요."
  kitchen.same_sheet: 지난번 단어표 {code:을/를} 계속 쓰나요?
  kitchen.sheet_used_up: 그 단어표에는 안 본 쪽이 {count}쪽뿐인데, 꿈 술래마다 한 쪽이 필요해요. 새 단어표를 써 주세요.
  kitchen.print_a_sheet: 단어표는 컴퓨터에서 voice host, words, sheet 명령으로 인쇄할 수 있어요.
  kitchen.night_minutes: 이제 밤은 {count}분입니다.
  kitchen.night_seconds: 이제 밤은 {count}초입니다.
  kitchen.night_limits: 밤은 {shortest}초에서 {longest}분까지 정할 수 있어요.
  kitchen.children_deck: 어린이 단어를 쓸게요.
  kitchen.full_deck: 전체 단어를 쓸게요.
  kitchen.from_next_game: 다음 게임부터 적용됩니다.
  kitchen.offer_lesson: 먼저 1분짜리 설명을 들으시겠어요?
  kitchen.practice: >-
    연습해 볼게요. 여러분이 꿈 술래이고, 힌트는 음료. 노랑. 새콤. 여름입니다. "정답"이라고 한 뒤 단어를 말해 보세요.
  kitchen.practice_cue: 힌트와 구별할 수 있게 먼저 "정답"이라고 하세요. 지금 해 보세요.
  kitchen.practice_right: 맞아요, 레모네이드!
  kitchen.practice_wrong: 답은 레모네이드였어요.
  kitchen.practice_done: 게임에서는 맞든 틀리든 방금 그 소리만 납니다.
  lesson.dream.1: 한 사람이 꿈 술래가 되어 안대를 씁니다. 나머지는 비밀 단어를 봅니다.
  lesson.dream.2: 돌아가며 한 단어씩 힌트를 주거나 "통과"라고 합니다. 술래가 한 번 답하면 새 단어가 나와요.
  lesson.dream.3: 비밀 역할도 있어요. 요정은 맞히기를, 부기맨은 틀리기를, 샌드맨은 반반이기를 바랍니다.
  lesson.dream.4: 그 단어나 일부, 뜻이나 소리가 같은 말, 외국어로 옮긴 말을 하면 1점이 깎여요.
  lesson.dream.5: 2분 뒤 술래가 꿈 이야기를 합니다. 맞힌 단어가 다 들어가면 2점을 더 받아요.
  lesson.dream.6: 모두 한 번씩 꿈을 꾸고, 점수가 가장 높은 사람이 이깁니다.
  lesson.dicht.1: 1부터 100까지의 카드를 여덟 장씩 갖습니다. 둥글게 놓인 여섯 장 가운데 하나가 목표예요.
  lesson.dicht.2: 모두 몰래 한 장을 냅니다. 가장 가까운 수가 목표를 따고, 거기 그려진 고추가 점수예요.
  lesson.dicht.3: 목표 양옆의 두 수 사이가 빈 공간이에요. 져도 그 안에 들면 카드가 그냥 없어집니다.
  lesson.dicht.4: 그 밖의 카드로 지면 고추 수만큼 카드를 뽑아요.
  lesson.dicht.5: 누군가의 손이나 더미가 비면, 손에 남은 고추만큼 감점입니다. 두 라운드의 합이 가장 높으면 이겨요.
