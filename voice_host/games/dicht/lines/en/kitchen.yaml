# Setting up by voice, and the lesson.
phrases:
  play_dicht: ["let's play Dicht dran", "let's play the chilli game"]
  game_dicht: [Dicht dran, the chilli game, the chili game, the number game, dicht, dict dran, dick dran, dish dran,
               ditched ran, dicked ran, dich dran]
  use_cards: [real cards, cards, real]

lines:
  kitchen.offer.dicht: Dicht dran, the chilli game
  kitchen.phones_or_cards: Will you play on phones, or with real cards?
  kitchen.real_cards: You will need a deck of cards numbered 1 to 100.
  kitchen.too_few_for_cards: Real cards need three people, and phones cannot reach me here. One of you could play alone.
  lesson.dicht.1: You each hold eight cards, numbered from 1 to 100. Six more lie in a ring, and one of those is the target.
  lesson.dicht.2: Everyone picks a card in secret. The closest to the target wins it, and the chillies on it are points.
  lesson.dicht.3: The numbers between the target's two neighbours are the free space. A losing card in there is simply gone.
  lesson.dicht.4: Any other losing card makes you draw one card for each of its chillies.
  lesson.dicht.5: When a hand or the deck is empty, the chillies still in your hand count against you. The best total after two cycles wins.
