# Setting up by voice, and the lesson.
phrases:
  play_dicht: [디히트 드란 하자, 고추 게임 하자]
  game_dicht: [디히트 드란, 고추 게임, 숫자 게임, 디히트, 디트 드란, 딕트 드란]
  use_cards: [진짜 카드, 카드, 실물]

lines:
  kitchen.offer.dicht: 고추 게임 디히트 드란
  kitchen.phones_or_cards: 휴대폰으로 할까요, 진짜 카드로 할까요?
  kitchen.real_cards: 1부터 100까지 적힌 카드 한 벌을 준비하세요.
  kitchen.too_few_for_cards: 진짜 카드로 하려면 세 명이 있어야 하고, 지금은 휴대폰도 연결할 수 없어요. 혼자서는 할 수 있어요.
  lesson.dicht.1: 1부터 100까지의 카드를 여덟 장씩 가져요. 둥글게 놓인 여섯 장 가운데 하나가 목표예요.
  lesson.dicht.2: 모두 몰래 한 장을 내요. 가장 가까운 수가 목표를 따고, 거기 그려진 고추가 점수예요.
  lesson.dicht.3: 목표 양옆의 두 수 사이가 자유 공간이에요. 져도 그 안에 들면 카드가 그냥 없어져요.
  lesson.dicht.4: 그 밖의 카드로 지면 고추 수만큼 카드를 뽑아요.
  lesson.dicht.5: 누군가의 손이나 더미가 비면, 손에 남은 고추만큼 감점이에요. 두 라운드의 합이 가장 높으면 이겨요.
