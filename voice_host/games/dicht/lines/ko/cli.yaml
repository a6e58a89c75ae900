# The command `cards`, a mistake in the settings, and this game's tables in `parties show`.
labels:
  cli.command.cards: 디히트 드란 카드를 큰 글씨로 인쇄합니다
  dicht.cards.help.output: "페이지를 저장할 파일. -는 표준 출력입니다 (기본값: {usual})"
  dicht.cards.written: "{path}: 카드 100장, 12쪽이에요. 브라우저에서 열어 인쇄해 주세요."
  dicht.bad_chillies: house나 ask, 또는 카드 100장마다 1, 2, 3 중 하나를 적어야 해요

  saved.heading.cycles: 라운드별 점수
  saved.heading.this_cycle: 이번 라운드
  saved.heading.hands: 손패
  saved.heading.cycle: 라운드
  saved.heading.collected: 딴 카드
  saved.heading.left_in_hand: 손에 남은 카드
  saved.heading.turn: 차례
  saved.heading.target: 목표
  saved.heading.fate: 결과
  saved.heading.drew: 뽑은 장수
  saved.heading.hand: 손패
  saved.heading.picked: 고른 카드
  saved.term.won: 획득
  saved.term.onto_deck: 더미 위로
  saved.term.discarded: 버림
  saved.term.missed: 빗나감
