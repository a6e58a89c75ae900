# Ways to ask things of the host at any time. Model-labelled.
pause: |
  pause
  pause (it|that|here|there|everything|play|the game)
  (can|could|shall|may) we pause [it|the game|for a bit]
  (can|could|would|will) you pause [it|the game|the timer] [for us]
  (hit|press|push) (pause|the pause button)
  put (it|the game|things|everything) on (hold|pause|ice)
  time out
  timeout
  (I'm calling|we need|can I get) a (time out|timeout)
  (stop|halt|hold|freeze|pause) the (clock|timer|countdown|time)
  freeze [it|the game|everything]
  (let's|can we|shall we) (take|have) a [short|quick|little] (break|breather|rest)
  (I|we) (need|want|could do with|could use) a (break|breather|pause)
  break time
  (tea|coffee|snack|smoke|pizza|drinks) break
  (bathroom|toilet|loo|potty|pee|comfort|bio) break
  [let's] take (five|ten)
  (intermission|interval|half time|recess)
  suspend (play|the game) [for now]
  hold (the game|everything|play) [for a moment|right there]
  (hang on|hold on|wait), someone's at the door
  (pause|stop a sec), (that's the doorbell|the food's here|my phone's ringing)
  hold it, I (have|need) to (take this call|answer the phone|get the door)
  stop (for|just for) a (minute|moment|second|bit|while)
  stop the game for (a bit|a while|now|a few minutes|{duration})
  pause for ({duration}|a sec|a tick|a mo|a jiffy)
  (give us|we need) a {duration} break
  let's break for (dinner|cake|food|{duration})
  I need the (loo|toilet|bathroom|restroom), (can we stop|pause it|hold the game)
  (wait|hold up), I (gotta|need to|have to) (pee|wee|go potty)
  don't (carry on|continue|go on) (until|till) (I'm|we're|{name} is) back
  (wait|hold off) (until|till) {name} (gets|comes) back
  {name} has (stepped|popped|nipped) out, (hold the game|stop the clock)
  the baby's (crying|awake), we need to stop a minute
  (pause it|hold everything), I've (spilled|spilt|knocked over) my drink
  the (dog|cat) needs letting out, hold the timer
  something's burning, stop the clock
  (mind|do you mind) if we (pause|stop briefly|take a break)
  would you mind (pausing|stopping the clock|holding the game)
  is it (possible|okay|all right) to (pause|take a break)
  how (about|do you feel about) a (pause|break|short rest)
  how do I pause [this|it]
  any chance of a (break|breather|pit stop)
  (be right back|brb), (pause it|hold the game)
  (we'll|I'll) be (right back|back in five|back in a few minutes)
  let's (pick this up|carry on|continue) (in a bit|after dinner|in ten minutes)
  (keep|save|hold) our place, we'll be back
  don't let the (clock|timer|time) (run|keep running|tick down)
  the clock shouldn't be running, we're (not here|busy|eating)
  stop (counting|counting down|timing us) [for a sec]
  (park|shelve) (it|the game) for a (moment|bit)
  (stand by|go on standby) for a few minutes
  (halt|interrupt|stop) the game (temporarily|briefly|momentarily)
  (temporary|quick|brief) (stop|halt|pause)
  (smoko|time for smoko|time for a cuppa, pause it)
  hold your horses, we need a break
  (whoa|hey), pause pause pause
  make [a] [small] pause
  we make a break now
  stop the game (one|a little) moment
  I want [to] pause
  Grandma needs a (rest|sit down), let's stop a while
  (Mum's|Mom's|Dad's) calling me, pause it
  I'm (getting|grabbing) a (refill|beer|drink), hold the game
  we're (going|off) to (stretch our legs|get some air) for a bit
  everybody needs a (breather|minute off|rest)
  it's time (for a break|we had a break)
  let's (rest|chill|stop) for a (little|few minutes|spell)
  don't (quit|end it), just pause
  we're not (quitting|finished), just (taking a break|pausing)
  why (haven't you paused|is the clock still running)
  I said (pause|time out)
  (game|clock|timer) (paused|on hold|off for a moment)
  call a (halt|time out) for a minute
  can (the game|this) wait a few minutes
  (wait|hang on) while I (check the oven|pay the driver|find my glasses)
  (paws|pours|pores) [the game|it]
  can we (paws|pose|pours) for a second
  (take|have) a (brake|quick brake)
  (thyme out|stop the clog)
  someone's knocking, (one sec|hold the clock)
  hold the fort, we're off to get (snacks|dessert)
  Can (we|you) pause (it|the game) for a (second|minute|bit)?
  Hang on, someone's at the door.
  Pause [it|the game].
  Sorry, I need the (toilet|loo|bathroom), can we stop a minute?
  Let's take a (quick|short|little) break.
  Stop the (clock|timer) [for a second].
  The pizza's here, pause it.
  Time out, I need a drink.
  Could we have five minutes, dear?
  Hold (on|up), my phone's ringing.
  We need a break.
  Put (it|the game) on hold while I get this.
  Wait, wait, I've spilled my wine, stop the clock.
  Can you hold it there until {name} gets back?
  Give us a few minutes, we're getting snacks.
  I have to take this call, sorry, pause.
  Freeze the (timer|game) for a moment.
  Would you mind pausing while I put the kettle on?
  Bathroom break!
  Yo, pause it real quick.
  The baby's (crying|awake), we'll have to stop for a bit.
  Let's stop for now and carry on after dinner.
  Hold everything, the dog's got out.
  I'll be right back, don't play without me.
  Can we take five?
  {name} has left the room, so wait a minute.
  Shall we have a wee break?
  Don't let the time run, we're not all here.
  I can't stop laughing, I need a breather.
  We're going outside for a smoke, back in ten.
  Just stop a (sec|second), I need to check the oven.
  Hit pause, would you?
  Can we get a time out?
  Hold the game, I can't find my glasses.
  Everyone needs a refill, so let's break here.
  Sorry to interrupt, could we pause briefly?
  We'll pick this up in a few minutes.
  Hang on a tick, I've got to let the cat in.
  Is it okay if we stop for a moment?
  I'd like a little rest before we go on.
  Wait for us, we're just going to the kitchen.
  Keep our place, we're going to eat.
  Oh no, the smoke alarm, pause, pause!
  I think it's time for a tea break.
  Don't end it, just pause it.
  give (us|me) a (minute|second|moment|sec), (the phone is ringing|someone's crying|I need the loo)
  give (us|me) {duration}, (the baby is awake|I need the toilet|someone's at the door|we'll be right back)
resume: |
  resume
  resume (it|play|playing|the game|the timer|the round)
  unpause [it|the game|the clock]
  (can|could) (you|we) (resume|unpause|continue) [now]
  continue [the game|playing|now]
  carry on [playing|with the game|then]
  (we're|I'm|everyone's|everybody is) back [now]
  {name} (is|has come) back, (carry on|let's go|continue)
  okay go
  go (on|ahead) [now|again]
  (start|run) the (clock|timer|countdown|time) again
  restart the (clock|timer|countdown)
  (unfreeze|release) (it|the clock|the game)
  (hit|press|push) (play|resume)
  play on
  game (on|back on)
  time in
  (clock|timer) (on|back on)
  (break's|break is|the pause is|time out is) (over|done|finished)
  end (the|of) (pause|break|interval|time out)
  take (it|us|the game) off (pause|hold)
  [let's] get back (to it|to the game|into it|to playing)
  back to (the game|business|the action|it)
  (pick up|carry on from|continue from|start from) where we (left off|stopped|were)
  let's (continue|resume|carry on|keep going|keep playing)
  (let's|shall we) (crack on|press on|push on|get on with it)
  we (can|are ready to|want to|would like to) (continue|go on|resume|carry on)
  you (can|may) (carry on|continue|start again|unpause) now
  ready to (resume|continue|play again after that break)
  (on|onward) with the (game|show)
  off we go again
  and we're (back|rolling again|live again)
  back in (action|business|our seats|the room)
  (sorry about that|false alarm), (carry on|go on|continue)
  it was (only|just) the (neighbour|postman|delivery), keep going
  I'm off the phone, (let's go|we can play)
  (drinks are|everyone's) (topped up|refilled), (resume|on we go)
  the baby's (asleep|settled), we can go on
  we've (finished eating|had our break|had our tea), let's carry on
  (everyone has|we've all) (returned|sat back down)
  (that's|that was) enough (of a break|rest|resting)
  no more (pause|break|waiting)
  (stop|cancel|lift) the pause
  (stop|quit) pausing
  why (is it|are we) still paused
  (I|we) didn't (want|mean) to pause, keep going
  get the (clock|timer|game) (going|running|ticking|moving) again
  let the (clock|time) run
  (set|turn) the timer (going|back on)
  start (counting|timing) again
  (fire|start|crank) it (back up|up again)
  (kick|start) things off again
  (recommence|proceed with) (play|the game)
  (roll|rolling) again
  keep (going|it rolling)
  where were we, let's go
  as you were
  we (continue|play further|go further) now
  make the game go again
  I came back, go on
  (can|shall) we (get going|get moving|start up) again
  time to (resume|get back to it|carry on)
  (all|we're) (sorted|cleaned up), carry on
  right, second half
  wake up, we're back
  thanks for waiting, (go on|continue)
  (un paws|on pause it now we're back|and pause we're back)
  (re zoom|result|presume) the game
  (were|where) back now
  (carrion|carry on my good man)
  back from the (loo|bathroom|kitchen), go
  Okay, we're (back|all back).
  (Resume|Unpause) [the game].
  Sorry about that, let's (carry on|keep going|continue).
  Everyone's here again, you can continue.
  Start the (clock|timer) again.
  Let's get back to (it|the game).
  Right, where were we?
  I'm back, what did I miss? Let's go.
  Break's over, everybody.
  Can we pick up where we left off?
  {name} is back, so we can go on.
  We've got our drinks, carry on.
  You can unpause it now.
  Thanks for waiting, we can keep playing.
  It was only the neighbour, go ahead.
  Take it off (pause|hold).
  We're ready to (continue|carry on|go again).
  Game on!
  All sorted, let's crack on.
  Shall we carry on, then?
  I'm off the phone, keep going.
  Get the timer (going|running) again.
  We've finished eating, back to the game.
  Continue from where we stopped.
  Okay, time in.
  False alarm, play on.
  Hit play, we're good now.
  That's better, now we can continue.
  Could you start it back up for us?
  We've had our break, let's play.
  The baby's asleep, so let's resume.
  We're all sitting down again.
  Enough chatting, let's get on with the game.
  Let the clock run again.
  Back from the (loo|bathroom), off we go.
  You can stop waiting, we're here.
  I didn't mean to pause, keep going.
  End the (pause|break).
  Alright y'all, let's get back into it.
  Carry on, love, we've got our tea.
  Can we keep playing now?
  Is it still paused? We want to play.
  Mess is cleaned up, let's go again.
  Continue.
  And we're back, roll on.
repeat: |
  repeat
  repeat (that|it|yourself|the question|the last bit|what you said)
  (can|could|would|will) you (repeat that|say that again|say it once more)
  say (again|that again|it again)
  come again
  pardon [me]
  [I] beg your pardon
  (sorry|excuse me), what
  what was that [again|you said|last part]
  what did you [just] say
  what'd you say
  you what
  say what now
  once (more|again)
  one more time
  again
  (tell|ask) (me|us) [that] again
  (sorry|pardon), I (missed|didn't catch|didn't hear) [all of] that
  (we|I) (missed|lost) (the end|the start|the beginning|the first part|half of that)
  (didn't|did not) (get|catch) (that|a word|what you said)
  I (wasn't|was not) (listening|paying attention), (say it again|what was it)
  (we|they) were (talking|laughing|chatting) over you
  {name} (talked|coughed|shouted) over you, (again|what was that)
  the (dog barked|kettle was on|phone rang), (repeat it|what did you say)
  run that (by|past) (me|us) again
  go (over|through) that (again|once more)
  (read|read out) (that|it) again
  (play|give us) that (back|again)
  replay (that|the last message|the announcement)
  (restate|reiterate) that
  what was the (question|last thing you said|announcement|instruction)
  what (were you|was it you were) (saying|asking)
  what did (it|he|she|the machine|the computer) say
  did you say something
  you were saying
  I (zoned|spaced|tuned) out, what was that
  I was miles away, say again
  that went (right past me|in one ear and out the other)
  (mind|would you mind) (repeating that|saying it again)
  (can|could|may) (I|we) (hear|have|get) that (again|one more time)
  (I'd like|I need|we want) to hear (that|it) again
  let's hear (it|that) again
  hit me with that again
  how's that again
  what's that, dear
  eh, what's that
  huh, what did you say
  (nobody|none of us|no one) (heard|caught) (that|what you said)
  {name} (didn't hear|missed) (that|it)
  (say|repeat) it (for|to) {name}
  say it again for (Grandma|Grandad|the people at the back)
  (last|that last) (sentence|line|bit) again
  repeat (your|the) (last|previous) (sentence|words|message|line)
  the same (again|thing again), I missed it
  (a second|another) time, I didn't hear
  I (don't|didn't) understand, (repeat|say again)
  please to repeat
  can you repeat me (it|that)
  what you said
  tell it one more
  I (forgot|have forgotten) what you (just said|asked)
  remind me what you just (said|asked)
  what did you (just ask|tell us just now|announce)
  (sorry|wait), (which|what) was the last word you said
  that was (garbled|muffled|drowned out), try again
  you (cut out|broke up), say it again
  I only (heard|got|caught) (half|part|a bit) of that
  I was (out of the room|chewing|sneezing), what did you say
  start that sentence (again|over)
  take that sentence from the top
  (back up|rewind), what did you say
  do you mind going over what you just said
  what was all that
  (sorry|apologies), (once more|again|say again)
  I didn't quite (get|hear|make out) that
  couldn't make that out
  any chance you could repeat it
  (re Pete|rip eat|repeats) that
  say that (a gain|agen)
  (wot|watt) did you say
  I (mist|miss) that
  I didn't here that
  Sorry, (can|could) you say that again?
  What did you (just say|say)?
  I didn't (catch|hear|get) that.
  Say (that|it) again.
  (Pardon|Come again)?
  Can you repeat that? Everyone was talking.
  One more time, I wasn't listening.
  Wait, what was that?
  We missed that, {name} was laughing.
  Repeat the (question|last bit|last part).
  I beg your pardon, dear?
  Sorry, I zoned out, what?
  Would you mind repeating that?
  The dog was barking, tell us again.
  What was the last thing you said?
  Run that by me again.
  You what?
  I only heard half of that.
  Could we hear that once more?
  Nobody heard you, say it again.
  What was the question again?
  Sorry, I was in the kitchen, what was that?
  Say what now?
  Go over that again for {name}.
  I missed the (start|end|beginning) of that.
  Hang on, what did it say?
  Again, please, I didn't follow.
  Can you ask that again?
  We talked right over you, sorry, once more.
  Didn't quite catch that, mate.
  Repeat.
  Huh? What did you ask?
  Shush, everyone. Can you say it one more time?
  My hearing's not great, what was it you said?
  Read that out again.
  Sorry, which name did you say?
  Could you repeat yourself?
  Excuse me, what was that last part?
  That went right past me, tell me again.
  I sneezed and missed it.
  What were you saying?
  None of us were paying attention, repeat it.
  Can I hear the last sentence again?
  Eh? What's that you said?
  Say again, the music was on.
  one more time, (I couldn't hear|it was too noisy|please)
  (come again|sorry what|what was that)
  what did (it|he|she|the computer) [just] say
undo: |
  undo
  undo (that|it|this|the last one|my move)
  undo the (last|previous|latest) (move|turn|action|step|thing|entry|guess|call)
  (can|could) (you|we|I) undo [that]
  take (that|it) back
  (I|we) take (that|it) back
  (can|may) I take (that|my move|my guess|my card) back
  take back the last (move|turn|play|one)
  go back [one|a step|one move|a turn]
  (can|could) we go back [one|a step]
  (step|move|jump) back [one]
  back (up|one|one step|a move)
  back it up [a step]
  rewind [that|one move|a turn]
  (roll|wind) (that|it) back
  (revert|reverse|rollback) [that|the last move]
  cancel (that|the last move|my last guess|what I just said|the last one)
  (scratch|strike|scrap|scrub) (that|the last one)
  (delete|erase|remove|wipe) (that|the last) (move|entry|turn)
  (ignore|disregard|forget) (my last move|what I just said|that last one)
  (retract|withdraw) (that|my answer|my move)
  I'd like to (retract|withdraw|undo) [that]
  (control|ctrl|command) (z|zed|zee)
  (hit|press) (undo|the back button)
  (oops|whoops|oh no), (undo|go back|take it back)
  I didn't mean (to do that|to say that|that), (undo it|go back)
  that was (an accident|by mistake|a slip), (take it back|reverse it)
  (my bad|my mistake), (undo|cancel that)
  I (pressed|tapped|hit) the wrong (button|thing|card), (undo|go back)
  I (misspoke|spoke too soon), take it back
  (put|set|change) it back [how it was|the way it was]
  put things back (as|like) they were
  (return|go back) to (before that|the previous move|the last turn)
  (restore|bring back) the (previous|last) (state|position|card|word)
  pretend (that|the last move) (never happened|didn't happen)
  (can I have|I want|give me) a (mulligan|do-over|take-back)
  mulligan
  (takebacks|take backsies|backsies)
  (void|annul|nullify) (that|the last) (move|turn)
  (rub|cross) (that|the last one) out
  (backtrack|backspace) [one]
  one (move|step|turn) (back|backwards)
  (belay|nix) that
  let me (redo|retake|do over) (that|my last) (move|turn)
  (undo|reverse|cancel) what {name} (just did|said|played)
  {name} didn't mean it, (go back|undo it)
  take back (that|the last) thing {name} did
  (undo|unwind) what you just (did|recorded)
  we (weren't playing|were only joking), take that back
  the (kids|little one) shouted that, (undo it|cancel it)
  that shouldn't have (gone in|been entered), take it out
  don't record that, go back
  is there (an undo|a way to go back|a way to take that back)
  is it too late to (take it back|undo)
  how do (I|we) (undo|take back) a move
  I've changed my mind, (undo|take it back)
  I (want|need) to go back a (move|step)
  (let's|we should) (undo|reverse|rewind) that
  turn back (one|the last) (move|turn)
  make (it|the move) back
  return one step
  (undo|go back) (again|another one|one more)
  (undo|go back) (twice|two moves)
  previous (move|step)
  that move needs (undoing|reversing|taking back)
  would you mind (undoing|reversing|cancelling) that
  (un do|and do|undue) (that|the last move)
  (on do|undo it undo it)
  take that (bag|bak)
  (role|roll) back the last turn
  unsay that
  Undo [that].
  Oops, can (we|you) take that back?
  I didn't mean that, undo it.
  Go back (one|a) (step|move|turn).
  Sorry, my mistake, cancel that.
  Can we undo the last (move|turn|thing)?
  Scratch that.
  Wait, I take it back.
  That was an accident, go back.
  No, no, put it back how it was.
  Take back the last (one|move).
  I said the wrong thing, can we rewind?
  Forget what I just said.
  {name} was only joking, undo that.
  Can I have that move back?
  Back up, we weren't supposed to do that.
  Reverse that last (one|move).
  My bad, can you go back?
  (Delete|Erase|Remove) that last move.
  I spoke too soon, take it back.
  Oh dear, I've messed up, can it be undone?
  Let's pretend I didn't say that.
  Ignore that last one, I wasn't thinking.
  Roll it back one turn.
  Cancel my last (answer|move).
  We went too far, go back one.
  Is it too late to take that back?
  Hit undo, quick.
  That shouldn't have happened, undo it.
  I've changed my mind, take that back.
  Could you go back to before I said that?
  Whoops, wrong one, undo.
  Strike that, I got mixed up.
  Let {name} take that back.
  Rewind a step, would you?
  I didn't want to skip, go back.
  Scrap that last bit, sorry.
  Can I redo my last move?
  Please undo what you just did.
  I wasn't talking to you, take that back.
  Change it back to what it was.
  We need to go back a turn.
  That slipped out, can you cancel it?
  Hold on, revert that.
  Do us a favour and undo the last one.
scores: |
  (score|scores|points|standings)
  (scoreboard|leaderboard|rankings|tally)
  what's the (score|tally|count of points) [now|so far]
  what are the (scores|standings|totals|points|rankings) [now|so far]
  (tell|give|read) (me|us) the (score|scores|standings|totals)
  (read out|announce|list|show) the (scores|points|leaderboard|results so far)
  (can|could) (we|I) (hear|have|get) the (score|scores|standings)
  score (check|update|report)
  (quick|an) update on the (points|scores)
  (current|latest|running|overall) (score|totals|standings)
  who's (winning|leading|ahead|in front|on top) [now|so far]
  who is in (the lead|first place|pole position)
  who's (losing|last|behind|trailing|at the bottom)
  who is (in|coming) (second|third|last) [place]
  who's bringing up the rear
  who has the (most|fewest|least) points
  who's got the (highest|lowest|best|worst|top) score
  who's (getting|on for) the wooden spoon
  am I (winning|losing|ahead|behind|last|first)
  am I [still] in the lead
  is {name} [still] (winning|ahead|leading|losing|last)
  (what's|what is) my (score|total|rank|position)
  how many points (do I have|have I got|am I on)
  how many points (does {name} have|has {name} got|is {name} on)
  (what's|what is|tell me) {name}'s (score|total)
  what (am I|is {name}|is everyone) on
  how (am I|is {name}) doing [on points|so far]
  how are we (doing|looking) (on points|score-wise)
  where do (I|we|things) stand
  where does {name} (stand|rank)
  how do (things|the scores|the points) (stand|look)
  what (place|position) (am I|is {name}) in
  where am I (in the rankings|on the leaderboard|on the ladder|in the table)
  how far (behind|ahead) (am I|is {name})
  how (big|much) is (my|the|{name}'s) lead
  what's the (gap|difference) between (me and {name}|first and second)
  am I (beating|ahead of|catching up with) {name}
  is {name} (beating|ahead of) me
  (have I|has {name}) (overtaken|caught up with) (anyone|the leader)
  (is it|are we) (tied|level|neck and neck|all square)
  is (the score|the game) close
  scores on the doors
  what's the (damage|state of play)
  (tot|add|count|tally) up the points
  run (through|down) the (scores|standings|table)
  give us a rundown of the points
  remind (me|us) (of the score|who's winning)
  I've lost (track|count) of the (score|points)
  I (wonder|want to know|need to know) who's (winning|ahead)
  I'd (like|love) to (know|hear) (my score|the standings)
  (nobody knows|we forgot) what the score is
  let's (hear|see|check) the (scores|leaderboard)
  {name} (wants to know|is asking about) the score
  before (I get a drink|we go on), what's the score
  go on, (how badly am I losing|tell me I'm winning)
  settle (this|an argument), who's ahead
  be honest, am I (last|bottom)
  do I (even have|have) any points [yet]
  (have I|has {name}|has anyone) scored [anything] yet
  am I still on (zero|nil|nothing)
  how many (do I|does {name}) need to (catch up|take the lead)
  how many points (has everyone got|does everybody have|each)
  (everyone's|everybody's|all the) (points|scores)
  my (points|score)
  (points|score) for {name}
  {name}'s (points|score)
  who's (top dog|number one|the leader|the front runner)
  who's (crushing|smashing|killing) it on points
  who is doing (best|worst|better)
  which of us is (winning|ahead|losing)
  who would win if we (stopped|ended) now
  who's the (winner|loser|champion) (so far|at the moment)
  what does the (scoreboard|score sheet|table) (say|look like)
  how's the (score|leaderboard|ladder) (looking|going)
  rank (us|the players|everyone)
  (top three|league table)
  what's the score (after that|at this point|right now)
  are you keeping score, what is it
  how much (points|score) (I have|has {name})
  who (has|have) more points
  what is (the result|the classification) now
  who (wins|is win) now
  say me the points
  did I get lots of points, am I the best
  (whose|hoos) (winning|in the lead|ahead)
  what's the (skor|scar|sore|store)
  who's in the (led|leed)
  how many (pints|point) do I have
  read the (leader board|score bored)
  I just got back, who's up and who's down
  what's my total come to
  What's the score [now|so far]?
  Who's (winning|ahead|in the lead)?
  How many points (do I have|have I got)?
  Can you (tell us|read out|give us) the scores?
  I've lost track, what are the scores?
  Am I (winning|losing)?
  What's {name} on?
  Who's (last|losing|in last place)?
  How many points does {name} have?
  Go on then, how badly am I doing?
  Score check.
  Where do we all stand?
  Before we go on, what's everyone got?
  Is {name} still in front?
  What's my score?
  Let's hear the (standings|leaderboard|totals).
  How far behind am I?
  Who has the (most|fewest) points?
  Am I beating {name}?
  Could you remind us of the points, dear?
  Scores, please.
  I bet I'm last, what's the score?
  Are we tied?
  What place am I in?
  How's everybody doing on points?
  Who's in second?
  Tell {name} who's winning.
  Have I got any points at all?
  Give us an update on the scores.
  What are the scores on the doors?
  Sorry, how many am I on?
  Is it close? Who's on top?
  I just got back, who's leading?
  What's {name}'s (score|total)?
  How much is {name} winning by?
  Have I caught up yet?
  Just out of interest, who's ahead right now?
  Can we see the scoreboard?
  What are the points looking like?
  Please tell me I'm not last.
  Read the rankings from top to bottom.
  Who's got more, me or {name}?
  I'd like to know my total.
  So what does that make the score?
  Yo, who's in first?
time: |
  time [left|remaining|check]
  how much time [is left|is there|remains]
  how much time (do we have|have we got|do I have|have I got) [left]
  how long (is left|have we got|do I have|to go|now)
  how long's left
  how much longer [do we have|is there|have I got]
  how many (seconds|minutes) (are left|to go|remain|do we have)
  what's (left|remaining) on the (clock|timer)
  what's the (clock|timer|countdown) (say|at|on|showing)
  what does the (clock|timer) say
  (check|read) the (clock|timer)
  (clock|timer) check
  (tell|give) (me|us) the (time left|remaining time)
  (can|could) (I|we) (get|have) a time (check|update)
  how are we (doing for|for|doing on) time
  how's (the time|the clock|our time) [looking|going]
  where are we (on time|on the clock|time-wise)
  (are we|am I) (running out of|nearly out of|short on|low on) time
  is (time|the time|our time) (nearly|almost|about) up
  is time up [yet]
  is there (any|much|still) time [left]
  (do we|do I) [still] have (time|much time|enough time)
  have we got (long|ages|time for one more)
  is there time for (another|one more) [word]
  how long (until|till|before) the (bell|buzzer|end|alarm|gong)
  how long (until|till) (dawn|morning|time's up|I wake up)
  when does the (timer|time|clock) (run out|end|go off)
  when's the (bell|buzzer) [going to go]
  how (close|near) are we to the (bell|end of the timer)
  how much of (the night|this round|my time) is left
  is (the night|this round) (nearly|almost) (over|done)
  (are we|is it) (halfway|past halfway|half way through) [yet]
  (are we|is it) (under|down to|into the last) {duration}
  (do we have|is there) (more|less) than {duration} [left]
  have we still got {duration}
  (seconds|minutes) (left|remaining|to go)
  (remaining|leftover) time
  how much time has (gone|passed|elapsed)
  how long (have we|have I) been going
  how much time have (we|I) (used|burned|wasted)
  how long (does {name} have|has {name} got) [left]
  I've lost track of (time|the clock), how long
  quick, how (long|many seconds)
  I can't see the (timer|clock), what's on it
  I'm blindfolded here, how long left
  I need (the loo|a drink), how much longer is this round
  this feels like forever, how much is left
  (surely|I bet) time's nearly up, is it
  I (wonder|want to know|need to know) how (long|much time) is left
  (let us know|remind me) how long we have
  any idea how long we've got
  do (I|we) (need to hurry|have to rush), what's the time left
  is the (clock|timer) [still] (running|ticking|going)
  what's our time
  what time (is left|have we got left|remains)
  (countdown|timer) status
  update on the (time|clock)
  how much sand is left [in the timer]
  we good (on|for) time
  (got|is there) long (left|to go)
  much longer to go
  how (many|much) time (we have|is rest|stays)
  how long time (more|is left)
  still how many minutes
  the time is (finished|finishing) soon?
  is it nearly the end of my time
  how much (thyme|tine|tim) is left
  how long (till|til) the belle
  (time cheque|time czech)
  how many (second|secs|mins) left
  (ETA|time) (on|to) the buzzer
  How much time (is left|do we have|have I got)?
  How long (have we got|do I have) [left]?
  How many (seconds|minutes) are left?
  Are we (nearly|almost) out of time?
  Time check.
  Quick, how much longer?
  What's (on|left on) the (clock|timer)?
  Is there still time?
  I can't see anything, how long's left?
  Have we got time for one more?
  How are we doing (for|on) time?
  Is the time up yet?
  How long until (dawn|morning|the night ends)?
  Time left?
  This feels like forever, how long to go?
  Do I still have a minute?
  Can you tell me how much time remains?
  Are we running out of time?
  What's the timer (at|say)?
  Sorry, how long did we have left?
  Is the night nearly over?
  I'm panicking, how many seconds?
  How much time have we used?
  Are we halfway through the time yet?
  Do we need to hurry, or is there time?
  Tell us the time remaining.
  How long before the (bell|buzzer) goes?
  Has {name} got much time left?
  Is there long to go, dear?
  Surely time's almost up?
  How much of the night is left?
  Where are we on the clock?
  Less than a minute left?
  Hang on, how much time is there?
  When does the timer run out?
  How long has it been so far?
  We got much longer, mate?
  Give me the seconds left.
  I've lost track, how long do we have?
  Before I guess, how much time have I got?
  Any time left?
  How much more time do we have?
  Could you check the timer for me?
  Am I about to run out of time?
  How long does {name} still have?
whose_turn: |
  whose (turn|go|move) [is it] [now]
  whose (turn|go) is (next|this)
  who's (next|up|up next|on)
  who is (next|up) [now|then]
  who (goes|plays|speaks|comes) (next|now|first)
  who (starts|begins|leads off|kicks off)
  is it my (turn|go|move) [yet|now|again]
  is it me [now|next|again]
  is (that|this) me now
  am I (next|up|on) [now]
  (my turn|my go|me next)?
  do I go (now|next|first)
  (should|shall|can) I go now
  is it {name}'s (turn|go) [now]
  is it {name} (now|next)
  is {name} (next|up)
  does {name} go (now|next|first)
  is it me or {name}
  who are (we|you) waiting (for|on)
  (are you|are we|is everyone) waiting (for|on) (me|{name})
  who's holding (us|things|the game) up
  who (hasn't|has not) (gone|played|had a go) [yet]
  who (still needs|has yet|is left) to (go|play)
  who's (supposed|meant|due) to (go|play|be going|speak)
  who should (go|be playing|speak) (now|next)
  who (goes|is|comes) after (me|{name})
  when (is it|will it be) my (turn|go)
  when do I (get a go|get my turn|go)
  when am I up
  (tell|remind) (me|us) (whose turn it is|who's next|who's up)
  (I've|we've) (lost track of|forgotten) whose (turn|go) it is
  (I don't know|nobody knows|not sure) (who's next|whose turn it is)
  we got (distracted|sidetracked), who's up
  sorry, I was (eating|on my phone|in the kitchen), is it me
  everyone's (looking|staring) at me, is it my go
  it's gone quiet, whose move
  who (did we get to|were we up to|are we on)
  where (did we get to|are we) in the turn order
  who's it (on|with|down to) [now]
  is it (on|back to|over to|round to) me
  has it come (round|around) to me
  who's (at bat|on deck|in the hot seat)
  who has the (floor|turn|next move)
  whose (hint|clue) is (it|next)
  who (gives|owes) the next (hint|clue)
  who's (giving|doing) a (clue|hint) now
  which (player|one of us|person) (is next|goes now|is up)
  (current|next|active) player?
  (name|call) the next player
  turn check
  who now
  who next
  who to (play|move)
  (did I miss|have I missed) my (turn|go)
  (wasn't|isn't) it (my|{name}'s) (turn|go)
  it's my turn, (right|isn't it|yeah)
  it's {name} now, (right|isn't it)
  do you (want|need|mean) me to go
  you're waiting for who
  who (must|has to) (play|speak) now
  (of who|for who|to whom) is the turn
  it is turn of who
  now is me?
  is it my turn yet, I've been waiting ages
  who's (turn|go) is it [now]
  whose (next|up|up next)
  whose (tern|term) is it
  is it my (tern|term|torn)
  who are we (weighting|wading) for
  anyone know whose go it is
  whose shot is it
  Whose (turn|go) is it [now]?
  Is it my (turn|go)?
  Who's (next|up|up next)?
  Sorry, is it me?
  I've lost track, whose turn is it?
  Who are we waiting (for|on)?
  Is it {name}'s (turn|go)?
  Am I (next|up)?
  Who goes (first|now|next)?
  Wait, is it me or {name}?
  Who's supposed to be going?
  Nobody's saying anything, whose go?
  Are you waiting for me?
  Who's turn is it?
  Who comes after {name}?
  I wasn't paying attention, am I up?
  Who gives the next (hint|clue)?
  Is it me now, dear?
  Who did we get to?
  Remind me whose turn it is.
  Should I go now?
  Oh, is it back to me already?
  Which one of us is next?
  Who's it on?
  {name} just went, so who's now?
  Do I go after {name}?
  When is it my turn?
  Can you tell us who's meant to go?
  Hang on, who starts?
  Whose move?
  We're all confused, who should be speaking?
  Is {name} up next?
  Isn't it my turn?
  Who's holding us up?
  Sorry, I was eating, is it my go?
  Who has to go now?
  Is everyone waiting on me?
  So whose clue is it?
  Who's playing next?
  Is it still {name}'s turn?
  Has it come round to me yet?
  Why's it gone quiet, who's up?
  Who hasn't had their turn?
  Me next?
  Whose turn was it before the break?
rules: |
  rules
  [the] (instructions|game rules|rulebook)
  (explain|describe|go over|go through) the (rules|game) [again|for us]
  (what are|tell us|tell me|read us) the rules
  (can|could|would) you (explain|summarise|recap) (the rules|how to play|this game)
  how (do you|do we|do I|does one) play [this|this game]
  how does (this|the) game (work|go)
  how does (this|it) all work
  how is (it|this game) played
  how to play
  what's (this|the) game (about|all about)
  what's the (idea|point|aim|object|goal) of (the|this) game
  what's the (gist|premise|general idea|basic idea)
  (give us|I need|we need) (a rundown|an overview|a summary) of the (game|rules)
  (walk|talk|run|take) (me|us) through (the rules|the game|how it works)
  (remind|tell) (me|us) how (to play|it works|this goes)
  (I've|we've) (forgotten|forgot) (the rules|how to play)
  I (don't|do not) (know|understand|get) (the rules|this game)
  I've never played (this|this before), how does it go
  {name} is new, (explain the game|tell them the rules)
  {name} (doesn't know|has forgotten) (how to play|the rules)
  it's my first time, what are the rules
  it's been (ages|years|a while), refresh our memory on the rules
  (rules|quick rules) (recap|refresher|reminder|summary)
  (repeat|say) the rules [again]
  the rules (one more time|once more|from the top)
  (read|read out) the (instructions|manual|directions|rule book)
  (lay out|spell out|break down|outline) the (rules|game)
  fill (me|us|{name}) in on (the rules|how to play)
  bring {name} up to speed on the game
  what's the deal with this game
  what (kind|sort) of game is this
  (give me|just) the basics [of the game]
  the game in a nutshell
  explain (it|the game) like I'm five
  explain the whole thing
  this game (makes no sense|confuses me), explain it
  I have no (idea|clue) how this game works
  I still don't get how you play
  (Grandma|Grandad|Nan) needs the rules [explained]
  (can|could) (we|I) (hear|get|have) the (rules|instructions)
  I'd like to (hear|know) how it's played
  let's (hear|review|revise) the rules
  what do I need to know to play
  what are we trying to do in this game
  (are there|got) any (rules|instructions)
  how's it (work|played)
  what's the go with this game
  (explain|say) me the rules
  how (we|I must) play this
  what is the (rule|regulation) of game
  tell (me|us) about (this|the) game
  (describe|explain) the gameplay
  what are the (rools|rolls of the game|roles of the game again)
  explain the (rule's|rulers|rues)
  how do you (pray|plate) this game
  How do (you|we) play [this game]?
  Can you explain the rules?
  What are the rules [again]?
  I've never played, how does it work?
  {name} is new, can you go over the rules?
  Remind us how this game works.
  Sorry, I don't understand the game.
  Tell us the rules.
  What's this game about?
  It's been a while, run through the rules.
  Could you explain it from the beginning, dear?
  Give us a quick rundown of the game.
  I still don't get how to play.
  Rules, please.
  Can we hear the instructions?
  Wait, how does this whole thing work?
  Explain the game to {name}.
  I missed the rules, can you tell me?
  What's the basic idea of the game?
  Walk us through how it's played.
  We've forgotten how to play.
  Before we start, what are the rules?
  Nobody here knows the rules.
  Would you read out the rules for us?
  So how's this one played, then?
  how (do you|does one|do we) [even] play this [game]
help: |
  help
  help (me|us) [out]
  (I|we) need [some] (help|assistance|guidance)
  (can|could) you help [me|us]
  a little help [here]
  (give|lend) (me|us) a hand here
  what (can|do|should) (I|we) say [now|to you|here]
  what can (I|we) ask [you|for]
  what (can|do) you do
  what else can (you do|I say)
  what are (my|our|the) (options|choices)
  (options|commands|menu|help menu)
  (list|tell me|read out) (the|your) (commands|options|features)
  (what|which) (commands|words|phrases) do you (know|understand|accept)
  what (do|should|shall) (we|I) do (now|next|here)
  what (now|next)
  now what
  what happens (now|next)
  what (am I|are we) (supposed|meant) to (do|say|be doing)
  what do you (want|need|expect) (from us|me to say|us to do)
  what are you waiting for us to (do|say)
  (I'm|we're) [a bit|totally] (lost|confused), what do we do
  (we're|we are) stuck, what now
  (I|we) don't know what to (do|say) [now|next]
  no idea what we're meant to be doing
  what's (going on|happening) [now|here]
  what's the next step
  (tell|show) (me|us) what to (do|say)
  how do I (talk to|use|control|operate) (you|this thing)
  how do (you|these voice commands) work
  what are you (capable of|able to do|good for)
  what (features|functions|abilities) do you have
  (guide|prompt) (me|us)
  point us in the right direction
  where do we go from here
  how do we (proceed|get going from here)
  is there (a help menu|a list of commands|something I should say)
  (do|should) (I|we) (need to|have to) (say|do) (something|anything)
  what's the (command|magic word|right thing to say)
  give me (examples|an example) of what to say
  what (sort|kind) of things can I ask
  I'm no good with (technology|gadgets|computers), what do I say
  I've never used this, how do I speak to it
  nothing's happening, what do we do
  I just sat down, what am I doing
  (SOS|mayday), we're lost
  (assistance|support) [needed]
  what I (must|have to) do now
  what I can say
  how to (use you|continue from here)
  can I do anything (now|right now)
  what's (possible|available) (now|here)
  what do I tell the (machine|computer|box)
  (halp|kelp|held) me
  (watt|wot) can I say
  what do we (due|dew) now
  Help.
  What do (we|I) do now?
  What can I say [to you]?
  What can you do?
  I'm lost, what am I supposed to do?
  Can you help us?
  What are (my|our) options?
  Sorry, what do you need from us?
  What commands do you (know|understand)?
  We're stuck, what happens now?
  What am I meant to say?
  I need some help here.
  How do I talk to you?
  What kind of things can we ask?
  Okay, so now what?
  I don't know what to do, dear.
  Are we supposed to say something?
  Tell me what I can ask you.
  What are you waiting for us to do?
  How do I use this thing?
  We're a bit confused, what's the next step?
  List the commands.
  What do I say to carry on?
  Give us a hand, we're lost.
  Nothing's happening, what should we do?
faster: |
  faster
  quicker
  (talk|speak|read) (faster|quicker|more quickly) [from now on]
  (can|could|would) you (talk|speak|go) [a bit|a little] (faster|quicker)
  speed (up|it up) [a bit|a little]
  speed up (your voice|the speech|your talking)
  (a bit|a little|a touch|much|way) (faster|quicker)
  (you're|you are) [talking|speaking] (too|so|really) slow
  you (talk|speak|read) (too|so|very|awfully) slowly
  (that's|it's|the voice is) too slow
  too slow
  not so (slow|slowly)
  (don't|no need to) (talk|speak) so slowly
  (pick up|up|quicken) the (pace|tempo)
  (increase|raise|boost) (the|your) [speech|talking] (speed|rate)
  turn (up the speed|the speed up)
  (speed|tempo|speech rate) (up|higher)
  (double|higher|top|maximum) speed
  (one and a half|two) times speed
  hurry (up with the talking|your words along)
  say (it|things) (faster|quicker)
  (talk|speak) (fast|quickly|rapidly|briskly)
  get a (move|wriggle) on with the talking
  spit it out [faster]
  (step on it|chop chop), talk quicker
  (stop|quit) (drawling|dragging your words|dawdling)
  you sound like a (sloth|snail|tortoise)
  you're (talking|speaking) (in slow motion|at a snail's pace)
  your (voice|speech|delivery) (drags|is sluggish|is plodding)
  it takes you (forever|ages) to (say anything|finish a sentence)
  I'm falling asleep, (talk faster|speed up)
  we haven't got all night, (speak quicker|speed up)
  (my bus|the last train) leaves soon, talk faster
  we can keep up, (go faster|speed up)
  we're not (babies|toddlers), you can talk faster
  why (do you talk|are you speaking) so slowly
  is there a (faster|quicker) (voice|setting|speed)
  (make|set) (the voice|it|yourself) (faster|quicker)
  I (want you to|wish you would) talk faster
  (even|still) faster
  (you're|it's) still (too slow|not fast enough)
  (that's|you're) not (fast|quick) enough
  (more|a bit more) (speed|pace|zip)
  (snappier|brisker|speedier|zippier) [voice]
  accelerate [your speech]
  (speak|talk) more fast
  less slow
  now it's too slow, speed back up
  (kick|bump|crank) the speed up [a notch]
  rattle through it quicker
  (talk|go) super fast
  would you mind (speeding up|talking faster)
  (torque|tock) faster
  speak (foster|fester|vaster)
  (your|yore) too slow
  you're (to|two) slow
  (Can|Could) you (speak|talk) faster?
  Speed (up|it up) [a bit].
  You're (talking|speaking) too slowly.
  Faster, please.
  You're so slow, talk quicker.
  Pick up the pace.
  We haven't got all night, speak faster.
  A bit quicker would be good.
  Can you go at double speed?
  Why do you talk so slowly?
  Hurry up when you're talking.
  We can keep up, go faster.
  Would you mind speaking a little quicker?
  Still too slow.
  I'm falling asleep here, speed up.
  Increase your talking speed.
  Bro, talk faster.
  Make the voice (faster|quicker).
  You take forever to say things, speed it up.
  Say it quicker from now on.
  No need to go so slowly, dear.
  Read a bit faster.
  That's dragging, can you go quicker?
  Turn the speed up.
  Get a move on with the talking, mate.
slower: |
  slower
  slowly
  (talk|speak|read) (slower|more slowly|slowly) [from now on]
  (can|could|would) you (talk|speak|go) [a bit|a little] slower
  slow (down|it down) [a bit|a little]
  slow (your voice|the speech|your talking) down
  (a bit|a little|a touch|much|way) slower
  (you're|you are) [talking|speaking|going] (too|so|really) fast
  you (talk|speak|read) (too|so|very|awfully) (quickly|fast)
  (that's|it's|the voice is) too (fast|quick|rapid)
  too (fast|quick)
  not so (fast|quick|quickly)
  (don't|no need to) (talk|speak) so (fast|quickly)
  (ease|drop|slacken) the (pace|tempo)
  (decrease|lower|reduce) (the|your) [speech|talking] (speed|rate)
  turn (down the speed|the speed down)
  (speed|tempo|speech rate) (down|lower)
  (half|lower|gentler) speed
  take your time (when you speak|with the words)
  say (it|things) (slower|slowly|more slowly)
  (stop|quit) (rushing|gabbling|racing|rattling on so fast)
  don't (rush|hurry|gabble) [your words]
  (I|we) can't keep up [with you]
  I can't follow (at that speed|when you talk that fast)
  you're (talking|going) (a mile a minute|nineteen to the dozen|like the clappers)
  you sound like (an auctioneer|a chipmunk|a race commentator)
  (your words|the words) (all run together|are a blur)
  (whoa|easy|steady on), slow down
  (ease up|ease off|pump the brakes) [on the speed]
  my English is not so good, (speak slowly|slower)
  {name} is (learning English|only little), (go slower|talk slowly)
  (Grandma|Grandpa) can't keep up, slow down
  I've had a few drinks, talk slower
  why (do you talk|are you speaking) so (fast|quickly)
  is there a slower (voice|setting|speed)
  (make|set) (the voice|it|yourself) slower
  I (want you to|wish you would) talk slower
  (even|still) slower
  (you're|it's) still (too fast|not slow enough)
  nice and (slow|slowly|steady)
  (slowly|slow) and clearly
  one word at a time
  (less|a bit less) (speed|fast|quickly)
  (speak|talk) more slow
  now it's too fast, slow back down
  (knock|bring|dial) the speed down [a notch]
  (enunciate|articulate), you're rushing
  (take|leave) a breath between (words|sentences)
  what's the (rush|hurry), speak slower
  a more (leisurely|relaxed|measured) pace
  would you mind (slowing down|talking slower)
  (sloe|slo) down
  speak (slow er|slowley)
  (your|yore) too fast
  you're talking (to|two) fast
  (Can|Could) you (speak|talk) more slowly?
  Slow down [a bit].
  You're (talking|going|speaking) too fast.
  Slower, please.
  Not so fast, I can't keep up.
  Sorry, my English isn't great, speak slower.
  Whoa, that was way too quick.
  Take it slowly, dear.
  {name} can't follow, go a bit slower.
  Would you mind slowing down?
  You don't have to rush.
  Can you lower your speaking speed?
  It's all a blur, slow it down.
  Talk slower, we've had a few drinks.
  You speak too quickly for me.
  A little slower would help.
  Take your time when you talk.
  Still too fast.
  Stop gabbling.
  Say things more slowly from now on.
  Why are you talking so fast?
  Ease off the pace, mate.
  Nice and slow for the kids.
  I can't understand you at that speed.
  Make the voice slower.
louder: |
  louder
  (talk|speak) (louder|more loudly|loudly)
  speak up [a bit|a little]
  (can|could|would) you (speak up|be louder|talk louder)
  (a bit|a little|a tad|much|way) louder
  volume (up|higher)
  turn (it|yourself|the volume|your voice|the sound) up [a bit]
  turn up (the volume|your voice|the speaker)
  (raise|increase|boost|up) (the volume|your volume|your voice)
  (crank|pump|bump|whack|jack) (it|the volume) up
  (more|higher|extra) volume
  (full|max|maximum) volume
  (you're|you are) (too|very|so|a bit|really) (quiet|soft|faint)
  (it's|that's|your voice is|the volume is) too (quiet|low|soft)
  too (quiet|soft|faint)
  (I|we) (can't|cannot) hear you [at all|very well|properly]
  (I|we) can (barely|hardly|only just) hear (you|it)
  can't hear (a thing|a word) [you're saying]
  (you're|it's) (hard|difficult) to hear
  (you're|it's) not loud enough
  (stop|quit|no more) (whispering|mumbling|muttering)
  why (are you whispering|are you so quiet)
  don't be (so quiet|shy, speak up)
  not so (quiet|softly|quietly)
  (shout|yell|project) [a bit|more|your voice]
  use your (outside|outdoor|big) voice
  belt it out
  say (it|things) louder
  louder for (the people at the back|Grandad|{name})
  {name} can't hear you [from over there]
  (we|they) can't hear (at this end|in the back|from the sofa)
  I'm (a bit deaf|hard of hearing), speak up
  my hearing aid's (off|playing up), louder
  it's (noisy|rowdy|loud) in here, (speak up|turn it up)
  the (music|dishwasher|fan|rain) is drowning you out
  I can't hear you over (the kids|this lot|the telly|the noise)
  you're as quiet as a mouse
  you sound (far away|muffled and faint|tiny)
  I'm (straining|struggling) to hear you
  (you're|it's) (barely audible|inaudible)
  (make|set) (it|yourself|the voice) louder
  (can|could) (we|I) (have|get) (it louder|more volume|more sound)
  does (it|this thing|the volume) go (any louder|any higher)
  is that as loud as you (go|get)
  (even|still) louder
  (you're|it's) still too (quiet|low)
  now you're too quiet, turn it back up
  up a (notch|couple of notches) on the volume
  (put|bring) the (volume|sound) up
  turn it up to eleven
  give it (some welly|more oomph), we can't hear
  (amplify|amp up) your voice
  (speak|talk) more (loud|strong|high)
  (make|put) the voice (bigger|stronger|higher)
  I (don't|no) hear you good
  the sound is (very small|weak|too little)
  the volume (needs|wants) (raising|turning up)
  I (need|want) (you|it) louder
  would you mind (speaking up|turning it up)
  (your voice|the talking) louder, not the beeps
  (lauder|loader|lowder)
  I can't (here|ear) you
  (your|yore) too (quite|quiet)
  (turnip|turn op) the volume
  speak (app|op)
  (sound|voice) up
  (Can|Could) you speak up [a bit]?
  Louder, please.
  We can't hear you.
  Turn (it|the volume|yourself) up.
  You're (too|really|a bit) quiet.
  It's noisy in here, talk louder.
  Speak up, dear, I'm a bit deaf.
  Volume up.
  I can (barely|hardly) hear you from here.
  A little louder, {name} can't hear.
  Can you go any louder?
  Crank it up, mate.
  We can't hear you over the music.
  Would you mind raising your voice?
  The volume's too low.
  Stop whispering.
  Sorry, you're very faint.
  Increase the volume a little.
  Still too quiet, go up more.
  Make your voice louder.
  You'll have to be louder than that.
  Full volume, please.
  It's hard to hear you at this end.
  Could we have a bit more volume?
  The dishwasher's on, so turn it up.
quieter: |
  quieter
  softer
  (talk|speak) (quieter|softer|more quietly|more softly|softly)
  (can|could|would) you (be quieter|talk softer|speak more quietly)
  (a bit|a little|a tad|much|way) (quieter|softer)
  volume (down|lower)
  turn (it|yourself|the volume|your voice|the sound) down [a bit]
  turn down (the volume|your voice|the speaker)
  (lower|decrease|reduce|drop) (the volume|your volume|your voice)
  (dial|knock|bring|tone|take) (it|the volume) down [a notch]
  (less|lower|low) volume
  (half|minimum) volume
  (you're|you are) (too|very|so|a bit|really) loud
  (it's|that's|your voice is) (too|way too|far too) loud
  the volume is too high
  too loud
  not so (loud|loudly)
  (stop|quit|no more) (shouting|yelling|screaming|bellowing)
  (no need|you don't have) to (shout|yell)
  why (are you shouting|are you so loud)
  don't (shout|yell|be so loud)
  keep (it|your voice|the volume) down
  use your (inside|indoor|library) voice
  (whisper|just whisper) [from now on]
  (you're|that's) (deafening|blaring|booming|ear-splitting)
  you're (hurting|blasting) my ears
  (ow|ouch), my ears, turn it down
  you're giving me a headache, softer
  you'll wake the (baby|kids|neighbours|whole house)
  the (baby's|kids are) (asleep|sleeping), (keep it down|quieter)
  the (neighbours|neighbors) (will complain|are banging), turn it down
  it's (late|past midnight), lower the volume
  {name} is on the phone, (speak softly|turn down a bit)
  I'm right next to the speaker and it's too much
  we're not deaf [you know]
  they can hear you (next door|down the street|in the next county)
  you're scaring the (dog|cat), not so loud
  you made me jump, turn it down
  (make|set) (it|yourself|the voice) (quieter|softer|lower)
  (can|could) (we|I) (have|get) (it quieter|less volume|it lower)
  does (it|this thing|the volume) go any (quieter|lower)
  (even|still) (quieter|softer)
  (you're|it's) still too loud
  now you're too loud, turn it back down
  down a (notch|couple of notches) on the volume
  put the (volume|sound) down
  (easy|ease off|go easy) on the volume
  (soften|hush) your voice a little
  (quiet|quieten) down a (bit|touch), we can hear fine
  fewer decibels
  (speak|talk) more (quiet|low|soft)
  (make|put) the voice (smaller|weaker|more low)
  the sound is (very big|too strong|too much)
  less (loud|noisy)
  the volume (needs|wants) (lowering|turning down)
  I (need|want) (you|it) quieter
  would you mind (lowering your voice|turning it down)
  (your voice|the talking) quieter, not the beeps
  (a gentler|a softer) voice
  you're (bloody|flipping|crazy) loud
  (quiter|quite er|choir ter)
  (your|yore) too loud
  you're (to|two) (loud|allowed)
  turn it (town|dawn|done) a bit
  (sound|voice) down
  you could be a little less loud
  You're (too|way too|a bit) loud.
  Turn (it|the volume|yourself) down.
  (Can|Could) you be a bit quieter?
  Quieter, please.
  Not so loud, the baby's asleep.
  Volume down.
  Keep it down, we've got neighbours.
  Stop (shouting|yelling).
  Could you lower your voice, dear?
  Ow, that's really loud.
  Speak more (softly|quietly).
  It's late, can you lower the volume?
  No need to shout, we can hear you.
  Bring it down a notch.
  The volume's too high.
  You'll wake the kids, talk quieter.
  A little softer would be nice.
  Still too loud, down a bit more.
  You're hurting my ears.
  Use your inside voice.
  Would you mind turning down a little?
  Reduce the volume.
  Whoa, why are you so loud?
  I'm right next to the speaker, turn it down.
  Less volume, mate.
  (you're|that's) (hurting my ears|deafening|way too loud)
chimes_louder: |
  (chimes|beeps|sound effects|dings) (louder|up)
  louder (chimes|beeps|sound effects|bell|tones)
  turn (up the|on the) (chimes|beeps|sound effects|effects)
  turn the (chimes|beeps|bell|buzzer|sound effects) up [a bit]
  make the (beeps|chimes|dings|pings|bleeps|jingles) louder
  (raise|increase|boost) the (chime|beep|effects) volume
  (crank|pump|bump) up the (beeps|effects|chimes)
  (I|we) can't hear the (beeps|chimes|bell|ding|sound effects)
  (I|we) can (barely|hardly) hear the (beep|chime|tones|buzzer)
  the (beeps|chimes|sound effects|tones) are too (quiet|soft|faint|low)
  the (bell|ding|buzzer|gong|ping) is too (quiet|soft|faint)
  the (beeps|chimes) aren't loud enough
  (I|we) keep missing the (beep|ding|chime|signal)
  nobody (heard|noticed) the (bell|chime), make it louder
  your voice is fine but the (beeps|chimes) are too quiet
  just the (beeps|sound effects|chimes) louder
  (can|could) the (chimes|beeps|little noises) be louder
  (can|could) you (beep|ding|chime|ring) louder
  more volume (on|for) the (chimes|effects|beeps)
  (effects|chime|beep|SFX) volume (up|higher)
  (stronger|bigger|clearer) (beeps|chimes|dings)
  the (dings|pings|bleeps) (get lost|are drowned out) in this noise
  (Grandad|{name}) can't hear the (beeps|bell)
  I need the (alert|notification|signal) sounds louder
  bring the (chimes|beeps|effects) back up
  (unmute|bring back) the (beeps|chimes|sound effects)
  the (ticking|tick|alarm) needs to be louder
  why are the (beeps|chimes) so (quiet|faint)
  was there a beep, it's (too faint|hard to hear)
  the (chimes|bleeps) are (inaudible|barely audible|feeble)
  give the (bell|buzzer) more oomph
  make the ding dong more loud
  the beep sound is (very small|weak)
  turn up the (chines|times and beeps|sound affects)
  (beats|peeps|beep's) louder
  put the game (sounds|noises) up
chimes_quieter: |
  (chimes|beeps|sound effects|dings) (quieter|down|softer)
  (quieter|softer|gentler) (chimes|beeps|sound effects|bell|tones)
  turn (down the|off the) (chimes|beeps|sound effects|effects)
  turn the (chimes|beeps|bell|buzzer|sound effects) down [a bit]
  make the (beeps|chimes|dings|pings|bleeps|jingles) (quieter|softer)
  (lower|reduce|decrease) the (chime|beep|effects) volume
  (tone|dial|knock) down the (beeps|effects|chimes)
  the (beeps|chimes|sound effects|tones) are (too|so|really) loud
  the (bell|ding|buzzer|gong|ping) is too (loud|harsh|shrill|sharp)
  (that|the) (beeping|dinging|bleeping) is (annoying|driving me mad|doing my head in)
  the (beeps|chimes) (hurt my ears|are deafening|are piercing)
  that (bell|buzzer|ding) (makes me jump|scares the dog)
  the (beeps|chimes) will wake the baby
  your voice is fine but the (beeps|chimes) are too loud
  just the (beeps|sound effects|chimes) quieter
  (can|could) the (chimes|beeps|little noises) be (quieter|softer)
  (can|could) you (beep|ding|chime|ring) more (quietly|softly)
  less volume (on|for) the (chimes|effects|beeps)
  (effects|chime|beep|SFX) volume (down|lower)
  less (beeping|dinging|pinging)
  (easy|go easy|ease off) on the (beeps|bells|sound effects)
  (soften|muffle|dampen) the (chimes|bell|beeps)
  (mute|silence|kill) the (beeps|chimes|sound effects)
  enough with the (loud beeps|dinging|bleeps)
  I need the (alert|notification|signal) sounds (lower|quieter)
  the (ticking|tick|alarm) needs to be quieter
  why are the (beeps|chimes) so loud
  do the (beeps|chimes) (have|need) to be that loud
  the (dings|pings) (drown us out|are louder than you)
  not so loud with the (bell|beeps|buzzer)
  I (hate|can't stand) that loud (ping|beep)
  make the ding dong more quiet
  the beep sound is (very big|too strong)
  turn down the (chines|sound affects)
  (beats|peeps|beep's) quieter
  put the game (sounds|noises) down
quit: |
  quit
  (quit|exit|end|stop|close) (the|this) game [now|for good]
  exit
  (abort|abandon|cancel|terminate|scrap) (the|this) (game|match)
  (I|we) (want|would like|need) to (quit|stop playing|end the game)
  (can|could|shall) we (quit|stop playing|end the game|finish the game here)
  let's (quit|stop playing|end it here|end the game|stop altogether)
  let's call it (a day|quits|a night|off)
  call (off the game|the whole thing off)
  game over, we're stopping
  we're (done|finished|through) (playing|with this game)
  (we've|I've) had enough of (this game|playing)
  (we|I) don't (want to|wanna) play (any more|anymore|this any longer)
  nobody wants to (play any more|carry on|finish this)
  (that's|it's) enough (of this game|playing), end it
  stop (for good|completely|altogether|everything permanently)
  end the (whole|entire) (game|thing|match)
  (shut|close) (it|the game) down
  (kill|ditch|bin|axe|can) (the|this) game
  pull the plug [on this game]
  [let's] pack it (in|up)
  [let's] wrap (it|this game|things) up for good
  [let's] knock (it|this game) on the head
  (we|we all) (give up on|are giving up on) (this|the whole) game
  we're throwing in the towel
  we (quit|resign|forfeit|surrender)
  (get|take) us out of this game
  leave (the|this) game, all of us
  (finish|end) the game (early|now|right here)
  cut the game short
  we (won't|aren't going to|can't) finish [this game], end it
  no point (carrying on|continuing), (quit|end it)
  this is (boring|no fun|rubbish), let's (quit|stop playing)
  (I'm|we're) (sick|tired|bored) of this game, (end it|stop it)
  it's (late|bedtime), (end|stop) the game
  (the taxi's|our ride's|the cab is) here, end the game
  everyone's (leaving|going home), (quit|close the game)
  we (all have|all need|have all got) to go, shut it down
  dinner's ready, we're stopping for good
  the kids (need to go to bed|are exhausted), end the game
  (don't|no need to) pause, just (quit|end it)
  not a break, (we're finished|stop for good)
  we're not coming back, end it
  how do (I|we) (quit|exit|end the game|get out of this)
  is there a way to (quit|end this early)
  (mind|okay) if we (quit|abandon this one)
  time to (quit|stop playing|pack up the game)
  put (the game|the cards) away, we're done
  put (an end to this game|this game out of its misery)
  (forget|screw|sod|stuff) this game, we're out
  we're (bailing|bailing on this|over this game)
  I'm ending the game
  (the|this) game (is over|ends here|stops here)
  (turn|switch) (off the game|the game off)
  no more of this game
  stop playing
  we (finish|stop) the game now forever
  I want (finish|stop) the game
  make the game (end|stop|go away)
  (discontinue|conclude) the game
  (declare|consider) the game (over|finished|abandoned)
  let's (not bother finishing|give the rest a miss)
  (quit|exit) to the (menu|start)
  (end|quit) game
  full stop, no more playing
  that'll do, end the whole game
  (quid|quick|kwit) the game
  (and|en) the game now
  (exist|eggs it) the game
  let's call it (quids|a knight)
  we'd like to (stop here|leave it there) and not continue
  (Stop|End|Quit) the game.
  We don't want to play any more.
  Let's call it a (night|day).
  It's getting late, let's stop here.
  We've had enough, end it.
  Can we just quit?
  I think we're done with this game.
  Everyone's going home, shut it down.
  (Quit|Exit).
  That's enough for (tonight|today), thanks.
  This is boring, let's stop playing.
  Cancel the whole game.
  Sorry, we have to finish now, the taxi's here.
  Let's pack it in.
  We're not going to finish, just end the game.
  Game over, we're tired.
  I'd like to stop the game for good.
  Not a pause, we want to stop completely.
  Shall we wrap it up, dears?
  Nobody's into it, let's give up on this game.
  Close the game, we're going to bed.
  We quit.
  Get us out of this game.
  Dinner's ready, so that's the end of the game.
  Turn the game off, we're finished playing.
hush: |
  hush [now|up]
  shush [now|you]
  be (quiet|silent) [now|a second|for a moment]
  quiet [now|you]
  silence
  shut up [already|a minute|will you]
  (shut it|shut your mouth|shut your trap|shut your face|shut your gob)
  shut the (hell|heck|fuck) up
  stop (talking|speaking) [now|for a second]
  (stop|quit) (yapping|babbling|rambling|blabbering|waffling|droning on)
  (can|could|will|would) you (be quiet|shut up|stop talking|hush)
  (zip|button|can|stow) it
  (zip|button) your lip
  put a sock in it
  (pipe|pipe right) down
  (belt up|give it a rest|give over)
  (hold your tongue|hold your peace)
  (enough|that's enough) [talking|out of you|from you]
  (okay okay|all right all right|yeah yeah), (stop|enough|we heard you)
  (we|I) (heard you|get it), (stop|you can stop)
  you can stop (talking|there|reading) [now]
  (don't|no need to) finish that sentence
  stop (right there|reading|that speech)
  (cut it out|knock it off|cut the speech)
  (mute|mute yourself)
  not (another|one more) word
  no (more talking|talking) [right now]
  say no more
  (shh|shhh|ssh), (stop talking|I'm thinking|not now)
  (quiet|shut up), I'm (trying to think|on the phone|talking)
  (hush|be quiet), {name} is (talking|speaking|saying something)
  let (me|us|{name}) (speak|talk|finish|get a word in)
  (stop|don't keep) (interrupting|talking over us|butting in)
  (I'm|we're) trying to (talk|have a conversation) here
  I can't (think|concentrate) with you talking
  nobody's listening, stop
  not now, (be quiet|hush)
  (will|won't) (it|this thing) (ever shut up|stop talking)
  (make|get) it (stop talking|be quiet)
  (someone|somebody) shut (it|that thing) up
  (oh|just|do) (shut up|be quiet)
  blah blah blah, stop
  (spare us|save it|save your breath)
  a (moment|bit) of (silence|quiet|hush)
  give us some peace [and quiet]
  (wheesht|haud yer wheesht)
  (close|shut) your mouth
  (don't|no) speak now
  stop to talk
  you be quiet, silly robot
  would you mind not talking
  (stop stop stop|stop it), no more words
  be (quite|quit) now
  (shut op|shot up|shuddup)
  stop (torquing|tocking|stalking)
  (hash|harsh) now
brief: |
  be (brief|briefer|concise|succinct) [from now on]
  keep it (short|brief|snappy|simple|to the point)
  (say|talk|explain) less [from now on]
  less (talk|talking|chatter|commentary|explaining|detail|waffle)
  fewer (words|explanations|instructions|details|reminders)
  (shorter|briefer) (answers|messages|announcements|explanations|prompts)
  (skip|drop|cut|lose|ditch) the (explanations|instructions|commentary|intros)
  (skip|cut) the (long|boring|wordy) (bits|parts|speeches)
  no more (explanations|explaining|instructions|lectures|tips)
  (stop|quit) explaining (everything|things|the rules) [every time]
  (you don't need|no need|you don't have) to explain [everything|every time|it all]
  (we|I) [already] know (the rules|how to play|how it works|the drill)
  we've (played|done) this (before|loads of times|a hundred times)
  we've got the hang of it [now], say less
  we're (experts|pros|veterans|old hands), (keep it short|skip the details)
  we're not (beginners|newbies|new to this)
  you (talk|say|explain) (too much|way too much|such a lot)
  (you're|you are) too (wordy|chatty|talkative|verbose|long-winded)
  you do go on [a bit]
  (too much|too many) (talking|words|information|explanations)
  (brief|short|terse|expert|quick|minimal|concise) mode [on]
  (switch|change|go) to (brief|short|expert) (mode|messages)
  (use|give us) the (short|quick|condensed|abridged) version [from now on]
  just the (essentials|facts|basics from now on|bare minimum|headlines)
  (only|just) (say|tell us) (what's necessary|what matters|the important bits)
  get (to the point|straight to it) [in future]
  cut to the chase
  (cut|trim|lose) the (waffle|fluff|padding|small talk|chit-chat)
  short and sweet [from here on]
  spare us the (details|lectures|explanations|spiel)
  (don't|do not) (repeat|read) the (rules|instructions) (every time|each round)
  we don't need (the instructions|reminding|the whole speech|the tutorial)
  (turn|switch) off the (explanations|tips|instructions|guidance)
  (explanations|instructions|tips|verbose) off
  (shorten|trim|condense) (your|the) (speeches|announcements|lines)
  make (it|your sentences|the messages) shorter
  (can|could) you (be less wordy|talk less|be more concise|keep it shorter)
  (do you have to|must you) (explain|say) (all that|everything) every time
  why do you (explain|say) so much
  the (explanations|announcements|intros) (are too long|take forever|drag on)
  we've heard (it all|that speech|all this) before, keep it short
  enough with the (explanations|instructions|long speeches)
  (dial|tone|cut) (back|down) the (chatter|commentary|narration)
  (go easy|ease up) on the (explanations|commentary)
  (stop|no more) (hand-holding|holding our hands|spoon-feeding us)
  take the training wheels off
  less talk, more (play|game|action)
  we're short of time, so (skip the explanations|keep things brief)
  everyone here knows the game, (be brief|no instructions)
  it's our (third|fifth) game, you can skip all that
  assume we know (the rules|what we're doing)
  from (now|here) on, (names and numbers only|just the minimum)
  (keep|hold) the talking to a minimum
  (reduce|lower) the (verbosity|amount you say)
  don't (ramble|waffle|go on) so much
  don't be (such a chatterbox|so long-winded)
  (TLDR|too long), shorter next time
  leave out the (details|extras|how-to)
  (speak|talk) (more short|not so much)
  (no|not) need explain, we know
  use (less|few) words
  in future, no (preamble|introductions)
  be (breef|brie|grief) from now on
  we (no|now) the rules
  keep it (shot|shirt)
  skip the (explanation's|expirations)
  We know the rules, (skip|drop) the explanations.
  Can you keep it (short|shorter|brief)?
  You talk too much.
  You don't need to explain everything.
  Less talking, please.
  We've played before, just the basics.
  Just get to the point.
  Stop explaining it every time.
  Give us the short version from now on.
  No offence, but could you say a bit less?
  We get it, no more instructions.
  Skip the (intro|instructions|long bits).
  Be (brief|briefer|more concise).
  You do go on a bit, dear.
  We already know how to play.
  Cut the (chatter|waffle|commentary).
  Only tell us what we need to know.
  That's way too much detail.
  Can you use fewer words?
  We've heard all this, keep it quick.
  Bro, stop yapping so much.
  Shorter (answers|announcements|explanations), please.
  No need to go through the rules again.
  Just say whose turn it is and nothing else.
  The explanations are too long, cut them down.
  Could you be less (chatty|wordy)?
  We've got the hang of it, you can say less.
  Spare us the speeches.
  Turn off the (explanations|tips|reminders).
  Keep it short and sweet.
  You don't have to tell us that every round.
  Less talk, more game.
  Everyone here knows it, leave out the details.
  Switch to (short|brief) mode.
  It takes ages when you explain, so don't.
  Stick to the essentials.
  From now on, don't talk so much.
  We're not beginners, you can skip all that.
  Would you mind shortening things a little?
  Enough with the long explanations.
  Keep the talking to a minimum.
  Yeah, we know, you can leave that part out in future.
  Quit repeating the instructions.
  Cut to the chase, mate.
  We don't need the whole spiel.
full: |
  (full|long|detailed|complete) (explanations|instructions|version) [again|from now on]
  (go|switch|change) back to (the full|the long|longer|detailed) (explanations|version|messages)
  (bring back|restore|turn on) the (explanations|instructions|tips|guidance)
  turn the (explanations|instructions|tips) back on
  (explanations|instructions|tips) [back] on
  (verbose|beginner|full|detailed|chatty) mode [on]
  (turn off|leave|exit|no more) (brief|short|expert) mode
  (stop being|don't be) so (brief|terse|short|curt)
  (you're|that's) too (brief|terse|short|cryptic) [now]
  (say|explain|talk) more [from now on]
  more (detail|details|explanation|guidance|words) [from now on]
  (explain|describe) (everything|each step|things fully) (again|as we go|from now on)
  (start|go back to) explaining (things|everything) [again]
  (don't skip|stop skipping) the (explanations|instructions|details)
  (don't|do not) leave anything out
  (give us|we want|we need) the (whole|full) (spiel|speech|commentary) [each time]
  we (need|want|miss) the (instructions|explanations|reminders) (back|after all)
  {name} is new, so (explain as you go|use the long version)
  we've got (beginners|a newcomer|first-timers), full instructions from here
  (turns out|actually) we don't know it that well, explain as we go
  (talk|walk|guide) us through (every|each) (step|turn)
  spell (everything|it all) out from now on
  (treat us like|pretend we're|assume we're) beginners
  hold our hands [a bit more]
  put the training wheels back on
  be more (detailed|thorough|talkative|descriptive|verbose)
  (longer|fuller) (messages|announcements|prompts|sentences)
  (can|could) you (elaborate more|give more detail) in future
  I (liked|preferred) it when you (explained things|said more)
  the short (version|messages) (confused us|left us lost)
  talk (as much as|like) you did before
  back to (normal|the usual|the regular) explanations
  use (full|whole|complete) sentences again
  explain more long
  (fool|fall) explanations
  keep reminding us what to do each turn
add_player: |
  add {new} [to the game|as a player]
  (can|could) (you|we) add {new}
  {new} (is joining|joins|has joined) [us|in|the game]
  {new} (wants|would like|is going) to (play|join|join in) [too]
  {new} wants (in|a go|to be dealt in)
  (can|could|may) {new} (play|join|join in) [too|as well]
  {new} is playing (too|as well|now|with us)
  {new}'s (in|joining|playing too)
  (deal|count|let|bring|pencil) {new} in
  (put|write) {new} (in the game|on the list|down as a player)
  (include|register|enrol|enter) {new}
  sign {new} up
  (new|another|extra) player, {new}
  we (have|have got) (a new player|one more|a newcomer), {new}
  add a player (called|named) {new}
  (make room|make space|find a seat|pull up a chair) for {new}
  {new} (just arrived|has turned up|just showed up|is here) and wants to play
  {new} (finally made it|just walked in|rocked up), add (him|her|them)
  my (friend|sister|brother|cousin|neighbour) {new} (is joining|wants to play)
  (this is|meet|say hello to) {new}, (he's|she's|they're) (playing|joining us)
  welcome {new} to the (game|table)
  (I'm|my name is|it's) {new}, (can I play|I'd like to join|add me)
  (add me|deal me in|count me in), (I'm|the name's) {new}
  {new} here, I'm joining
  you (forgot|missed|left out) {new}
  don't forget {new}, (he's|she's) playing too
  {new} (isn't|is not) (on the list|in the game) yet
  we need to (add|fit in|squeeze in) {new}
  (plus|also|and also) {new}
  one more (player|person), {new}
  {new} (will|is gonna) (play|sit in|jump in|hop in)
  {new} (changed|has changed) (his|her) mind and (wants to play|is in)
  {new} is done (cooking|watching|on the phone) and can play now
  (let|allow) {new} (play|to play|join)
  get {new} (in on this|into the game|involved)
  (throw|chuck|pop|stick|slot) {new} in
  give {new} a (seat|place|spot|turn too)
  is there (room|space|a spot) for {new}
  is it too late for {new} to join
  {new} would like to (take part|participate)
  {new} (fancies a game|is keen to play|is up for playing)
  we're being joined by {new}
  add {new} (after|before|next to|beside) {name}
  {new} (is joining|joins), (sitting|seated) (after|next to|left of|right of) {name}
  (put|seat|insert) {new} between {name} and {name}
  {new} (sits|is sitting down|goes) (after|before|behind) {name}
  (after|next to) {name}, add {new}
  {new} is taking the (chair|seat) (by|beside) {name}
  add {new} (at the end|last|first)
  add {new} and {new}
  {new} and {new} (are joining|want to play)
  {name} (brought|invited) {new}, who wants to play
  (add|add in) (a|another|one more|a new) player
  (someone|somebody) (else|new) (wants to play|is joining)
  we've got (a new player|an extra person|a latecomer)
  new player
  (can|may) I (join|play too|join in|get in on this)
  (deal|count) me in
  I (want to|wanna) (play too|join)
  how do (we|I) add (someone|a player)
  there's one more of us now
  {new} (also play|want play|come to play) with us
  (join|put) {new} to the game
  {new} is new player
  my (grandson|granddaughter|little one) {new} wants a turn as well
  {new} is (back and wants in|rejoining)
  (ad|at|had) {new} to the game
  {new} wants to play (two|to)
  (knew|nu) player {new}
  {new} is (joyning|joining inn)
  set {new} up as a player
  {new} wants to (play|join) [too].
  Can you add {new} [to the game]?
  Add {new}.
  {new} just (arrived|got here), can (he|she) join?
  We've got one more player, {new}.
  Deal {new} in.
  {new} is (joining us|playing too|in).
  Sorry, we forgot {new}.
  Hi, I'm {new}, can I play?
  Put {new} in after {name}.
  Is there room for {new}?
  We need to add (another|a new) player.
  Count {new} in as well.
  My (friend|sister|cousin) {new} would like to join.
  {new} changed (his|her) mind and wants to play.
  Someone else wants to join.
  {new} is sitting next to {name}, add (him|her).
  Let {new} play too.
  Could we squeeze {new} in?
  There's a new player called {new}.
  You missed {new}, (he's|she's) playing as well.
  Can I join in? My name's {new}.
  {new} has finally turned up, put (him|her) in.
  Please include {new} from now on.
  Stick {new} on the list.
  New player, {new}.
  Is it too late for {new} to join?
  {new} is going to sit in with us.
  Add me, I'm {new}.
  Look who's here, {new} is playing now.
  We have an extra person now.
  {new} wants in.
  Bring {new} into the game, would you?
  Make room for {new}, before {name}.
  Our neighbour {new} fancies a game too.
  Can {new} jump in next round?
  One more joining, the name is {new}.
  I'd like to add a player.
  {new} is bored of watching, let (him|her) in.
  Sign {new} up.
  Oh, and {new} is playing as well.
  Give {new} a seat in the game.
  Would it be all right if {new} joined?
  We're adding {new}, just so you know.
  Chuck {new} in too, mate.
  put {new} (on the list|in the game|down) [too|as well]
  {new} just (turned up|arrived|walked in), (deal|count) (him|her) in
  (deal|count|let|write) {new} in
  I (want|would like) to (play|join) (too|also), (my name is|I'm) {new}
  deal {new} in
remove_player: |
  remove {name} [from the game|from the list]
  (can|could) (you|we) (remove|drop|take out) {name}
  {name} (is leaving|leaves|has left|left) [the game|us|now]
  {name} (has|needs|has got) to (go|leave|head off|dash|run)
  {name}'s (leaving|out|gone|off home)
  {name} is (out|out of the game|going home|heading out)
  take {name} (out|off|out of the game|off the list)
  (drop|delete|unregister|exclude) {name}
  (kick|boot|chuck) {name} [out]
  (cross|strike|scratch) {name} off
  (count|deal|leave) {name} out
  {name} (isn't|is not|is no longer) playing [any more]
  {name} (doesn't|does not) want to play (any more|anymore)
  {name} (quits|has quit|is quitting|wants to quit)
  {name} (is dropping|has dropped|is bowing|is pulling) out
  {name} (wants out|is bailing|has bailed|is tapping out)
  {name} (is sitting|will sit) (out|the rest out)
  {name} is (just|only) (watching|going to watch) from now on
  {name} (went|has gone|is off) (home|to bed|to work)
  {name} (fell asleep|has dozed off|passed out), take (him|her) out
  {name}'s (taxi|ride|lift|Uber) is here, (remove|drop) (him|her)
  {name} (has a train to catch|has an early start) and is leaving
  it's {name}'s bedtime, take (him|her) off
  {name} (isn't feeling well|feels ill) and is stopping
  (carry on|continue|we'll play|go on) without {name}
  we're (losing|down one, it's) {name}
  we've lost {name} for the night
  say (bye|goodbye) to {name}, (he's|she's) off
  {name} (won't be|isn't) coming back
  {name} is (done|finished) (playing|for the night)
  {name} has had enough [and is leaving]
  {name} is calling it a night
  {name} (retires|withdraws|resigns) [from the game]
  (get rid of|lose) {name}
  (skip|ignore) {name} (for the rest of the game|from now on|permanently)
  (stop|don't keep) calling on {name}, (he|she) left
  {name} (isn't|was never) here, remove that name
  there's no {name} (here|playing), delete it
  you (added|have) {name} (twice|by mistake), remove one
  (free up|clear) {name}'s (seat|place)
  (minus|without) {name} [now]
  one (less|fewer) player, {name} is going
  sign {name} (out|off)
  {name} (is shooting off|has nicked off|has buggered off|took off|split)
  {name} (gotta|must) (go|bounce|leave)
  {name} and {name} (are leaving|have to go)
  remove {name} and {name}
  {name} (go|goes) home now
  {name} (no play|not play) more
  (put|make) {name} out from the game
  I (have|need|have got) to (go|leave|head home)
  I'm (leaving|off|heading out), (play on|carry on) without me
  (take|count|deal) me out [of the game]
  (remove|drop|delete) me [from the game]
  I'm (dropping|bowing) out
  I quit, you (lot|guys) (carry on|keep playing)
  (I gotta|I must) (run|dash|go), my (bus|cab) is (here|coming)
  I'll (sit the rest out|just watch from here on)
  (it's|this is) {name}, I'm leaving
  (can|may) I (leave the game|drop out)
  (remove|drop|delete) a player
  (someone|somebody|one of us) (is leaving|has to go|left)
  how do (I|we) (remove|take out) (someone|a player)
  (can|may) {name} (drop out|leave|be excused)
  {name} (shouldn't be|doesn't belong) on the list
  {name} is too (tired|drunk|sleepy) to go on
  (re move|removed) {name}
  {name} is (leafing|living the game)
  {name} has (two|too) go
  take {name} (of|aught of) the list
  {name} has been called away for good
  {name} (has to|needs to) (go|leave).
  Take {name} out [of the game].
  Remove {name}.
  {name} is leaving, we'll play without (him|her).
  Sorry guys, I have to go, take me out.
  {name} isn't playing any more.
  {name} has gone (home|to bed).
  Can you drop {name}?
  {name}'s taxi is here, so (he's|she's) out.
  Count me out, I'm too tired.
  {name} doesn't want to play any more.
  We've lost {name}, carry on without (him|her).
  {name} is (dropping|sitting) out.
  I'm leaving, you lot keep playing.
  {name} fell asleep, take (him|her) off.
  {name} (left|quit).
  We need to remove a player.
  Please take {name} off the list.
  It's {name}'s bedtime, so one less player.
  {name} is just going to watch from now on.
  Deal me out, I've got a train to catch.
  Kick {name} out, (he's|she's) not even here.
  {name} won't be coming back.
  Leave {name} out for the rest of the game.
  Delete {name} from the players.
  {name} has had enough and is heading off.
  I'll bow out, dears, go on without me.
  {name} is out.
  Could you take me out of the game?
  {name} had to run, sorry.
  Get rid of {name}, (he|she) went home.
  Say bye to {name}, (he's|she's) leaving the game.
  {name} is done for the night.
  Let's continue without {name}.
  One of us has to leave.
  {name} can't stay, can you remove (him|her)?
  My ride's here, remove me.
  {name} is no longer in the game.
  {name} bailed on us.
  Cross {name} off, (he's|she's) got work early.
  {name} wants to stop playing.
  We're down a player, {name} has left.
  {name} was never playing, take that name off.
  {name} is calling it a night.
  {name}'s away home, so leave (him|her) out.
rename_player: |
  rename {name} [to|as] {new}
  (can|could) you (rename|change) {name} to {new}
  (change|switch|update|correct|fix) {name} to {new}
  (change|set|edit) {name}'s name to {new}
  change the name (from {name} to {new}|{name} to {new})
  call {name} {new} [instead|from now on]
  {name} (is|should be) (called|named) {new}
  {name} (wants|would like|prefers) to be (called|known as) {new}
  {name} (goes by|prefers|answers to) {new}
  {name} is (now|actually|really) {new}
  {name} (should be|becomes|ought to be) {new}
  {name}'s (name|real name|proper name|nickname) is [actually] {new}
  it's {new}, not {name}
  it's not {name}, it's {new}
  {new}, not {name}
  not {name}, {new}
  (my|her|his|their) name is {new}, not {name}
  (my|her|his) name (isn't|is not) {name}, it's {new}
  (I'm|she's|he's) {new}, not {name}
  (I'm|she's|he's) not {name}, (the name's|it's) {new}
  call (me|her|him|them) {new} (instead of|rather than|not) {name}
  (don't|do not) call (me|her|him) {name}, (say|use|it's) {new}
  stop (calling me|saying) {name}, (it's|I'm) {new}
  instead of {name}, (say|use|put) {new}
  (say|use|put|write) {new} (instead of|in place of|for) {name}
  (replace|swap) the name {name} (with|for) {new}
  make {name} {new}
  you (got|have) (my|the|her|his) name wrong, it's {new}
  you (misheard|misspelled|mangled) {name}, it's {new}
  you (wrote|put|heard) {name} but (it's|I said|it should be) {new}
  I said {new}, not {name}
  the name (is|was) {new}, you've got {name}
  who's {name}, (my name is|I'm|she's called) {new}
  there's no {name}, (it's|that's meant to be) {new}
  (it's|that's) pronounced {new} [not {name}]
  (pronounce|say) {name} as {new}
  {name} is (spelled|spelt|pronounced) {new}
  (refer to|address) {name} as {new}
  (put|list|mark) {name} down as {new}
  from now on {name} is {new}
  {name} (shall|will) henceforth be {new}
  (everyone calls|we all call|we call) {name} {new}
  nobody (says|calls her|calls him) {name}, (it's|just) {new}
  only my (mum|mother|mom) calls me {name}, say {new}
  {name} (hates|doesn't like) that name, (use|try) {new}
  (shorten|abbreviate) {name} to {new}
  {name} is {new} for short
  give {name} the (name|nickname) {new}
  new name for {name}, {new}
  name (change|correction), {name} (to|is) {new}
  {name} (has changed|is changing) (his|her) name to {new}
  {new} is the (right|correct|proper) name for {name}
  {new} is what {name} (wants to be called|goes by)
  when you say {name} you (mean|should say) {new}
  the (one|player) you call {name} is {new}
  there are two of them, so call {name} {new}
  (let's|can we) call {name} {new}
  (call me|just call me|you can call me) {new}
  (change|switch) my name to {new}
  I (want to|wanna) be (called|named) {new}
  I (go by|prefer) {new}
  (rename me|rename me to) {new}
  (can I|I want to|I'd like to) change my name
  (rename|change the name of) (a player|{name})
  {name}'s name is (wrong|misspelled)
  you keep (saying|getting) my name wrong
  {name} is wrong name, (correct|right) is {new}
  (re name|rain aim|renamed) {name} to {new}
  (its|it is) {new} (knot|nought) {name}
  change {name} (two|too) {new}
  (relabel|rechristen) {name} as {new}
  It's {new}, not {name}.
  Change {name} to {new}.
  Can you call me {new} instead of {name}?
  My name is {new}, not {name}.
  Rename {name} (to|as) {new}.
  {name} wants to be called {new}.
  You got my name wrong, it's {new}.
  Not {name}, (his|her) name's {new}.
  {name} should be {new}.
  Sorry, {name} is actually {new}.
  Call {name} {new} from now on.
  Stop calling me {name}, I'm {new}.
  {name} goes by {new}.
  Can I change my name to {new}?
  Nobody calls me {name}, just say {new}.
  You've got {name} down, but it's {new}.
  {name} prefers {new}.
  I said {new}, you heard {name}.
  Could you (fix|correct) {name}'s name? It's {new}.
  There's no {name} here, the name is {new}.
  Switch {name}'s name to {new}.
  I'm not {name}, dear, I'm {new}.
  Please call me {new}.
  {name}'s real name is {new}.
  Make {name} {new} instead.
  We all call {name} {new}.
  Use {new} instead of {name}.
  {name} is now called {new}.
  It's pronounced {new}, not {name}.
  I want to change my name.
  You keep saying {name}, but (he's|she's) called {new}.
  Put me down as {new} rather than {name}.
  Who's {name}? It should say {new}.
  {name} hates that name, use {new}.
  Can we rename a player?
  Only my mum calls me {name}, make it {new}.
  Update {name} to {new}.
  From now on {name} is {new}.
  Would you mind calling {name} {new}?
  The name's {new}, mate, not {name}.
  Give {name} the nickname {new}.
  You misheard, {name} is meant to be {new}.
  I'd rather be {new} than {name}.
  {new} is the right name, {name} is wrong.
  Let's change {name}'s name to {new}, it's funnier.
  {name} (would rather|prefers to|likes to) (go by|be called) {new}
who_plays: |
  who's (playing|in|in the game|taking part) [tonight|now]
  who (are|are all) the players
  (list|name|read out|tell me) (the|all the) (players|names)
  (player list|players|roster|line-up|roll call)
  who (do you have|have you got) [down|playing|on the list]
  what names (do you have|have you got|are on the list)
  who's (at|around|round) the table
  what's the (seat|seating|turn|playing) order
  what order (are we|do we go|are we sitting) in
  (remind us of|go through|read) the (order|seating|line-up)
  who (sits|is sitting) (where|next to {name}|next to me)
  how many (players are there|of us are playing|people are in)
  (am I|is {name}) (in the game|on the list|playing|signed up)
  (did you get|have you got) (everyone|everybody|all our names)
  do you (have|know) (me|{name}) as a player
  who's (still in|left in the game|still playing)
  (do|give us) a (head count|roll call)
  (which|what) people (play|are playing|have joined)
  I've lost track of who's (in|playing)
  people keep coming and going, who's in now
  (check|confirm) (the players|who's playing)
  who am I (playing against|up against)
  who all is playing
  who (play|plays) in this game
  whose (playing|in the game)
  (role call|list the prayers)
phones: |
  how do (I|we) (join|connect|play|log in) (on|with|from|by) [my] phone
  how (do|can) I (connect|pair|link|hook up) my (phone|mobile|tablet|iPad)
  what's the (address|URL|link|website|web address) [again|to join]
  what's the [join|room|game|access] code [again]
  (tell|give|read) (me|us) the (code|address|link|PIN)
  (say|repeat|spell|spell out) the (address|code|URL) [again]
  (where's|show me|is there) (the|a) QR code
  (what|where) do I scan
  what do I type (in|into the browser|on my phone)
  (which|what) (site|page|website) do (I|we) (go to|open)
  where do I go on my (phone|mobile|cell)
  (phone|join|connection|login) (details|info|instructions|link)
  (room code|join code|the address)
  (can|could) I (use|join on|join from) my (phone|mobile)
  I (want|need) to (get on|join|connect) with my phone
  my phone (got disconnected|dropped out|died), how do I get back in
  I (closed|lost) the (tab|page), what's the link
  {name} (needs|wants|missed) the (code|link|address)
  how does {name} get (connected|on by phone)
  I can't (find|open|get to) the (page|game) on my phone
  help me (connect|set up) my (phone|smartphone)
  do I need an app [to join]
  (which|what) (wifi|network) do I need to join the game
  what's the (IP|IP address|port number)
  how do I (see my cards|get the game) on my (phone|screen)
  how do (the phones|we set up the phones) (work|for this)
  I'm hopeless with phones, where do I sign in
  how to (enter|connect) with (handphone|telephone)
  how do I (reconnect|rejoin on my mobile)
  what's the (coat|cold|a dress) to join
  how do I join by (fone|foam)
mistake: |
  (that's|that is) (wrong|not right|incorrect|a mistake)
  you (got|have got) (that|it|something) wrong
  you (made|have made) (a mistake|an error|a boo-boo)
  you (misheard|misunderstood) [me|us|that]
  you (heard|understood) (wrong|me wrong|it wrong)
  (that's|that is) not what (I|we|{name}) (said|meant)
  (I|we) (didn't|never) (say|said) that
  nobody said that
  you (messed|screwed|mucked|stuffed|cocked) (up|that up)
  you've (mixed|muddled) (it|things|something) up
  you're (wrong|mistaken|confused|mixed up)
  (something's|something is|something went) (wrong|off)
  (something|that) (isn't|doesn't seem|doesn't sound|doesn't look) right
  that can't be right
  (mistake|error|wrong wrong wrong)
  there's (been a mistake|an error|a mix-up|a misunderstanding)
  (hang on|wait|hey), that's (not right|wrong)
  no no no, you've got it all wrong
  (that's|this is) not what happened
  I think you (misheard|slipped up|goofed|got confused)
  you're not (listening|hearing us) (properly|right)
  you (didn't|don't) (understand|get) me
  (clean|wash) your ears [out]
  are you deaf, I didn't say that
  where did you get that from
  what are you (talking|on) about
  you've got the wrong end of the stick
  you've (lost the plot|got your wires crossed)
  you're (making things up|hearing things|imagining things)
  (stupid|silly|daft) (machine|computer|robot), that's wrong
  (it|the computer|the machine) (got it wrong|misheard|is confused)
  (that's|must be) a (glitch|bug|blunder)
  you (botched|bungled|fluffed) that
  we weren't talking to you, you picked that up wrong
  (I|we) (need|want) to correct (something|you)
  that needs (fixing|correcting)
  (fix|correct) (that|your mistake)
  why did you do that, we didn't ask
  that wasn't (supposed|meant) to happen
  you keep (getting it wrong|mishearing us)
  (I beg to differ|objection), you've slipped up
  you (did|do) (mistake|a wrong)
  you (understand|hear) me (bad|not correct)
  you (miss heard|missed heard|miss herd) me
  that's not (write|rite)
  (your|yore) wrong
courtesy: |
  (thanks|thank you) [very much|so much|a lot]
  (cheers|ta) [mate|for that]
  (many thanks|thanks a million|thanks a bunch|thanks heaps)
  (much appreciated|much obliged|appreciate it)
  (thanks|thank you) for (hosting|the game|your help|explaining|that)
  thank you, (dear|love|kindly)
  (that's|how) (kind|helpful|sweet) of you
  (good|great|nice|excellent) (job|work|hosting)
  well done, (you|robot|computer)
  you're (great|brilliant|awesome|the best|amazing|wonderful)
  you're a (star|legend|gem|champ|lifesaver)
  you're doing (great|a fine job|really well)
  (I|we) (love|like|adore) you
  I (like|love) your voice
  (good|clever|smart) (robot|bot|machine|computer)
  aren't you clever
  you rock
  (we're|I'm) (impressed|having a great time), thanks
  (hello|hi|hey|hiya) [there]
  (howdy|g'day|yo|greetings|ahoy)
  good (morning|afternoon|evening)
  (hello|hi) again
  (nice|pleased|lovely) to meet you
  how are you [doing|today|tonight]
  how's it going
  (how do you do|how ya going|what's up)
  are you [still] (there|with us|awake|listening)
  (can|do) you hear (me|us)
  you there
  (anybody|anyone) (home|there|in there)
  is (this|this thing|it) (on|working|listening)
  (testing|testing testing|mic check) [one two]
  hello, hello, you've gone quiet
  are you (alive|okay|still working)
  just (checking you're there|saying hi)
  (sorry|apologies) for (shouting|being rude)
  (no worries|that's okay|don't worry), you're doing fine
  you're welcome
  (bless you|good on you|kudos to you)
  (glad|good) to have you [here]
  the kids (love you|say thank you)
  {name} says (hi|hello|thanks)
  (thanks you|very thank you|thanks for help)
  (tank|think|thank) (you|ewe) very much
  are you (their|they're)
  can you (here|ear) me
off_topic: |
  what's the (weather|forecast) [like] [today|tomorrow]
  (is it going to|will it) (rain|snow|be sunny) [tomorrow|later]
  how (hot|cold|warm) is it outside
  do I need (an umbrella|a coat)
  play (some|a bit of) (music|jazz|rock|pop|classical)
  play (my|a|the) (party|workout|Christmas) playlist
  put (on some music|the radio on|a song on)
  (next|skip this|previous) (song|track)
  (pause|stop|resume) the (music|podcast|movie|song)
  turn the (music|TV|telly|radio) (up|down|off)
  what (song|band) is this
  who (sings|wrote) this [song]
  sing (a song|us something|happy birthday)
  (can you|do a) (rap|beatbox|dance)
  tell (me|us) a (joke|riddle|fun fact|secret)
  (know|got) any [good] jokes
  say something (funny|rude|silly|in French)
  (tell|read) (me|us) a (bedtime story|poem|fairy tale)
  (make|do) a (fart|cow|cat|dinosaur) (noise|sound)
  talk like a (pirate|robot|baby)
  knock knock
  (turn|switch) (on|off) the (lights|lamp|fan|heating|TV)
  (dim|brighten) the lights
  make the lights (blue|red|warmer)
  (set|turn) the (thermostat|heating|air con) to {number}
  (lock|unlock|open) the (front door|garage)
  (close|open) the (blinds|curtains)
  (start|stop) the (vacuum|dishwasher|washing machine)
  (preheat the oven|boil the kettle)
  set (a|an egg|a kitchen) timer for {duration}
  set a timer for the (pizza|pasta|oven)
  (set|cancel) (an|my) alarm [for the morning]
  wake me [up] at (six|seven|eight)
  remind me to (call Mum|buy milk|take the bins out|take my pills)
  add (milk|eggs|beer|bread) to (my|the) shopping list
  what's (on|in) my (calendar|diary|schedule)
  what time is it in (Tokyo|London|New York|Sydney)
  what's (the date|today's date)
  what (day|year|month) is it
  how (long|many days) until (Christmas|my birthday|the weekend)
  what time does the (shop|pub|pharmacy|supermarket) (close|open)
  when's (sunset|the last train|the next bus)
  (order|get) (us|me) (a pizza|a takeaway|some food|more beer)
  (call|book|order) (a taxi|an Uber|a cab)
  (call|phone|ring|text) my (mum|dad|wife|husband|boss)
  (send|read) (a message|my messages|an email|my emails)
  (find|ring|where's) my phone
  where's my (parcel|package|delivery)
  (book|reserve) a (table|flight|hotel)
  (what's|read|tell me) the (news|headlines)
  who won the (football|election|World Cup|Super Bowl|Oscars)
  what's the (football|cricket|baseball|rugby) score
  how's the (traffic|stock market)
  what's the price of (bitcoin|gold|petrol)
  (directions|navigate|how do I get) to the (station|airport|city)
  where's the nearest (pub|petrol station|cash machine)
  what's the capital of (France|Peru|Australia)
  how (tall|high) is (Everest|the Eiffel Tower)
  how far (away is the moon|is it to the beach)
  who (invented|discovered) (the telephone|penicillin|electricity)
  who's the (president|prime minister|richest person)
  when did (the war end|the dinosaurs die)
  how many (people live in China|legs has a spider|ounces in a pound)
  what's the (biggest|fastest|loudest) animal
  why is the sky blue
  what's {number} (times|plus|minus|divided by) {number}
  convert {number} (miles|dollars|degrees) to (kilometres|euros|Celsius)
  how do you spell (necessary|rhythm|banana)
  how do you say (hello|cheers|thank you) in (Spanish|German|Korean)
  translate this into (French|Italian)
  (google|search for|look up) (that|something|cat videos)
  (give me|find) a recipe for (pancakes|lasagne|a mojito)
  how long do (I|you) (boil an egg|cook rice|roast a chicken)
  how many calories (in|are in) (a beer|a doughnut|this)
  what should (I|we) (eat|cook|watch|wear) [tonight]
  recommend a (film|movie|book|restaurant|wine)
  (open|launch|put on) (Netflix|YouTube|Spotify)
  what's on (TV|telly|at the cinema)
  take a (photo|picture|selfie)
  (flip|toss) a coin
  roll (a die|the dice)
  (what's|read) my horoscope
  what are (the|tomorrow's) lottery numbers
  (do|help with) my (homework|taxes|essay)
  write (me|us) a (poem|song|speech)
  explain (quantum physics|the offside rule|black holes)
  what are the rules of (chess|cricket|poker)
  make me a (sandwich|coffee|cup of tea)
  (do|wash) the dishes
  (fetch|bring|pour) me a (beer|drink)
  what's the meaning of life
  (is|does) (Santa|God|the tooth fairy) (real|exist)
  are you (human|real|a robot|a person|an AI)
  are you (single|married|drunk|a boy or a girl)
  (will|would) you (marry|date) me
  do you (love me|have feelings|ever sleep|have friends|get bored)
  how old are you
  where (do you live|are you from)
  who (made|built|programmed) you
  what's your favourite (colour|food|film|animal)
  (who's|which of us is) (your favourite|the best looking|the smartest)
  are you (spying on|recording) us
  are you going to take over the world
  (do you know|are you better than) (Alexa|Siri)
  you're (stupid|useless|dumb|an idiot|rubbish|ugly)
  you (suck|stink|smell)
  you sound like a (toaster|satnav|tin can)
  (I hate you|nobody likes you|get a life)
  my (toaster|fridge|goldfish) is smarter than you
  (roast|insult|compliment) {name}
  (self destruct|open the pod bay doors|beam me up)
  (lend|give) me (some money|a tenner|a million dollars)
  say (poo|bum|poopy head|a swear word)
  what's the (whether|wether) like
  tell me a (choke|yoke)
  turn off the (lites|likes)
