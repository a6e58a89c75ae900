phrases:
  add_one: [하나 더]
  add_two: [둘 더]
  play_race: [달리기 하자]
  game_race: [달리기]
  short: [짧게]
  long: [길게]

lines:
  race.turn: 지금 {count}입니다. {name} 님, 하나나 둘을 더하세요.
  kitchen.offer.race: 달리기
  kitchen.ask.length: 짧게 할까요, 길게 할까요?
  lesson.race.1: 돌아가며 하나나 둘을 더합니다. 목표에 닿는 사람이 이겨요.

labels:
  game.race: 달리기
  race.count: "{goal} 가운데 {count}"
  saved.round.race: 진행 중
  terminal.ask.length: 얼마나 길게 할까요?
  terminal.ask.short: 짧게
  terminal.ask.long: 길게
  terminal.ask.players.race: 누가 달리나요? {fewest}~{most}명의 이름을 적어 주세요.
  terminal.key.add_one: 하나
  terminal.key.add_two: 둘
