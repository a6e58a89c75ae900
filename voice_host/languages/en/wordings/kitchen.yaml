# What people say to the host between games. Model-labelled.
play: |
  let's play [something|a game]
  (can|could|shall) we play [something|a game]
  (I|we) (want to|wanna|would like to) play [something|a game]
  (start|begin|launch|set up) a game
  play (a game|something)
  game (time|night|on)
  (it's|is it) time (for a game|to play)
  (how|what) about a game
  (fancy|up for|anyone for) a game
  (we're|I'm) (up for|in the mood for|keen for|ready for) a game
  (we're|I'm) bored, (entertain us|let's play|got a game)
  (entertain|amuse) us
  (give|find|pick) us (a game|something to play)
  (what|which) games (do you have|have you got|are there|do you know)
  what (can|shall|should) we play
  (got|know) any [good] games
  (run|organise) a game for us
  let's (get a game going|get playing|have some fun|have a game)
  (break|get|bring) out the (games|cards)
  (deal us in|deal the cards|rack them up)
  let the games begin
  let's get this party started
  (we'd|I'd) (love|like) a game
  (we|I) feel like (playing|a game)
  a (quick|little|party) game [would be nice]
  (dinner's done|the dishes are done|we've eaten), let's play
  everyone's (here|arrived), (start a game|time to play)
  the kids (want|are begging) to play
  {name} wants to play (a game|something)
  we've got (an hour|some time) to kill, any games
  there are (four|five|six) of us and we want to play
  it's raining, let's have a game
  (will you|do you want to|wanna) play with (us|me)
  play with (me|us)
  (suggest|recommend|choose) a game
  surprise us with a game
  (fire|boot|load) up a game
  (kick off|get) a game [started]
  is there (anything|something) (to|we can) play
  we could do with a game
  (we want|I want|let us) play game
  (make|do) a game for us
  (playtime|games please)
  (lets|less) (play|pray) a game
  start a (gain|came)
  why don't we play something
rematch: |
  rematch
  (I|we) (want|demand|need) a rematch
  (let's|can we|shall we) (have a rematch|play again|go again)
  play (again|it again|that again|once more)
  (again|again again)
  (one more|another) (game|round|go|time)
  (same|the same) (again|game|game again|one|thing again)
  same (players|people|teams|seats), (same game|go again)
  run it back
  (encore|replay)
  best (of three|two out of three|of five)
  double or (nothing|quits)
  (round|game|take) two
  (I want|give me|time for) (revenge|my revenge|payback)
  I (need|want) (a chance|another shot) to (win|get even|beat {name})
  {name} (wants|demands|deserves) a rematch
  that was (fun|great|brilliant), (again|let's do it again|one more)
  let's do (that|it) (again|one more time)
  (deal|shuffle and deal) (again|us another)
  (start|set up) (another|a new|a fresh) (one|game of that|game of the same)
  (restart|reset) (it|the game) and go again
  (one|just one) more (before bed|for the road|and then we'll stop)
  (we've got|there's) time for (another|one more)
  (who's up for|anyone for|how about|fancy) (another|a rematch|one more)
  now (I|we) (get it|know the rules), let's go again
  that was (just a warm-up|only practice), now for real
  I can't end on a loss, again
  {name} (got lucky|cheated), play again
  (we're|I'm) not (done|finished) yet, another one
  (keep|stick with) (this|the same) game
  more of (the same|that)
  (let's|we'll) have another (crack|bash|go|try) [at it]
  (back-to-back|straight into another)
  from the top, one more game
  (let's settle it with|we need) a (decider|tiebreaker game)
  (repeat|redo) (that|the last) game
  (rack them up|set them up) again
  (can|could) we do (that one|the last one) again
  once more (with feeling|unto the breach)
  I (could|would) play that (again|all night)
  the kids want (another go|to go again)
  we play (one more|again same)
  (more|more more), do it again
  (re match|rim match|three match)
  play (a gain|agen)
  (won|one) (more|moor) game
other_game: |
  (another|a different|some other) game [instead]
  (let's|can we|shall we) (play|try|do) (something else|something different|a different game)
  (something|anything) else
  something (different|new) [this time]
  (switch|change|swap) (games|the game)
  (let's|can we) (switch|change) to (the other one|another game)
  the other (game|one)
  (play|try|start) the other (game|one)
  what (else|other games) (have you got|do you have|can we play)
  (got|is there) anything (else|different) [to play]
  are there (any other|more) games
  not (that|this|the same) (one|game) again
  anything but (that|this) [one]
  (we're|I'm) (bored|tired|sick) of (this|that) one, what else is there
  (enough of|we've done) that one, (next game|try another)
  (time for|I fancy|we need) a change
  let's (mix it up|shake things up|change it up)
  (pick|choose|suggest) (a different|some other) (one|game)
  (how|what) about (the other game|a different one)
  (I'd|we'd) (rather|prefer to) play something else
  {name} (doesn't like|hates) (this|that) one, pick another
  that was too (hard|long|easy), try a different game
  I keep losing at this, let's switch
  one we haven't (played|tried) [yet]
  (show|give) us (the other games|the list of games|other options)
  back to the (game list|menu)
  (move on|on) to a (different|new kind of) game
  a change of (game|pace|scene)
  (no rematch|not again), (different game|something else)
  and now for something completely different
  different (game|one)
  (we play|I want) other game
  let's give the other one a (go|whirl|try)
  (a nother|an other) kind of game
  (which|witch) other game is there
  something (els|elves)
sleep: |
  (good night|goodnight) [then|everyone]
  (night night|nighty night|night)
  (goodbye|bye|bye bye) [for now]
  (see you|see ya|catch you) [later|next time|tomorrow]
  (cheerio|ta-ra|toodles|hooroo|farewell|ciao)
  no more (games|playing) [tonight|for today|for now]
  (that's|that is) (all|it|enough) for (tonight|today|now)
  (we're|I'm) (done|finished) for (tonight|today|the night|the evening)
  (we've|I've) (had|played) enough
  enough (games|for one night)
  let's call it a (night|day)
  never mind
  forget (it|about it|I asked)
  (nothing|nothing, thanks|nothing for now)
  (not now|not right now|not tonight)
  maybe (later|tomorrow|another time)
  go (to sleep|back to sleep|to bed)
  (sleep|sleep now|sleep mode|standby)
  you can (rest|sleep|switch off|go|clock off) now
  (take|have) (the night off|a rest|a nap)
  (turn|switch|power) (off|yourself off)
  shut down
  stop listening
  (leave us alone|go away) [for now]
  (you're|you are) dismissed
  that (will|would) be all
  (we|I) don't (want to play|feel like playing) [now|any more]
  nobody wants (to play|another game)
  (we're|I'm) (off|going|heading) (to bed|home)
  (it's|time for) (bedtime|bed)
  (we're|I'm) (too tired|knackered|exhausted|beat|wiped out), no more
  (I've got|we have) (work|school|an early start) tomorrow, so that's it
  the guests (are leaving|have gone), we're done
  we're (just going to|gonna) (chat|watch a film|eat) now
  thanks for (the games|tonight), (bye|good night)
  (we'll|I'll) (call|wake) you (if|when) we need you
  (sorry|oops), (didn't mean to wake you|wasn't talking to you)
  false alarm
  (party's|game night is) over
  time to (pack up|hit the hay|turn in|wind down)
  (sweet dreams|sleep well|sleep tight)
  (until|till) next time
  (signing|logging) off
  (we finish|no play more) for today
  good (knight|nite)
  (buy buy|by for now|never mined)
teach: |
  teach (me|us) [the game|how to play|to play]
  (can|could|will|would) you teach (me|us) [the game|this one]
  (give|run) us a (lesson|tutorial|walkthrough|demo)
  (tutorial|lesson|training|practice) [mode|time]
  (start|begin|play|do) the (tutorial|lesson)
  (I|we) (want|need|would like) (a lesson|a tutorial|to learn)
  (I|we) (want|would like) to learn (the game|how to play|how it works)
  let's (learn|learn it|learn to play) [first]
  show (me|us) (how to play|how it's done|the ropes)
  (walk|take|guide) us through (a first game|it step by step|an example)
  (can|could) we (do|have|try) a (practice|trial|dummy|warm-up) (round|run|game)
  (a|do a) (dry run|test run|run-through) first
  let's (practise|practice) [first|a bit]
  (we've|I've) never played [before], (teach us|show us)
  (we're|we are) (all new|beginners|first-timers|newbies), teach us
  it's our first time, (show us how|start with a lesson)
  {name} (needs a lesson|has never played, can you teach)
  teach {name} [how to play]
  (nobody|none of us) (knows|has played) this one, give us a lesson
  (coach|train|tutor|school) us
  (give us|we need) a (crash course|beginner's guide|primer|intro)
  introduce us to the game
  (is there|do you have) a (tutorial|lesson|practice mode)
  (how|where) (do|can) we learn (it|to play)
  help us learn [the game]
  (demonstrate|give a demonstration) [first]
  (learn|learning) (as we go|by playing), please teach
  (we're|I'm) (rusty|out of practice), give us a refresher lesson
  (ease|break) us in gently
  start from (scratch|square one) and teach us
  be our teacher
  we lost the rulebook, so teach us
  (learn|explain) us how to play
  (teach|teaching) me play
  (teech|peach|tea chess) us the game
  give us a (lessen|listen on how to play)
use_phones: |
  [on|with] phones
  (yes|yeah|yep), (phones|on phones|with our phones)
  (we'll|we will|let's) (use|play on|play with) [our] (phones|mobiles)
  (use|using) [the|our] phones
  (we're|we are) (on|using|playing on) [our] phones
  (we've all|everyone's|we have) got (phones|a phone|our mobiles)
  (everyone|everybody) has a (phone|smartphone|cell phone)
  phones (are|sound|would be) (fine|good|great|easier)
  (phone|mobile|digital) (mode|version)
  (on|by) (mobile|smartphone|cell|tablet)
  on (our|the) (screens|devices)
  (let's go|we'll go) (digital|with phones)
  (I'd|we'd) (rather use|prefer) phones
  (phones|our phones) are (out|ready|charged)
  we (don't have|haven't got|lost) the cards, so phones
  no cards, (phones|just phones)
  phones, not (cards|paper)
  (put|show|send) (it|the cards|the words) (on|to) our phones
  (deal|play) (to|through|via) the phones
  (get|getting) (your|our) phones out
  we left the box at home, we'll use phones
  (sure|okay), (connect|hook up) (the|our) phones
  phones it is
  we (play|use) (by|with) (handphone|telephone)
  (with|on) (fones|foams)
  (virtual|on-screen) cards
no_phones: |
  no phones [tonight|thanks]
  without [the|our] (phones|mobiles|screens)
  (no|nope|nah), (no phones|not on phones|without phones)
  (we|I) (don't|do not) (want|need) [to use] phones
  (we won't|we're not going to|let's not) use (phones|our mobiles)
  (we're|we are) not (using|on|playing on) phones
  (we|some of us) (don't have|haven't got) (phones|a phone|smartphones)
  the kids (don't have|aren't allowed) phones
  (Grandma|Grandad|{name}) (hasn't got|doesn't have|can't use) a phone
  (my|our) (phone's|phones are|battery's) (dead|flat), so no
  (real|physical|actual|paper|printed) cards
  (we'll|let's) (use|play with) the (real|actual|physical) (cards|game|deck)
  we (have|have got|own) the (box|cards|board game)
  (just|only) (cards|voice|talking|the table)
  (voice|cards) only
  cards, not phones
  (old school|old-fashioned way|analogue|low tech)
  (phones|screens|devices) (away|off|are banned)
  it's a (phone-free|screen-free) (night|evening|house)
  (skip|forget|ditch|leave) the phones
  (I'd|we'd) rather not use phones
  no (screens|devices|mobiles|gadgets)
  we stare at (phones|screens) enough, so no
  (not|no) with (telephone|handphone)
  (know|no) (fones|foams)
  we can (manage|do) without them
