# Questions about the rules. A topic's words may stand anywhere in the question; the first topic that fits is answered.
phrases:
  topic.dicht.free_space: [free space, safe]
  topic.dicht.chilli: [chilli, chillies, chili, chilies, chilly, pepper]
  topic.dicht.tie: [tie, equally close, same distance]
  topic.dicht.target: [target]
  topic.dicht.ring: [ring, circle]
  topic.dicht.draw: [draw, miss, outside]
  topic.dicht.cycle: [cycle, round end, game end]
  topic.dicht.collection: [collection]
  topic.dicht.winning: [win, winner, scoring, point]

lines:
  answer.dicht.free_space: The free space is the numbers between the target's two neighbours, and a losing card there costs you nothing.
  answer.dicht.chilli: Chillies on cards that you win are points, and chillies left in your hand count against you.
  answer.dicht.tie: When two cards are equally close, the higher one wins.
  answer.dicht.target: The target is the ring card being played for, and the closest card wins it and takes its place.
  answer.dicht.ring: The ring is six cards on the table, and each becomes the target in turn, clockwise.
  answer.dicht.draw: If your card neither wins nor lies in the free space, you draw a card for each of its chillies.
  answer.dicht.cycle: A cycle ends when a hand is empty or the deck runs out, and a game is usually two cycles.
  answer.dicht.collection: Your collection is the targets that you have won, and their chillies are your points.
  answer.dicht.winning: You score the chillies that you won less those still in your hand, and the highest total wins.
