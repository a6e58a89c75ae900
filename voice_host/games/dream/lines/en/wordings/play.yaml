# What people say during and after a night of When I Dream. Model-labelled.
next_card: |
  skip [it|this|that]
  skip (this|that|the) (one|word|card)
  next [one|word|card]
  I give up [on this one]
  no idea, (move on|next|skip it)
  pass
  [I'll] pass on this (one|word|card)
  (can|could) (we|I) skip (it|this one)?
  let's (skip|drop|ditch) (it|this one)
  (give me|gimme) (the next|another|a different) (one|word|card)
  move on [to the next one]
  moving on
  on to the next [word]
  I'm (stuck|stumped), (next|skip|move on)
  I'm never (going to|gonna) get (it|this)
  I (can't|won't) get this one, next
  forget (it|this one|this word)
  (bin|chuck|toss|dump) (it|this one)
  (scrap|scratch|trash) this (word|card)
  throw (it|this one) (away|out)
  get rid of (it|this word)
  I (surrender|concede|forfeit) this one
  I fold
  I'm throwing in the towel on this one
  white flag, next word
  you've (lost|beaten) me, next
  this one's (beaten|defeated) me
  (beats me|search me), next one
  haven't (a clue|the foggiest), move along
  not a (clue|scooby), skip
  (dunno|don't know), next
  I don't know this one, skip it
  too (hard|difficult|tough), (next|skip it)
  this is impossible, give me another
  this is taking (too long|forever), skip
  we're wasting time, next card
  (nope|nah), next
  (nah|yeah nah), give it a miss
  I'll give this one a miss
  I'm drawing a blank, move on
  my mind's blank, next word
  I got nothing, next
  (flip|turn) [over] the next card
  (draw|deal|pull) (another|the next) card
  (new|another|different) (card|word) please
  change the (word|card), I can't get it
  let's try (another|the next|a different) one
  try me on the next one
  hit me with the next one
  bring on the next word
  keep it moving, next
  I want to (skip|give up|move on)
  I'd like to (skip|pass on) this word
  I wanna do a different one
  I don't (like|want) this one, next
  I'm (skipping|passing on|abandoning) this [one]
  I'm giving up on (it|this word)
  I'm done with this (word|card|one)
  enough of this (one|word)
  leave (it|this one), next
  let (it|this one) go
  never mind this one
  (sod|stuff|screw) (it|this), next
  to (hell|heck) with this word
  (put|stick) it on the (wrong|blue) pile
  (count|mark) it (as wrong|as a miss) and move on
  I'll take the (loss|miss|hit), next
  cut our losses, next word
  write this one off
  it's a lost cause, skip
  hopeless, next one
  it's not coming to me, (skip|move on)
  I'm not getting (it|anywhere), next
  your hints make no sense, skip
  these clues are (useless|rubbish), next card
  you lot are no help, skip it
  I'm (totally|completely) lost, next
  I'm too confused, let's move on
  clock's ticking, skip it
  quick, next [one]
  skip skip [skip]
  next next [next]
  pass, next [word]
  give up
  jump to the next (one|word)
  go [on] to the next (card|word)
  can I have (the next|another) one?
  shall we (try another|leave this one)?
  may I give this one up?
  I think I'll have to skip
  I'd better (skip|let this one go)
  oh I can't do this one, dear, let's have the next
  it's too hard, I want an easy one
  I no know, next please
  please next word, I cannot
  I am giving up this word
  I can't guess it, go next
  I resign from this word
  no guess on this one, keep going
  I'm not even going to try, next
  I admit defeat, next
  okay you win, I give up
  thank you, next
  next please
  (discard|burn) (it|this card)
  (park|shelve) it, next one
  yeet this one
  hard pass on this word
  (skipped|ship|skit) it
  (necks|nest|text) one
  next (won|ward)
  I gave up
  what's the next word, I'm done with this
  Skip (it|this one|that one).
  Next (word|card|one), please.
  I give up.
  I don't know, (skip it|next one).
  No idea, let's move on.
  Can (I|we) skip this (one|word)?
  Let's just skip this one.
  I'm (gonna|going to) skip this one.
  I'll pass on this (word|card).
  I have no clue, give me the next one.
  This is too hard, next.
  I'm not getting it, move on.
  I'm never going to get this, skip.
  Sorry guys, I give up on this one.
  Forget it, next (word|card).
  Just go to the next one.
  Can I have the next word, please?
  I'm stuck, let's do the next one.
  We're wasting time, skip it.
  Nope, nothing, next.
  I can't get it, pass.
  Pass, I have no idea what it is.
  Oh dear, I think we'd better move on.
  I'm afraid I'll have to give up on this one.
  You've lost me, next word.
  These hints make no sense, skip.
  Nah, skip.
  Bro, I don't know, just skip it.
  Haven't the foggiest, next one, please.
  No idea, mate, chuck us the next one.
  I dinnae ken, skip it.
  Let's leave this one and move on.
  Let's try the next (one|word) instead.
  I want to skip this word.
  I'd like to skip, please.
  Skip, skip, skip!
  Next, next, quick!
  Moving on, I can't get this.
  Okay, I give up, what's the next one?
  This one's beaten me, on to the next.
  I'm totally lost, can we move on?
  My mind's blank, next card.
  I can't work it out, so skip it.
  (Ditch|Drop|Bin) this one, I don't know it.
  Get rid of it, I'll never guess.
  I'm done with this word, next.
  Enough of this one, let's keep moving.
  It's taking too long, go to the next card.
  The clock's ticking, just skip it.
  Shall we skip this one? I'm stumped.
  Could we go on to the next word?
  I'm too drunk for this one, next.
  Ugh, whatever, skip.
  Never mind this one, give me the next.
  It's not coming to me, let's skip.
  I won't guess this one, move on.
  I don't know this, next please.
  Sorry, you tried, but I have to skip.
  That's no good, I give in.
  Yeah, no, I'm skipping that.
  (no clue|no idea|I don't know|dunno), (let's move on|move on|next|skip it)
  (I'm not getting it|not getting this|I'm stumped), (give me another|bin it|chuck it|let's have another)
  (next|another) (one|word) please
  skip (this|that) one
  let's [just] move on
  (can we|let's|just) move on [to the next one]
  (beats me|no idea|I'm lost), next
pass: |
  skip me
  I've got no (hint|clue to give)
  [I] pass
  I'll pass [this time|my turn]
  pass (me|my turn|my go)
  skip my (turn|go|hint)
  (miss|leave) me out [this time]
  (go|jump) past me
  come back to me [later]
  no hint from me
  nothing from me [this time]
  I (don't have|haven't got) a hint
  I can't think of a (hint|clue)
  I can't come up with anything to give
  I'm out of (hints|clues)
  I've run out of (hints|clues)
  next (person|player) [please]
  (someone|somebody) else go
  you go, I've got nothing
  over to (you|{name}), I'm blank
  let {name} go instead
  {name}, take my turn
  I'll sit this (one|turn|go) out
  count me out for this hint
  not me, keep going round
  carry on without my hint
  I'm passing [my turn]
  it's a pass from me
  that's a pass for me
  pass for me
  me, I pass
  I'll (forfeit|give up) my (turn|go)
  I'll miss (a|my) (turn|go)
  I abstain
  no (hint|clue) this (time|round), sorry
  they took my hint, pass
  {name} stole my word, skip me
  everything I think of is a foul, so pass
  I'd only give it away, skip me
  my mouth's full, skip me
  I wasn't looking, go past me
  I can't see the card from here, skip me
  don't wait for me, I've no hint
  can I pass my turn this once
  move on to the next (person|player)
  give my (turn|go) to someone else
  I have nothing to add
  I've nothing useful to give
  brain freeze, skip me
  I don't have hint, next person
  hop over me
  bypass me
  I'll (knock|check), your go
  I (past|parse)
  skip (mi|mee) this time
  {name} passes
  skip {name}, no hint
  I pass.
  Pass, I've got no (hint|clue to give).
  Skip me.
  Skip me, I can't think of anything.
  I'll pass this time.
  I'm (gonna|going to) pass my turn.
  I don't have a hint, sorry.
  I can't think of a (hint|clue).
  Come back to me.
  Come back to me, I'm still thinking.
  Next person, I've got nothing.
  You go, {name}, I don't have one.
  Someone else go.
  Just skip my (turn|go).
  No hint from me.
  Nothing from me this time round.
  I'm out of hints, pass.
  {name} took mine, so I pass.
  That was my hint! Ugh, skip me.
  All the good clues are gone, I'll pass.
  Can I pass? I haven't got a hint.
  I'll sit this turn out.
  Miss me out, dear.
  Oh, go past me, I can't think.
  Sorry, I'm blanking, go to the next person.
  I'd only give it away, so I'll pass.
  Pass for me, please.
  It's a pass from me.
  Bro, just skip me.
  I've nowt to add, pass.
  Don't wait for me, I have no hint.
  Go on without me this turn.
  My mouth's full, skip me.
  {name} passes.
  I'll let the next person go.
no_guess: |
  I've got nothing
  I'll leave it
  no [last|final] guess
  no (thanks|thank you)
  (nope|nah), nothing
  nothing [at all]
  I (don't have|haven't got) (one|a guess)
  I won't guess
  I'd rather not [guess]
  I'm not (going to|gonna) guess
  I'm not guessing
  I'll pass [on that]
  pass
  no (idea|clue) [at all|whatsoever]
  not a (clue|scooby|sausage)
  haven't the (foggiest|faintest)
  I (don't know|dunno)
  (leave|skip|forget) it
  let it go
  I'm (good|fine|all right), thanks
  (better|best) not
  I won't (risk|chance) it
  not worth the risk
  too risky, no
  I'll play it safe
  I'll quit while I'm ahead
  I decline
  I'll (abstain|keep quiet)
  I give up
  my mind's (blank|gone blank|empty)
  nothing (comes|springs) to mind
  I can't think of anything
  drawing a blank
  (zilch|nada|zip)
  I got nothin
  no more guesses [from me]
  I'm (all out|out of guesses)
  it'd only be wrong
  I'd just be making it up
  I didn't hear enough hints to guess
  not enough to go on
  I couldn't (tell you|say)
  your guess is as good as mine
  beats me
  no answer
  not this time
  don't bother, just end it
  let's leave it there
  I'll give it a miss
  yeah nah, I'm done
  just wake me up
  I have no any guess
  no I don't want to
  (know|no) guests
  none
  put it back, I won't try
  No guess.
  I've got nothing.
  No, I've got nothing, sorry.
  I don't have a guess.
  No, I don't want to guess.
  I'll leave it, thanks.
  No thanks, I have no idea.
  Nah, I'm good.
  I'd rather not guess.
  I'm not (gonna|going to) guess.
  No, I won't risk it.
  Better not, I'd only get it wrong.
  Nothing, my mind's blank.
  No last guess from me.
  No guess, I haven't a clue.
  Sorry, nothing comes to mind.
  I can't think of anything.
  No, just leave it.
  Let's leave it there, I don't know.
  I didn't hear enough to guess.
  I only got one hint, so no.
  Not enough to go on, sorry.
  No, I'd just be making it up.
  There's no point guessing.
  It's not worth the risk.
  I'll play it safe and not guess.
  I'll pass on the last guess.
  I think I'll leave that one, dear.
  No, love, I haven't got one.
  Nope, not a clue.
  I got nothing, man.
  I've got nowt.
  Ain't got a guess.
  Nah, no idea, mate.
  Not this time, thank you.
  No, that's all right, I'll leave it.
  I wouldn't know what to guess.
  I couldn't even guess, honestly.
  I'm not even going to try.
  I won't bother, thanks.
  No answer from me.
  I don't have an answer for that one.
  Nothing from me, I'm afraid.
  I'm drawing a blank, so no.
  No, I was completely lost on that one.
  No more guesses, I'm done.
  I'm all out of guesses.
  I'm out of ideas, sorry everyone.
  No, let that one go.
  Leave it blank.
  I don't want to lose a point, so no.
  I'd prefer not to, thank you.
  Do I have to? I've got nothing.
  Hmm, no, I don't think I will.
  Um, no, nothing.
  I wish I had one, but no.
  No, my brain's fried.
  Forget it, I'm not guessing.
  Sorry, I have no guess for this.
  No, I'll quit while I'm ahead.
  my (mind|head|brain) is [totally|completely] (blank|empty)
bell: |
  end (the|this) night [now|early]
  (ring|sound|hit) the bell
  (stop|finish) (the|this) night [here]
  let's end (the|this) (night|round) here
  cut (the|this) night short
  (make it|skip to|jump to) (morning|dawn)
  bring on the (dawn|morning|sunrise)
  wake (me|the dreamer|him|her) up [now]
  wake {name} up
  I want to wake up [now]
  time to wake up
  that's enough for this night
  this night (is|should be) over
  night's over
  call time [on this night]
  (end|finish) (my|this) dream [now]
  I'm done dreaming
  no more words (this night|this round)
  (end|finish) this round early
  can we (stop|end) this night early?
  (wrap up|close) (the|this) night
  (run|wind) the clock (out|down)
  (kill|zero) the timer and go to the story
  set the timer to zero
  skip the rest of (the|this) night
  forget the remaining time, end the night
  we don't need the rest of the time
  go straight to the story
  let's get to the story now
  I'm ready to tell my dream, end it
  (sound|set off) the alarm
  let the (sun come up|rooster crow)
  fast forward to morning
  end the night, not the game
  just this night, stop it now
  the sand's run out, ring it
  our timer went off, end the night
  time's up, ring the bell
  we're out of cards, end the night
  this blindfold itches, let's finish the night
  the food's here, so finish this night now
  I've had enough of guessing, wake me
  (end|finish) {name}'s (night|dream)
  end my turn as dreamer
  stop the dream
  morning please
  bell [please|now]
  make the night finish
  end the knight
  (wring the bell|ring the belle)
  and the night now
  declare it dawn
  End the night.
  End (this|the) night now, please.
  Let's end the night here.
  Can we (end|finish|stop) this night early?
  Ring the bell.
  Just ring the bell, I've had enough.
  Wake me up.
  Wake me up, I can't do any more.
  I want to wake up now.
  Wake the dreamer up.
  Let's wake {name} up.
  Time to wake up, that's enough words.
  That's enough for this night.
  Stop the night, we're done.
  I'm done dreaming.
  I've had enough of this dream.
  End my dream, please.
  Finish this night and go to the story.
  Let's go straight to the story.
  No more words, end the night.
  Skip the rest of the night.
  Skip to (morning|dawn).
  Make it morning already.
  Let's cut this night short.
  This is going badly, just end the night.
  The blindfold's itchy, can we end the night?
  Forget the timer, the night's over.
  We don't need the rest of the time, ring the bell.
  I'd like to finish my night now, dear.
  Could you end this night for us?
  Wrap this night up.
  End this round, but not the game.
  Put me out of my misery, ring the bell.
  {name} wants to stop dreaming now.
  Okay, this night is finished.
rule_broken: |
  rule broken
  [that's a] foul
  you can't say that
  that rhymes [with it|with the word]
  that's (cheating|a cheat)
  (hey|oi|whoa), that's not allowed
  [that's] against the rules
  (you|he|she|they) broke (a|the) rule
  {name} broke (a|the) rule
  (that's|it's) (illegal|an illegal hint)
  you (just said|said) the word
  {name} said the (actual|secret) word
  that's the word (itself|on the card)
  that's (part|half) of the word
  the word is in (that|your hint)
  that's a synonym
  that means the same thing
  that's (just|literally) another word for it
  that's a translation
  that's just the word in (French|Spanish|German|Korean)
  no (foreign words|other languages|translating)
  no (rhymes|rhyming|synonyms)
  you're not (allowed|supposed) to say that
  you (aren't allowed to|mustn't|can't) use that
  (cheat|cheater|cheating)!
  {name} (cheated|is cheating)
  (foul|penalty) (on|for|against) {name}
  I call [a] foul
  I'm calling (that|a foul on that)
  (objection|I object)
  (penalty|violation|infraction)
  rule (break|violation|breaker)
  broken rule
  (red|yellow) card [for that]
  (ref|referee|umpire), that's a foul
  flag on the play
  out of (order|bounds)
  that's (not on|not cricket|below the belt)
  that hint (doesn't count|is invalid|is banned)
  that's (forbidden|prohibited|off limits)
  (bad|illegal|invalid) (hint|clue), foul
  that's (way|far) too close to the word
  that's (basically|practically) the word
  you gave (it|the word) away
  same (root|word family), not allowed
  that's just the plural
  it sounds (just|exactly) like the word
  that was a whole sentence, foul
  one word only, that's a foul
  no (gestures|sound effects|spelling), foul
  you can't spell it out
  (penalise|penalize) (that|him|her|{name})
  (dock|take) a point (off|from) {name} for that hint
  that (deserves|should be) a penalty
  that's got to be a foul
  surely that's (a foul|not allowed)
  [yes] it was a foul
  (definitely|clearly|totally) a foul
  (blatant|obvious) foul
  yeah that broke the rules
  it did rhyme, to be fair
  (oops|whoops|sorry), I said the word
  my bad, that was a foul
  I (fouled|broke the rule)
  I shouldn't have said that, it's part of the word
  guilty, it was a foul
  fair cop, I fouled
  (busted|caught you), that's a rhyme
  nice try, but that's illegal
  you can't do that
  no no no, not allowed
  (nuh-uh|uh-uh), can't use that
  that's not fair, she said the word
  I'm telling, he said it
  naughty, that's against the rules
  come off it, that's the same word
  mate, you can't be saying that
  we can't (allow|accept) that hint
  (disallow|disqualify) that (hint|clue)
  don't let that (hint|clue) stand
  the foul stands
  (uphold|keep) the foul
  (mark|record|count) (a|that as a) foul
  that is not permitted word
  he is break the rule
  [that's a] fowl
  (rool|roll|rules) broken
  rule (brokin|broke in)
  that (rimes|rhymed)
  that's not aloud
  blow the whistle on that one
  that's a no-no
  Rule broken!
  (That's|That was) a foul!
  You can't say that!
  Hey, that's not allowed.
  That's against the rules.
  That's cheating, {name}!
  You just said the word!
  {name} said the word, that's a foul.
  That's part of the word.
  You can't say that, it's part of the word.
  That rhymes, you can't do that.
  No rhyming, {name}!
  Foul, that rhymes with it.
  That's a synonym, that's not allowed.
  That means the same thing, so it's a foul.
  That's just the word in (French|Spanish|German).
  You can't just translate it!
  Oops, I said the word.
  Sorry, I wasn't allowed to say that.
  My bad, that's a foul on me.
  Oh no, I just broke the rule.
  {name} (broke|just broke) the rules.
  I'm calling a foul on that.
  Foul on {name}!
  Wait, that hint's illegal.
  Hang on, you're not allowed to say that.
  Whoa, whoa, you can't use that word.
  I don't think that's allowed, dear.
  I'm sorry, but that's a foul.
  I'm pretty sure that's against the rules.
  Oi, that's cheating!
  Dude, you literally said it.
  Bro, that's literally the word on the card.
  Ye cannae say that!
  Nah, mate, that's not on.
  That's a penalty, {name} gave it away.
  That should be a penalty.
  It's got the word in it!
  That's half the word, come on.
  That's basically the same word.
  That's just another word for it.
  You're not supposed to say the word!
  No way, that hint's not allowed.
  That's not a (legal|valid|fair) (hint|clue).
  That clue breaks the rules.
  Stop, that was a foul.
  Foul, foul, foul!
  Nice try, but you can't say that.
  Come on, {name}, you know that's not allowed.
  {name}, you can't rhyme, that's a foul.
  {name} cheated, I heard it.
  Excuse me, I think a rule was broken.
  I hate to say it, but that's cheating.
  Yeah, that was definitely a foul.
  That one was a foul, it rhymed.
  We've got a rule break here.
  You read it right off the card!
  Translations aren't allowed, that's a foul.
  Oh shoot, that's part of it, isn't it? Foul.
  You can't give that as a clue.
  [I'm sorry, but] that [last] (clue|hint) (was|is) against the rules
was_fine: |
  that was (fine|okay|all right)
  [that was] no foul
  (that|it) wasn't a foul
  not a foul
  (that's|it's|it was) allowed
  (the|that|my) (hint|clue) was (fine|okay|good|legal)
  let it (stand|go|slide|pass)
  (allow|I'll allow|we'll allow) it
  [that's] (perfectly|totally|completely) (legal|fine)
  [that's] (legit|kosher|above board)
  [that's] fair (game|play|enough)
  nothing wrong with (that|that hint|it)
  no rule was broken
  (nobody|no one) (broke a rule|fouled|cheated)
  I didn't (break any rule|cheat|foul)
  {name} didn't (cheat|foul|do anything wrong)
  it doesn't [even] rhyme
  that's not a (rhyme|synonym|translation)
  it's not part of the word
  it doesn't mean the same [thing]
  they're (totally|completely) different words
  I (never said|didn't say) the word
  (he|she) never said the word
  (cancel|remove|drop|scrap) the (foul|penalty)
  take (back|away|off) the (foul|penalty)
  (overturn|reverse|withdraw) the foul
  (overruled|objection overruled)
  no penalty [for that]
  don't (penalise|penalize|punish) (that|me|{name})
  don't count (it|that) as a foul
  false alarm
  play on
  no harm, no foul
  [it's] within the rules
  the rules allow (it|that)
  there's no rule against (it|that)
  you can say that
  of course (he|she|you) can say that
  [that's] a (valid|fair|clean|proper) (hint|clue)
  the hint (stands|counts)
  (acceptable|that's acceptable|it's permitted)
  I (take back|withdraw) my (objection|challenge)
  I was (joking|kidding) about the foul
  I called foul by (mistake|accident)
  I didn't mean to call a foul
  never mind, it was (fine|allowed)
  on second thoughts it's (okay|allowed)
  we (all agree|agreed|think) it's fine
  we're (okay|happy|cool) with that hint
  (I've|we have) no problem with (it|that hint)
  I don't see (a foul|the problem)
  (seems|sounded|looked) (fine|okay|fair) to me
  it's borderline, but let it go
  close to the line but (legal|okay)
  cheeky but (legal|allowed)
  let (him|her|them|{name}) off
  give (him|her) the benefit of the doubt
  cut (him|her|{name}) some slack
  go easy, she's only little
  it's his first game, let it slide
  we'll (overlook|forgive|ignore) it
  turn a blind eye
  (innocent|not guilty)
  {name} is (innocent|in the clear)
  I did nothing wrong
  that's not cheating
  it wasn't against the rules
  how is that a foul?
  no way was that a foul
  that's never a foul
  oh come on, that was fine
  that's (too harsh|a harsh call), no foul
  don't be so (strict|picky), it's fine
  (bad|wrong) call, the hint was fine
  you misheard, it was a normal hint
  I said something else, it was no foul
  house rules, we allow that
  we always let that one through
  she'll be right, no foul
  no worries, it's allowed
  all good, no foul
  it was clean
  give the point back, it was legal
  (wipe|clear|strike) that foul
  waive the penalty
  is okay, no is foul
  this hint has no problem
  (no|not a) fowl
  (it's|that was) aloud
  that was (find|fined)
  know foul there
  That was fine.
  No, that's (fine|okay|allowed).
  That wasn't a foul.
  No foul.
  It's not a foul, it doesn't even rhyme.
  That hint was (fine|okay|fair).
  There was nothing wrong with that.
  Nothing wrong with that (hint|clue).
  You're allowed to say that.
  Of course you can say that.
  Let it stand.
  I think that was allowed.
  I'd allow it.
  We'll allow it, it's only a game.
  Oh, let it go, it was fine.
  Let it slide, it's {name}'s first time.
  {name} didn't break any rules.
  {name} didn't do anything wrong.
  I didn't break the rules!
  I didn't cheat, that's a normal hint.
  That's not cheating.
  That's not against the rules.
  No rule was broken.
  It's not part of the word, so it's fine.
  That's not a synonym, it's totally different.
  It doesn't rhyme, so it's allowed.
  Nobody said the word, it's fine.
  That's (perfectly|totally|completely) legal.
  That was a perfectly good clue.
  Come on, that was legit.
  Nah, that's fair.
  Fair enough hint, no penalty.
  No penalty for that one.
  Take the foul (back|off|away).
  Cancel the foul, it was okay.
  Sorry, false alarm, no foul.
  My mistake, that hint was allowed.
  I was only joking, it wasn't a foul.
  I called it too soon, it's fine.
  We all agree it was fine.
  We talked about it, and it's not a foul.
  It was close, but it's allowed.
  A bit cheeky, but not a foul.
  Borderline, but I'd let it stand.
  Don't punish {name}, that was okay.
  Oh, leave them alone, it was fine.
  That seemed all right to me, dear.
  I don't see a problem with that hint.
  I don't think that was a foul.
  How is that a foul? It's fine.
  No way was that a foul.
  Bro, that's so not a foul.
  That was grand, no foul there.
  Nowt wrong with that.
  It was a clean hint.
  That's within the rules.
  There wasn't any foul on that word.
  That shouldn't count as a foul.
  Let {name} off, it was harmless.
  Actually, no, the clue was okay.
  (that's|it's) (allowed|fine|fair|legal), (surely|isn't it|honestly)
  what {name} said was (fine|allowed|okay|totally fair)
  nobody (fouled|broke a rule|said the word)
  (that's|that was|it's|this is) a (fair|good|legal|legit|valid|perfectly good) (hint|clue)
  (this|that|the) (hint|clue) is (okay|fine|fair|allowed)
  you misheard, (he|she|they|nobody|I) (never said|didn't say) (that|it)
  (that's|that was|it's) a fair (hint|clue)
  (that was|that's) (grand|sound|all right|above board)
  (he|she) didn't say that, you misheard
  we're [all] happy to allow it
was_guess: |
  that was the dreamer
  that was me guessing
  {name} was guessing
  (that|it) was (a|my) guess
  (that|it) was (his|her|their|{name}'s) guess
  that was the dreamer's (guess|answer)
  I was guessing
  (he|she) was (guessing|answering)
  the dreamer (said|guessed) (it|that)
  [that was] a guess, not a hint
  not a (hint|clue), a guess
  that wasn't a (hint|clue), it was (a guess|the answer)
  I wasn't hinting, I was guessing
  it was the dreamer (talking|speaking|who said it)
  the dreamer (got|guessed) it
  no foul, the dreamer said it
  it's not a foul, it was the guess
  (count|take|treat) (it|that) as (a|my|the) guess
  (mark|record|log) that as a guess
  that should (be|count as) a guess
  change (it|that) to a guess
  I meant (it|that) as (a|my) guess
  that was my (answer|final answer)
  I (just|already) guessed [it|that]
  {name} (just|already) guessed [it]
  hey, I guessed
  you missed (my|the|her|his) guess
  you didn't (take|count|register) my guess
  you took my guess (for|as) a hint
  you thought it was a hint but I was guessing
  you mixed up the guess with a hint
  I'm the dreamer, I said (it|that)
  I'm the one (guessing|dreaming)
  I'm the dreamer, I don't give hints
  how can I foul, I'm the dreamer
  {name} is the dreamer, that was a guess
  the dreamer can't foul, it's a guess
  it came from the dreamer
  that came from the one in the blindfold
  the blindfolded one said it
  the (guesser|sleeper) said (it|that)
  that was the (guesser|sleeper)
  that was the dreamer's voice
  dreamer's guess
  [it was] the dreamer
  (guess|answer), not (hint|clue)
  I was (answering|giving my answer)
  I was (having|taking|making) a guess
  that was my (attempt|try|stab) at it
  she was having a go at the word
  he was trying to guess
  {name} (made|gave) a guess
  {name} was (answering|giving the answer)
  that was {name} guessing
  that was {name}'s answer
  none of us said it, the dreamer did
  it wasn't any of us, it was the dreamer
  we didn't say it, she guessed it
  nobody fouled, he guessed the word
  of course I said the word, I was guessing
  she said the word because she guessed it
  that's the guess
  that's my guess, (take|count) it
  the last (word|thing) you heard was the guess
  what I just said was my guess
  it was meant to be a guess
  that was an actual guess
  no no, I'm guessing
  I did guess, you weren't listening
  hello, that was a guess
  (oi|hey), that was my answer
  actually the dreamer said that one
  wrong way round, it was a guess
  sorry, I should have said it was a guess
  it was guess of dreamer
  I am dreamer, this is my answer
  that was (a|my) guest
  that was the (dreama|streamer|dream her)
  I was (guesting|gassing)
  that was me, the dreamer
  it was me making my guess
  put that down as the dreamer's answer
  That was (a|my) guess.
  That was me guessing.
  I was guessing!
  No, that was my guess, not a hint.
  That wasn't a hint, it was a guess.
  That was the dreamer.
  The dreamer said that.
  {name} was guessing.
  That was {name}'s guess.
  Hey, that was my answer.
  Wait, I meant that as a guess.
  Sorry, that was supposed to be my guess.
  I'm the dreamer, that was my guess.
  I said that, and I'm the one guessing.
  You missed my guess.
  You missed it, {name} just guessed.
  I (already|just) guessed!
  {name} already guessed that one.
  The dreamer just guessed, didn't you hear?
  Count that as (a|my) guess.
  Take that as my answer, please.
  That last word was a guess.
  The last thing you heard was my guess.
  It was a guess, not a clue.
  That's not a clue, that's the dreamer's answer.
  No, no, that was the dreamer talking.
  That came from the dreamer.
  It was the dreamer who said it.
  (She|He) was guessing, not hinting.
  That was (her|his|their) guess.
  (She's|He's) the dreamer, so that's a guess.
  I wasn't giving a hint, I was guessing.
  Why would I give a hint? I'm guessing!
  Hello, that was a guess!
  Bro, that was literally my guess.
  Oi, that was me having a guess.
  That was my guess, dear.
  Excuse me, I believe that was a guess.
  I think that was the dreamer guessing.
  Hang on, {name} made a guess there.
  You took my guess as a hint.
  You thought it was a hint, but it was a guess.
  Don't count it as a hint, it's my guess.
  That should have been a guess.
  Put that down as a guess.
  Mark it as the dreamer's guess.
  It's not a foul, the dreamer said it.
  No one cheated, that was the guess.
  Nobody hinted that, {name} guessed it.
  That was the one with the blindfold.
  I was answering, actually.
  That was {name} answering, not giving a clue.
  Yes, I was making a guess.
  It was my guess, I just said it quietly.
  That was an actual guess.
  I did guess, you didn't notice.
  Sorry, I should have been clearer, that's my guess.
  What I just said was my answer.
  That one was the guess.
  No, it is guess from the dreamer.
  I'm the (dreamer|one guessing|one in the blindfold), (I can say it|I'm allowed to)
  (it was|that was) me, I'm the (dreamer|one with the blindfold|one guessing)
  (that came from|it was) {name}, and (she's|he's) the dreamer
  (it wasn't a foul|not a hint|no foul), {name} [just] (got the answer|guessed it|answered)
was_hint: |
  (that|it|this) was [only|just] (a|my) (hint|clue)
  (that|it) was (his|her|their|{name}'s) (hint|clue)
  (that's|it's) [only|just] a (hint|clue), not a guess
  [that was] a (hint|clue), not a guess
  not a guess, (a|that was a) (hint|clue)
  (that|it) (wasn't|was not) (a|my|the dreamer's) guess
  (that|it) wasn't (a guess|an answer), it was a (hint|clue)
  (I|he|she|{name}) (wasn't|was not) guessing
  (I|he|she|{name}|the dreamer) (didn't|never) (guess|guessed) [anything|that|yet]
  (I|he|she|{name}) was [only|just] (hinting|giving a hint|giving a clue)
  (nobody|no one) (guessed|was guessing|made a guess)
  (that|it) (wasn't|was not) the dreamer
  the dreamer (didn't say that|didn't say anything|hasn't guessed|never said it)
  I'm not the dreamer
  you took (a|my|his|her) (hint|clue) (for|as) a guess
  you counted (a|my|the) (hint|clue) as a guess
  (don't count|do not take) that as a guess
  (count|take) (that|it) as a (hint|clue)
  why did it (chime|ding)? that was a (hint|clue)
  no no, that was a (hint|clue)
  (hey|wait|oops), (that was|it was) (a|my) (hint|clue)
  I meant (it|that) as a (hint|clue)
  that was supposed to be a (hint|clue)
  I was [only|just] (thinking aloud|thinking out loud|repeating the hint), not guessing
  (cancel|withdraw) that guess, it was a (hint|clue)
  that (doesn't|shouldn't) count as a guess
was_me: |
  that was me
  I said (it|that)
  it was me
  [no] me
  (it was|that was) (mine|my hint|my clue)
  that one was me
  I did [it]
  I'm the one who said (it|that)
  guilty [as charged]
  (my bad|my fault), that was me
  (sorry|oops), it was me
  I (confess|admit it), it was me
  I'll own up, I said it
  hands up, that was me
  (blame|put it on) me
  that's on me
  it came from me
  that was my voice
  yours truly
  it was I
  not {name}, me
  it wasn't {name}, it was me
  give me the (foul|penalty), I said it
  I'm the culprit
  that would be me
  me, I'm afraid
  it was (mi|meet)
was_player: |
  it was {name}
  no, it was {name}
  not {name}, {name}
  {name}, not {name}
  blame {name}
  that was {name}
  {name} said (it|that)
  {name} did [it]
  it was {name} who said (it|that)
  it wasn't {name}, it was {name}
  it wasn't me, it was {name}
  not me, {name}
  {name}, not me
  {name} is the one who said it
  that was {name}'s (hint|clue|word)
  it was {name}'s (fault|foul)
  the foul (was|is) {name}'s
  the foul was by {name}
  (put|pin) (it|that|the foul) on {name}
  give (the foul|the penalty) to {name}
  (move|switch|transfer) the (foul|penalty) to {name}
  the penalty (goes|belongs) to {name}
  {name} should get the (foul|penalty) instead
  (charge|book) {name} for it
  (change|correct) (it|that) to {name}
  make (it|that) {name}
  it came from {name}
  that was {name}'s voice
  that was {name} (talking|speaking)
  you heard {name}
  I heard {name} say it
  we all heard {name}
  (actually|really) it was {name}
  it was {name}, (actually|in fact)
  I think it was {name}
  pretty sure (it|that) was {name}
  it was (definitely|totally|clearly) {name}
  wrong (person|player), it was {name}
  you've got the wrong (one|guy), it's {name}
  you mean {name}
  (should|must) be {name}
  it must have been {name}
  {name} is the (culprit|guilty one|offender)
  {name} is (guilty|to blame)
  {name}'s the one
  that's (on|down to) {name}
  {name} (blurted it out|let it slip)
  {name} gave that (hint|clue)
  that (hint|clue) was from {name}
  by {name}
  no, by {name}
  (nope|nah), {name}
  yes a foul, but [by] {name}
  right foul, wrong person, it's {name}
  {name} rather than {name}
  {name} instead of {name}
  {name} didn't say it, {name} did
  don't blame {name}, it was {name}
  don't look at me, it was {name}
  I didn't say it, {name} did
  own up, {name}, it was you
  that was you, {name}
  sorry {name}, but it was you
  I hate to (snitch|tell tales|dob), but it was {name}
  {name} (admits it|owned up|confessed)
  they sound alike, but it was {name}
  it was {name} out of turn
  is {name} who said
  {name} (sad|set) it
  it (woz|wars) {name}
  (twas|'twas) {name}
  (It|That) was {name}.
  No, (it|that) was {name}.
  {name} said (it|that).
  {name} did.
  {name} did it.
  Actually, it was {name}.
  I think it was {name}.
  I'm pretty sure that was {name}.
  It was {name} who said it.
  {name} was the one who said that.
  It wasn't me, it was {name}.
  Not me, {name}!
  It wasn't {name}, it was {name}.
  Not {name}, {name}.
  It was {name}, not {name}.
  No, {name} said that, not me.
  That was {name}'s (hint|clue).
  That hint came from {name}.
  {name} gave that (hint|clue).
  The foul was {name}'s.
  The foul should be on {name}.
  Give the penalty to {name}.
  Put that one on {name}.
  Blame {name}.
  Don't look at me, that was {name}.
  Don't blame me, {name} said it.
  Wrong person, it was {name}.
  You've got the wrong one, it was {name}.
  You mixed us up, that was {name}.
  Sorry, {name}, but it was you.
  That was you, {name}, admit it.
  I heard {name} say it.
  We all heard it, it was {name}.
  It was definitely {name}.
  That was totally {name}, bro.
  I believe it was {name}, dear.
  I'm afraid that was {name}.
  I hate to tell tales, but it was {name}.
  It was our {name} that said it.
  Nah, mate, that was {name}.
  That'd be {name}.
  It must have been {name}.
  {name}'s the one.
  {name} is the guilty one.
  It's {name}'s fault.
  Yes, a foul, but it was {name}.
  It was a foul, but {name} said it.
  Right word, wrong person, it was {name}.
  Change it to {name}, please.
  It should be {name}, not {name}.
  You mean {name}.
  No, no, no, {name} said it.
  Hang on, wasn't that {name}?
  I didn't say anything, that was {name}.
  {name} didn't say it, {name} did.
  They sound alike, but it was {name}.
  That was {name} talking.
  It was {name}, sitting next to me.
  {name} just owned up to it.
  Oh wait, sorry, it was {name}.
  [no,] {name} said {card}
  {name} didn't say (it|{card}), {name} did
  it's a foul [all right], but (give it to|it was|put it on) {name}
not_player: |
  it wasn't me
  (that|it) wasn't {name}
  not me
  not {name}
  it was not {name}
  I didn't say (it|that)
  {name} didn't say (it|that)
  I never said (that|a thing|a word)
  {name} never (spoke|said a word)
  wrong (person|player|name)
  you've got the wrong (person|guy|one)
  it was (someone|somebody) else
  don't (blame|look at) me
  don't blame {name}
  that wasn't my (hint|clue|voice)
  that wasn't {name}'s (hint|clue|voice)
  I didn't even open my mouth
  {name} wasn't even in the room
  it (can't|couldn't) have been {name}
  (definitely|certainly) not {name}
  why me? I was silent
  nothing to do with (me|{name})
  a foul yes, but not by {name}
  I've been framed
  wasn't me, (mate|guv|honest)
  (knot|nought) me
  no is {name}
was_right: |
  (that|it) was (right|correct)
  the guess was (right|correct|good)
  give it to (her|him|them|{name})
  close enough
  (count|we'll count) it
  (that|it) (counts|should count)
  (he|she|they|I) got it [right]
  {name} got it [right]
  (he|she|I) guessed (right|correctly)
  [that's] correct
  (spot|bang|dead) on
  (he|she|I) nailed it
  near enough [is good enough]
  good enough [for me]
  (accept|we accept) (it|the guess|that answer)
  (mark|score) (it|that) (right|correct|as correct)
  (put|move) it (on|to) the (yellow|fairy) (pile|side)
  that's a (point|hit)
  give (her|him|me) the point
  (she|he) deserves (it|the point)
  let (her|him|them) have it
  we'll give you that [one]
  I'd give (it|that)
  same thing [really]
  it's (basically|practically|pretty much) the same
  it's just the plural, it counts
  that's just the (American|British) word for it
  (she|he) said (exactly that|the right word)
  that's (exactly|just) what the card says
  it matches the card
  that was the word
  that was the right answer
  you misheard, the guess was right
  it wasn't wrong, it was right
  (change|flip|switch) it to (right|correct)
  that should (be|have been) (right|correct)
  I did say the right word
  I was right
  (she|he) was right
  the dreamer (was right|had it)
  (good|valid|correct) (guess|answer)
  (tick|check) that one
  it's only her accent, she got it
  he mumbled but it was right
  just in time, it counts
  be (nice|generous), give it to him
  credit (her|him|them) for it
  the last (one|guess) was actually right
  yes, (she|he) had it
  on the (money|nose)
  full marks
  the answer is good, is correct
  that was (write|rite)
  close (enuff|in off)
  award it
  allow the guess
  That was (right|correct).
  The guess was (right|correct).
  Yes, (she|he|they) got it.
  (She|He) got it right.
  {name} got that one right.
  I got that right!
  That's the right answer.
  Yeah, that counts.
  That should count.
  Count it, it's the same thing.
  Close enough.
  That's close enough, give it to (her|him|them).
  Oh, go on, give it to (her|him).
  Give {name} the point.
  Let (her|him|them) have it.
  We'll give you that one.
  I'd count that as correct.
  Mark it (right|correct), please.
  It was right, you just misheard.
  You heard it wrong, the guess was right.
  No, (she|he) said the right word.
  That's exactly what was on the card.
  That was the word, yes.
  It's just the plural, so it counts.
  Same thing, it counts.
  It's basically the same, we'll take it.
  We'll accept that.
  I think we can accept that answer.
  Spot on.
  Yep, bang on.
  (She|He) nailed it.
  Bro, I totally got that one.
  Aye, that was right enough.
  Near enough, mate, count it.
  That was quite right, dear.
  Come on, that deserves the point.
  That's a point for us.
  It was a correct guess.
  {name} guessed it, fair and square.
  {name} did say it, I heard it.
  We all heard it, it was right.
  Actually, that one was correct.
  Wait, that wasn't wrong, it was right.
  That wasn't wrong at all.
  Change that to correct.
  It should have been marked right.
  Put it on the right pile.
  Hey, I should get a point for that.
  Yes, the dreamer got it.
  The dreamer was right.
  (She|He) got it just in time.
  Funny pronunciation, but it was right.
  That's just what we call it here, it counts.
  I say it counts.
  Of course it was right.
  Definitely correct.
  Good enough for me, count it.
  Be nice, let's give them the point.
  Sorry, the last guess was actually right.
  Yes, the answer is correct.
was_wrong: |
  (that|it) was (wrong|incorrect)
  the guess was (wrong|off|no good)
  [that|it] doesn't count
  don't count (it|that)
  (that|it) shouldn't count
  (he|she|they|I) got it wrong
  {name} (got it wrong|missed it)
  (he|she|I) didn't get it
  (he|she|I) guessed wrong
  not close enough
  not even close
  close, but no [cigar]
  (way|miles) off
  nowhere near
  not quite [right]
  (incorrect|wrong)
  (wrong|bad) (guess|answer|word)
  that's a miss
  no point [for that]
  don't give it to (her|him|them)
  we can't (give you|accept) that
  (mark|score) (it|that) (wrong|as wrong|as a miss)
  (put|move) it (on|to) the (blue|boogeyman) (pile|side)
  (reject|disallow) (the guess|that answer)
  that's not the (word|same thing)
  that's a different (word|thing) [altogether]
  that's not what the card says
  it doesn't match [the card]
  (she|he) said something else
  you misheard, the guess was wrong
  it wasn't (right|correct)
  (change|flip|switch) it to wrong
  that should (be|have been) wrong
  take (that|the) point (away|back|off)
  I was wrong
  (she|he) was wrong
  the dreamer (was wrong|missed|blew it)
  to be honest I didn't get that one
  (nearly|almost), but no
  similar, but not the same
  too (vague|general), it's wrong
  it has to be the exact word, so no
  that was a second guess, it doesn't count
  it came after the bell, no point
  too late, doesn't count
  nice try, but wrong
  no (dice|luck|good)
  swing and a miss
  (he|she) (fluffed|botched|whiffed) it
  the last (one|guess) was actually wrong
  you're too generous, that was wrong
  cross that one
  is not correct answer
  that was (rong|wrung)
  (dozen|does in) count
  wide of the mark
  That was (wrong|incorrect).
  The guess was wrong.
  No, (she|he|they) got it wrong.
  (She|He) didn't get it.
  {name} got that one wrong.
  I got that wrong, actually.
  That's the wrong answer.
  That doesn't count.
  No, that shouldn't count.
  Don't count that one.
  Close, but no.
  Not close enough, sorry.
  Not even close.
  That was way off.
  Nice try, but it's wrong.
  Good guess, but that's not the word.
  That's not what's on the card.
  That wasn't the word.
  No, (she|he) said something else.
  You misheard, the guess was wrong.
  It's not the same thing, so no point.
  That's a completely different thing.
  No point for that one.
  Take that point (away|off|back).
  We can't give you that.
  Sorry, {name}, we can't accept that.
  Don't give it to (her|him|them).
  Mark it wrong, please.
  Change that one to wrong.
  It should have been marked wrong.
  Put it on the wrong pile.
  Actually, that wasn't right.
  Wait, that wasn't correct.
  I don't think that was right.
  I'm afraid that was wrong, dear.
  Not quite, love.
  Nah, (she|he) missed it.
  Bro, that was so wrong.
  Miles off, mate.
  That's a miss.
  It was a wrong guess.
  The dreamer was wrong.
  No, the dreamer didn't get that one.
  {name} never said the word.
  {name} didn't guess it.
  To be honest, I didn't get that one.
  I'd love the point, but I was wrong.
  We don't deserve that one, it was wrong.
  It has to be the exact word, so no.
  Almost, but it doesn't count.
  Similar, but not right.
  No way does that count.
  Come on, you can't count that.
  Definitely wrong.
  We all agree it was wrong.
  I'd say that's incorrect.
  Sorry, the last guess was actually wrong.
  Rules are rules, that's a wrong answer.
  Unfortunately not, it was wrong.
  No, the answer is not correct.
card_right: |
  {card} was (right|correct)
  {card} is (right|correct)
  (he|she|they|I|we) got {card} [right]
  {name} got {card} [right]
  (count|accept|allow) {card}
  {card} (counts|should count)
  give (her|him|them|me) {card}
  give {name} the point for {card}
  {card} was close enough
  {card} was (spot on|bang on|good)
  (mark|score) {card} [as] (right|correct)
  (change|switch|flip) {card} to (right|correct)
  (move|put) {card} (to|on|in) the (yellow|fairy|right) pile
  {card} (belongs|goes) (on|in) yellow
  {card} should be (right|correct|yellow)
  {card} should have been (right|counted)
  {card} wasn't (wrong|a miss)
  (I|she|he) did (say|guess|get) {card}
  (I|she|he) guessed {card} (correctly|right)
  the guess (on|for) {card} was (right|correct)
  you (misheard|missed) {card}, it was right
  you marked {card} wrong but she got it
  why is {card} wrong? I said it
  actually {card} was a hit
  (she|he) nailed {card}
  we're giving (her|him) {card}
  let (her|him) have {card}
  (tick|check off) {card}
  {card} is a point
  add {card} to the (right|correct) ones
  you forgot to count {card}
  we should get a point for {card}
  credit for {card} please
  (correction|one correction), {card} was right
  one thing, {card} was correct
  about {card}, that was right
  the {card} one was (right|correct)
  the {card} card should count
  {card}, (correct|right|she got that)
  yes to {card}
  {card} was near enough, count it
  she said the plural of {card}, that's fine
  he got {card} just before the bell
  take {card} (off|out of) the blue pile
  we all agree {card} was right
  I think {card} was (right|guessed)
  the dreamer (had|got) {card}
  award {card}
  {card} is good answer
  {card} was (write|rite)
  {card} for the fairies
  {card} was (right|correct).
  {card} was actually right.
  (She|He|They) got {card}.
  (She|He) got {card} right.
  I got {card} right!
  {name} did get {card}.
  {card} should count.
  {card} should be marked (right|correct).
  Count {card}, it was close enough.
  Give (her|him|them) {card}.
  Give us the point for {card}.
  We should get a point for {card}.
  You marked {card} wrong, but it was right.
  {card} wasn't wrong.
  Wait, I did say {card}.
  Hang on, {name} guessed {card}.
  You misheard, (she|he) said {card}.
  Change {card} to (right|correct).
  Put {card} on the right pile.
  The guess for {card} was correct.
  I think {card} was right, dear.
  Sorry, but {card} was a correct guess.
  One correction, {card} was right.
  You missed {card}, we got that.
  What about {card}? I got that one.
  Bro, I literally got {card}.
  We'll accept {card}.
  Let (her|him) have {card}.
  {card} counts, it was only the plural.
  {card} was spot on.
  We all heard (her|him) get {card}.
  The {card} one was right.
  I'm pretty sure we got {card}.
  Can you mark {card} as correct?
  It's all fine, except {card} was right.
card_wrong: |
  {card} was (wrong|incorrect)
  {card} is (wrong|incorrect)
  (he|she|they|I) got {card} wrong
  {name} (missed|didn't get) {card}
  (don't count|reject|disallow) {card}
  {card} (doesn't|shouldn't) count
  don't give (her|him|them) {card}
  take (away|back|off) the point for {card}
  {card} wasn't close enough
  {card} was (way off|a miss|no good)
  (mark|score) {card} [as] (wrong|incorrect|missed)
  (change|switch|flip) {card} to wrong
  (move|put) {card} (to|on|in) the (blue|boogeyman|wrong) pile
  {card} (belongs|goes) (on|in) blue
  {card} should be (wrong|blue|a miss)
  {card} shouldn't have (counted|been right)
  {card} wasn't (right|correct)
  (I|she|he) never (said|guessed|got) {card}
  (I|she|he) didn't (say|guess|get) {card}
  the guess (on|for) {card} was (wrong|off)
  you misheard {card}, it was wrong
  you marked {card} right but he missed it
  why is {card} right? she never said it
  actually {card} was a miss
  (she|he) (blew|fluffed|botched) {card}
  we can't give (her|him) {card}
  (cross off|strike|scratch) {card}
  no point for {card}
  remove {card} from the (right|correct) ones
  you counted {card} by mistake
  (correction|one correction), {card} was wrong
  to be honest, I missed {card}
  about {card}, that was wrong
  the {card} one was (wrong|incorrect)
  the {card} card shouldn't count
  {card}, (wrong|incorrect|he missed that)
  no to {card}
  {card} was a second guess, so no
  {card} came (too late|after the bell)
  she said something else for {card}
  take {card} (off|out of) the yellow pile
  we all agree {card} was wrong
  I don't think {card} was right
  the dreamer (missed|failed on) {card}
  we skipped {card}, it wasn't guessed
  nobody got {card}
  {card} is not correct answer
  {card} was (rong|wrung)
  {card} for the boogeymen
  {card} was close but no cigar
  no credit for {card}
  {card} was (wrong|incorrect).
  {card} was actually wrong.
  (She|He|They) didn't get {card}.
  (She|He) got {card} wrong.
  I got {card} wrong, to be honest.
  {name} never got {card}.
  {card} shouldn't count.
  {card} doesn't count.
  {card} should be marked wrong.
  Don't count {card}, it wasn't close.
  Take {card} (off|away).
  Take back the point for {card}.
  No point for {card}.
  You marked {card} right, but it was wrong.
  {card} wasn't (right|correct).
  Wait, I never said {card}.
  Hang on, {name} didn't guess {card}.
  You misheard, (she|he) didn't say {card}.
  Change {card} to wrong.
  Put {card} on the wrong pile.
  The guess for {card} was wrong.
  I'm afraid {card} was wrong, dear.
  Sorry, but we missed {card}.
  One correction, {card} was wrong.
  You gave us {card}, but we didn't get it.
  Bro, nobody got {card}.
  We can't accept {card}.
  We don't deserve {card}.
  {card} was a miss.
  (She|He) said something else for {card}.
  The {card} one was wrong.
  I don't think we got {card}.
  Can you mark {card} as wrong?
  It's all fine, except {card} was wrong.
  Close on {card}, but it wasn't right.
story_whole: |
  (he|she|they|I) (got|said|remembered) them all
  {name} (got|remembered|mentioned) (everything|every word)
  every word was (there|in it|in the story)
  all the words were (there|in there|used)
  the story was (complete|whole|perfect)
  the story had (everything|all of them|every word)
  nothing was (missing|left out|forgotten)
  (he|she|I) didn't (miss|forget) (any|one|a thing)
  (he|she|I) left nothing out
  none (missing|missed)
  all (there|of them|present)
  all present and (correct|accounted for)
  [that's] the (lot|full set|whole lot)
  (full|perfect|total) (marks|recall|memory)
  a clean sweep
  give (her|him|them|me) the (bonus|story points)
  (she|he) (earned|deserves|gets) the bonus
  the story (counts|should count)
  (mark|count) the story as complete
  (she|he) (covered|included|named) (everything|each one)
  (she|he) worked them all in
  every (single|last) one
  I did say {card} in the story
  (she|he) did mention {card}
  {card} was in the story
  you missed it, but she said them all
  you didn't hear it, but it was all there
  we heard (all of them|every word)
  we ticked them all off
  word perfect
  a hundred percent of them
  (he|she) nailed the story
  she said all words
  the hole story was there
  complete
  not one was forgotten
story_short: |
  (he|she|they|I) (missed|forgot) (one|some|a few|a couple)
  {name} (missed|forgot|dropped) (a word|one)
  (he|she|I) left (one|some|a word) out
  the story was (incomplete|short|missing one)
  the story didn't have (everything|every word|them all)
  (one|a word|something) was missing
  (some|two|several) [words] were missing
  not (all|every one) of them
  not (all the words|every word|everything)
  (he|she|I) didn't (get|say|remember) them all
  (one|two|a word) short
  no (bonus|story points)
  don't give (her|him|them) the bonus
  take the (bonus|story points) (away|back)
  the story (doesn't|shouldn't) count
  (mark|count) the story as incomplete
  (she|he) (forgot|left out|skipped) {card} in the story
  (she|he) never mentioned {card}
  {card} wasn't in the story
  {card} was (missing|left out)
  there was no {card} in that story
  (she|he) only (got|remembered) (half|some|most) of them
  (nearly|almost) all, but not quite
  all but one
  there were (gaps|holes) in it
  (he|she) fell short
  I couldn't remember them all
  the last one slipped my mind
  we had to tell (her|him) one
  we didn't hear all of them
  you counted one she never said in the story
  (he|she) (flunked|botched) the story
  she not say all words
  he (mist|missed) won
  incomplete
  only part of it
thinking: |
  hmm, (tricky|tough|interesting)
  let me (think|see)
  what could (it|that|this) be
  it's on the tip of my tongue
  another (hint|clue) [please]
  (hmm|hmmm|mmm)
  (um|uh|er|erm)
  (I'm|still|just) thinking
  thinking, thinking
  let's see [now]
  (give me|gimme) a (sec|second|moment) to think
  hang on, I'm thinking
  wait, I (know|nearly have) this
  I (almost|nearly) have it
  it's coming [to me]
  it'll come to me
  what (is|on earth is|the heck is) it
  what's (it|that thing) called
  what's the word I'm looking for
  what do you call (it|those things)
  oh, the (thingy|thingamajig|whatsit|doohickey)
  I can (picture|see) it in my head
  I know it but I can't think of the name
  (more|some more) (hints|clues)
  (one|just one) more (hint|clue)
  I need (more|another one|a bit more)
  give me (more|something else|a better clue)
  keep (going|them coming|the hints coming)
  go on, (more|what else)
  (anything|what) else?
  next (hint|clue)
  tell me more
  not enough to go on yet
  I'm not (sure|ready to guess) yet
  don't (know|have it) yet
  I don't want to guess yet
  I'm not giving up [yet]
  don't skip, I'm close
  I'm (getting|so) close
  I've got (an idea|a theory|a hunch)
  I have two ideas
  it could be (anything|so many things|a few things)
  it's one of two things
  I'm torn
  I can't decide
  that narrows it down
  that (doesn't help|didn't help) [much|at all]
  that (changes things|changes everything)
  now I'm (confused|lost|really confused)
  that's (thrown|confused) me
  that doesn't (fit|add up|make sense)
  those don't go together
  how do (those|these) (connect|fit together)
  what do (they|those) have in common
  what's the (link|connection)
  (someone|somebody) is (lying|fibbing|messing with me)
  one of you is (lying|the boogeyman)
  who do I (trust|believe)
  I don't trust (that|you|{name})
  {name} sounds (suspicious|sus|dodgy)
  that's a red herring
  you're trying to trick me
  (this is|that's) a (hard|tough|tricky) one
  ooh, (difficult|that's hard)
  what a (puzzler|head scratcher)
  come on, (brain|think)
  think, think, think
  my brain (isn't working|has frozen|hurts)
  I'm racking my brains
  why can't I think
  I should know this
  (okay|right), (okay|so), let me work this out
  let me (put it together|mull it over)
  bear with me, I'm working it out
  (shh|quiet), I'm (thinking|concentrating)
  don't rush me
  so it's (something big|something small|some kind of food)
  something (you eat|you wear|in the house)
  so it's alive
  an animal of some sort, but which
  (maybe|perhaps), no
  no, that can't be (it|right)
  or maybe not
  is it, no, wait
  could it be, hmm
  I think it's, (um|uh|er)
  I want to say, no
  (oh|ah), (hang on|wait wait)
  (aha|okay), I see where this is going
  that rings a bell
  sounds familiar
  I wonder
  (curious|odd|weird|strange)
  (huh|eh)?
  oh (dear|gosh|boy|crumbs), what is it
  goodness me, let me have a think
  (crikey|blimey), that's a toughie
  what are you (lot|guys) on about
  where are you going with this
  I was on the wrong track
  back to square one
  there goes my (idea|theory)
  I had it and I lost it
  help me out here
  throw me a bone
  how to say in English
  I know in my language
  let me (sink|thing)
  tip of my (tong|tung)
  what (wood|would) that be
  give me another (hand|clew)
  Hmm, let me think.
  Let me think about (it|this) for a second.
  Oh, this is (hard|tricky|tough).
  What could (it|that) be?
  What on earth is that?
  I'm thinking, I'm thinking.
  It's on the tip of my tongue.
  Oh, what's it called?
  I know this, I know this.
  Come on, brain, think.
  I'm not sure yet.
  I need (another|one more) (hint|clue).
  Give me another (hint|clue).
  Can I have one more hint, please?
  Keep going, I'm nearly there.
  Keep them coming, I don't have it yet.
  More hints, guys.
  That doesn't help at all.
  Well, that doesn't make any sense.
  Now I'm (really|even more) confused.
  That last one threw me off.
  I thought I had it, but now I'm not sure.
  Somebody's definitely lying to me.
  One of you is messing with me.
  I don't know who to trust.
  How do those go together?
  What do those have in common?
  It could be so many things.
  It could be anything, really.
  I've got two things in mind.
  I have an idea, but I want to hear more.
  I think I know, but keep going.
  I don't want to guess yet.
  Okay, that narrows it down.
  Right, so it's something you eat.
  So it's some kind of animal, hmm.
  Okay, so it's big, and it's outside.
  Hmm, that changes things.
  Interesting, okay, go on.
  Oh dear, let me see now.
  Goodness, that's a puzzler.
  Oh, my memory, what's the word?
  I can picture it, I just can't name it.
  It's that thing, you know, the thingy.
  Wait, wait, it's coming to me.
  Ugh, why can't I think of it?
  My mind's gone blank for a second.
  Bro, what does that even mean?
  These clues are all over the place.
  I'm trying to put it together.
  Hang on, I'm working it out.
  Don't rush me, I'm thinking.
  Let me have a wee think.
  Crikey, that's a tough one.
  I should know this.
  I feel like it's really obvious.
  What am I missing here?
  No, that can't be it.
  Hmm, that doesn't fit with the first one.
  I think it's, um, hmm.
story: |
  I was walking through a forest when I met a {card}
  once upon a time there was a {card}
  (last night|in my dream) I (saw|found|rode) a giant {card}
  I dreamt [that] I was a {card}
  I dreamed about a {card} and a {card}
  it all (started|began) with a {card}
  so there I was, sitting on a {card}
  (and then|then|after that) a {card} (appeared|showed up|turned up)
  suddenly a {card} fell from the sky
  the {card} was wearing a tiny hat
  a {card} chased me down the street
  I opened the door and there was a {card}
  the {card} turned into a {card}
  there was (also|definitely) a {card} somewhere
  I remember a {card}
  oh and a {card}
  I think there was a {card} too
  out of nowhere came a dancing {card}
  my grandmother was juggling pineapples
  a penguin offered me a cup of tea
  we flew to the moon in a bathtub
  the pirate married a mermaid
  a dragon was doing my homework
  I was late for school and had no trousers on
  all my teeth turned into piano keys
  the castle was made of cheese
  it was raining frogs and umbrellas
  I climbed a ladder into the clouds
  a wizard stole my bicycle
  the robot started singing opera
  {name} was there, dressed as a {card}
  {name} and I were hiding inside a {card}
  for some reason I was holding a {card}
  I tried to run but my legs were spaghetti
  we sailed across a sea of custard
  the elephant wouldn't fit in the lift
  a talking carrot told me a secret
  meanwhile the king was asleep in the fridge
  I put the {card} in my pocket
  the {card} said hello and flew away
  I ate the {card}, which was a mistake
  behind the {card} was another {card}
  luckily I had my trusty {card}
  the ghost was scared of the vacuum cleaner
  a monkey was driving the bus
  then we all went to the beach
  I fell down a hole and landed on a {card}
  everything was purple and upside down
  the snowman wanted to go somewhere warm
  a shark in a tuxedo asked me to dance
  my boss was a giraffe, which explains a lot
  I was riding a unicorn to the supermarket
  we had a picnic on top of a volcano
  the moon winked at me
  the dinosaur did a big poo
  and the princess had a puppy and it was magic
  I was a young lad again, down on the farm
  this massive kangaroo nicked my sandwich
  I am go to the house and I see one {card}
  next thing I know I'm in a submarine
  the next morning the {card} was gone
  the witch said stop, so I stopped
  the clown asked me what time it was
  the referee told the octopus to skip
  I shouted help but only bubbles came out
  the parrot kept saying say that again
  the wolf said wait, I'm not ready
  we paused to look at a {card}
  I won the race and the prize was a {card}
  the music got louder and louder
  the turtle told me to slow down
  it was my turn to feed the {card}
  the knight broke the rules and went to jail
  I gave up and sat on the {card}
  what else, oh yes, a {card}
  and what came next, a {card} I think
  hang on, there's more, there was a {card}
  first a {card}, then a {card}
  a {card}, a {card} and a {card}
  the {card} and the {card} became best friends
  inside the box was a golden {card}
  a {card} was playing the trumpet on the roof
  I swapped my shoes for a {card}
  the bare ate all the flower
  a night in shining armour road past
  we got to the end of the road
  when I was done eating
  that's all the tiger wanted
  at the end of the tunnel there was a {card}
  I finished my soup and climbed on the {card}
  when the {card} had finished, we went outside
  the {card} woke up and roared
  I woke up the dragon by accident
  then the giant woke up and chased us
  I dreamt I woke up inside a {card}
  that's it, said the witch, and grabbed my {card}
  I'm done for, cried the {card}
  the cake was done so I took it out
  that's when the {card} arrived
  that's how I ended up on a {card}
  that was all before the {card} exploded
  that's where the {card} comes in
  and that's not all, there was a {card}
  but that wasn't the end
  I'm not (done|finished) yet, there was a {card}
  the story doesn't end there
  before I woke up I saw a {card}
  all I could see was a {card}
  all I had left was a {card}
  everything I touched became a {card}
  I remember that all the trees were singing
  the last thing on the shelf was a {card}
  finally we reached a huge {card}
  in the end zone stood a {card}
  we crossed the finish line on a {card}
  the party was over so we took the {card} home
  I jumped over the {card}
  there was nothing else to eat but a {card}
  no more bananas, said the gorilla
  the {card} had had enough and stormed off
  the train stopped and a {card} got on
  I held one end of the rope and the {card} held the other
  it was the end of the world and I had a {card}
  the rainbow ended in a swamp
  the wizard was done with his spell
  the job was complete, so the robot made pancakes
  I can't remember why, but the {card} was crying
  I forgot my {card} and had to go back
  the alarm clock grew legs and ran off
  that's the {card} I was telling you about
  it was almost morning when the {card} knocked
  we lived happily in a {card} until the flood came
  the sheep said goodbye and we went on to the castle
  at the weekend the {card} came to stay
  and that is it, the famous {card}, said the guide
  (but|and) that (wasn't|isn't) (the end|all|it)
  (I'm not|not) (done|finished) yet
hint: |
  stripes
  (furry|fluffy|hairy)
  (hot|cold|warm|freezing)
  (sweet|sour|salty|bitter)
  (round|square|flat|pointy)
  (red|green|orange|purple)
  (yellow|blue|black|white)
  (huge|tiny|tall|giant)
  (wet|dry|damp|soggy)
  (sharp|blunt|spiky)
  (soft|squishy|bouncy)
  (sticky|slimy|slippery)
  (shiny|sparkly|golden)
  (heavy|light|hollow)
  (scary|spooky|creepy)
  (smelly|stinky|fragrant)
  (crunchy|chewy|juicy|creamy)
  (wooden|metal|plastic|glass)
  (ancient|medieval|modern)
  (expensive|cheap|precious)
  (dangerous|poisonous|deadly)
  (flying|swimming|crawling)
  (jump|climb|dive|dig)
  (roar|bark|meow|moo)
  (buzz|hiss|quack|oink)
  (melt|boil|bake|fry)
  (cut|slice|chop|peel)
  (throw|kick|catch|bounce)
  (sleeping|snoring|yawning)
  (writing|painting|drawing)
  (gently|quickly|silently)
  (underwater|underground|overhead)
  (outdoors|indoors|upstairs)
  (jungle|desert|ocean|forest)
  (farm|zoo|circus|museum)
  (kitchen|bathroom|bedroom|garage)
  (school|hospital|church|airport)
  (Africa|Egypt|Italy|Japan)
  (Paris|London|Australia|Hollywood)
  (Christmas|Halloween|Easter|birthday)
  (winter|summer|autumn|spring)
  (breakfast|dinner|dessert|snack)
  (rain|snow|thunder|wind)
  (fire|smoke|flame|ash)
  (wings|feathers|beak|claws)
  (tail|fur|horns|paws)
  (wheels|engine|pedals|brakes)
  (handle|lid|buttons|strings)
  (teeth|nose|feet|fingers)
  (king|queen|princess|royal)
  (pirate|cowboy|witch|wizard)
  (doctor|farmer|chef|sailor)
  (fruit|vegetable|animal|insect)
  (tool|weapon|toy|instrument)
  (furniture|clothing|vehicle|jewellery)
  (honey|butter|cheese|chocolate)
  (moon|stars|planet|space)
  (leaves|roots|petals|seeds)
  (sand|waves|shell|island)
  (wedding|funeral|holiday|camping)
  (magic|electric|magnetic)
  (romantic|lonely|angry|sick)
  (splash|bang|whoosh|crackle)
  (leather|wool|silk|rubber)
  (baby|grandma|children)
  big cat
  long neck
  (eight|four|six) legs
  ice cream
  (north|south) pole
  outer space
  wild west
  fairy tale
  (very|really) (tall|small|cold)
  man's friend
  rainy day
  hot drink
  (birthday|garden) party
  (farm|sea) animal
  (sharp|big) teeth
  lays eggs
  eats (grass|bananas|meat)
  (tastes|smells) good
  (grows|lives) underground
  keeps warm
  for (cutting|sitting|cleaning)
  (on|under) water
  (orange|apple) juice
  rock band
  haunted house
  treasure map
  (traffic|street) light
  fishing rod
  French fries
  (tooth|hair) brush
  (camp|forest) fire
  sweet tooth
  cold blooded
  bright colours
  deep sea
  time travel
  bus stop
  high score
  next door
  slow motion
  good luck charm
  time (machine|zone|bomb)
  (bed|tea|dinner|bath) time
  (stop|road) sign
  (pit|truck|full) stop
  stop watch
  (alarm|cuckoo|grandfather) clock
  (egg|kitchen) timer
  (minute|second) hand
  (rush|happy) hour
  (coffee|lunch|spring) break
  (prison|jail) break
  break dancing
  (boarding|mountain|ski) pass
  (skipping|jump) rope
  skipping stones
  (fast|junk) food
  fast (car|lane|runner)
  slow (cooker|dance|animal)
  (speed|age) limit
  loud (music|noise|bang)
  quiet (library|place|mouse)
  silent (night|film)
  volume knob
  (sound|radio) wave
  (wind|door) chimes
  (church|door|school) bell
  (bell|clock) tower
  (night|barn) owl
  night (sky|shift|light)
  morning (dew|coffee|paper)
  (dream|fly) catcher
  (bed time|ghost|love) story
  (credit|birthday|playing) card
  (board|video|ball) game
  (play|camp) ground
  (record|football|tennis) player
  (finish|washing) line
  (dead|deep|happy) end
  (head|jump|false) start
  starting pistol
  ready meal
  waiting room
  (left|sharp|U) turn
  turn table
  right (angle|hand|wing)
  wrong (way|number)
  (back|front) (yard|seat)
  (go|golf) (kart|cart)
  (help|front) desk
  first aid
  last (supper|resort)
  (score|chess|surf) board
  (music|film) score
  (match|boiling|freezing) point
  (prize|lottery) winner
  (team|world) leader
  (golden|slide) rule
  (foul|bad) (smell|weather)
  (broken|lonely) heart
  broken (glass|bone)
  penalty (kick|box)
  (fine|modern) art
  parking fine
  (fair|fun) ground
  (new|leap) year
  (new|full) moon
  (secret|travel) agent
  (cross|pass) word
  (phone|post) (box|booth)
  (name|price) tag
  (repeat|regular) customer
  (question|exclamation) mark
  answering machine
  (guessing|quiz) show
  thinking cap
  thank-you note
  (welcome|yoga) mat
  (nice|cool) (breeze|weather)
  great (wall|white)
  (oh|big) (deer|dear)
  holy (water|grail)
  (yes|snow) man
  no (legs|wheels|entry|smoking)
  not (alive|edible|real)
  hard (hat|shell|boiled)
  easy chair
  close (shave|up)
  (wake-up|phone|roll) call
  (sleeping|tea|shopping) bag
  leaving home
  (short|paper) cut
  (table|good) manners
  (crazy|mini) golf
  funny bone
  (lucky|odd) number
  (weather|news) forecast
  (light|power) switch
  take (off|away)
  (hurry|rush|speedy)
  (whisper|shout|echo)
  cheer leader
