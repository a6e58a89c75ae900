# Setting up by voice, and the lesson.
phrases:
  play_dream: [꿈의 대화 하자]
  game_dream: [꿈의 대화, 꿈 게임, 꿈에 대화, 꿈 대화]
  use_sheet: [단어표, 종이, 인쇄]
  no_sheet: [단어표 없어, 없어, 없습니다, 없는데]
  # From 0 to 9, each with the ways a recogniser writes it.
  digits: [0 공 영 빵, 1 일 하나, 2 이 둘, 3 삼 셋, 4 사 넷, 5 오 다섯, 6 육 륙 여섯, 7 칠 일곱, 8 팔 여덟, 9 구 아홉]
  children_deck: [어린이 단어, 쉬운 단어, 어린이용, 어린이 덱, 어린이 카드]
  full_deck: [전체 단어, 모든 단어, 어른용, 보통 단어, 전체 덱]
  night_length: [밤]
  practice_word: [레모네이드]

lines:
  kitchen.can_do: 잘 못 알아들었어요. 저는 게임을 시작하거나, 가르쳐 드리거나, 규칙을 설명할 수 있어요.
  kitchen.offer.dream: 꿈의 대화
  kitchen.phones_or_sheet: 단어를 휴대폰으로 볼까요, 인쇄한 단어표로 볼까요, 아니면 갖고 계신 카드로 할까요?
  kitchen.code: 단어표에 적힌 여섯 자리 번호를 불러 주거나, "단어표 없어"라고 하세요.
  kitchen.code_again: 번호를 한 자리씩 다시 불러 주거나, "단어표 없어"라고 하세요.
  kitchen.confirm_code: "{code:이/가} 맞나요?"
  kitchen.bad_code: "{code:으로/로} 들었는데, 제가 아는 단어표가 아니에요."
  kitchen.same_sheet: 지난번 단어표 {code:을/를} 계속 쓰나요?
  kitchen.sheet_used_up: 그 단어표에는 안 본 쪽이 {count:#쪽뿐인데/없는데}, 꿈 술래마다 한 쪽이 필요해요. 새 단어표를 써 주세요.
  kitchen.print_a_sheet: 단어표는 컴퓨터에서 voice host, words, sheet 명령으로 인쇄할 수 있어요.
  kitchen.night_minutes: 이제 밤은 {count}분이에요.
  kitchen.night_seconds: 이제 밤은 {count}초예요.
  kitchen.night_limits: 밤은 {shortest}초에서 {longest}분까지 정할 수 있어요.
  kitchen.children_deck: 어린이 단어를 쓸게요.
  kitchen.full_deck: 전체 단어를 쓸게요.
  kitchen.from_next_game: 다음 게임부터 적용할게요.
  kitchen.practice: >-
    연습해 볼게요. 여러분이 꿈 술래이고, 힌트는 음료, 노랑, 새콤, 여름이에요. "정답"이라고 한 뒤 단어를 말해 보세요.
  kitchen.practice_cue: 힌트와 구별할 수 있게 먼저 "정답"이라고 하세요. 지금 해 보세요.
  kitchen.practice_right: 맞아요, 레모네이드예요!
  kitchen.practice_wrong: 답은 레모네이드였어요.
  kitchen.practice_done: 게임에서는 맞든 틀리든 방금 그 소리만 나요.
  lesson.dream.1: 한 사람이 꿈 술래가 되어 안대를 써요. 나머지는 비밀 단어를 봐요.
  lesson.dream.2: 돌아가며 한 단어씩 힌트를 주거나 "통과"라고 해요. 술래가 한 번 답하면 새 단어가 나와요.
  lesson.dream.3: 비밀 역할도 있어요. 요정은 맞히기를, 부기맨은 틀리기를, 샌드맨은 반반이기를 바라요.
  lesson.dream.4: 그 단어나 일부, 뜻이나 소리가 같은 말, 외국어로 옮긴 말을 하면 1점이 깎여요.
  lesson.dream.5: 2분 뒤 술래가 꿈 이야기를 해요. 맞힌 단어가 다 들어가면 2점을 더 받아요.
  lesson.dream.6: 모두 한 번씩 꿈을 꾸고, 점수가 가장 높은 사람이 이겨요.

labels:
  # Examples, for the kitchen's help.
  kitchen.wishes.dream: [밤을 3분으로, 어린이 단어, 쉬운 힌트]
