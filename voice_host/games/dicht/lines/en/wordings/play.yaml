# Calls, questions and table talk in Dicht dran, and questions about its rules. Model-labelled.
my_hand: |
  what's in my hand?
  (what|which) cards (do I have|have I got)?
  what (do I have|have I got) [left]?
  what am I holding?
  (read|list|tell me) my (cards|hand|numbers)
  read (out|me|back) my (cards|hand)
  my (cards|hand) [please|again]
  what are my (cards|numbers|options)?
  (which|what) numbers (do I have|am I holding)?
  remind me (what I have|of my cards|what's in my hand)
  I (forgot|have forgotten|can't remember) my (cards|hand)
  (go|run) through my (hand|cards)
  can I hear my (cards|hand) [again]?
  (show|give) me my hand
  what can I (play|choose from)?
  which cards are (mine|still mine)?
  what (was I|did I get) dealt?
  what did you deal me?
  what's left in my hand?
  what's my (highest|lowest) card?
  do I [still] have (a|the) {number}?
  is {number} in my hand?
  have I got anything (above|below|near) {number}?
  what does my hand look like?
  how's my hand looking?
  (check|recap) my hand
  hand check
  say my numbers [again]
  call out my cards
  my cards from low to high
  what am I working with?
  what have I got to play with?
  I can't see my cards, read them to me
  I've not got my glasses, what are my cards?
  my screen's gone off, what have I got?
  I wasn't listening, what's my hand?
  what's my hand now, after drawing?
  which new cards did I get?
  what cards does {name} have?
  read {name}'s hand
  let's hear what I've got
  whatcha got for me in my hand?
  which cards I have?
  tell to me my cards
  what's in my (hen|and)?
  (reed|red) my cards
target: |
  what's the target [now|again]?
  what are we (going|aiming|shooting|playing) for?
  what are we aiming at?
  (which|what) (card|number) is the target?
  target [please|number|card]?
  (current|new|next) target?
  (say|repeat|tell me) the target [again]
  remind (me|us) (of the target|what we're after)
  I (forgot|missed|didn't catch) the target
  what number are we (after|chasing|on)?
  what do (we|I) (need|have) to get close to?
  what are we trying to (hit|match|get near)?
  closest to what?
  close to (what|which number)?
  near what?
  what's the number to (beat|hit|aim for)?
  what's the (goal|mark|bullseye) [this turn]?
  what's the (goal|magic) number?
  which card is up [for grabs]?
  what's up for grabs?
  which card are we (fighting|competing) (over|for)?
  what's (at stake|the prize) this turn?
  which one are we (doing|on) now?
  which card is (marked|active|in play)?
  where's the (marker|pointer|arrow)?
  what's the (marker|arrow) pointing at?
  is the target [still] {number}?
  are we going for {number}?
  did you say the target was {number}?
  was the target {number} or {number}?
  has the target (changed|moved)?
  where's the target now?
  what did you say we're aiming for?
  what was that target?
  how many chillies (are on|has) the target?
  how (hot|spicy) is the target?
  what's the target worth?
  what should I be aiming for?
  what number should I be near?
  give (me|us) the target
  (read|call) out the target
  announce the target
  one more time, the target?
  I can't see from here, what's the target?
  I was getting a drink, what are we going for?
  sorry, miles away, which number is it?
  what's the number, dear?
  what number is it this time?
  what we gunning for?
  what's this turn's (card|number)?
  which is target number?
  to what number we must be close?
  what's the (tar get|targit)?
  what are we going (four|fore)?
  watts the target?
  is the target high or low?
  What's the target?
  What's the target (again|now|this time)?
  What's the target (number|card)?
  Which (one|card) is the target?
  What are we (going|aiming) for?
  What number are we (going|aiming) for?
  What are we trying to get close to?
  What number do I need to be near?
  Sorry, what was the target?
  I forgot the target, what is it?
  I wasn't listening, what are we aiming at?
  Remind me what the target is.
  Can you (say|repeat) the target again?
  Tell us the target, please.
  Target, please.
  What's the new target?
  Which card are we playing for?
  Which one are we on now?
  Wait, what's the number we want?
  Is the target still the same?
  Is the target {number}?
  Are we going for {number}?
  I haven't got my glasses, which number is it?
  What are we after this time, dear?
  What are we shooting for, y'all?
  Yo, what's the target?
  What number do we have to hit?
  Hang on, which card's up for grabs?
  Before I pick, what's the target?
  What did you say the target was?
  Where's the target now?
  What should I be aiming for?
  I've lost track, what are we going for?
  Which number is target now?
free_space: |
  what's the range [now|again]?
  what's the free (space|zone) [now|this turn]?
  where's the (free space|safe zone|gap)?
  what's the safe (range|zone|area|window)?
  (free space|safe range|range) please
  (which|what) numbers are (safe|free)?
  what's safe (this turn|right now)?
  between (what and what|which numbers)?
  from what to what?
  what do (we|I) (have|need) to be between?
  what are the (limits|bounds|boundaries|edges)?
  what's the (upper|lower) (limit|bound|end)?
  what are the (neighbours|neighbors) [this turn]?
  what's (either|on each) side of the target?
  which cards are next to the target?
  what's (left and right of|above and below) the target?
  how (wide|big|narrow) is the (gap|free space|range)?
  how much (room|leeway|wiggle room) (is there|have we got)?
  how (high|low) can I go [and be safe]?
  what's the (highest|lowest) safe number?
  where does the free space (start|end)?
  (say|repeat|tell me) the (range|free space) [again]
  remind me of the (range|safe zone)
  I (missed|forgot|didn't catch) the (range|free space)
  (read|give) (me|us) the range
  is {number} (in|inside|within) the (range|free space)?
  is {number} (outside|out of) the range?
  would {number} be safe?
  does {number} fall in the gap?
  is the range {number} to {number}?
  is it between {number} and {number}?
  safe from where to where?
  up to what number is safe?
  what's the (window|margin|spread|bracket)?
  what's the (min and max|top and bottom)?
  where do I need to land to avoid drawing?
  which numbers don't draw this time?
  is there any free space this turn?
  is it a (tight|wide) gap?
  has the range changed?
  what are the two outside numbers?
  what are the goalposts?
  where's the safe spot?
  what interval are we in?
  too noisy, what was the range?
  before I pick, what's the safe zone?
  from which until which number is free?
  what's the three space now?
  what's the (rage|rains) this turn?
  where's the (freespace|free spays)?
  what's the save zone?
  What's the free space?
  What's the free space (again|now|this time)?
  Where's the free space?
  What's the range?
  What's the safe (range|zone)?
  What numbers are safe?
  Which numbers are safe this turn?
  Between what and what?
  It has to be between which numbers?
  What do I need to be between?
  Sorry, what was the range again?
  I forgot the free space, what is it?
  Remind me of the safe range.
  Can you repeat the free space?
  Tell us the range, please.
  Free space, please.
  Where does the free space (start|end)?
  How (big|wide) is the free space now?
  How (high|low) can I go and still be safe?
  What's the (highest|lowest) safe number?
  What are the two neighbours?
  What's on either side of the target?
  What are the limits this time?
  Safe from what to what?
  I can't see the cards, what's the range?
  I wasn't listening, what's safe?
  Which numbers are the safe ones, dear?
  Yo, what's the safe zone?
  Before I play, what's the free space?
  Hang on, where's it safe to play?
  What range do I need so I don't draw?
  Is {number} in the free space?
  Does the free space go up to {number}?
  What did you say the range was?
  What's the gap this turn?
safe_cards: |
  which of (mine|my cards) are safe?
  (do I have|have I got) (a|any) safe (card|one)?
  (do I have|have I got) anything safe?
  what can I (safely play|play safely)?
  [my] safe cards [please]
  (list|read|tell me) my safe (cards|ones|options)
  are any of (mine|my cards) (safe|in range)?
  which of my cards (fit|fall|land) in the (gap|free space)?
  (do I have|have I got) anything in the (range|free space|gap)?
  what have I got (in range|between those two)?
  which of my numbers are (inside|within) the range?
  how many safe cards do I have?
  is my {number} safe?
  am I safe with (any of these|what I've got)?
  what can I play without (drawing|picking up)?
  which of mine won't make me draw?
  can I avoid drawing with my hand?
  which cards keep me (safe|out of trouble)?
  what's my safest (card|play|bet|option)?
  is there a safe (play|option|move) for me?
  anything in my hand that fits?
  which of mine (fit|work|qualify)?
  do any of mine fit?
  which of my cards are (risky|unsafe|outside)?
  are all my cards out of range?
  am I (stuffed|doomed), or is one of mine safe?
  check my hand for safe cards
  check my cards against the range
  just the safe ones from my hand
  which ones can I get away with?
  what can I get rid of safely?
  which of mine are in the clear?
  I can't do the maths, which of mine are safe?
  help me out, have I got a safe one?
  I don't want to pick up, what's okay to play?
  which of mine is (closest|nearest) and safe?
  does {name} have a safe card?
  which my cards is safe?
  which of mine are (save|saved)?
  (witch|which) of my cards our safe?
  any of mine between the neighbours?
my_chillies: |
  how many (chillies|chilies|peppers) are on my cards?
  what are the chillies on my cards?
  (read|list|tell me) the chillies (on my cards|in my hand)
  read my (hand|cards) with the chillies
  chillies in my hand [please]
  how many chillies (is|are) on (my|the) {number}?
  how many (chillies|peppers) does my {number} have?
  how (hot|spicy) is my (hand|{number})?
  how (hot|spicy) are my cards?
  which of (mine|my cards) (has|have) the (most|fewest) chillies?
  what's my (hottest|spiciest|mildest) card?
  which of mine have (one chilli|two chillies|three chillies)?
  do I (have|hold) any three-chilli cards?
  have I got any (mild|hot) ones?
  how many chillies am I holding?
  what's the chilli count (on each of my cards|in my hand)?
  how many peppers on each of mine?
  give me the chillies card by card
  and the chillies on (those|them|mine)?
  how many chillies do those have?
  what's the heat on my cards?
  spice levels for my hand
  my cards' chillies
  is my {number} a (one|two|three) chilli card?
  does my {number} have a lot of chillies?
  how many chillies on this card of mine?
  what would my {number} cost me in chillies?
  which of my cards is cheapest in chillies?
  I can't make out the little peppers on my cards
  how many of those red things are on my cards?
  remind me how many chillies each of mine has
  before I choose, what chillies are in my hand?
  how much chilli have my cards?
  how many (chilly's|Chile's|chilis) are on my cards?
  how chilly are my cards?
  are my cards all three peppers?
ring: |
  what's in the (ring|circle) [now]?
  (which|what) cards are in the (ring|circle)?
  (read|list|say|tell me) the (ring|circle)
  read out the (six cards|table|cards in the middle)
  (ring|circle) [please|again]
  what's on the table?
  what's in the (middle|centre|center)?
  what are the six (cards|numbers)?
  (which|what) numbers are (out|showing|face up|laid out)?
  (go|run) (round|around|through) the (ring|circle)
  what does the (ring|circle|board|layout) look like?
  describe the (table|layout|board)
  remind (me|us) what's in the ring
  I (forgot|missed) the ring
  give me the (whole|full) (ring|circle)
  all six cards please
  the ring from (low to high|lowest to highest)
  what order is the ring in now?
  what's the (highest|lowest) card in the ring?
  is {number} [still] in the (ring|circle)?
  what (else is|other cards are) in the ring?
  what's the ring after that turn?
  which card (joined|went into) the ring?
  what should be on the table now?
  let's check our ring against yours
  someone knocked the table, what was in the circle?
  the cat moved the cards, read the ring
  I can't see the middle from here
  what's lying out there?
  (recap|check) the ring
  what have we got in the (wheel|loop)?
  call out the table cards
  which cards is in circle?
  what's in the (wring|rink)?
  (reed|read) the wring
  current ring
last_turn: |
  what was played [last turn]?
  what (just happened|happened last turn)?
  what happened [there|just now]?
  what did (everyone|everybody|we all|people) play?
  what did {name} (play|put down|call)?
  what did I (play|put down|call) [last time]?
  who played what?
  who played (the|that) {number}?
  (which|what) cards (were played|came out|went down)?
  (recap|summarise|review) (the last|that) (turn|trick|play)
  last (turn|trick) [again|please]
  (go over|run through|talk me through) that turn
  read (back|out) the (plays|calls|played cards)
  what were the (calls|numbers|plays) last turn?
  what numbers did you (hear|get|record)?
  what did you put (me|{name}) down for?
  what did you have for {name}?
  what was {name}'s (card|number)?
  what was my last card?
  what did the others (play|have|go with)?
  how did (that|the last) turn go?
  what was the (result|outcome) of that turn?
  I missed that turn, what happened?
  I was in the kitchen, what did I miss?
  fill me in on the last turn
  catch me up on that turn
  that went too fast, what was played?
  remind me what we just played
  what went down last go?
  (replay|summary) of the last turn
  previous turn?
  what happened the turn before?
  did {name} play {number}?
  did you hear my card as {number}?
  what was the last target and what did we play?
  list everyone's cards from that turn
  what did the (bot|computer) play?
  what cards was played before?
  what was (plaid|plate) last turn?
  what happened last (tern|term)?
  wait, what did everybody show?
  What just happened?
  What happened (last turn|that turn|there)?
  Wait, what happened?
  What did (everyone|everybody) play?
  What did {name} play?
  What did I play last (turn|time)?
  What was played?
  Who played what?
  What were the (cards|numbers) last turn?
  What was {name}'s card?
  What did {name} put down?
  What number did {name} have?
  Sorry, I missed that turn, what happened?
  I wasn't paying attention, what got played?
  Can you go over the last turn?
  Recap the last turn, please.
  Tell me what everyone played.
  Read out the cards we just played.
  Remind me what I played.
  What did you have me down for?
  What number did you hear for me?
  Which cards did you hear?
  Run through those numbers again.
  How did the last turn go?
  That was too quick, who played what?
  I'm confused, what happened on that turn?
  What did they all put down, dear?
  Bro, what even happened there?
  What did y'all just play?
  What did the others have?
  What was the last turn again?
  Can we hear the last plays again?
  Hang on, what did we all call?
  Talk me through that last turn.
who_took: |
  who (got|took|won) (it|that|that one)?
  did I (get|win|take) (it|that one)?
  who (got|took|won|gets|takes) the (target|card)?
  who (was|came|got) (closest|nearest)?
  who's (closest|nearest)?
  was I (closest|the nearest)?
  did {name} (get|take|win) (it|that one|the target)?
  was {name} closer [than me]?
  who was closer, me or {name}?
  who won (that|the last|this) (turn|trick|go)?
  whose (is it|card is that|was that)?
  whose trick?
  is (it|that one|the target) mine?
  is that {name}'s?
  who does (it|the target|that card) go to?
  who did (it|the card) go to?
  who (gets to keep|keeps|collects) (it|the target)?
  who (picks up|picked up) the target?
  who (nabbed|bagged|snagged|grabbed) (it|that)?
  who (nicked|pinched|stole) that one?
  who (scooped|claimed|landed) it?
  who (got|took|has) the {number}?
  who ended up with (it|the target)?
  where did the target go?
  who do I (give|hand|pass) (this|the target) to?
  do I (take|keep) (it|the target)?
  should {name} take it?
  (winner|taker) of that one?
  and it goes to?
  so who gets it?
  who had the (closest|winning|best) card?
  which card (won|was closest)?
  did my {number} (win|take it)?
  was mine the winner?
  who beat me [on that one]?
  did (anyone|anybody) (take|get|win) it?
  who got the chillies that time?
  who won the tie?
  we were both close, who gets it?
  who pipped it?
  tell me who took that
  I didn't hear who got it
  say again who won that card
  sorry, I sneezed, who took it?
  did I win, did I win?
  which of us got it?
  who is take the card?
  who was more close?
  who (one|juan) that one?
  (hoo|who) tuck it?
  who's card is that now?
  Who (got|took|won) it?
  Who won that (one|turn|card)?
  Who (got|took|gets) the (target|card)?
  Who was closest?
  So who was (closest|nearest) in the end?
  Did I (get|win) it?
  Did I win that one?
  Was I the closest?
  Did {name} (get|take|win) it?
  Was it {name} who got it?
  Wait, who got that one?
  Sorry, I missed it, who won that?
  I wasn't listening, who takes the card?
  Whose card is that now?
  Who does this one go to?
  Who do I give the target to?
  Is that one mine?
  Do I get the card?
  Does {name} get that one?
  Was it me or {name} who took it?
  Which of us was closer?
  Who came closest that time?
  Who took the last target?
  Who did you say got it?
  Tell me again who took it.
  Who won that one, dear?
  Who nabbed that, then?
  Yo, who got it?
  Hang on, did I take that or not?
  That was close, who got it?
  Who ended up with the card?
  Who keeps the target?
  Who beat me on that one?
  Did anybody get the target?
  Don't tell me {name} took it again?
  [so] who won (that|the) [last] (turn|one|trick)
draws: |
  how many do I (draw|pick up|take) [now]?
  how many (does|should) {name} (draw|pick up|take)?
  who (draws|picks up) [now|this time]?
  who (has|needs) to (draw|pick up)?
  do I (draw|pick up) [now|any]?
  do I (have|need) to (draw|pick up|take cards)?
  does {name} (have|need) to (draw|pick up)?
  how many cards (do|should|must) I (draw|take)?
  how many (was I|am I) (meant|supposed) to (draw|take)?
  how many did you say (I draw|to take)?
  how many for (me|{name})?
  how many from the (deck|pile) for me?
  who draws (what|how many)?
  who's (drawing|picking up) [and how many]?
  (repeat|list|read) the draws
  (draws|pickups) [please|again]
  what are the draws this turn?
  tell (me|us) who draws
  remind me how many to (draw|pick up)
  I (missed|forgot) how many I draw
  do I draw {number}?
  is it {number} cards for me?
  was it one or two I pick up?
  does {name} take {number} cards?
  am I (drawing|picking up) [this turn]?
  is (anyone|anybody) drawing?
  does (everyone|everybody) draw?
  (nobody|no one) draws, right?
  who else (draws|has to pick up)?
  was I safe or do I draw?
  did I get away without drawing?
  am I off the hook?
  who (missed|was outside) the (range|free space)?
  who (got burned|got burnt|got stung)?
  what's (my|the) damage?
  what's my penalty this turn?
  how many penalty cards (do I get|for {name})?
  how many cards do I owe?
  who owes cards?
  how many do I (grab|pull|cop)?
  how many new cards do I get?
  how many extra cards for {name}?
  how many should I deal (him|her|{name})?
  who do I deal cards to?
  I've got the deck, who needs cards?
  should I take (a card|some cards) now?
  shall I pick up?
  any cards for me to draw?
  do I take from the pile this time?
  how many did {name} (draw|have to take)?
  how many did I have to pick up just then?
  I've taken one, do I need more?
  I was out of range, so how many?
  I overshot, how many do I take?
  go on then, how many am I picking up?
  sorry, I was chatting, do I draw?
  how much cards I must take?
  I need take card now?
  how many do I (drawer|drore)?
  who (drawers|draw's) now?
  how many do (eye|I) pickup?
  How many do I draw?
  How many cards do I (take|pick up|draw)?
  Do I (have|need) to draw?
  Do I draw this time?
  Who (has|needs) to draw?
  Who draws?
  Who's picking up?
  Does anyone have to draw?
  How many does {name} (draw|take|pick up)?
  Does {name} have to draw too?
  Sorry, how many was I supposed to take?
  I wasn't listening, do I pick up?
  Wait, how many cards do I need to draw?
  So do I take a card or not?
  Am I drawing, or am I safe?
  Is it one card or two for me?
  Was that two I had to draw?
  How many do we each draw?
  Who draws, and how many?
  Tell me again who has to pick up.
  Remind me how many I take.
  Do I need to take any, dear?
  How many must I take from the (pile|deck)?
  Ugh, how many am I picking up?
  Okay, I missed. How many do I draw?
  Please tell me I don't have to draw.
  Do I seriously have to draw again?
  How many I gotta draw?
  Should I be drawing now?
  What do I have to draw?
  Which of us are drawing cards?
  Did you say {name} draws?
  Is it just me who draws?
  Can you repeat the draws?
  I've taken one, do I need to draw more?
  (do I|should I|does {name}) (take|draw|pick up) {number} or {number} [cards]
  how many (am I supposed to|must I|should I) (grab|take) from the (pile|deck)
cards_left: |
  how many cards (are left|remain)?
  how many cards (do I have|have I got) [left]?
  how many [cards] should I (have|be holding)?
  how many cards (does|should) {name} have?
  how many has {name} got left?
  how many (cards are|are) [left] in the (deck|pile|stack)?
  how (big|thick|low) is the (deck|draw pile)?
  what's left in the (deck|draw pile)?
  (deck|hand) (count|size|sizes)
  card count [please]
  cards (left|remaining)?
  how many cards does (everyone|everybody|each person) have?
  what's everyone down to?
  how many (am I|is {name}) down to?
  who has the (fewest|most|least) cards [in hand]?
  who's (nearly|almost|closest to being) out [of cards]?
  is (anyone|anybody) on their last card?
  is {name} (nearly out|on the last card)?
  is the deck (nearly|almost) (empty|gone|finished)?
  are we running (low on|out of) cards?
  are there enough cards left to draw?
  how many are left to draw from?
  how long until the deck runs out?
  should I have {number} cards?
  I've got {number} cards, is that right?
  am I meant to be holding {number} cards?
  is {number} cards in my hand correct?
  I think I've got too (many|few) cards
  am I a card short?
  have I got the right number of cards?
  count (my|our|the) cards
  (check|read out) the hand sizes
  how big is (my|{name}'s) hand?
  how many are in my hand?
  how many am I holding?
  what's my card count?
  how many more do I need to get rid of?
  how many to go before I'm out?
  how many cards are still in (play|people's hands)?
  I dropped my cards, how many should there be?
  I might have forgotten to draw, how many should I have?
  we got muddled, how many each should we hold?
  how many have the others got in hand?
  tell me how many cards everyone's holding
  how's the deck (looking|doing|holding up)?
  what's the size of the (stock|pack)?
  how many left in the pack?
  how much cards stay in deck?
  how many (cars|carts) are left?
  how many in the (dec|deque|duck)?
  does {name} really only have {number} left?
  How many cards are left?
  How many cards do I have [left]?
  How many cards have I got?
  How many cards should I have?
  How many cards does {name} have [left]?
  How many has {name} got left?
  How many are left in the (deck|pile)?
  How many cards does everyone have?
  How many have we all got left?
  Who has the (fewest|most) cards?
  Who's nearly out of cards?
  Is anyone down to one card?
  Is {name} on the last card?
  Is the deck nearly (empty|gone|finished)?
  How big is the draw pile now?
  How much of the deck is left?
  Are there many cards left?
  Are we running out of cards?
  Card count, please.
  Give us a card count.
  Can you tell me how many cards I should be holding?
  I think I dropped one, how many should I have?
  I've lost count, how many cards am I on?
  Wait, am I supposed to have this many cards?
  Should I have {number} cards?
  Do I have the right number of cards?
  This doesn't look right, how many should be in my hand?
  How many ought I to have, dear?
  How many cards y'all got left?
  {name}'s hiding them, how many cards is that?
  Just checking, how many are in the deck?
  How many cards are in each hand?
  What's left in the deck?
  How many cards till the deck runs out?
  How many cards do I still have to get rid of?
collections: |
  how many chillies have I (won|collected|taken) [so far]?
  how many chillies has {name} (won|collected|got so far)?
  what's in (my|{name}'s) collection?
  (read|list|tell us) the collections
  collections [please|so far]
  how many (cards|targets) have I (won|taken|collected)?
  how many (targets|tricks) has {name} (won|taken)?
  (which|what) cards have I (won|taken|collected)?
  what have I (won|collected|bagged) this (cycle|round)?
  what has (everyone|everybody) (won|collected)?
  who's (collected|won|taken) the most (chillies|cards) this cycle?
  who has the (biggest|smallest) (collection|haul|stash)?
  how big is my (collection|haul|stash)?
  what's my haul [so far]?
  chilli (count|tally) (this cycle|so far)
  chillies won so far?
  how many peppers (are in|in) my (winnings|won pile)?
  what are my winnings this round?
  have I (won|taken|collected) (any|anything) yet?
  has {name} taken any targets yet?
  who hasn't won a card yet?
  how many chillies are in front of me?
  (count|add up|total) (my|our) collected chillies
  what's my collection worth?
  how do the collections (stand|compare)?
  how many chillies have I banked this cycle?
  how's everyone's chilli pile?
  how's my harvest looking?
  what should be in my won pile?
  I mixed up my piles, which ones did I win?
  how many tricks each so far?
  have I collected more chillies than {name}?
  how many chilli I won until now?
  how many (chilly's|Chile's) have I one?
  what's in my (collections|collect shun)?
  what have I got in the bag this cycle?
another_cycle: |
  (another|one more) (cycle|round) [please]
  let's (play|do|have) (another|one more) (cycle|round)
  (next|new) (cycle|round)
  (start|begin) (the next|a new|another) (cycle|round)
  (can|could|shall) we (do|play) (another|an extra) (cycle|round)?
  deal (again|another|us in again)
  deal (the next|a new|a fresh) (hand|round|cycle)
  (shuffle|reshuffle) and (deal|go again)
  shuffle up and deal
  redeal for the next round
  add (a|another|one more) (cycle|round)
  (tack|throw) on an extra (cycle|round)
  extend the game by a (cycle|round)
  keep the scores and (play on|go again|deal again)
  carry on with another cycle
  let's keep going for one more round
  we're (up for|ready for|game for) another (cycle|round)
  we (want|fancy|would like) one more cycle
  on to (the next cycle|round {number})
  bring on the next round
  cycle {number}, let's go
  go (round|around) again
  once more round
  one more (hand|deal|lap)
  one for the road
  (bonus|extra) (round|cycle)
  we've time for another round
  it's still early, let's do another cycle
  I need another round to catch up
  don't stop yet, one more cycle
  we're not done, deal another
  give me a chance to win it back, one more round
  we've shuffled, start the next cycle
  (fresh|new) hands please
  set up (a new ring|the next cycle)
  again, again, another round
  how about another cycle?
  we play one more cycle, yes?
  another (psycho|sickle|cycles)
  (won|one) more (rowned|around)
  chuck us another round
end_cycle: |
  (this|the) (cycle|round) is (over|finished|done)
  (end|finish|close) (this|the) (cycle|round) [now|here]
  that's the end of the (cycle|round)
  end of (cycle|round)
  (cycle|round) over
  the (deck|pile|draw pile) (is empty|has run out|is gone)
  (deck's|pile's) (empty|finished|done)
  we've (run out of|used up|gone through) the (deck|pack)
  [there are] no (more cards|cards left) to draw
  nothing left (to draw|in the deck)
  that was the last card (in|of) the (deck|pile)
  I (can't|couldn't) draw, the deck's gone
  not enough cards left to draw
  the stock is exhausted
  we're out of cards in the middle
  (someone's|somebody's) (out|run out), so the round's over
  a hand is empty, end the cycle
  {name} went out, so that's the round
  I'm out, so the cycle ends
  that (ends|finishes|wraps up) the (cycle|round)
  (wrap up|stop) this cycle
  (score|tally|total up) this (cycle|round) now
  time to count (up|the chillies)
  let's count up, the round's done
  call the (cycle|round) here
  cut this cycle short
  you missed it, the cycle's already over
  this round should have ended
  no more turns this cycle
  that was the last turn of the round
  just this cycle, not the game, end it
  we're done with this (cycle|deal)
  deck is finish
  the (psycho|sickle) is over
  the (duck|dec) is empty
  and the cycle now
no_cards: |
  I (have|have got) no cards [left]
  I've got no (cards|more cards)
  I (don't have|haven't got) any [cards] [left]
  I'm out [of cards]
  I'm all out
  my hand is (empty|gone)
  (empty hand|empty-handed)
  no cards [left|here]
  I hold none
  none left [for me]
  I've (run out|played them all|used them all)
  that was my last (card|one)
  I (just played|got rid of) my last card
  I've nothing (left|to play)
  I can't play, I have no cards
  nothing in my hand
  zero cards
  I'm (cleaned|tapped) out
  all mine are gone
  all gone, look
  {name} (has|has got) (no cards|none) [left]
  {name} is out [of cards]
  {name}'s (hand is empty|run out)
  {name} (doesn't have|hasn't got) any [cards]
  {name} (played|put down) (his|her|their) last card
  that was {name}'s last (card|one)
  {name} has nothing (left|to play)
  {name} can't play, no cards
  don't wait for {name}, no cards left
  (he's|she's) (out of cards|got none)
  no use asking me, I've none
  I went out last turn
  I no have cards
  my cards is finished
  I have (know|no) (cars|carts) left
  I've got nun left
call: |
  {number}
  (a|the) {number}
  I've got [a|the] {number}
  I (have|got) [a|the] {number}
  mine's [a] {number}
  mine is [a|the] {number}
  {name} (has|has got) [a|the] {number}
  put me down for [a] {number}
  no, {number}
  I (play|played) [a|the|my] {number}
  I'm playing [a|the|my] {number}
  I'll play [a|the|my] {number}
  play [the|my] {number}
  I (put|laid|threw) down [a|the] {number}
  I'm (putting|laying|throwing) down [a|the] {number}
  I'll (put|lay) down [the|my] {number}
  my (card|number) is [a] {number}
  my card's [a] {number}
  my card (says|shows|reads) {number}
  it's [a] {number}
  it's [a] {number} (for|from) me
  {number} (for|from) me
  {number} here
  {number} over here
  here's (a|my) {number}
  me, {number}
  for me, {number}
  I'm [on|at] {number}
  I'm showing [a] {number}
  I (went|have gone) (with|for) [the] {number}
  I'm going (with|for) [the] {number}
  I'll go (with|for) [the|my] {number}
  (go|going) with {number}
  let's (go with|play|try|do) [the] {number}
  I (choose|chose|pick|picked) [the] {number}
  I'll (pick|choose|use|try) (the|my) {number}
  (use|select|choose|pick) (the|my) {number}
  I (want|would like) to play [the|my] {number}
  I wanna play [the] {number}
  (can|may) I play (the|my) {number}
  I'm (gonna|going to) (play|use) [the|my] {number}
  I think I'll play [the] {number}
  I (guess|suppose) I'll go with {number}
  it'll have to be (the|my) {number}
  it has to be the {number}
  {number} it is
  {number}, please
  {number}, (final answer|lock it in)
  lock in {number}
  {number} is (mine|my card|my play)
  {number}, that's (mine|me|my card)
  the {number} is mine
  that's my {number}
  I (call|declare|announce) {number}
  calling {number}
  playing {number}
  (card|number) {number}
  card number {number}
  (mark|write|count) me (down as|as) {number}
  (log|record|enter|note) {number} for me
  I (flipped|turned over|revealed) [a] {number}
  I'm (dropping|ditching|dumping) (the|my) {number}
  I'll (chuck|toss|throw) in (the|my) {number}
  I'll get rid of (the|my) {number}
  I'll (risk|sacrifice|burn) (the|my) {number}
  I'm in with [a] {number}
  coming in (with|at) {number}
  I'm rocking a {number}
  (boom|bam|ta-da), {number}
  read it and weep, {number}
  {number}, beat that
  {number}, (baby|mate|folks)
  (lucky|good old) {number}
  a (cheeky|big fat|measly|lovely) {number}
  (just|only) a {number} from me
  (sadly|unfortunately|ugh), {number}
  {number}, (I'm afraid|sadly|worse luck)
  best I can do is {number}
  the closest I've got is {number}, so that
  nothing good, so {number}
  miles off, but I've played {number}
  don't laugh, mine's {number}
  here goes [nothing], {number}
  fingers crossed, {number}
  go on then, [the] {number}
  sorry I'm late, {number}
  let me get my glasses, it's a {number}
  and (I have|I've got|mine's) {number}
  and {number} for me
  {name}, {number}
  {name} here, {number}
  this is {name}, I've got {number}
  it's {name}, with {number}
  {number} (for|from) {name}
  {name} (plays|played) [a|the] {number}
  {name} is playing [a|the] {number}
  {name}'s got [a] {number}
  {name}'s (is|card is|number is) [a] {number}
  {name} is (on|showing) {number}
  {name} (put down|laid|threw) [a|the] {number}
  {name} (went with|chose|picked) {number}
  {name} (says|called) {number}
  put {name} down for [a] {number}
  {name} with [a|the] {number}
  the {number} is {name}'s
  (he|she) (has|played) [a] {number}
  (his|hers) is [a] {number}
  (he's|she's) got [a] {number}
  {name}'s mouth is full, it's {number}
  I'm calling for {name}, {number}
  {name} has {number} and I have {number}
  I've got {number}, {name} has {number}
  {name} {number}, {name} {number}
  (sorry|oops), [I mean] {number}
  I (said|meant) {number}
  no, I said {number}
  no, (it's|mine's|mine was) {number}
  not {number}, {number}
  {number}, not {number}
  I said {number}, not {number}
  (actually|wait), [it's] {number}
  make (that|it|mine) {number}
  (change|switch|correct) (mine|that|my card) to {number}
  correction, {number}
  scratch that, {number}
  you misheard, it's {number}
  wrong number, I have {number}
  (it|mine|that) should be {number}
  I read it upside down, it's {number}
  I misread it, {number}
  I'll play {number} instead
  I've changed my mind, {number}
  no, {name} (has|had|played) {number}
  change {name}'s [card] to {number}
  {name} (said|meant) {number}, not {number}
  {name}'s should be {number}
  once again, mine's {number}
  you missed mine, {number}
  you forgot me, I've got {number}
  I am having {number}
  I put the {number}
  my one is {number}
  me is {number}
  (mines|mine) {number}
  (minus|mind's) a {number}
  I (plaid|plate) {number}
  (eye|I) of got {number}
  (ive|I) gotta {number}
  my (car|cart) is {number}
  I (bid|offer|submit) {number}
  my (choice|pick|play|move) is {number}
  I've got [a] {number}.
  I have [a] {number}.
  I got [a] {number}.
  Mine's [a] {number}.
  Mine is {number}.
  My card is [a] {number}.
  I played [a|the] {number}.
  I'm playing [a|the] {number}.
  I'll play (my|the) {number}.
  I put down [a|the] {number}.
  {number} for me.
  {number} (here|over here).
  It's {number} for me this time.
  {number} from me, please.
  I'm going with {number}.
  I went (with|for) {number}.
  I'll go with {number}, I think.
  I (chose|picked) {number}.
  Put me down for {number}.
  And I've got {number}.
  Me, {number}.
  I'm on {number}.
  This one's a {number}.
  Here's my {number}.
  {name} (has|has got) [a] {number}.
  {name}'s got [a] {number}.
  {name} played [a|the] {number}.
  {name} put down {number}.
  {name}'s card is {number}.
  {number} for {name}.
  It's {name}, I've got {number}.
  {name} here, {number}.
  {name}'s mouth is full, it's {number}.
  No, I said {number}.
  Sorry, I meant {number}.
  No, mine was {number}.
  Actually, it's {number}.
  You misheard, I've got {number}.
  Oops, I read it wrong, it's {number}.
  Wait, it was upside down, it's {number}.
  No, {name} has {number}.
  Make that {number}, sorry.
  Oh, is it me? {number}.
  Sorry, I forgot to say, I've got {number}.
  Ugh, I've only got {number}.
  The best I could do was {number}.
  I had nothing close, so {number}.
  This is terrible, but I played {number}.
  Don't laugh, mine's {number}.
  {number}, beat that!
  Boom, {number}!
  Let me get my glasses, it's {number}.
  I have number {number}, dear.
  Let's see, I've got a {number}.
  I'll risk it with {number}.
  I'm getting rid of my {number}.
  Go on then, I'll play the {number}.
  I've gone {number}, mate.
  My number is {number}.
  {number}, that's my card.
  (ha|haha|ooh|oh|ugh|right) {number}
  [and] it's {number} for {name}
number_talk: |
  give me {number}
  it's {number} o'clock
  I need to draw {number}
  you {number} are useless
  I should have played [the|my] {number}
  off by {number}
  who has [the] {number}?
  (give me|gimme) {number} (seconds|minutes)
  (back|see you) in {number} [minutes]
  it's (half past|quarter to|ten past) {number}
  it's (nearly|already|gone|almost) {number}
  my (train|bus|taxi) is at {number}
  I have to (leave|be home) (by|at) {number}
  I've got to be up at {number}
  I have a meeting at {number}
  dinner's at {number}
  the shop (shuts|closes|opens) at {number}
  the pizza will be {number} minutes
  we've been playing for {number} (minutes|hours)
  I (slept|worked) {number} hours
  {number} more minutes, then bed
  it took {number} minutes to get here
  that was {number} years ago
  we've been married {number} years
  only {number} (days|sleeps|weeks) to go
  the party's on (May|June|October) {number}
  I'm {number} years old
  (she|he) (turns|is turning) {number} (tomorrow|next week)
  my (gran|grandpa|nan|dad) is {number}
  when I was {number}
  I'm {number} and a half
  you don't look {number}
  he acts like he's {number}
  {name} is {number} next month
  I've got {number} (kids|cats|grandchildren|brothers)
  I have {number} (emails|messages|missed calls)
  {name} has {number} (dogs|sisters|jobs)
  I played {number} (holes|games|sets) on Sunday
  I played football for {number} years
  it (cost|costs|was) {number} (pounds|dollars|euros)
  {number} (quid|bucks)
  {number} dollars for that?
  you owe me {number}
  I paid {number} for (it|these)
  can you lend me {number}?
  it was {number} percent off
  it's {number} each for the takeaway
  I bet you {number} quid
  my (battery|phone) is (on|at) {number} percent
  mine's on {number} percent
  it's {number} degrees (outside|in here)
  (set|turn) the oven to {number}
  put it in for {number} minutes
  {number} (sugars|slices|beers) please
  I've had {number} (already|beers|slices|coffees)
  I ate {number} of those
  there (are|were) {number} (left in the box|of us)
  a table for {number}
  we need {number} more (chairs|glasses|plates)
  (order|get) {number} pizzas
  I'll have the number {number} with rice
  (take|catch) the {number} bus
  we live at number {number}
  it's on (channel|page|floor) {number}
  (platform|gate|room|exit) {number}
  I'm on (episode|season|level|chapter) {number}
  I'm a size {number}
  I (ran|walked|drove) {number} (miles|kilometres)
  he was doing {number} on the motorway
  I lost {number} (kilos|pounds)
  she got {number} on her test
  they (won|lost) {number} nil
  he scored {number} goals
  he wears number {number}
  {number} people (came|turned up)
  I've told you {number} times
  I've seen that film {number} times
  {number} out of ten
  high {number}
  take {number}, everybody, stretch your legs
  on cloud {number}
  back to square {number}
  catch {number}
  dressed up like a {number} dollar bill
  {number} percent sure
  I'm {number} percent going to lose
  (count|counting) to {number}
  on the count of {number}
  we all show on {number}
  {number} at a time
  {number} of a kind
  {number} in a row
  that makes {number} of us
  you {number} (stop it|behave|are cheating)
  the {number} of (you|us|them)
  those {number} are always whispering
  my lucky number is {number}
  {number} is (unlucky|my favourite number)
  what's {number} (times|plus|minus) {number}?
  {number} (minus|take away) {number} is {number}
  is {number} (odd|even|a prime)?
  I (have|had) to (draw|pick up) {number}
  I (drew|picked up) {number} [cards]
  (draw|pick up) {number}
  you draw {number}, ha
  {name} (draws|picks up) {number}
  ugh, {number} more cards
  (pass|deal|hand) me {number} cards
  I've got {number} cards [left]
  I have {number} left
  {name} has {number} cards [left]
  I'm down to {number} [cards]
  only {number} to go
  I've got {number} (chillies|points)
  that's {number} (chillies|peppers)
  {number} chillies, ouch
  {name} has {number} points
  I'm {number} (points|chillies) (behind|ahead)
  I (won|lost) by {number}
  I need {number} more [points]
  that's {number} (wins|turns) in a row
  I've won {number} so far
  (missed|out) by {number}
  I was [only] {number} (off|away|out)
  {number} (away|off|short)
  {number} too (high|low|many)
  you beat me by {number}
  (he|she) was {number} closer
  within {number}, not bad
  we're both {number} away
  a gap of {number}
  I (should've|could have|could've) (used|gone with) the {number}
  I (nearly|almost) played [the] {number}
  I was (going to|gonna) play {number}
  I wish I (had|still had) (a|the) {number}
  if only I had [a] {number}
  why did I play [the] {number}?
  why didn't I (keep|play) (the|my) {number}?
  I shouldn't have (played|wasted) (the|my) {number}
  I had {number} last (turn|time|game)
  I played {number} (earlier|ages ago|last round)
  {number} would have (won|been perfect|been safe)
  you should have played [the] {number}
  why would you play {number}?
  you (had|played) {number}? no way
  I can't believe you had [the] {number}
  {number}? (seriously|are you kidding|what were you thinking)
  (nice|good|great) {number}, {name}
  that {number} (was lucky|saved you|killed me)
  your {number} beat me
  beaten by a {number} again
  (who's got|who had|who's holding) [the] {number}?
  (does|did) anyone have [the] {number}?
  (have you got|do you have) [a|the] {number}?
  I bet (you have|{name} has|someone has) {number}
  someone must have [the] {number}
  please nobody play {number}
  don't play (the|your) {number}
  where's the {number} (gone|got to)?
  has {number} (gone|been played) [yet]?
  the {number} (is gone|went earlier)
  I don't have [a|the] {number}
  I haven't got anything near {number}
  nothing (under|over|close to) {number}
  all my cards are (over|under|above|below) {number}
  I need something (around|near|like) {number}
  anything (over|under) {number} is (bad|useless)
  I'm (saving|keeping) my {number} for later
  I've been stuck with this {number} all game
  I hate (the|this) {number}
  not {number} again
  oh no, the target's {number}
  {number} is (a horrible|a tough|an easy) target
  between {number} and {number}, that's tight
  {number} to {number} is huge
  {number} is (closer|nearer) than {number}
  {number} beats {number}
  the {number} goes (there|here|in the ring)
  (move|straighten|pass me) the {number}
  put the {number} next to the {number}
  the {number} (fell|is) (on the floor|under the table)
  the {number} is (upside down|bent|sticky)
  is that a {number} or a {number}?
  that looks like a {number} from here
  did you say {number}?
  it thought I said {number}
  I can see your {number}, hold them up
  we start with {number} cards each
  the cards go up to {number}
  (round|turn|game) {number} already
  best of {number}
  it's for ages {number} and up
  you can play with {number} people
  my (code|number|postcode) ends in {number}
  the wifi password has a {number} in it
  turn the telly down to {number}
  put me down for {number} tickets
  I'll go for {number} days
  make it {number} coffees
  no, {number} people are coming
  mine's {number} years old and still works
  I got {number} for my old bike
  I have {number} minute only
  its {number} a clock
  of by {number}
  It's (already|nearly|almost) {number} o'clock.
  I have to be up at {number} tomorrow.
  The taxi's coming in {number} minutes.
  Give me {number} seconds, I'm still choosing.
  I've got {number} minutes before my bus.
  We've been playing for {number} minutes.
  The pizza was {number} (dollars|pounds|euros).
  You still owe me {number} (bucks|quid).
  I only paid {number} for this game.
  (She's|He's) turning {number} next week.
  I'm {number} years old, I can count.
  When I was {number}, we played cards every night.
  We've been married {number} years.
  My phone's on {number} percent.
  It's like {number} degrees in here.
  Put the oven on for {number} minutes.
  I've had {number} beers already.
  There are {number} slices left if anyone's hungry.
  We need {number} more glasses.
  They live at number {number}.
  I took the {number} bus to get here.
  I got {number} on my maths test.
  I have {number} unread messages.
  I've told you {number} times.
  There were about {number} people there.
  I should have played (my|the) {number}.
  Why didn't I play the {number}?
  I almost played {number}.
  I wish I had a {number}.
  If only I'd kept my {number}.
  {number} would have been perfect.
  Who (has|had|played) the {number}?
  Does anyone have {number}?
  Was that your {number}?
  Why would you play {number}?
  I can't believe you had the {number}.
  I was (only|just) {number} away.
  Off by {number}, so annoying.
  Missed it by {number}!
  You beat me by {number}.
  I (have|need) to draw {number}.
  Ugh, that's {number} more cards for me.
  I've still got {number} cards.
  I've got {number} chillies already.
  That one has {number} chillies on it.
  I'm {number} points behind.
  {name} has {number} points, that's crazy.
  That's {number} in a row!
  I've lost {number} times now.
  All my cards are (over|under) {number}.
  I've got nothing near {number}.
  Anything below {number} is useless.
  How am I supposed to get close to {number}?
  {number} is such a bad card.
  {number} is my lucky number.
  Last time we played I scored {number}.
  There's a {number} on the floor, whose is it?
  You {number} are as bad as each other.
  I'm {number} percent sure you're cheating.
  I'd give that cake {number} out of ten.
topic.dicht.free_space: |
  what does free space [actually] mean?
  what's a free space?
  (explain|tell me about|define) the free space
  how does the (free space|safe zone|range) work?
  free space rules
  what do you mean by (free space|safe|in range)?
  what's the free space for?
  what happens if I'm (in|inside) the free space?
  what does it mean to be safe?
  what makes a card safe?
  how is the (free space|range) (worked out|decided)?
  why are some cards safe?
  do the (neighbours|edges|end numbers) count as safe?
  is the range inclusive?
  which cards count as the target's neighbours?
  what's a neighbour in this game?
  how does the free space work for the (highest|lowest) card?
  does the free space wrap around [past a hundred]?
  can (several people|everyone) be safe at once?
  do I get anything for landing in the gap?
  what happens to a safe card afterwards?
  can the free space be empty?
  I don't (get|understand) the (free space|safe zone) thing
  why does being between the neighbours matter?
  what means free space?
  how does the three space work?
topic.dicht.chilli: |
  what are the (chillies|chilies|peppers) for?
  what do the (chillies|peppers) (mean|do)?
  (explain|tell me about) the chillies
  how do chillies work?
  chilli rules
  why are there (chillies|peppers) on the cards?
  are chillies good or bad?
  do I want (chillies|more chillies or fewer)?
  are chillies points?
  what's a chilli worth?
  how many chillies can a card have?
  what's the most chillies on a card?
  what does three chillies mean?
  what's the difference between one chilli and three?
  why do some cards have more chillies?
  does every card have a chilli?
  do higher numbers have more chillies?
  when do the chillies (matter|count)?
  what are these little red things?
  what are the (symbols|pictures|icons) on the cards?
  what's with the (peppers|jalapenos|hot peppers)?
  what does a (spicy|hot) card mean?
  I don't (get|understand) the chillies
  for what is the chilli?
  what are the (chilly's|Chile's|chilis) for?
topic.dicht.tie: |
  what (if|happens if) (there's|it's) a tie?
  what if two (people|cards|of us) are equally close?
  what if we're the same distance (away|from the target)?
  who (takes|gets) the target in a tie?
  how (do ties work|are ties broken)?
  (explain|tell me about) ties
  tie rules
  what's the (tiebreak|tiebreaker) for closest?
  does the higher or lower card win a tie?
  does (higher|lower) win when it's level?
  what if one's above and one's below by the same amount?
  what if we're both (one|two|{number}) (off|away)?
  is it better to be over or under?
  can two people share the target?
  do we split it if we're equally near?
  does nobody get it if it's a tie?
  do chillies break ties?
  what happens to the loser of a tie?
  what happens in a dead heat for the card?
  what if it's a draw between two cards?
  what if we're (equidistant|neck and neck)?
  same difference, who gets it as a rule?
  how do you decide between two equally good cards?
  what if both is same close?
  what happens in a (Thai|tye)?
topic.dicht.target: |
  what's a target?
  what does target mean?
  (explain|tell me about) the target
  how does the target work?
  target rules
  what's the target (for|card for)?
  how is the target (chosen|picked|decided)?
  who (chooses|picks) the target?
  how does the target (move|change)?
  does the target change every turn?
  which way does the (target|marker) move?
  how do you (take|win|get) a target?
  does the closest card always take the target?
  do I have to match the target exactly?
  can I go over the target?
  does it matter if I'm above or below?
  what does closest mean here?
  what happens to the target once it's (won|taken)?
  what replaces the target?
  why would I want the target?
  is taking the target (good|a good thing)?
  can you take the target from outside the free space?
  how do we know which one is the target each time?
  I don't (get|understand) the target thing
  what means target card?
topic.dicht.ring: |
  what's the (ring|circle) for?
  what do you mean by [the] ring?
  (explain|tell me about) the (ring|circle)
  how does the (ring|circle) work?
  ring rules
  how many cards (go|belong) in the ring?
  is it always six in the (ring|circle)?
  why are the cards in a circle?
  how do we (set up|lay out|build) the ring?
  how should the middle cards be arranged?
  does the ring have to be in order?
  does the ring go (clockwise|low to high)?
  how does the ring (change|get refilled)?
  what fills the gap in the ring?
  does the winning card go into the ring?
  where does a new card go in the circle?
  do we re-sort the ring?
  do the highest and lowest cards sit next to each other?
  does the ring wrap around?
  where do the ring cards come from?
  do we make a new ring every cycle?
  what are the six cards in the middle for?
  I don't (get|understand) the circle
  how we make the ring?
  how does the (wring|rink) work?
topic.dicht.draw: |
  when do (you|we|players) have to draw?
  how does (drawing|picking up) work?
  (explain|tell me about) (drawing|penalty cards)
  (draw|drawing) rules
  why do (people|you|we) have to (draw|pick up)?
  what makes you (draw|pick up) cards?
  what happens if (I'm|you're) outside the (free space|range)?
  what happens if you miss?
  what's the penalty for being (too far off|out of range)?
  how do you work out how many to draw?
  is it one card (per|for each) chilli?
  whose chillies decide the draw, mine or the target's?
  does the closest player ever draw?
  do safe players draw?
  do you draw after every turn?
  do we refill our hands?
  is drawing (bad|good or bad)?
  how do you avoid (drawing|picking up)?
  what's the most you can draw in one go?
  is there a hand limit?
  can I choose to draw instead of playing?
  where do we draw from?
  what order do people draw in?
  what if there aren't enough cards to draw?
  when must one take cards?
  how does (drawring|drawer ring) work?
topic.dicht.cycle: |
  what's a cycle?
  what do you mean by cycle?
  (explain|tell me about) (cycles|rounds)
  how (does a cycle|do rounds) work?
  cycle rules
  when does a (cycle|round) (end|finish)?
  what ends a (cycle|round)?
  how long (is|does it take to play) a (cycle|round)?
  how many (cycles|rounds) (are there|do we play|in a game)?
  how many turns are in a cycle?
  what happens at the end of a (cycle|round)?
  what happens when (someone|a player) runs out of cards?
  what happens (if|when) the deck runs out?
  does the round stop when a hand is empty?
  do we finish the turn if the deck empties?
  do we (reshuffle|redeal) between cycles?
  do I keep my cards for the next cycle?
  how does a new cycle start?
  how many cards do we get at the start of a cycle?
  is a cycle the same as a (round|turn)?
  what's the difference between a turn and a cycle?
  how do we know when a round's over?
  I don't (get|understand) cycles
  when is finish one cycle?
  what's a (psycho|sickle) in this game?
topic.dicht.collection: |
  what's a collection?
  what do you mean by collection?
  (explain|tell me about) (collections|collecting)
  how (do collections|does collecting) work?
  collection rules
  what's the collection for?
  what goes (in|into) a collection?
  what do I do with (a card|the cards) I win?
  where do won (cards|targets) go?
  does a won card go in my hand?
  can I play the cards I've (won|collected)?
  do I keep won cards face up or face down?
  are collections (secret|public)?
  may I look at my won cards?
  how is a collection (scored|counted)?
  do collected cards count by number or by chillies?
  what are won cards worth?
  do collections (carry over|reset) between cycles?
  what happens to my collection after the round?
  can you lose cards from your collection?
  can someone steal what I've collected?
  is a big collection good?
  what's the difference between my hand and my collection?
  why do we collect cards?
  what means collection?
topic.dicht.winning: |
  how (do you|do I|does one) win?
  how is the winner (decided|worked out)?
  what's the (goal|aim|object|point) of the game?
  (explain|tell me about) (winning|the scoring)
  how does (scoring|the score) work?
  (win|victory) conditions
  what does it take to win?
  do you want a high or low score?
  does the most chillies win?
  do you win by getting rid of your cards?
  does the first one out win?
  how do you (get|earn|score) points?
  do cards left in your hand count against you?
  can you score (minus|negative) points?
  is there a bonus for going out?
  how many points do you need to win?
  are the cycles added together?
  when (does the game end|is the whole game over)?
  what if the final scores are (tied|level|equal)?
  can two people win the game?
  who wins at the end, as a rule?
  what am I trying to achieve overall?
  what's the best (strategy|way to win)?
  how to be the winner?
  how do you (wynn|when) this game?
