# Dicht dran. In each list of phrases the commonest wordings come first; {} is a name.
phrases:
  my_hand: [my hand, my cards, "what's my hand", what is my hand, what are my cards, hand, read my hand, read my cards,
            what do I have, what have I got, "what's in my hand", what is in my hand, what cards do I have, show my hand]
  target: [target, "what's the target", what is the target, the target, next target, which target]
  free_space: [free space, "what's the free space", what is the free space, the free space, "where's the free space",
               where is the free space, space]
  safe_cards: [what is safe, "what's safe", safe, safe cards, which cards are safe, what cards are safe,
               which are safe, is anything safe, my safe cards]
  my_chillies: [my chillies, my chilies, my chilis, chillies, chilies, how many chillies do I have]
  ring: [the ring, ring, "what's the ring", what is the ring, read the ring, "what's in the ring"]
  last_turn: [last turn, what happened, the last turn, what was played]
  who_took: [who got it, who won, who took it]
  draws: [how many do I draw, who draws]
  cards_left: [cards left, how many cards, how many cards are left, the deck, deck, hand sizes]
  collections: [collections, the collections, my collection, who has what, what have I won]
  another_cycle: [another cycle, one more cycle, another round, one more round, play on, play another cycle,
                  "let's play another cycle", "let's play another round", one more]
  end_cycle: [end the cycle, the cycle is over, end the round, the round is over]
  that_is_all: ["that's all", that is all, "that's it", that is it, no more, keep them]
  no_cards: [no cards, none, nothing, empty, I have none, I have no cards, "I'm out", my hand is empty, zero,
             has none, has no cards, has nothing, is out]
  # These may stand anywhere among the numbers.
  whose_card: ["{}", "{}'s", "for {}", "to {}"]
  play_card: [play, plays, playing, pick, picks]
  playing: ["play {card}"]
  # What follows replaces what was said last.
  correction: ["no", nope, sorry, oops, actually, correction, I mean, I meant, I said, make that, make it, rather,
               should be, should have been, wait]
  # What follows is the wrong number.
  not_card: [not, instead of]
  # The number counts something, and so is not a card.
  counting: [chilli, chillies, chili, chilies, chilis, chillis, draw, draws, drew, points, two cards,
             three cards, 2 cards, 3 cards]
  # Words that do not make a call into table talk.
  card_talk: ["I", "I'll", "I'm", "I'd", "let's", will, would, like, want, go, going, with, choose, take, put, down,
              my, mine, me, it, that, has, had, holds, plays, picks, shows, showed, are, ring, clockwise, from, hand,
              left, still, in, next, here, we, but, not, instead, of, just, only, then, now, so]

