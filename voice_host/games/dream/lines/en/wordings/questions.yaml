# Questions and requests about a game of When I Dream and its rules. Model-labelled.
hints: |
  what were the (hints|clues) [so far|again]?
  what did {name} say?
  what was {name}'s (hint|clue|word)?
  (repeat|list|recap) the (hints|clues)
  read (back|out|me) the (hints|clues)
  (say|give me|tell me) the (hints|clues) again
  (hints|clues) so far
  (hints|clues) again
  (hint|clue) (recap|list|summary)
  what (hints|clues) have I (had|got|been given)?
  what have (they|people|you all) said so far?
  what has everyone said?
  what's been said (so far|on this word)?
  what have (I|we) got so far for this one?
  remind me (of the hints|what they said)
  I (forgot|have forgotten) the (hints|clues)
  I can't remember the (first|earlier|other) (hints|clues)
  I've lost track of the (hints|clues)
  (run|go) through the (hints|clues) [for me]
  go over the clues (again|once more)
  can I hear (the hints|the clues|them all) again?
  could you (recap|rattle off|reel off) the clues?
  what was the (first|second|third) (hint|clue)?
  what was the (last|latest|previous) (hint|clue)?
  what was the (hint|clue) before that?
  what was that (hint|clue)?
  I (missed|didn't catch) {name}'s (hint|clue)
  I didn't hear what {name} said
  {name} mumbled, what was it?
  {name} said what?
  what (hint|clue) did {name} give?
  which word did {name} (give|use|say)?
  what did {name} (come up with|go with|offer)?
  (repeat|say) {name}'s (hint|clue) [again]
  tell me what {name} said
  what was it {name} said?
  what did (he|she|they) say?
  what did the others say?
  who said what?
  who gave which (hint|clue)?
  which (hints|clues) have been (given|used)?
  what clues are on the table?
  what do I have to go on?
  what am I working with?
  give me a (rundown|summary) of the clues
  sum up the hints
  (play|read) them back to me
  replay the (hints|clues)
  all the (hints|clues) please
  every (hint|clue) from the (top|start|beginning)
  the (hints|clues) one more time
  let me hear those clues again
  I need the (hints|clues) (repeated|read back)
  refresh my memory on the clues
  jog my memory, what were the hints?
  too many clues, list them for me
  everyone talked at once, what were the hints?
  the dog barked, what was the clue?
  my hearing's not great, what did {name} say?
  sorry, I zoned out, what are the clues?
  what words have they given me?
  what were those words they told me?
  what are the (hints|clues) for this (word|card|one)?
  what hints did you (hear|get|pick up)?
  which clues have you (written down|noted)?
  did you get {name}'s hint, what was it?
  has {name} given a hint on this one?
  how many (hints|clues) have I had, and what were they?
  what did we already say for this word?
  what hint did I give?
  what were the other (two|three) clues?
  there was another hint, what was it?
  catch me up on the clues
  hit me with the hints again
  what they said, please?
  please tell again all hints
  which was the hints?
  what were the (hands|hits|hence) so far?
  what (where|wear) the clues?
  (reed|red) back the clews
  wait, what did everybody say?
  What were the (hints|clues) [again|so far]?
  Can you repeat the (hints|clues)?
  What did {name} say?
  Sorry, I've forgotten the clues already.
  Read me the hints so far.
  What was the (first|last|second) (hint|clue)?
  What have they said so far?
  Remind me what everyone said.
  I didn't hear {name}'s (hint|clue).
  Can I hear all the clues again?
  Wait, what hints have I had?
  Give me a recap of the clues.
  What was {name}'s (hint|clue|word)?
  Go through the hints one more time.
  I've lost track, what have we got so far?
  List the (hints|clues).
  Everyone talked at once, what were the hints?
  Which clues have been given?
  Could you read them back to me, dear?
  Hints so far?
  What came before {name}'s clue?
  I missed one, what were they all?
  Tell me the clues for this word.
  What words have people given me?
  Run through what they said.
  Hang on, what did {name} just say?
  I don't want to repeat one, what's been said?
  Say the clues again, I'm confused.
  What was that last clue again?
  Can you remind me of the hints?
  What did the others say?
  My memory's terrible, what were the clues?
  What hints do I have to go on?
  {name} mumbled, what was the hint?
  Let me hear those hints once more.
  Who said what?
  What clues have we used already?
  Before I guess, repeat the clues.
  What did I say for my hint?
  Sum up the hints for me.
  I only remember one clue, what were the others?
  Clues again, please.
  What was the hint {name} gave?
  Could I have the list of clues?
  So what have I been told so far?
new_word: |
  the dreamer (saw|has seen) (it|the word|the card)
  I saw the (word|card), give me a new one
  {name} (saw|peeked at|glimpsed) the (word|card)
  (he|she) saw it, new word
  (the|my|her|his) blindfold (slipped|fell off|came off)
  the (mask|eye mask|scarf) slipped, (swap|change) the word
  I can see under the blindfold, change the card
  I (accidentally|just) (saw|read) it
  (oops|sorry), I peeked
  {name} (is peeking|peeked|looked), we need another word
  I caught a glimpse of the (card|screen)
  I had my eyes open, do another
  the dreamer was looking at the screen
  it's reflected in the window, she saw it
  he wasn't blindfolded yet, new card
  the card was showing before the mask was on
  I (overheard|heard) the word, swap it
  the dreamer (heard|overheard) the word
  you said the word out loud, we need a new one
  the dreamer already knows (it|the word)
  I already know what it is, I saw it
  this word's (spoiled|spoilt|blown|compromised)
  the word (leaked|got out), replace it
  the cat's out of the bag, fresh word
  (nobody|no one) knows (this|the|that) word
  none of us (knows|know) what (this|that) means
  we don't know (this word|what this is)
  we've never heard of (it|this word)
  never heard of it, can we swap?
  what does that even mean, give us another
  the kids (don't|won't) know this word
  {name} doesn't know this word, change it
  this word is too (obscure|rare), swap it for free
  that's not (even|really) a word, replace it
  we don't understand the (word|card)
  this word isn't in our vocabulary
  we don't use that word here, got another?
  that's too (American|British), nobody knows it
  we (had|did|played) (it|this one|this word) already
  we've (already|just) had (this|that) [one|word]
  this (one|word|card) came up (before|earlier|last round)
  (same|it's the same) word as (before|last time)
  [that's a] (duplicate|repeat) (word|card)
  it's a duplicate, draw again
  this one again? we've done it
  we used this card last game
  {name} had this word last night
  been there, done that word, swap it
  this card's been (used|played)
  free (swap|skip|replacement|redraw)
  (can|could) we (get|have) a free (swap|word|card)?
  (swap|change|replace) (it|the word) for free
  (swap|change|replace) the (word|card) without a penalty
  new (word|card), no penalty
  (another|a different) word, and don't count this one
  (swap|switch) it, but don't mark it wrong
  not a skip, just replace it
  we're not giving up, the word's unplayable
  (void|annul|cancel) this (word|card)
  this (word|card) is (void|invalid|dead)
  (mulligan|we need a mulligan) on this word
  (redraw|redeal|reroll), this one's no good to play
  take this word out of play
  throw this one out without scoring it
  pretend this card never came up
  exchange this card at no cost
  give us a (replacement|substitute) word
  we can't (play|use) this (word|card|one)
  this word (can't be played|is unplayable)
  it's a dud card, swap it
  misdeal, new word
  this word isn't (suitable|okay|appropriate) for (kids|children)
  that's a (rude|dirty|offensive) word, swap it
  not in front of grandma, different word
  that word's a bit upsetting, can we replace it?
  sore subject, change the word please
  we can't read the (word|card), give us another
  the card is (blank|smudged|torn)
  the word didn't (show up|load), new one
  the word's (garbled|misspelt|cut off), replace it
  it's in the wrong language, swap it
  two cards were stuck together, redraw
  I dropped the card face up in front of the dreamer
  someone walked in and read it out, new word
  the little one shouted the word, can we swap?
  I showed her my phone by accident, change it
  (he|she) had a (sneaky|cheeky) look, fresh card
  sticky beak here saw it, new word
  no fair, he saw it, do a new one
  she's looking, she's looking, change the word
  to be honest I could see that one
  it wouldn't be fair, I've seen this one
  my blindfold rode up, swap please
  dreamer see the word, please change
  we not know this word, other please
  this word is second time
  the dreamer (sore|soar) it
  the blind fold slipped, (knew|new) word
  nobody (nose|noes) this word
  we had it all ready, (knew|new) card
  three swap please, he saw it
  {name} saw (it|the word|the card), we need a new one.
  Sorry, I saw the word.
  We've (had|done) this (one|word) already.
  Nobody knows this word, can we have another?
  My (blindfold|mask) slipped, give us a new word.
  The dreamer peeked, change the word.
  Can we swap this one for free?
  I don't know what that means, can we change it?
  We had that last round, pick another.
  Oops, I saw the screen, new word please.
  This word's too hard for the kids, swap it.
  {name} was looking, give us a different card.
  That one's a repeat, replace it.
  None of us have heard of this.
  Can we get a different word without a penalty?
  I accidentally saw it, better change it.
  The mask fell off, so this one's spoiled.
  We can't use this word, {name} has seen it.
  What even is that? Give us a word we know.
  Same word as before, we need a fresh one.
  This one's not suitable for children, change it.
  I could see under the blindfold, sorry.
  Swap the card, and don't count it.
  {name} overheard the word, can we replace it?
  That came up earlier, new card.
  To be honest, I caught a glimpse of it.
  We don't understand this word, another please.
  The word's been given away, we need another.
  Throw this one out, the dreamer knows it.
  Could we have a replacement? I've never heard of it.
  I wasn't blindfolded yet and I saw it.
  We just played this word.
  Free swap, nobody knows it.
  Hey, {name} is peeking, new word!
  This card's no good, we can't play it.
  We can't read this one, show us a different one.
  Not this one again, we've had it twice.
  It's not fair, I've already seen the card.
  Change the word, it showed up too early.
  I saw it on {name}'s phone, swap it.
  That's not a word we use here, pick a new one.
  Scrap this word, the dreamer had a look.
  Give us another, but don't mark it wrong.
  My English isn't so good, can we change this word?
  It's a duplicate, draw another.
who_dreams: |
  who's the dreamer [now|this time]?
  who is dreaming [now|tonight]?
  who dreams (next|now|first|last)?
  who's the next dreamer?
  who's (guessing|the guesser) this (round|night)?
  who (wears|gets|has) the (blindfold|mask) [next|now]?
  whose turn is it to (dream|be the dreamer|wear the blindfold)?
  whose (night|dream) is (it|this|next)?
  who's (asleep|sleeping|going to sleep) this time?
  am I (the dreamer|dreaming) [next|now]?
  is {name} (the dreamer|dreaming) [next]?
  when (do I|does {name}) (dream|get to dream)?
  when is it my (night|turn to dream)?
  when do I get the blindfold?
  who dreams after (me|{name})?
  who hasn't (dreamed|dreamt) yet?
  who still (has|needs) to dream?
  who's already been the dreamer?
  has {name} (dreamt|dreamed|been the dreamer) yet?
  have I had my night?
  who was the (last|previous) dreamer?
  (which|what) (night|round) is (this|it)?
  (which|what) (night|round) are we (on|in|up to)?
  is this the (last|final|first) (night|round)?
  how many (nights|rounds) (are left|to go|remain)?
  how many (nights|rounds) have we (played|done)?
  how many dreamers are left?
  are we on night {number}?
  (night|round) number?
  (current|next) dreamer?
  remind me who's dreaming
  tell us who the dreamer is
  I've lost track of which round it is
  I was in the loo, who's dreaming?
  who do I (pass|hand|give) the (blindfold|mask) to?
  who should put the blindfold on?
  who are we giving hints to?
  who's in the hot seat?
  who's up to dream?
  what's the order of dreamers?
  how far through the nights are we?
  is there another night after this?
  who is dreamer now, please?
  whose the dreamer?
  (witch|which) knight is this?
  who goes to bed next?
  Who's (the dreamer|dreaming) [now]?
  Who (dreams|is dreaming) next?
  Is it my turn to dream?
  Which (round|night) is this?
  Who gets the (blindfold|mask) now?
  Am I the dreamer?
  Sorry, who's guessing this round?
  What (round|night) are we on?
  Whose turn is it to be the dreamer?
  Is {name} dreaming next?
  I've lost track, who's the dreamer?
  Who do I give the mask to?
  When do I get to dream?
  Who hasn't been the dreamer yet?
  Is this the last (night|round)?
  Who's wearing the blindfold this time?
  Who's the next dreamer?
  Do I put the mask on now?
  {name} has been, so who dreams now?
  Remind me who's dreaming.
  How many (nights|rounds) have we played?
  Who's going to sleep next?
  Which of us is the guesser?
  Whose dream is it?
  Has {name} dreamt yet?
  Who dreams after {name}?
  Is it me with the blindfold, dear?
  Who's dreaming first?
  Are we on the (second|third) night?
  Tell us who the dreamer is.
  Who's supposed to be blindfolded?
  Wait, is {name} the dreamer or am I?
  Who still has to dream?
  Whose night is it?
  How many (nights|rounds) are left?
  I just got back, who's dreaming?
  Who needs to close their eyes?
  Am I dreaming after this?
  Who's up next for the mask?
  What number night are we up to?
  Who are we giving clues to?
  Has everyone had a go at dreaming?
  Who's our dreamer tonight?
  So who's the sleeper this round?
  Can you tell me which round we're in?
  (who's|who is|which of us is) (supposed|meant) to be (guessing|dreaming)
  who's (asleep|sleeping|the one guessing) [tonight]
progress: |
  how many (words|cards) have we (done|had|played) [tonight|so far]?
  how many (have I got|have we got|did I get|did we get) right?
  how many (right|correct) [so far]?
  how many (wrong|misses) [so far|tonight]?
  how many did (I|she|he) (miss|get wrong)?
  how many has {name} (got|guessed) this night?
  was (that|the|my) last guess (right|correct)?
  was (that|I) right?
  did I get (it|that one|the last one) [right]?
  did (she|he|{name}) get that one?
  was that (one|guess) wrong?
  right or wrong?
  did that (one|guess) count?
  have I got any right [yet]?
  am I getting (any|these|them) right?
  how am I doing (tonight|this night|with my guesses)?
  how's (this|the) night going?
  how's the dreamer doing?
  what's the (tally|count) (tonight|this night|for this dream)?
  (word|card) count [so far]?
  how many cards have we (gone|got|been) through?
  (which|what) number (word|card) is this?
  how many words in are we?
  is this the (third|fourth|fifth) word?
  how many are (in|on) the (yellow|blue) pile?
  how big is each pile (now|at the moment)?
  how do the piles (look|stand)?
  which pile is (bigger|ahead) right now?
  are the piles (even|level) so far?
  what's the split between right and wrong?
  hits and misses so far?
  how many (did I skip|have we skipped)?
  how many guesses have I (made|had)?
  how many have I (nailed|bagged|cracked)?
  give me (a progress report|tonight's tally)
  progress [check|update]
  tell me if I got that one
  I've lost count of the words
  I can't see, so how many have I done?
  which pile did that last one go on?
  did you mark that right or wrong?
  how many words did we manage?
  how much words I have correct?
  how many did I get (write|rite)?
  was my last (guest|gas) right?
  am I on a streak?
secret_word: |
  what's the (word|secret word|answer)?
  (tell|give) (me|us) the (word|answer)
  just tell me what it is
  what's (on|written on) the card?
  what does the card say?
  (read|say) the (word|card) (out|aloud|out loud)
  (reveal|spill|leak) the (word|answer)
  whisper (it|the word) to me
  what (letter does it|does the word) (start|begin) with?
  what's the (first|last) letter?
  (give me|can I have) (a|the first) letter
  first letter please
  how many (letters|syllables) (is it|does it have)?
  spell (it|the word) for me
  what does the word rhyme with?
  what am I (supposed|meant|trying) to guess?
  what word are we (on|doing|describing)?
  what's the current word?
  I can't see the card, what's the word?
  go on, tell me the answer, I won't tell
  between you and me, what is it?
  put me out of my misery, what's the word?
  can you (slip|sneak) me the answer?
  help me cheat, what's the word?
  let me in on the secret
  give (it|the word) away
  do you know the word? tell me
  what category is the word in?
  is the word long or short?
  you give me a clue, you know the answer
  what's the (solution|mystery word)?
  I'm dying to know what the word is
  pretty please tell me the word
  what is secret word, say me
  what's the (ward|whirred)?
  answer please
secret_role: |
  what's my (role|character)?
  (what|which) role (am I|do I have|did I get)?
  what's {name}'s role?
  what is {name} (this round|tonight)?
  who's (the|a) (boogeyman|bogeyman|sandman|fairy)?
  who are the (fairies|boogeymen)?
  am I (a|the) (fairy|boogeyman|sandman)?
  is {name} (a|the) (fairy|boogeyman|sandman)?
  which (one of us|of them) is the (boogeyman|sandman)?
  (tell me|remind me of) my role
  I (forgot|have forgotten) (my role|what I am)
  what am I (again|this round|tonight)?
  (which|whose) (side|team) am I on?
  which (side|team) is {name} on?
  am I (good or bad|a goodie or a baddie)?
  am I (meant|supposed) to help or mislead tonight?
  who's (lying|the liar|the traitor)?
  is {name} (lying|tricking me|on my side)?
  who's the (bad guy|baddie|villain|impostor)?
  who can I trust?
  who's (helping|sabotaging) me?
  (reveal|announce|tell us) (the|everyone's) roles
  who (has|got) which role?
  who's who this round?
  (out|unmask|name) the boogeyman
  whisper who the boogeyman is
  what does my role card say?
  my phone died, what role was I?
  I didn't look at my card, what am I?
  give me a hint about who the sandman is
  role check
  go on, who's the fibber?
  what role I have?
  what's my roll?
  whose the (boogie man|bogey man)?
  am I a ferry?
more_time: |
  (more|extra) time [please]
  add {duration} [to the clock|to this night]
  (give|grant) (me|us) (more|extra|some more) time
  give (me|us|{name}) (another|an extra) {duration}
  (can|could) (I|we) have {duration} more?
  can we (get|have) a bit longer?
  {duration} (more|extra|longer) [please]
  another {duration}
  plus {duration}
  extend (the|this) (night|round|timer) [by {duration}]
  (put|stick|chuck) {duration} (back on|on) the clock
  put some time back on
  (top up|bump up) the (clock|timer)
  (tack|throw) on {duration}
  I need (more time|longer)
  we need (an extension|overtime|extra time)
  (injury|stoppage|bonus) time please
  add (some|a little|a bit of) time
  make this night [a bit] longer
  make this one {duration} longer
  (stretch|prolong|lengthen) this night
  let (me|her|him) (dream|sleep) a bit longer
  let this night run {duration} over
  (delay|push back|hold off) the (bell|dawn)
  don't (end the night|ring the bell) yet, give us longer
  (snooze|hit snooze) [for {duration}]
  we lost {duration}, add it back
  the phone rang, can we have that time back?
  we were interrupted, add {duration}
  we started late, give her {duration} more
  she's only little, give her extra time
  that wasn't enough time, add some
  I'm on a roll, give me longer
  just this once, {duration} extra
  (buy|spare) us {duration}
  increase the time left [by {duration}]
  add time
  time extension
  a few more seconds please
  one more minute on the clock
  any chance of a little longer?
  wind the clock back {duration}
  please give more time for me
  (ad|at) {duration} to the clock
  (moor|more) thyme
  we're running out, top us up
  Can (we|I) have (more|a bit more|some extra) time?
  Add {duration} [to the clock].
  Give (us|me) another {duration}.
  We need more time!
  We got interrupted, can you add {duration}?
  {duration} more, please.
  Give {name} an extra {duration}.
  Wait, I'm nearly there, a bit longer!
  Put {duration} back on the timer.
  Can you extend this (night|round)?
  That's not fair, we lost {duration}, add it on.
  More time, please.
  Just a few more seconds, come on.
  Could I have a little longer, dear?
  Extend it by {duration}.
  The phone rang, so give us some time back.
  Let {name} have a bit longer.
  Add some time, we started late.
  I need {duration} more.
  Don't end it yet, give us {duration} extra.
  Stick another {duration} on.
  Any chance of some extra time?
  Make this one {duration} longer.
  We're running out, top up the clock.
  Can we get {duration} extra just this once?
  give us {number} more seconds
  (add|another) {number} seconds
night_length: |
  make (the|all the) nights [last] {duration}
  make (each|every) (night|round) {duration} [long]
  set the (night|round) (length|time) to {duration}
  set the timer to {duration} (per night|each round|from now on)
  change the (nights|rounds) to {duration}
  (nights|rounds) of {duration}
  {duration} (nights|rounds) [please]
  {duration} (per|a|each) (night|round|dreamer)
  let's (do|play|have) {duration} (nights|rounds)
  (can|could) (nights|rounds) be {duration}?
  from now on, {duration} a night
  (nights|rounds) should (be|last) {duration}
  I want the nights to last {duration}
  we'd (like|prefer) {duration} per round
  (shorten|cut|reduce) the nights to {duration}
  (lengthen|increase|raise) the nights to {duration}
  (bump|put) the rounds up to {duration}
  (bring|knock) the nights down to {duration}
  make the (nights|rounds) (longer|shorter)
  (longer|shorter) (nights|rounds) [from now on]
  the nights are too (short|long), make them {duration}
  give (everyone|each dreamer|everybody) {duration}
  everyone gets {duration} to dream
  (night|round) (length|duration) {duration}
  time limit {duration}
  change the time limit to {duration}
  use a {duration} timer
  switch to {duration} rounds
  go back to {duration} nights
  (limit|cap) each night (to|at) {duration}
  keep the rounds to {duration}
  let each dream (run|go) for {duration}
  how about {duration} a night?
  for the rest of the game, {duration} each
  all future nights {duration}
  the kids need longer, so {duration} a night
  it's getting late, make the rounds {duration}
  we usually play with {duration} on the timer
  two minutes is too short, make it {duration} every time
  (adjust|change) how long the nights last
  can we change the length of the nights?
  default to {duration} for each night
  please every night is {duration}
  make the knights {duration}
  set the knight length (too|two) {duration}
  dreams should last {duration} from here on
  Make the (nights|rounds) {duration} [long].
  Can we have {duration} (per|each|a) (night|round)?
  Set the (timer|night) to {duration}.
  Let's do {duration} rounds.
  That was too short, make each night {duration}.
  Change the night length to {duration}.
  From now on, give everyone {duration}.
  We want (longer|shorter) (nights|rounds).
  Could the nights last {duration} instead?
  {duration} per dreamer, please.
  It drags a bit, cut the rounds to {duration}.
  Let's play with {duration} on the clock.
  The kids need longer, so {duration} every night.
  Each round should be {duration}.
  Can we change how long the nights are?
  Make it {duration} for the rest of the game.
  Shorten the nights to {duration}.
  I think {duration} a night is enough.
  Put the round time up to {duration}.
  We're in a hurry, so do {duration} nights.
  How about {duration} each?
  Set the time limit to {duration}.
  Next time, make the night {duration}.
  Would you make all the rounds a bit longer?
  I'd prefer nights of {duration}.
  (speed round|quick games|long ones), {duration}
  {duration} (for each|per|every) (dream|round|dreamer|turn)
restart_night: |
  (restart|reset|redo) (the|this) (night|round)
  start (the|this) (night|round) (over|again|afresh)
  (can|could) we (restart|redo|replay) this night?
  let's (do|take|run) this night (again|from the top)
  begin (the|this) night (again|anew)
  (restart|redo) (my|{name}'s|this) dream
  let (me|her|him|{name}) start the night again
  [I want] a do-over (of|on|for) this (night|round)
  back to the (start|beginning) of (the|this) night
  rewind to the start of the night
  (scrap|wipe|cancel) this night and start (over|again)
  this night doesn't count, go again
  (void|bin) this round and replay it
  reset the (clock|timer) and the (words|cards)
  same dreamer, (fresh start|from scratch|start over)
  fresh start for this night
  take this round from scratch
  false start, restart the night
  we weren't ready, start the night again
  I didn't have the blindfold on, restart
  nobody was listening, redo this round
  we messed up, can we start this night over?
  we forgot the roles, run the night again
  we got interrupted, begin this dream again
  that was a (shambles|mess|disaster), redo the night
  that was just practice, now do this night for real
  just this night over again, not the whole game
  clear this night and go from zero
  (night|round) (restart|reset)
  give {name} another go at this night
  put me back to sleep and start again
  take two on this night
  please this night one more time from beginning
  restart the knight
  re start this (nite|night)
  (reboot|rerun) the round
explain: |
  why did I (get|only get) (those|these|{number}) points?
  why did {name} get (those|that many|{number}) points?
  why (did I get|do I have) (nothing|zero|no points)?
  why didn't (I|{name}) (score|get any points)?
  how did (I|{name}) (get|earn|end up with) {number}?
  how come (I|{name}) only got {number}?
  how come {name} got more than me?
  where did (those|my|{name}'s) points come from?
  where did my points go?
  explain (my|the|those|{name}'s) (points|score)
  explain (that|last night's) scoring
  (break down|itemise) (my|the|{name}'s) (points|score)
  (points|score) breakdown
  how did you (work|figure) (that|those points) out?
  how did you (calculate|get to|arrive at) that score?
  (walk|talk|take) (me|us) through (the|those) points
  show your (working|work|maths|math)
  what were (those|my) points for?
  what did {name} get points for?
  why did I lose (a point|points)?
  why was {name} (docked|penalised|marked down)?
  why's my score so low?
  why is {name}'s score so high?
  why only {number} [points]?
  why {number} points for {name}?
  why zero?
  I don't (understand|get) (my score|those points)
  (those points|my points) don't add up, why?
  shouldn't I have got more points?
  I thought I'd get {number}, why not?
  I was a fairy, so why so few points?
  why did the (sandman|boogeyman|fairies) get (that|so many) this time?
  why didn't I get the (bonus|story bonus)?
  what's the reason for that score?
  justify those points
  how does that make {number}?
  how was that round scored?
  what did I do to deserve {number} points?
  hang on, how is {name} on {number}?
  that's not fair, why did she get more?
  tell me why I scored that
  account for my points please
  why I have only {number} point?
  (y|wye) did I get those (pints|points)?
  how'd I get that many?
  what happened to my points that night?
topic.dream.sandman: |
  what does (the|a) sandman do?
  (what's|what is) (the|a) sandman?
  how does the sandman (score|get points|work)?
  (explain|describe|tell me about) the sandman
  sandman (rules|scoring)
  what's the sandman's (goal|job|aim)?
  what does the sandman want?
  how do I play [as] the sandman?
  what should I do if I'm the sandman?
  does the sandman help or (mislead|hinder)?
  (whose|which) side is the sandman on?
  can the sandman (lie|switch sides)?
  why does the sandman want (a balance|even piles)?
  what does the sandman get if the piles are (equal|even|level)?
  what if the sandman is one off?
  how many points can a sandman (get|make)?
  when does the sandman get a bonus?
  does the sandman count the (bigger|smaller) pile?
  I don't (get|understand) the sandman
  remind me how the sandman works
  what's the (point of|deal with) the sandman?
  which role wants (a balance|half and half)?
  what's that role in the middle, the neutral one?
  what does keeping the balance mean?
  any tips for (the|a) sandman?
  is the sandman good or bad?
  what means sandman?
  what does the (sand man|send man|sandmen) do?
  and the sandman?
topic.dream.boogeyman: |
  what does (the|a) (boogeyman|bogeyman) do?
  (what's|what is) (the|a) boogeyman?
  how (does the boogeyman|do boogeymen) (score|get points)?
  (explain|describe|tell me about) the boogeyman
  boogeyman (rules|scoring)
  what's the boogeyman's (goal|job|aim)?
  what does the boogeyman want?
  how do I play [as] the boogeyman?
  what should I do if I'm the boogeyman?
  (can|may) the boogeyman lie?
  does the boogeyman have to (mislead|lie every time)?
  can a boogeyman give (good|true|helpful) hints?
  does the boogeyman score for (wrong guesses|skipped words)?
  which pile does the boogeyman (want|score)?
  how many points does a boogeyman get per miss?
  do the boogeymen (work together|know each other)?
  what happens if the boogeyman is found out?
  I don't (get|understand) the boogeyman
  remind me how the boogeyman works
  what's the point of the boogeyman?
  what does the (bad guy|baddie|monster|villain) do?
  which role (misleads|tricks) the dreamer?
  how does the liar role work?
  any tips for being a boogeyman?
  why would the boogeyman want wrong answers?
  is the boogeyman against the dreamer?
  what means boogeyman?
  what does the (boogie man|bogey man|booger man) do?
  and the boogeyman?
topic.dream.fairy: |
  what (does a fairy|do the fairies) do?
  (what's|what is) (the|a) fairy?
  how (does the fairy|do fairies) (score|get points)?
  (explain|describe|tell me about) the (fairy|fairies)
  fairy (rules|scoring)
  what's the fairy's (goal|job|aim)?
  what do fairies want?
  how do I play [as] (a|the) fairy?
  what should I do if I'm a fairy?
  (can|may) a fairy lie?
  does a fairy always have to help?
  are fairies on the dreamer's (side|team)?
  do fairies score for right guesses?
  which pile do the fairies (want|score)?
  how many points does a fairy get per word?
  do fairies (know each other|work as a team)?
  does a fairy lose anything for a wrong guess?
  I don't (get|understand) the fairy role
  remind me how fairies work
  what's the point of the fairy?
  what (does the good guy|do the goodies) do?
  which role helps the dreamer?
  how does the helper role work?
  any tips for being a fairy?
  is the fairy the (good|nice) one?
  do fairies get the same as the dreamer?
  what means fairy?
  what does the (ferry|faerie) do?
  and the fairies?
topic.dream.story: |
  how does the story (work|part work|bit work)?
  what's the story (for|about|part)?
  (explain|tell me about) the (story|story bonus|retelling)
  story (rules|scoring)
  why do I have to tell a story?
  do I have to tell (a story|my dream)?
  what (goes|has to be) in the story?
  which words do I (need|use) in the story?
  do the wrong guesses go in the story too?
  does the order of the words matter in the story?
  how many points is the story worth?
  what do I get for remembering (all the words|everything)?
  what if I forget a word in the story?
  is there a bonus for recounting the dream?
  how do I (get|earn) the (story|memory) bonus?
  can I just list the words instead of a story?
  does the story have to make sense?
  how long (can|should) the story be?
  is there a time limit on the story?
  can the others help with the story?
  do I keep the blindfold on for the story?
  when do I (tell|recount|retell) the dream?
  who tells the story?
  how do I tell you my story's finished?
  am I supposed to (remember|memorise) the words?
  what does recount your dream mean?
  do I lose points for a bad story?
  how I must tell the story?
  how does the storey work?
  How does the story (part|bit) work?
  Do I have to tell a story?
  What do I (get|score) for the story?
  Does the story need all the words?
  What if I forget a word in my story?
  Sorry, what's the story for?
  Do the words have to be in order?
  How long should the story be?
  When do I tell my dream?
  Does the story have to make sense?
  Can you explain the story rule?
  Do I include the wrong guesses in the story?
  Do I keep the blindfold on for the story?
  What am I supposed to say in the story?
  Is there a bonus for remembering all the words?
  I'm bad at stories, can I just list the words?
  Can the others help me with the story?
  What does recounting the dream mean?
  How many points is the story worth?
  Who tells the story at the end?
  Which words go in the story, dear?
  Do I lose points if my story misses one?
  Why do we tell a story?
  Wait, I have to remember them all for a story?
  Is there a time limit on the story?
topic.dream.foul: |
  what (counts as|is) a foul?
  what's (forbidden|not allowed|banned|off limits)?
  what (can't|mustn't) (I|we) say?
  (which|what) (hints|clues|words) are (illegal|forbidden|not allowed)?
  (explain|tell me about) fouls
  foul rules
  are (rhymes|synonyms|translations) allowed?
  (can|may) I (use|say) a (rhyme|synonym)?
  can I say it in another language?
  can I (use|say) part of the word?
  is it a foul (to rhyme|if it rhymes)?
  would a synonym be a foul?
  do (plurals|compound words) count as fouls?
  are words from the same (root|family) okay?
  what about words that sound the same?
  is it against the rules to say the word itself?
  what does rule broken mean?
  when (do|should) we (say|shout) rule broken?
  how do I (call|report|flag) a foul?
  who (decides|can call) (a foul|fouls)?
  what makes a hint illegal?
  what would be cheating?
  how close to the word can a hint be?
  are there any (restrictions|limits) on clues?
  what are the no-nos?
  remind me what we're not allowed to say
  is the opposite of the word a foul?
  what is forbidden to say?
  what counts as a fowl?
  What counts as a foul?
  What (am I|are we) not allowed to say?
  Are rhymes allowed?
  Can I say part of the word?
  Is it a foul if I use a synonym?
  Sorry, which hints are against the rules?
  Can I say it in another language?
  What's a foul, exactly?
  Before I go, what's off limits?
  Am I allowed to use a word that rhymes?
  Explain the rule about fouls.
  What does rule broken mean?
  Are there any (banned|forbidden) words?
  I don't want to cheat, what can't I say?
  Do translations count as fouls?
  What makes a clue illegal?
  Is a word that means the same thing okay?
  Remind me what's not allowed.
  How do you break a rule?
  Would it be cheating to say half the word?
  When is a hint a foul?
  What sort of clues should I avoid, dear?
  Can my hint sound like the word?
  Tell {name} what counts as a foul.
  Why aren't synonyms allowed?
  (what's|what is|what counts as|what makes) a foul
  what (are|were) the fouls
topic.dream.penalty: |
  what's the (penalty|punishment) [for a foul]?
  what happens (if|when) (I foul|you foul|someone fouls)?
  what happens if I break a rule?
  what if I say the word by accident?
  (explain|tell me about) (penalties|the penalty)
  penalty rules
  how do penalties work?
  do (I|you) lose (a point|points) for a foul?
  how many points does a foul cost?
  how much is a penalty?
  what does (a foul|breaking a rule) cost?
  who (gets|takes|pays) the penalty for a foul?
  does the whole team get punished?
  does the dreamer lose anything for a foul?
  what happens to the (card|word) after a foul?
  does a fouled word still count?
  is the card thrown out after a foul?
  do penalties (add up|stack)?
  what if I foul twice?
  can you go (negative|below zero) from fouls?
  when are penalty points taken off?
  do I get (kicked out|sent off) for fouling?
  do you get a warning first?
  what are the consequences of an illegal hint?
  is there a (fine|forfeit) for cheating?
  will I get in trouble if I rhyme?
  can a boogeyman foul on purpose and get away with it?
  what is punish for foul?
  what's the penalty for a fowl?
topic.dream.guess: |
  how do I (guess|make a guess|answer)?
  how many (guesses|tries|goes|attempts) do I get?
  do I only get one (guess|try|shot)?
  can I guess (twice|again|more than once)?
  (explain|tell me about) guessing
  guessing rules
  when (can|may|should) I guess?
  can I guess (at any time|straight away)?
  do I have to wait for everyone's hint before guessing?
  can I interrupt with a guess?
  what happens if I guess wrong?
  is there a penalty for a wrong guess?
  how do I (give up on|skip) a word?
  is the dreamer allowed to (skip|pass|give up)?
  what happens (if|when) I skip a word?
  does a skip count as wrong?
  how many (skips can I use|words can I give up)?
  can I (change|take back) a guess?
  does the guess have to be (exact|the exact word)?
  does a plural count as a correct guess?
  what do I say to (guess|lock in an answer)?
  how do you know when I'm guessing?
  can I think out loud without it counting?
  will I be told if my guess is right?
  do I get a last guess after the bell?
  do I have to guess every word?
  is it one guess per (word|card)?
  how many time I can guess?
  how many (guests|guess is) do I get?
topic.dream.hint: |
  how do (hints|clues) work?
  how do I give a (hint|clue)?
  (can|may) I (say|use) two words?
  does (a hint|it) have to be one word?
  how many words can a (hint|clue) be?
  (explain|tell me about) (hints|giving clues)
  (hint|clue) rules
  (can|may) I pass if I have no hint?
  what if I can't think of a (hint|clue)?
  do I have to give a hint every time?
  are hint-givers allowed to pass?
  what order do we give hints in?
  do the hints go (clockwise|round the table)?
  who gives the first (hint|clue) on a word?
  do we take turns hinting or just shout?
  how many (hints|clues) (can|do) we (give|get) per word?
  do we keep going round with hints?
  can I repeat someone else's (hint|clue)?
  can I give the same hint twice?
  can a hint be a (name|place|number|phrase)?
  do hyphenated words count as one hint?
  can I (mime|hum|make noises) as a hint?
  how long do I have to think of a hint?
  what makes a good (hint|clue)?
  what sort of (hints|clues) do we give?
  can I give a hint out of turn?
  is a whole sentence okay as a clue?
  how I give the hint?
  can I say (to|too) words as a hint?
topic.dream.dreamer: |
  what does the dreamer do?
  (what's|what is) (a|the) dreamer?
  what's the dreamer's (job|goal|task)?
  (explain|describe|tell me about) the dreamer
  dreamer (rules|scoring)
  how does the dreamer (score|get points)?
  what do I do (as|when I'm) the dreamer?
  how does (dreaming|being the dreamer) work?
  I've never been the dreamer, what do I do?
  why does the dreamer wear a blindfold?
  do I have to wear the (blindfold|mask)?
  can I just (close|shut) my eyes instead?
  what if we don't have a blindfold?
  when can the dreamer take the blindfold off?
  can the dreamer (talk|ask questions)?
  is the dreamer allowed to (look|see the card)?
  does the dreamer (have|get) a role?
  does the dreamer know who's who?
  whose side is the dreamer on?
  how is the dreamer (chosen|picked)?
  does everyone get to be the dreamer?
  what's the (guesser|sleeper) supposed to do?
  what does the blindfolded person do?
  how many points does the dreamer get per word?
  any tips for the dreamer?
  remind me what dreaming involves
  what must do the dreamer?
  what does the (dream her|dreemer) do?
  and the dreamer?
topic.dream.piles: |
  what are the [two] piles [for]?
  what's the (yellow|blue) pile [for]?
  what does (yellow|blue) mean?
  what do yellow and blue (mean|stand for)?
  (explain|tell me about) the (piles|stacks|colours)
  pile rules
  how do the piles work?
  what goes (on|in) the (yellow|blue) (pile|side)?
  where do (right|correct) guesses go?
  where do (wrong|missed) guesses go?
  which pile do skipped words go on?
  which (pile|colour|color) is (which|the good one)?
  is (yellow|blue) right or wrong?
  is blue (good|bad)?
  what's the difference between yellow and blue?
  why are there two (piles|stacks|heaps)?
  who scores (from|off) the (yellow|blue) pile?
  whose pile is the (yellow|blue) one?
  how do cards get sorted?
  where does a card go after a guess?
  who puts the cards on the piles?
  do the piles (reset|get cleared) each night?
  do we need to keep real piles?
  what do you mean by (yellow|blue) side?
  I keep mixing up the piles
  remind me which colour is for correct
  what means the yellow cards?
  what's the (blew|blue) (pyle|pal) for?
  what are the two sides of the board?
topic.dream.night: |
  how long is a night [usually]?
  how long does (a|each|one) (night|round) last?
  how many (minutes|seconds) (is|in) a (night|round)?
  how many (nights|rounds) (are there|do we play|in a game)?
  (what's|what is) a night?
  what do you mean by night?
  (explain|tell me about) (the nights|the night phase)
  night rules
  how (does a night|do nights|do rounds) work?
  what happens (during|in) a night?
  how much time does each dreamer get?
  how long do you get to guess, normally?
  what's the (normal|standard|usual) time limit?
  is a night (always|really) two minutes?
  are all the nights the same length?
  is it one night per (player|person)?
  how many times does each person dream?
  is there a timer on each round?
  how does a night (end|start)?
  what happens when the (time runs out|bell rings)?
  what does the bell mean?
  what (is|happens at) dawn?
  how many words are there in a night?
  is there a limit on cards per night?
  does the clock stop between words?
  is a night the same as a round?
  how many nights does a full game take?
  how long time is one night?
  how long is a knight?
topic.dream.role: |
  what (roles|characters) are there?
  what are the [different|three] roles?
  (explain|list|describe|go over) the roles
  role rules
  how do [the] roles work?
  tell me about the (secret roles|characters|dream spirits)
  what's a role?
  what do the roles (do|mean)?
  how many (roles|kinds of role) are there?
  how many of each role are there?
  how many (fairies|boogeymen|sandmen) are in a game?
  is there always a (boogeyman|sandman)?
  how are roles (dealt|assigned|handed out)?
  are the roles random?
  do roles change (every|each) (night|round)?
  do I keep my role all game?
  are the roles secret?
  can I (show|tell) (people|anyone) my role?
  when are the roles revealed?
  how does a player find out their role?
  does everyone get a role?
  can two people have the same role?
  what are the (teams|sides) in this game?
  what's the difference between the roles?
  fairy, boogeyman, sandman, what's all that?
  what are the role cards for?
  what can you be in this game?
  which roles exist?
  what are the rolls?
topic.dream.winning: |
  how (do you|do I|does one|does someone) win?
  how is the winner (decided|chosen|worked out)?
  what does it take to win?
  (explain|tell me about) winning
  (win|victory) conditions
  what's the (goal|aim|object) of the game?
  does the highest score win?
  is it most points wins?
  how many points do (you|I) need to win?
  is there a target score?
  what [happens] if there's a (tie|draw)?
  what if two people have the same score?
  is there a (tiebreak|tiebreaker)?
  how are ties (broken|settled)?
  who wins (in|if it's) a (tie|draw|dead heat)?
  can (two people|more than one person) win?
  can we share the win?
  do we win as a team or (alone|individually)?
  is there just one winner?
  when (does the game end|is the game over)?
  when do we find out the winner?
  what decides who comes first?
  are the points from all nights added up to win?
  can you win without being a good dreamer?
  what are we playing for?
  what's the best way to win?
  what if we finish level?
  how to be winner?
  what if there's a (Thai|tye)?
  How do (you|I) win [this game]?
  What happens if (it's|there's) a tie?
  How is the winner decided?
  Is it whoever has the most points?
  What do I need to do to win?
  So what's the (goal|aim), how does someone win?
  How many points do you need to win?
  Who wins if we're level at the end?
  Is there a tiebreaker?
  Can two people win?
  Sorry, I don't get how you win.
  Do we win as a team or on our own?
  Explain how winning works.
  Does the highest score win?
  When does somebody win?
  What if {name} and I finish on the same points?
  How do we know who's won at the end?
  Is there just one winner?
  Remind me what it takes to win.
  Do I want lots of points or few?
  What decides the game in the end?
  Can it end in a draw?
  How does one actually win, dear?
  Is it first to a certain score?
  What's the win condition?
