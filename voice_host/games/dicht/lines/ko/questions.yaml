# Questions about the rules. A topic's words may stand anywhere in the question; the first topic that fits is answered.
phrases:
  topic.dicht.free_space: [빈 공간, 빈자리, 빈칸, 자유 공간, 자유 구간, 안전]
  topic.dicht.chilli: [고추, 칠리]
  topic.dicht.tie: [동점, 똑같이, 비기]
  topic.dicht.target: [목표, 타깃, 타겟]
  topic.dicht.ring: [고리, 링, 원]
  topic.dicht.draw: [뽑, 가져, 벗어나]
  topic.dicht.cycle: [판, 라운드, 사이클, 끝나]
  topic.dicht.collection: [모은, 딴 카드, 수집]
  topic.dicht.winning: [이겨, 이기, 이깁, 우승, 점수]

lines:
  answer.dicht.free_space: 목표 카드 양옆의 두 수 사이가 자유 공간이고, 그 안의 카드는 져도 벌칙이 없어요.
  answer.dicht.chilli: 딴 카드의 고추는 점수가 되고, 손에 남은 카드의 고추는 감점이에요.
  answer.dicht.tie: 두 카드가 똑같이 가까우면 더 큰 수가 이겨요.
  answer.dicht.target: 목표는 이번 차례에 겨루는 카드이고, 가장 가까운 수를 낸 사람이 가져가요.
  answer.dicht.ring: 탁자에 둥글게 놓인 여섯 장이 시계 방향으로 차례차례 목표가 돼요.
  answer.dicht.draw: 이기지도 못하고 자유 공간도 벗어나면, 낸 카드의 고추 수만큼 카드를 뽑아요.
  answer.dicht.cycle: 누군가 손이 비거나 더미가 떨어지면 한 라운드가 끝나고, 보통 두 라운드를 해요.
  answer.dicht.collection: 따 온 목표 카드들의 고추가 내 점수가 돼요.
  answer.dicht.winning: 딴 고추에서 손에 남은 고추를 뺀 것이 점수이고, 합계가 가장 높은 사람이 이겨요.
