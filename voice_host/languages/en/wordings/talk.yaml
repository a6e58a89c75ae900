# What players say to each other, which asks nothing of the host. Model-labelled.
chatter: |
  (ha|hah|haha|hahaha)
  ha ha [ha]
  (hehe|hee hee|tee hee)
  (ho ho|har har)
  (lol|lmao|rofl)
  (bwahaha|mwahaha)
  (oh|ooh|oooh)
  (ah|aah|ahh)
  (aha|a-ha)
  (aw|aww|awww)
  (ugh|urgh|argh|aargh)
  (oof|oomph)
  (ouch|ow|owie)
  (oops|whoops|oopsie)
  (whoopsie daisy|oopsy daisy)
  (eek|yikes|yeesh)
  (ew|eww|yuck)
  (phew|whew)
  (meh|bleh|pfft)
  (huh|eh)
  (hmm|hm|hmph)
  (um|uh|er|erm)
  uh oh
  (wow|wowee|wowza)
  (whoa|woah)
  (woo|woohoo|whoop whoop)
  (yay|yippee|hooray|hurrah)
  (wahey|yeehaw|huzzah)
  (boo|boo hiss)
  (d'oh|doh|duh)
  (tsk|tut tut)
  (ahem|cough cough)
  (achoo|atishoo)
  (bless you|gesundheit)
  (brr|grr)
  (mmm|yum|nom nom)
  ooh la la
  (oi|oy|oy vey)
  (psst|hey you)
  oh (no|noes)
  oh dear [me]
  oh (my|my my)
  oh my (god|gosh|goodness|days|word)
  (OMG|omigod)
  oh (boy|man|brother)
  oh (well|whatever)
  oh come on
  oh please
  oh (right|I see)
  oh (snap|wow)
  good (grief|lord|heavens|god)
  goodness (me|gracious)
  (gosh|golly|gee|gee whiz)
  (jeez|geez|sheesh)
  (blimey|cor blimey|crikey)
  (strewth|far out|stone me)
  (crumbs|cripes|heck)
  holy (cow|moly|smokes|crap|shit)
  (dear me|deary me)
  (mamma mia|ay caramba)
  heavens above
  (lordy|mercy me)
  for (goodness|heaven's|pity's) sake
  for (god's|fuck's) sake
  (damn|dammit|damn it)
  (darn|darn it|dang|dang it)
  (shit|oh shit|shite)
  (crap|oh crap)
  (fuck|fuck me|fuck it)
  fucking hell
  (bloody|flipping|blooming) hell
  (bugger|bugger me|bugger it)
  (bollocks|balls)
  (bullshit|bull)
  (sod it|sod off)
  (piss off|get lost|get stuffed)
  (screw|damn|curse) you
  you (bastard|git|swine|rat)
  you (idiot|muppet|plonker|numpty)
  you (donut|dork|doofus|galah)
  what the (hell|heck|fuck)
  (drat|rats|blast it)
  (fiddlesticks|oh fudge|oh bother)
  (jesus|christ|jesus christ)
  nice [one]
  nice one {name}
  (nice|good) (try|effort|shot)
  (good|great|nice) (hint|clue)
  (good|great|lucky) guess
  good (one|call|thinking|point|shout)
  well (done|played) [{name}]
  (good|great) job [{name}]
  nicely (done|played)
  (bravo|brava|bravissimo)
  (brilliant|brill)
  (awesome|amazing|incredible)
  (fantastic|fabulous|marvellous)
  (excellent|superb|splendid)
  (genius|pure genius|you genius)
  (clever|very clever|so clever)
  clever (girl|boy|clogs)
  (impressive|not bad)
  (beautiful|lovely|gorgeous) stuff
  (legend|you legend|absolute legend)
  (you beauty|ripper|bonza)
  (epic|classic|iconic)
  (nailed|smashed|crushed) it
  (attaboy|attagirl)
  way to go
  good on (you|ya)
  (respect|props|kudos)
  high five
  fist bump
  (get in|get in there)
  (boom|kaboom|bam) baby
  (booyah|kerching|ta-da)
  (slay|yas queen)
  big brain
  love (it|that|this)
  (so|too) good
  that's (brilliant|genius|amazing|awesome)
  go {name} [go]
  go on {name}
  come on [{name}]
  (c'mon|come along) {name}
  {name}, you
  you, {name}
  {name}!
  {name}, (go|quick|hurry)
  {name}, (focus|concentrate|think)
  {name}, (seriously|honestly|really)
  {name}, (no|don't|behave)
  {name}, (wake up|hello)
  (oh|aw|ugh) {name}
  (hey|oi|psst) {name}
  (thanks|cheers) {name}
  sorry {name}
  poor {name}
  (classic|typical) {name}
  (lucky|unlucky) {name}
  (naughty|cheeky|sneaky) {name}
  (bravo|yay|wow) {name}
  your (turn|go) [{name}]
  you're (up|next|on)
  over to {name}
  (now|then) you
  after you
  you first
  hurry up [{name}]
  (quick quick|quickly|chop chop)
  (tick tock|tick tick)
  any day now
  (today|sometime today) {name}
  we're waiting
  spit it out
  say something
  think (harder|hard)
  (focus|concentrate) people
  you got this
  you can do it
  keep (trying|it up)
  don't (panic|worry|stress)
  no pressure
  take your time
  deep breaths
  (relax|chill|chill out)
  calm down
  (easy now|steady now)
  (chin up|cheer up)
  (good|best of) luck
  fingers crossed
  (touch|knock on) wood
  here goes [nothing]
  wish me luck
  (shh|shhh|ssh|shush)
  (shh|shush|hush) {name}
  (quiet|shh) (guys|everyone|kids)
  shut up {name}
  (settle|simmer) down
  (listen|listen up) guys
  stop (laughing|giggling)
  stop it {name}
  don't (laugh|tell|look)
  no (peeking|cheating|helping)
  (behave|behave yourself)
  really?
  seriously?
  (honestly|frankly)
  for real?
  you (serious|sure)?
  are you (kidding|joking|serious)
  (you're|just) (kidding|joking)
  no kidding
  (what|whaaat)?!
  wait, what?
  (why|but why|why though)
  (how|but how|how come)
  (who|me|who, me)?
  since when
  says who
  (so|so what|and)?
  (unbelievable|unreal)
  (ridiculous|absurd|outrageous)
  (insane|crazy|nuts|mental), man
  that's (hard|tough|tricky|difficult)
  (so|too|really) (hard|difficult)
  (tough|hard|tricky) one
  that's (easy|obvious)
  (too|so) (easy|obvious)
  easy peasy
  (that's|it's) impossible
  that's (weird|odd|strange|random)
  that's (funny|hilarious)
  (so|too|very) funny
  not funny
  that's (mean|harsh|cruel|evil)
  that's (terrible|awful|dreadful)
  that's (gross|disgusting)
  that's (cute|adorable)
  that's (deep|a stretch)
  (how|so) embarrassing
  (awkward|well, awkward)
  (cringe|so cringe)
  (how rude|so rude|excuse you)
  how dare you
  guess (who|what)
  guess (again|not|so)
  (you know|y'know) [what]
  I (mean|say)
  I (see|get it)
  I knew (it|that)
  I know, right
  (told you|told you so)
  called it
  (makes|that makes) sense
  (interesting|very interesting|curious)
  (fair|fair point|fair play)
  (same|me too|same here)
  me neither
  (ditto|likewise)
  (so|very) true
  if only
  (as if|yeah right)
  (you wish|dream on)
  (whatever|whatevs)
  (anyway|anyways|anyhow)
  well well [well]
  (well then|now then)
  (so close|ooh, close)
  (nearly|almost) had it
  (near miss|just missed)
  (bad|hard|tough) luck
  (unlucky|too bad)
  what a (shame|pity|waste)
  (bummer|gutted|what a bummer)
  that (sucks|stinks|hurts)
  (not|so not) fair
  (so unfair|it's rigged)
  why me
  not again
  (typical|just typical|figures)
  (kill|shoot|save) me now
  I'm (dying|dead|crying)
  I can't (even|breathe)
  (I'm|we're) (doomed|screwed|toast)
  I'm (hopeless|useless|rubbish)
  (silly|stupid) me
  my (bad|fault)
  (sorry|so sorry|soz)
  (excuse me|pardon you)
  (brain freeze|brain fart)
  (facepalm|epic fail)
  (what a|total) (disaster|mess|shambles)
  (nightmare|total chaos), honestly
  (rip|big oof)
  (womp womp|wah wah)
  (lucky you|lucky devil|jammy git)
  beginner's luck
  (what a|total) fluke
  show off
  (smarty pants|know-it-all)
  (liar|you liar|pants on fire)
  (traitor|you traitor|betrayed)
  (sus|so sus|suspicious)
  very (sneaky|dodgy|fishy)
  I'm watching you
  (busted|gotcha|caught you)
  (nice|good) poker face
  (sore|bad) loser
  (suckers|losers)
  (take|eat) that
  in your face
  (ha|hah), mine
  (oh yeah|aw yeah) baby
  (watch|just watch) this
  watch and learn
  (bring it|you're on)
  game face
  (good game|gg)
  plot twist
  (dun dun dun|drum roll)
  (the suspense|so tense)
  (bruh|bro|dude)
  (mate|oh mate|maaate)
  (guys|you guys|people)
  (oh honey|oh sweetie|oh love)
  (mum|mom|dad), look
  (bless|aw bless|bless him|bless her)
  there there
  (cheers|bottoms up|chin chin)
  (careful|watch out|look out)
  (mind out|heads up)
  (look|look here|look at that)
  (here|here you go|there)
  (gimme|give it here)
  (hands off|get off)
  (move over|budge up|scoot over)
  (la la la|doo doo doo)
  (blah blah|yada yada)
  (nah nah|ner ner)
  (hang on|wait) {name}
  (okay|right) then
  (hmm|ooh) okay
  (oh|ah) yeah
  (kind|sort) of
  (not helping|not helpful)
  (very|real|super) helpful
  thanks a lot
  (terrible|awful|rubbish|weird) (clue|hint)
  (bold|brave|risky) (move|choice)
  (good|great) minds
  (jinx|snap, jinx)
  (touché|touche)
  no comment
  (trust|believe) me
  I swear
  (just saying|no offence)
  (obviously|apparently) not him
  who cares
  (big|no big) deal
  (get|grow) (real|up)
  (get out|get outta here|shut up, really)
  (good|fun) times
  (what fun|so fun|such fun)
  (my|poor) (brain|head|sides)
  (every|every single) time
  here we go
  there it is
  (finally|at last|about time)
  thank (god|goodness|heavens)
  (hallelujah|praise be)
  (what a relief|close call|close one)
  (no cap|low key|big mood)
  (yolo|yeet|sheeesh)
  (oh|ah) (of course|obviously)
  (sigh|groan|gasp)
  (laughs|laughter|applause)
  (woe|owe) (no|my god)
  nice (won|juan)
  (well dun|grate job)
  Oh my (God|gosh|goodness)!
  Oh no!
  Oh, come on!
  No way!
  Seriously?
  Really?
  Are you (serious|kidding)?
  You're (joking|kidding)!
  Wow.
  Whoa!
  Oops.
  Whoops!
  Uh oh.
  Ugh.
  Aww.
  Ooh!
  Ha ha ha!
  Phew!
  Yay!
  Woohoo!
  Nice!
  Nice one, {name}!
  Good one.
  Well done, {name}!
  Good job!
  Well played.
  Brilliant!
  Amazing!
  Awesome!
  Love it.
  That's (hilarious|funny).
  So funny.
  I'm dying.
  I can't even.
  Bruh.
  Dude!
  Oh, man.
  Oh, mate.
  Oh dear.
  Dear me.
  Good grief.
  Good heavens!
  Blimey!
  Crikey!
  Jeez.
  Damn it!
  Oh, (crap|shit)!
  Bloody hell!
  What the (hell|heck)?
  For God's sake.
  So close!
  Unlucky!
  Bad luck.
  Lucky you!
  Not fair!
  Typical.
  Not again!
  Why me?
  Unbelievable.
  That's (crazy|mad|wild).
  That's (mean|evil).
  How rude!
  You idiot.
  You liar!
  Very sneaky.
  So sus.
  I knew it!
  Told you.
  Called it!
  Come on, {name}!
  Go, {name}!
  Hurry up, {name}.
  {name}, you're up.
  Your go, {name}.
  Oh, {name}!
  Classic {name}.
  Poor {name}.
  You got this!
  Shh, guys.
  Stop laughing!
  No peeking!
  Cheers, everyone!
  Bless you.
  Ouch!
  Yikes.
  Oof.
  My bad.
  Sorry, guys.
  No worries.
  Oh well.
  Fair play.
  Nice try.
  Good luck!
  Fingers crossed.
  No pressure.
  Calm down.
  How embarrassing.
  What a shame.
  Thank goodness.
  Finally!
  (nice|really?|seriously?|shh|shush|wait|that's hard|what's that|guess who)
  go {name}
talk: |
  pass the (crisps|chips|salt|dip|wine|popcorn|napkins)
  can you pass me (a beer|my glass|the bowl|that cushion)
  did you pass your (driving test|exam)
  I'll pass on (dessert|the olives|another drink)
  we passed your (house|old school) on the way
  my (bus|gym|parking) pass ran out
  what time is your (train|flight|bus|shift)
  what time (did you get here|do you start tomorrow|is the wedding)
  what time does the (babysitter|last bus) (leave|go)
  we had a (great|lovely|terrible) time in (Spain|Wales|Italy)
  last time we played I (won|lost|fell asleep)
  I (never|don't) have time to (cook|read|exercise)
  it's about time you (got a haircut|visited)
  time flies when you're having fun
  how long (have you lived here|was the drive|were you away)
  how long (does the pizza need|is the lasagne in for)
  how long have you two been (together|married)
  how much longer is your (course|lease|contract)
  how much (wine|cake|milk|beer) is left
  is there any (pizza|ice|dip|pudding) left
  how many (slices|sausages|biscuits) are left
  I've only got (ten percent|two days of holiday) left
  the (oven|egg|kitchen) timer is broken
  that clock is (five minutes fast|always slow|an antique)
  the clocks go (back|forward) this weekend
  she works part time at the (library|hospital)
  he got a time out at (nursery|school) today
  I quit my job [last week]
  (he|she|my dad) quit (smoking|drinking|the band)
  I'm (thinking of|close to) quitting the (gym|choir)
  quit (poking|kicking|tickling) me
  don't quit your day job
  I gave up (sugar|coffee|meat) for (Lent|January)
  the (end|ending) of that (film|series|book) was awful
  we live at the end of the (road|street)
  take the second exit at the roundabout
  they cancelled (my train|the concert|the show)
  I need to cancel my (subscription|dentist appointment)
  the (shop|pub|factory) shut down last year
  (shut|close) the (door|window), it's freezing
  who won the (match|football|game) last night
  what was the score in the (rugby|cricket|derby)
  {name} scored (twice|a hat trick) on Sunday
  my credit score is (terrible|shocking)
  I scored (cheap tickets|a free upgrade)
  the film had a (beautiful|great) score
  our team is (top|bottom) of the league
  who's winning the (election|tennis|bake off) these days
  I've got loads of (loyalty|airline) points
  he got three points on his licence
  (that's not|you're missing) the point
  what's the point of (decaf|ironing)
  it's rude to point
  where's the dog's lead
  she got the lead in the school play
  I'm losing my (voice|hair|mind)
  I'm (way|miles) behind on (work|laundry|emails)
  we came last in the pub quiz
  we had to skip (lunch|breakfast)
  I (skipped|might skip) the gym (today|tomorrow)
  I always skip the (intro|adverts)
  there's a skip outside their house
  next week is (fine|busy|no good)
  (who's|what's) next door these days
  next time (let's meet|we'll do it) at (mine|ours)
  the next (train|bus) is at (ten|half past)
  (come|sit) next to me
  who's next for (a drink|the bathroom|cake)
  turn the (oven|hob|gas|heating) down
  turn the (heating|radiator|grill) up a bit
  {name}, turn (the telly|your phone|that music) (down|off)
  turn (left|right) at the (lights|church)
  she turned down the (job|offer)
  he didn't turn up (until ten|to work)
  it turned out (fine|really well) in the end
  my (son|niece|nan) turns (five|thirty|ninety) in May
  whose turn is it to (wash up|drive|buy a round|walk the dog)
  it's your turn to (do the dishes|change the nappy|cook)
  we take turns (driving|doing the school run)
  whose (glass|coat|phone|drink) is this
  whose car is (blocking the drive|parked outside)
  whose idea was (this|the pineapple)
  is it me or is it (hot|cold|stuffy) in here
  is that my (beer|fork|jumper)
  who are you (texting|waving at|talking to)
  I'm waiting for (a parcel|the plumber|my results)
  we waited (an hour|ages) for a table
  I can't wait for (the holidays|summer|Friday)
  the (waiter|waitress) was so (rude|sweet)
  go back to the (shop|car) and get it
  I'd love to go back to (Japan|Greece|Portugal)
  when do the kids go back to school
  I have to take (these shoes|the drill|that shirt) back
  my back is killing me
  we got back (on Tuesday|really late)
  (put|stick) it back in the (fridge|freezer)
  I'll pay you back (tomorrow|on Friday)
  did you back up your (photos|laptop)
  it's (out the back|in the back garden)
  I can't undo this (knot|button|lid|zip)
  I need to undo my belt after that meal
  your (lace|shoelace) is undone
  I hate reversing into parking spaces
  remember having to rewind (tapes|videos)
  I had that song on repeat all week
  it's all repeats on (telly|TV)
  (onions|cucumbers|radishes) repeat on me
  he had to repeat a year at school
  never again am I (drinking tequila|flying with them)
  it's raining again
  you can say that again, {name}
  what did (your mum|the doctor|your boss) say
  {name}, what did you say about the (wedding|car)
  I missed (the bus|my stop|your call)
  I didn't catch (any fish|his surname|the last episode)
  did you hear about (the neighbours|her new job|the fire)
  I heard they (broke|split) up
  I need a break from (work|social media|the kids)
  we're going on a (city|weekend) break
  careful, you'll break (it|the chair|that glass)
  my lunch break is only half an hour
  the car needs new brakes
  the (dog's|cat's) paws are (muddy|filthy)
  I paused my gym membership
  there was this long awkward pause
  I was on hold (to the bank|with the airline) for an hour
  hold my (beer|drink|plate)
  can you hold the (baby|door|ladder)
  hang your coat (on the hook|in the hall)
  you can freeze (the leftovers|that soup)
  the bus stop is (round the corner|miles away)
  stop (eating|hogging|stealing) (all the|my) (crisps|chocolate)
  I can't stop (eating these|yawning|sneezing)
  has it stopped (raining|snowing)
  we stopped (at the services|for petrol)
  stop by any time
  I need to update my resume
  I only took a carry-on
  they carry on like an old married couple
  the roadworks continue until March
  he does go on about his (bike|diet)
  what's going on with (you two|your sister)
  they're moving (house|to Leeds|abroad)
  she's moved on, she's seeing someone new
  when do you start the new job
  the car wouldn't start this morning
  don't get me started on (parking|politics)
  I'm starting (yoga|a diet|night classes) on Monday
  is (dinner|the food|the pasta) ready
  she takes (hours|forever) to get ready
  I'm not ready for (Monday|Christmas|winter)
  I live on ready meals
  are you (done|finished) with (that plate|the ketchup)
  I (finished|just finished) that (book|series)
  I finish work at (five|six)
  who finished the (hummus|wine|milk)
  I like my steak well done
  the chicken isn't done yet
  my neighbours are so (loud|noisy)
  that shirt is a bit loud
  the (gig|restaurant|bar) was way too loud
  {name} snores louder than a tractor
  {name}, you're (shouting|so loud)
  speak up, {name}, you're mumbling
  it's a (really|nice) quiet (street|village)
  work's been quiet (lately|this week)
  you're very quiet tonight, {name}
  keep it down, kids
  it's all very hush-hush
  this shampoo gives you more volume
  I'm on the (second|third) volume
  they (raised|lowered) (my rent|the price)
  he drives (too|way too) fast
  it's (faster|quicker) (by train|on the motorway)
  the (wifi|internet|service) is so slow (here|today)
  slow down, you'll (choke|get hiccups)
  I did it in the slow cooker
  I got a speeding ticket
  they grow up so fast
  my (mum|teacher|boss) talks (so fast|too much)
  I'm a slow (eater|reader|runner)
  the (smoke alarm|dishwasher|microwave) keeps beeping
  was that your phone that (beeped|pinged)
  I love your wind chimes
  that name rings a bell
  the special effects were (amazing|terrible)
  we had a brief chat (at work|in the car park)
  long story short, we missed the flight
  I'm a bit short (of cash|this month)
  I like your hair (shorter|longer)
  I'm (so|completely) full
  the (bin|dishwasher|car park) is full
  it's a full moon tonight
  I'll tell you the details later
  explain that to your (mother|wife|boss)
  he tried to explain (crypto|his job) to me
  my house, my rules
  the (parking|tax|visa) rules have changed
  as a rule I don't drink on weekdays
  I never read the instructions for flat-pack
  help yourself to (cake|drinks|more)
  can you help me (carry these|move on Saturday|with the plates)
  do you need (any help|a hand) in the kitchen
  I can't help (it|laughing)
  what can I (get you|bring on Sunday)
  what can I say, I love cheese
  what do you do for (work|a living)
  what (shall|should) we do (for New Year|at the weekend)
  add (a bit more|some) (salt|lemon|ice)
  add me (on Instagram|to the group chat)
  it all adds up, doesn't it
  I joined a (gym|choir|book club)
  {name} is joining the (navy|police|running club)
  {new} is coming to the (wedding|barbecue)
  have you met {new} from (work|accounts)
  {name} is (dating|seeing) someone called {new}
  they're calling the baby {new}
  {new} (sends her love|says hi|got promoted)
  how do you remove (red wine|candle wax) stains
  take your (shoes|coat) off
  {name}, take the (bins|rubbish|trash) out
  {name} left (the lights on|the gate open|a scarf here)
  {name} is leaving for (Canada|uni) in September
  I left my (keys|umbrella|wallet) (at work|in the car)
  leave some for (me|everyone else)
  I have to go to the (dentist|bank|doctor) tomorrow
  can you drop me (home|at the station)
  she dropped out of (college|uni)
  she changed her name after the wedding
  what's the name of that (actor|restaurant|song)
  what's your (dog|cat) called
  I'm terrible with names
  call me (tomorrow|when you get home)
  they renamed the (pub|stadium)
  I need to change my (shirt|password|tyres)
  who's playing (at the festival|in the final|on Saturday)
  {name} plays (the piano|tennis|the drums)
  the kids are playing (upstairs|outside)
  we saw a (great|dreadful) play in town
  my knee's playing up
  he's always playing video games
  did you (watch|see) the game
  they signed a new player from Brazil
  let's order (pizza|Chinese|a curry)
  who's sitting (here|on my coat)
  my phone's (nearly dead|on two percent)
  has anyone (seen my phone|got a charger)
  is that (a|the) new (phone|iPhone)
  put your phone (away|down), {name}
  I (cracked|smashed) my screen
  what's your (new address|number|postcode)
  what's the wifi password, {name}
  is there a dress code
  send me (the link|that photo|the recipe)
  I've got no signal (here|in this house)
  that (haircut|tattoo|second helping) was a mistake
  I got on the wrong (train|bus)
  what's wrong with (the cat|your foot)
  they got my order wrong
  the sat nav sent us the wrong way
  you were right about that (film|plumber)
  it's right (behind you|by the sink)
  I'll be right as rain tomorrow
  I got a parking fine
  she said yes, they're engaged
  he never takes no for an answer
  there's no (milk|ice|loo roll)
  I don't know how (she does it|you eat that)
  I've no idea what to get (Dad|her) for Christmas
  I can't remember where I parked
  thanks for (having us|dinner|the lift), {name}
  say thank you to (Grandma|your auntie)
  say (hello|hi) to your (mum|parents) for me
  I didn't sleep (a wink|well) last night
  the baby finally sleeps through
  we had a good night out on Friday
  I had the weirdest dream (last night|on the plane)
  that's my dream (job|house|car)
  I woke up at (four|five) this morning
  she teaches (maths|year three|yoga)
  I've got a (driving|piano|swimming) lesson tomorrow
  that'll teach you
  I'm learning (Spanish|to knit)
  (anyone want|who wants) another (drink|beer|slice)
  one more (glass|biscuit) won't hurt
  I'll have the same again, {name}
  try the other (bottle|cupboard|door)
  let's eat something (else|different) next time
  I guess we'll (get a taxi|walk home)
  guess who I (saw|bumped into) (today|yesterday)
  guess how much (this|it) cost
  I keep dropping hints about my birthday
  he hasn't got a clue about (cooking|money)
  can I pay by card
  did you (sign|post) the birthday card
  that smell is foul
  the (boiler|lift|toaster) is broken again
  we missed our sales target
  is there (a free space|any parking) outside
  there's too much chilli in this
  show us (the|your) ring
  give me a ring (tomorrow|next week)
  {name} (draws|paints) really well
  I cycle to work
  it's my round, what are you having
  can I have a word later
  that's a long story
  the tooth fairy came last night
  never mind the mess
  that's all we had in the fridge
  that's it on the top shelf
  just a second helping for me
  this (dip|cake|curry|cheese) is (amazing|delicious)
  who made (the brownies|this salad)
  I'm (starving|peckish|stuffed)
  are there nuts in this
  is this (vegan|gluten free|spicy)
  I'm allergic to (shellfish|cats|peanuts)
  where do you keep the (glasses|forks|mugs)
  where's the (bottle opener|corkscrew|remote)
  (red or white|tea or coffee)
  (milk and two sugars|black, no sugar)
  I'll put the kettle on
  can you top me up
  just (water|a small one) for me, I'm driving
  this wine is (lovely|corked|a bit sharp)
  the beers are in the (fridge|esky|cooler)
  we're out of (ice|tonic|crackers)
  don't double dip
  who wants the last (slice|wing|dumpling)
  save room for (pudding|dessert)
  I (burnt|burned) my tongue
  something smells (good|burnt)
  you've got (sauce|something) on your (chin|shirt)
  use a coaster
  don't get (crumbs|grease) on the cards
  I shouldn't have had that (third|last) one
  pineapple does not belong on pizza
  it's my (nan's|grandmother's) recipe
  chuck another snag on the barbie
  shall I open another bottle
  how much do I owe you for the (takeaway|food)
  let's split the bill
  where's the (loo|bathroom|restroom)
  it's upstairs, second on the left
  can someone open a window
  my (foot's|leg's) gone to sleep
  this chair is (wobbly|so comfy)
  is there a (blanket|cushion) going spare
  I love what you've done with the (kitchen|place)
  where did you get that (lamp|dress|jacket)
  it was (on sale|half price|a present)
  have you (lost weight|had a haircut)
  the cat's on the table
  don't feed the dog
  who's a good boy
  the dog (ate|chewed) my (slipper|sock)
  how's (work|the new job|your mum)
  my boss is (a nightmare|driving me mad)
  I've got (meetings|a deadline) all day tomorrow
  I'm working from home on Friday
  did you get the (promotion|raise)
  they're laying people off
  I've got two hundred unread emails
  I'm on (nights|earlies) next month
  I can't believe it's only (Tuesday|Wednesday)
  roll on retirement
  the traffic was (horrendous|murder)
  (rent|petrol|everything) is so expensive now
  we're (redoing|painting) the (bathroom|spare room)
  they've put an offer on a house
  are you going (away|anywhere) this summer
  our flight was delayed six hours
  the hotel had a rooftop pool
  it's meant to (snow|be sunny) at the weekend
  it's (chucking it down|boiling|bitter) out there
  did you know she's (pregnant|engaged)
  don't tell anyone I told you
  apparently they're not speaking
  he said what to her
  she can do so much better
  how did (the date|the interview) go
  he (ghosted|dumped) me by text
  have you seen (her new boyfriend|their extension)
  have you (seen|watched) the new season
  no spoilers, I'm only on episode three
  the book was better
  I love this (song|band|bit)
  look at this (video|meme|picture)
  everyone squeeze in for a photo
  delete that, I look awful
  my (mum|sister) keeps (texting|calling)
  sorry, I'm just replying to this
  I'm running a (marathon|half) in April
  my (hip|shoulder|knee) has been bad all week
  I think I'm (getting|coming down with) a cold
  where are my (reading glasses|slippers)
  in my day we made our own fun
  when I was your age we had one telly
  haven't you grown
  the tomatoes did well this year
  (Mum|Mom), (he's|she's) (kicking|copying) me
  can I have (some juice|a cookie|ice cream)
  I don't like the green bits
  can I stay up late
  have you (done your homework|brushed your teeth)
  sit (properly|still|up straight)
  be nice to your (brother|sister)
  my tooth is wobbly
  we did volcanoes at school
  in my country we eat this with rice
  how you say this in English
  yesterday I go to the market
  {name} is (so|way too) competitive
  {name} always (wins|cheats|does this)
  {name} is (terrible|brilliant) at this
  {name} has had too much (wine|sugar)
  look at {name}'s face
  {name} is (blushing|going red|giggling)
  you're such a bad liar
  I (don't|wouldn't) trust {name} an inch
  I bet {name} is the (boogeyman|sandman)
  you look (ridiculous|lovely) in that mask
  I'm never playing with you again
  you're going down, {name}
  loser (does the dishes|buys the drinks)
  I'm (letting|going to let) you win
  I'm (so bad|useless|no good) at this
  I'm (getting the hang of|really enjoying) this
  this is harder than it looks
  this game is (great|hilarious|stressful)
  we should (do this|play) more often
  where did you buy this game
  the (artwork|design) on these cards is lovely
  who shuffled these
  I've got (terrible|rubbish|awful) cards
  stop looking at my (cards|hand|screen)
  you've dropped (a card|something)
  there's a card under the (table|sofa)
  why would you (say|play) that
  what kind of clue was that
  how did you (get|not get) that
  I was (going to|about to) say that
  you (stole|took) my (word|idea)
  I would never have got that
  my mind went completely blank
  that was (so close|a good round)
  I can't believe (that worked|you said that)
  you did that on purpose
  whose side are you on
  it's only a game
  don't take it so seriously
  I've got a (plan|strategy|cunning plan)
  I was winning until you turned up
  I'm going to (lose|come last) at this rate
  I don't care about the score
  {name} never listens to the rules
  {name} takes forever every turn
  it's clever how it (hears|understands) us
  does that thing need the internet, {name}
  the voice sounds like my (old teacher|sat nav)
  my cheeks hurt from laughing
  remember when we played this at (Christmas|the cabin)
  happy (birthday|anniversary), {name}
  here's to (us|the cook|the weekend)
  who's (driving|giving me a lift) home
  you can (stay over|crash on the couch)
  are you free (on Saturday|next weekend)
  we must get together again soon
  (past|parse) the (source|peas) please
  I (red|reed) it in the paper
  (their|there) coming over on Sunday
  I need to (by|bye) more (flower|serial)
  the (whether|wether) was awful all (weak|week)
  Can you pass the (crisps|chips|salt|wine)?
  Does anyone want another (drink|beer)?
  What time is your train tomorrow?
  I'm thinking of quitting my job.
  Who won the (match|football) last night?
  We skipped lunch, so I'm starving.
  Turn the oven down, it's burning.
  I have to go back to the shop tomorrow.
  This dip is amazing, did you make it?
  {name}, you're terrible at this.
  Has anyone seen my (phone|glasses|keys)?
  I paused the film halfway and never finished it.
  We had a lovely break in Spain.
  My brother keeps repeating the same joke.
  I can't undo this knot.
  She scored twice on Saturday.
  We had such a good time at the wedding.
  Whose (glass|coat|drink) is this?
  Did you add sugar to this?
  Take your shoes off, {name}.
  They changed the name of that pub.
  Is the pizza ready yet?
  I finally finished that book.
  He never takes a hint.
  I had the weirdest dream about work.
  My new neighbours are so loud.
  It's really quiet at the office this week.
  The wifi is so slow here.
  You drive way too fast, {name}.
  Help yourselves to cake.
  My mum had a rule about phones at dinner.
  How long have you two been together?
  I wish I had more time for reading.
  The nights are getting longer, aren't they?
  That's a long story, I'll tell you later.
  The weather's been foul all week.
  I never win anything in raffles.
  Go on, have another slice.
  Are you going on holiday this year?
  Who's driving home tonight?
  How much wine is left?
  Is there any ice in the freezer?
  Sorry, was that your foot?
  Move over a bit, I'm falling off.
  I need to update my resume.
  It's your turn to do the dishes.
  Turn left at the church and it's on the right.
  Stop eating all the nuts.
  {name} always says that.
  I can't believe you said banana.
  That was the funniest thing I've heard all week.
  How's your (mum|sister|dad) doing?
  We're moving house next month.
  My battery's nearly dead, got a charger?
  Who ordered the one with pineapple?
  I left my jacket in the car.
  She said yes, they're getting married in June.
  There's no milk, I checked.
  The kids start school again on Monday.
  I'll put the leftovers back in the fridge.
  He plays guitar in a band now.
  My cousin just joined the army.
  They removed the bus stop outside ours.
  Call me when you get home.
  The meeting was brief, thank goodness.
  It takes her an hour to get ready.
  I haven't said a word to him since.
  Did you get a new haircut?
  What did your boss say about it?
  I don't see the point of oat milk.
  We waited ages for a table.
  Hold my drink, {name}.
  Could you open the window, love?
  The dog's been at the sausages again.
  I'm so full, I can't move.
  Have you seen the last episode yet?
  Don't tell me how it ends.
  I slept terribly last night.
  We should do this more often.
  You've got something on your chin.
  That's my seat, you cheeky thing.
  In my day we just played cards.
  Bro, look at this video.
  I think I've had one too many.
  How much did you pay for that?
  My credit score is a disaster.
  The next bus isn't until eleven.
  I took it back and got a refund.
  The doctor told him to slow down on the coffee.
  Your cousin talks so much on the phone.
  I knew {name} was lying the whole time.
  You looked so silly in that mask.
  I was trying to help you, honestly.
  My clue was brilliant and you know it.
  {name} gets so competitive.
  We played this at Christmas with my parents.
  Careful, that plate's hot.
  Shall I make some (tea|coffee)?
  Where did you get those shoes?
  I've got work at seven tomorrow.
  The clock in the kitchen is wrong.
  They cancelled our flight twice.
  She's leaving her job in March.
  It was my dream to live by the sea.
  Can you swap seats with me, {name}?
  I saw your sister in town yesterday.
  We already had pasta this week.
  The referee missed a clear foul on Sunday.
  I'll have the same again, thanks {name}.
  Leave some for the rest of us.
  Give it ten more minutes in the oven.
  Who's next door having a party?
  That candle smells lovely.
  I keep forgetting to water the plants.
  Let's order a curry later.
  Did you hear they broke up?
  The traffic was awful on the way here.
  You're right, it does need more salt.
  Whose round is it at the pub on Friday?
  Cheers, everyone, happy birthday {name}!
  she wants to be a dentist
  I think we need a break
  it's a shame you missed it
  is that your phone ringing?
  it was a present from work
  this must be the wrong floor
  maybe the bus is late
  could you pass the salt?
  that would be a big help
  is it time for dinner?
  my brother is a plumber
  it's a pleasure to meet you
  is there a bathroom upstairs?
  I think I left the oven on
  you must be the new neighbour
  maybe we should call a taxi
  it could be a while
  that was a close call
  is this seat taken?
  it's a ten minute walk
  he used to be a soldier
  I guess we missed the train
  there must be a mistake on the bill
  is it still raining?
  it's my turn to cook
  that's a good question
  it might be a problem later
  was it a long flight?
  I bet the shop is closed
  this is my second coffee
  our house was once a school
  I think the baby is asleep
  it must be nice to have a garden
  is it okay if I sit here?
  maybe after the weekend
  it's a matter of time
  could I borrow a pen?
  that isn't the point
  it was an honest mistake
  tomorrow is a holiday
  she could be a great manager
  I think your tyre is flat
  it's a bit cold in here
  is that a yes?
  don't be a stranger
  it's been a busy week
  there might be a storm tonight
  is your sister a nurse?
  that's a relief
  I must buy a stamp
  it's not a big deal
  I think he took the car
  would it be a bother to wait?
  is it far from the station?
  maybe I'll have the soup
  this will be a short meeting
  it was a lovely wedding
  the winner gets a medal
  I suppose that's life
  what a mess
  he's going to be a father
  I think the printer is jammed
  it's a quarter past six
  is this a bad time?
  there could be a queue
  that must have been a shock
  it looks like we're late
  sounds like a plan
  is the kettle on?
  it's probably in your coat
  my first job was at a bakery
  I don't think we have milk
  it's an hour by train
  is that the time already?
  perhaps another day
  you could be a little quieter
  that was the best meal ever
  it seems a waste to throw it out
  are you a member here?
  I'm a terrible singer
  the problem is the rent
  I think she has a cold
  it's the thought that counts
  is it your birthday today?
  maybe he forgot his keys
  we must be near the exit
  this is a no smoking area
  it was a dark and windy night
  can it be done by Friday?
  that's the spirit
  her dream is to be an astronaut
  I think I'll take a shower
  it's a pity about the weather
  is anyone using this chair?
  there should be a towel in the cupboard
  it would be an honour
  that's my bus
  was that the last train?
  I reckon we need a ladder
  it's a deal
  try to be a good listener
  I think the dog needs a walk
  it's the same every morning
  is it worth the money?
  maybe the battery died
  you must be joking
  this could take an hour
  it was a team effort
  is breakfast included?
  that's a lot of homework
  his uncle was a fisherman
  I think about my hometown often
  it's a free country
  is it safe to swim here?
  might be a good idea to leave early
  there has to be a better way
  this is the end of the line
  it was just a dream
  could that wait until morning?
  it's your decision
  I'd hate to be a burden
  I think they sold the boat
  it's a small world
  is that a new haircut?
  maybe next summer
  the keys must be in the kitchen
  this is where I grew up
  it was the middle of winter
  isn't it a lovely day?
  that's none of my business
  being a parent is hard
  I think you dropped a glove
  it's a work in progress
  is it my turn to pay?
  probably not before noon
  there may be a small fee
  this is a great song
  it was a gift for the teacher
  is the museum open on Mondays?
  that's a fair point
  she turned out to be a good friend
  I thought you had the tickets
  it's an old habit of mine
  is that all for today?
  maybe ask the driver
  the cake should be ready soon
  it's going to be a long night
  that was a joke
  is lunch at twelve?
  I must have left my umbrella at work
  I think this is a good place to stop
  it's a two hour drive
  is there a doctor on board?
  he must be at the gym
  could be worse
  this is supposed to be a holiday
  it was my fault
  is it too late to order?
  I guess I owe you a drink
  that's a different story
  um so the next item
  I think we should um
  and then the budget is
  can everyone see my screen
  sorry I was on mute
  so it's a it's a question of
  yeah no that makes sense
  uh going back to the
  maybe we could just
  is it is it recording
  okay so last quarter we
  the the main thing is
  I mean it's kind of a
  right and the deadline
  we'd have to ask finance
  um I'm not sure whether
  so that would be the
  could you go back a slide
  it must be in the minutes
  uh huh yeah exactly
  let's take that offline
  I think the client wants
  and it's a bit of a
  so who's taking notes
  well it depends on the
  um any other business
  that's that's what I meant
  we're running out of time
  is that the latest version
  maybe if we moved the
  so basically what happened was
  uh the numbers look fine
  I'll send a link after
  it could be a bit tight
  and um the other thing
  yeah I think so too
  do we have a date for
  sorry go ahead
  this is just a draft
  mm hmm okay
  the design team said that
  um it's more of a
  we need a decision by
  I guess the question is
  so if you look at
  is it on the agenda
  uh let me just check
  that might be out of scope
  and the cost per unit
  hang on a second
  I think marketing has the
  so we agreed to um
  it's in the shared folder
  you're breaking up a little
  well the users didn't really
  um about twelve percent
  must be done before launch
  okay moving on
  could we maybe push it
  that's a separate ticket
  uh where was I
  the remote should be um
  so my part is the
  I don't think we can afford
  yeah but the thing is
  is that a hard deadline
  um we tried that last year
  and then after lunch we
  it was a pretty good sprint
  right right
  so the first option would
  I think it's um I think we're done
  who owns that action
  uh just a quick update
  maybe two or three weeks
  it's sort of like when you
  we haven't heard back from
  can you hear me now
  um the second column
  that would be my suggestion
  and I was like no way
  so anyway she said
  you know what I mean
  uh I had a thought about
  it's just that the
  well not exactly but
  I was gonna say um
  oh really since when
  yeah we went there on
  no no the other one
  um could be next Tuesday
  the survey results were uh
  I think that covers it
  so is it approved or
  we might be a person short
  uh from a legal standpoint
  and that's the summary
  let me share my
  it's a trade off really
  okay thanks everyone
  so the prototype is um
  I'd say we wait
  is there a room booked
  uh they want a discount
  the buttons would have to
  um good morning all
  maybe put it in the chat
  that's above my pay grade
  and if that fails then
  it's the same issue as
  I have a hard stop at
  so um in terms of
  we could do a poll
  uh no updates from me
  is this the right call
  the server went down around
  um I'll follow up with
  it should be a quick fix
  yeah fair enough
  but then again the
  so what's the plan for
  I think I think the point is
  uh page four at the bottom
  we're still waiting on a
  that must be an old figure
  um how do I put this
  and the supplier says
  it's a priority for us
  shall we start
  oh I see
  well my feeling is that
  uh can I jump in
  the contract runs until
  so it'll be a phased rollout
  um roughly speaking
  I wasn't at that meeting
  maybe we need a workshop
  is it just me or
  and so on and so forth
  that's it from my side
  um we've got five minutes
  so the feedback was mostly
  I think you're muted
  uh the one before that
  it has to be cheap and
  we should invite the
  okay so to recap
  could be a scheduling thing
  yeah um sort of
  and who's presenting next
  so I talked to the
  uh it's due on the
  I mean we could but
  the target group is um
  is everybody happy with that
  um let's park it
  that was the idea anyway
  we lost you for a
  maybe I misunderstood
  alright then
  and the third point is
  um I forgot to mention
  so there's a risk that
  I think we're aligned
  uh do you want to
  it's not in the budget
  the thing about the logo
  well yes and no
  we'll circle back on
  sorry I'm late
  the cat sleeps on the sofa
  I have a red ball
  my mother makes bread
  we go to school by bus
  the sun is very hot
  she likes green apples
  he can ride a bike
  the dog runs in the park
  I brush my teeth every day
  there are five books on the desk
  the bird sings in the tree
  my father reads the newspaper
  we play football after school
  the fish swims in the pond
  I drink milk in the morning
  she has long brown hair
  he opens the window
  the children are singing
  I live in a small town
  my bag is heavy
  the rabbit eats a carrot
  I am nine years old
  we saw a lion at the zoo
  the train leaves at eight
  she draws a flower
  he wears a blue hat
  the moon shines at night
  I want a glass of water
  my room has two windows
  they are washing the car
  the cow gives us milk
  I like to play the piano
  we made a snowman
  the frog jumps into the water
  she is my best friend
  he lost his shoe
  the leaves fall in autumn
  I can count to twenty
  my grandmother grows tomatoes
  please close the door
  the elephant has a long nose
  I went to the beach yesterday
  we eat rice for dinner
  the baby is crying
  she bought a new dress
  he climbs the hill
  the sky is blue today
  I write a letter to my cousin
  my favourite subject is music
  where is the library?
  the monkey loves bananas
  I get up at seven
  we have a big family
  the farmer feeds the pigs
  she walks to the market
  he plays the guitar well
  the ducks cross the road
  I am learning English
  my sister is a student
  how much is this shirt?
  the bear sleeps all winter
  I put the cup on the table
  we planted a tree
  the plane flies over the sea
  she found a shiny shell
  he kicks the ball hard
  the mouse hid under the bed
  I help my dad in the garden
  my shoes are wet
  what time do you go to bed?
  the horse runs very fast
  I need a new pencil
  we watched a funny film
  the teacher writes on the board
  she feeds her hamster
  he is taller than me
  the bees make honey
  I feel happy today
  my kite is stuck in a tree
  may I have some more tea?
  the turtle walks slowly
  I packed my lunch
  we visited an old castle
  the shop opens at nine
  she can swim very well
  he fixed the broken chair
  the wind blew my hat away
  I forgot my homework
  my uncle drives a truck
  nice to meet you
  the king lived in a tall tower
  I saw a rainbow after the rain
  we sat around the fire
  the spider spins a web
  she closed her eyes and slept
  he ate three sandwiches
  the river runs past our village
  I clean my room on Saturdays
  my hands are cold
  see you tomorrow
  the fox ran into the forest
  I would like a ticket please
  we waited for the rain to stop
  the clock is on the wall
  she gave me an orange
  he does not like onions
  the sheep are in the field
  I hear a knock at the door
  my friend has two kittens
  turn left at the bank
  once there was a poor shoemaker
  a week has seven days
  spring comes after winter
  the hen laid an egg
  they built a wooden bridge
  our classroom is bright
  the soup smells good
  an owl hunts at night
  the boy waved at the ship
  let's go outside and play
  it would be a crime to waste this sunshine
  I think my watch is slow
  is that the postman at the gate?
  he might be a few minutes late
  it's a family tradition
  maybe there's a spare key
  she must be a very patient person
  this used to be a car park
  is it a problem if I pay by card?
  that'll be four pounds please
  I think a nap would help
  it's a wonder nobody got hurt
  could there be a cheaper flight?
  you'd be a fool to sell now
  it was a bargain
  is it the left switch or the right?
  I never wanted to be a lawyer
  that's the third time this week
  maybe bring a jacket
  it's a good thing you called
  my niece wants to be a vet
  I think the lift is broken
  it's a steep climb from here
  is that smoke coming from the kitchen?
  it was a wedding present
  there must be a hole in my pocket
  maybe the landlord knows
  could this be a day we finish early?
  that's a kind offer
  is the parcel for me?
  he'd be a good captain
  I think we have a visitor
  it's a nuisance having no car
  is it your first visit?
  it was a narrow escape
  you must be tired after the trip
  maybe I need new glasses
  there could be a delay at the border
  that's an awful cough
  is there a charge for parking?
  um so the hiring plan
  I think the slides are uh
  and it was a bit of a
  uh who sent the invite
  so we'd need another
  maybe if the vendor could
  it's a it's a long story
  okay but what about the
  yeah I saw that email
  um the test results came
  so the idea would be to
  uh not this week though
  I guess we could split the
  is that in euros or
  and the battery life um
  well that's a start
  we don't have the data yet
  um could you repeat that
  it might be a case of
  right so next steps
  the goat jumped over the fence
  I share my toys
  we picked berries in the woods
  she ties her laces
  he paints the gate green
  the stars come out at night
  my aunt works in a hospital
  I lost a tooth today
  the puppy chews a slipper
  they sailed across the lake
  the snail hides in its shell
  I take a bath before bed
  we baked a cake together
  she reads to her little brother
  he carries a heavy box
  the bell rings at noon
  my town has a big park
  I wear boots in the snow
  the tiger drinks from the stream
  they live on the third floor
  it pays to be an early riser
  I think the rent goes up in spring
  it's a privilege to work here
  is that your final offer?
  it was a struggle to get up
  this must be your stop
  maybe a walk will clear my head
  she could be a bit more careful
  that's the last straw
  is it a long wait for a table?
  he grew up to be a judge
  I think dinner is burning
  it's a tight squeeze in the back
  is this the queue for tickets?
  it was an easy exam
  there must be a draught somewhere
  maybe they moved house
  Friday could be a busy day
  that's my favourite part
  is the heating still on?
  (did|has|is|does|will) {new} (call|ring|text|come|coming|know|left|called) [yet]
  did (you|anyone|he|she|they) (call|eat|see it|lock the door|feed the cat)