lines:
  dicht.welcome: [Welcome to Dicht dran!, Let's play Dicht dran!]
  dicht.teach: The card closest to the target wins it. For the rest, say "{host}, rules".
  dicht.cycle: Cycle {cycle}.
  dicht.last_cycle: The last cycle.
  dicht.lay: >-
    Put the 1 and the 100 opposite each other, with two cards face up on either side to make a ring.
    Deal eight cards each.
  dicht.lay_again: Shuffle, lay a new ring, and deal eight cards each.
  dicht.ask_ring: Read out the ring, clockwise from the 1.
  dicht.ring_so_far: "So far: {cards}. What comes next in the ring?"
  dicht.bad_ring: That is not a ring of six, with the 1 opposite the 100.
  dicht.ring: "The ring: {cards}."
  dicht.target: Target {target}. Free between {low} and {high}.
  dicht.target_no_space: Target {target}. No free space.
  dicht.pick: Everyone, pick a card in secret.
  dicht.pick_alone: Say "play" and a card. You can also ask "my hand", "target" or "what is safe?"
  dicht.ask_pick: The target is {target}. Which card do you play?
  dicht.waiting_for: Waiting for {names}.
  dicht.call: Show one card each, all together. Then call them in turn, {name} first.
  dicht.ask_calls: The target is {target}. Call your cards, {name} first.
  dicht.ask_call: "{name}, your card?"
  dicht.played: "{name}, {card}."
  dicht.takes: ["{name} takes the {target}.", "The {target} goes to {name}.", "{name} wins the {target}."]
  dicht.takes_first: "{name} takes the {target}, and puts the {card} in its place."
  dicht.onto_deck: "{names:+is/are} safe: onto the deck."
  dicht.discarded: "{names:+is/are} safe: discard."
  dicht.missed_first: The other cards go out of play.
  dicht.draws: "{name} draws {count:card/cards}."
  dicht.draws_none: Nothing is left for {name} to draw.
  dicht.no_draw: "{names:+draws/draw} nothing."
  dicht.took: "{name} took the {target}, with the {card}."
  # A turn, for a table that knows the game.
  dicht.brisk.played: "{cards}."
  dicht.brisk.takes: "{name} wins."
  dicht.brisk.draws: "{name} draws {count}"
  dicht.brisk.draws_too: "{name} {count}"
  dicht.brisk.all_draws: "{draws}."
  dicht.brisk.target: Target {target}, free {low} to {high}.
  brief.dicht.welcome: ""
  brief.dicht.teach: ""
  brief.dicht.lay: Lay a ring and deal.
  brief.dicht.lay_again: Lay a ring and deal.
  brief.dicht.ask_ring: Read out the ring.
  brief.dicht.pick: Pick a card.
  brief.dicht.pick_alone: ""
  brief.dicht.call: "{name} calls first."
  dicht.can_do: Sorry, I don't follow. I can tell you the target, the last turn, who draws or the scores.
  meant.end_cycle: Shall I end the cycle here?
  meant.no_cards: No cards left at all?
  dicht.drew: You drew {cards}.
  dicht.turn_again: Then that turn goes like this.
  dicht.hand_empty: "{names:+has/have} no cards left. The cycle is over."
  dicht.deck_empty: The deck has run out. The cycle is over.
  dicht.cut_short: Then the cycle is over.
  dicht.ask_hand: "{name}, read out your {count:card/cards}."
  dicht.hand_so_far: '{name}, I have {cards}. Read the rest, or say "that''s all".'
  dicht.miscount: '{name}, I counted {count:card/cards}, but heard {heard}. Read them again, or say "that''s all".'
  dicht.holds: "{name} holds {cards}."
  dicht.holds_none: "{name} holds nothing."
  dicht.ask_chillies: How many chillies are on the {card}?
  dicht.chillies: The {card} has {count:chilli/chillies}.
  dicht.chilli_count: A card has one, two or three chillies.
  dicht.tally: "{name}: {gained} won, {lost} in hand, makes {points}."
  dicht.offer: Another cycle? Yes or no.
  dicht.cycle_added: One more cycle it is.
  dicht.cycles_to_come: There is another cycle to come already.
  dicht.doubt: Was that {card}?
  dicht.say_again: Say that card again, please.
  dicht.once_more: Once more, please.
  dicht.longer_form: Which card? Say "number" before it.
  dicht.in_ring: The {card} is in the ring.
  dicht.in_collection: The {card} has already been won.
  dicht.out_of_play: The {card} is out of play.
  dicht.twice: I have the {card} already.
  dicht.too_many: That is more cards than there are players left to call.
  dicht.too_late: That is settled. Say "{host}, undo" to take it back.
  dicht.not_in_hand: That card is not in your hand.
  dicht.one_card: Just the card you play, please.
  dicht.computer_picks: A computer player picks for itself.
  dicht.hand: "Your hand: {cards}."
  dicht.hand_is_secret: Your hand is a secret. Look at your phone, or take the laptop.
  dicht.hand_unknown: Only you can see your cards.
  dicht.safe: "Safe: {cards}."
  dicht.none_safe: None of your cards is in the free space.
  dicht.with_chillies: "{count:chilli/chillies}: {cards}."
  dicht.worth: It is worth {count:chilli/chillies}.
  dicht.ring_from_target: "Clockwise from the target: {cards}."
  dicht.no_ring: There is no ring on the table just now.
  dicht.no_turn: No turn has been played yet.
  dicht.hand_size: "{name} has {count:card/cards}."
  dicht.deck_size: The deck has {count:card/cards}.
  dicht.collected: "Chillies won in this cycle:"
  dicht.no_clock: There is no clock in this game. Take your time.
  dicht.cannot_reseat: >-
    Seats can change only before a cycle's first turn. It takes three to five different names,
    and computer players need dealt cards.
  dicht.rules: Everyone shows a card at once. The closest to the target wins it, and takes its place in the ring.
  dicht.rules_deck: >-
    A card between the target's neighbours is safe, and goes on the deck.
    For any other, you draw as many cards as it has chillies.
  dicht.rules_discard: >-
    A card between the target's neighbours is safe, and is discarded.
    For any other, you draw as many cards as it has chillies.
  dicht.rules_score: When a hand or the deck is empty, you score the chillies you won, less those in your hand.
  dicht.help.ring: Read the ring clockwise from the 1. To put a number right, say "no" and the right one.
  dicht.help.call: >-
    Call your cards in seat order, or with your names. To put one right, say "no" and the right number.
    If a hand is empty and I have missed it, say "end the cycle". You can ask for "target", "the ring", "last turn" or "cards left".
  dicht.help.pick: >-
    Pick a card on your phone or the laptop. You can change it until everyone has picked.
    You can ask for "target", "the ring", "last turn" or "cards left".
  dicht.help.alone: >-
    Say "play" and a card. You can ask for "my hand", "my chillies", "target", "free space", "what is safe",
    "the ring", "last turn" or "cards left".
  dicht.help.hands: Read out the cards left in your hand. If my count is wrong, finish with "that's all".
  dicht.help.chillies: Say how many chillies are printed on the card. To put it right, say "no" and the right number.
  dicht.help.over: Say "another cycle" to play on, or "no" for the result.
  dicht.left: "{name} has left. I'll play their cards until the cycle ends."
  dicht.left_cards: "{name} has left. Put their hand face down, and call its top card for them each turn."
  dicht.reopened: Give the right card, as in "33, not 32", or a name and the whole hand. Then say "go on".
  dicht.no_such_card: There is no card {card}. Put a space between two cards.
  dicht.real_cards: Are you playing with real cards?

labels:
  game.dicht: Dicht dran
  dicht.cycle_of: Cycle {cycle} of {cycles}
  dicht.cycle: Cycle {cycle}
  dicht.target: Target
  dicht.free_between: Free between {low} and {high}
  dicht.no_free_space: No free space
  dicht.ring_from_target: "The ring, clockwise from the target: {cards}."
  dicht.deck: "{count:card/cards} in the deck"
  dicht.seat: "{name}: {cards:card/cards} in hand, {won:chilli/chillies} won."
  dicht.now: Now
  dicht.in_hand: Cards
  dicht.won: Won
  dicht.total: Total
  dicht.last_turn: Last turn
  dicht.choosing: choosing
  dicht.picked: picked
  dicht.next: next
  dicht.counted: counted
  dicht.waiting_for: Waiting for {names}.
  dicht.fate.won: took the {target}
  dicht.fate.onto_deck: safe
  dicht.fate.discarded: safe
  dicht.fate.missed: drew {count}
  dicht.fate.drew_none: nothing to draw
  dicht.hand_of: "{name}'s hand"
  dicht.card: "{card}, {count:chilli/chillies}"
  dicht.card_safe: "{card}, {count:chilli/chillies}, safe"
  dicht.your_pick: You picked {card}. You can change it until everyone has picked.
  dicht.how_to_pick: Choose with the arrows or type a number, then press Enter.
  dicht.pass_on: Your hand is hidden. Press Enter, and pass the laptop on.
  dicht.which_card: Give the number of one card in the hand.
  dicht.no_hand: The host holds no hand for that player.
  dicht.doubt: Was that {card}?
  dicht.offer: Another cycle?
  dicht.scores: "Scores so far: {scores}."
  dicht.final_scores: "Final scores: {scores}."
  dicht.winners: "{names:+wins/share the win}."
  dicht.ring: The ring, clockwise
  dicht.read_ring: Read out the ring
  dicht.coming: "Then {cards}"
  dicht.nth_card: Card {place} of {count}
  dicht.tap_to_pick: Pick a card to play.
  dicht.safe_cards: "Safe: {cards}."
  dicht.none_safe: None is safe.
  dicht.you_drew: You drew {cards}.
  dicht.look: Pick
  dicht.change: Change
  dicht.hide: Hide
  dicht.yes: "Yes"
  dicht.no: "No"
  dicht.that_is_all: That's all
  dicht.correction: To put a number right, type "no" and the right one.
  dicht.score_key: "In brackets: chillies won, less chillies left in hand."
  dicht.wins: "{names} wins!"
  dicht.share_win: "A shared win: {names}!"
  dicht.stopped: The game was stopped here.
  dicht.keep_scores: Save the scores
  dicht.another_cycle: Another cycle
  dicht.finish: Finish
  dicht.setup.cards: Cards
  dicht.setup.cards.dealt: Dealt by the host
  dicht.setup.cards.real: Real ones on the table
  dicht.setup.cycles: Cycles
  dicht.setup.computer: Computer players
  dicht.setup.computer.easy: Easy
  dicht.setup.computer.strong: Strong
  dicht.setup.chillies: Chillies
  dicht.setup.chillies.house: The host's table
  dicht.setup.chillies.ask: As printed (asks us)
  dicht.setup.chillies.own: From the settings
  dicht.setup.discard: Safe cards
  dicht.setup.discard.false: Go on the deck
  dicht.setup.discard.true: Are discarded
  dicht.deck_title: Dicht dran cards
  dicht.deck_how: >-
    Print at full size on thick paper, one side only, and cut along the lines.
    A bar under each number shows which way up it goes.
  dicht.deck_house: The chillies follow Voice Host's own table, not the published game's.
  dicht.deck_own: The chillies follow the table in your settings.
  terminal.key.hand: hand
  terminal.key.play: play
  terminal.key.lower: lower
  terminal.key.higher: higher
  terminal.key.another_cycle: another cycle
  terminal.key.that_is_all: that's all
  terminal.takes.card_and_name: CARD [NAME]
  dicht.computer_with_real_cards: A computer player cannot hold real cards. Leave it out, or let the host deal.
  saved.round.dicht: "cycle {round} of {rounds}"
  dicht.look_away: Everyone else looks away.
  dicht.has_picked: "{name} has picked."
  dicht.correct_hand: Type the right card, as in "33, not 32", or a name and the whole hand.
  dicht.to_scores: On to the scores
