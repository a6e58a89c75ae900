# The terminal. A key's label, without its spaces, is also its /command.
labels:
  terminal.ask.cards: 카드는 어떻게 할까요?
  terminal.ask.dealt: 사회자가 나눠 주기
  terminal.ask.real: 실물 카드 쓰기
  terminal.ask.players.dicht: >-
    누가 참가하나요? 시계 방향으로 {fewest}~{most}명의 이름을 쉼표로 나눠 적어 주세요.
    "bot", "bot2"는 컴퓨터 참가자입니다.
