# Ways to answer the host's questions. Model-labelled.
"yes": |
  yes
  yeah
  (yep|yup|yip)
  (yah|ya|yea|yeh)
  aye [aye]
  (uh-huh|uh huh|mm-hmm|mhm)
  (yes yes|yeah yeah|yep yep)
  (okay|ok|okey dokey|okie)
  (all right|alright|alrighty)
  sure [thing|is|was|did]
  for (sure|certain|definite)
  of course [it is|it was|we do]
  (certainly|most certainly)
  (definitely|most definitely|defo|deffo)
  absolutely [right|yes]
  (totally|totes|completely)
  exactly [right|that|so]
  precisely
  [yes] indeed
  indeedy
  (correct|that's correct|that is correct)
  (right|that's right|that is right)
  (quite|dead|too|damn) right
  (true|that's true|very true|true that)
  affirmative
  (confirmed|confirm|I confirm)
  (roger|roger that|copy that|ten four)
  (agreed|I agree|we agree|we all agree)
  (naturally|obviously|clearly|evidently)
  (undoubtedly|no doubt|without a doubt|no question)
  you (bet|betcha)
  you (got it|have it|nailed it|said it)
  you're (right|correct|not wrong)
  you (heard|got that|understood) (right|correctly)
  (spot|bang) on
  (bingo|bullseye)
  on the (nose|money|button|dot)
  that's (it|the one)
  that's (exactly it|it exactly|just it)
  that's what (I|we) (said|meant|want)
  that's (what happened|how it went|the case)
  (it is|it was|it did)
  yes, (it is|it was|it does|it did)
  yes, (I did|I do|I am|I have|I was)
  yes, (we do|we are|we did|we will|we have)
  (yes|yeah), (he|she|they) did
  (I|we) (do|did|would)
  yes please
  (yes|yeah), (thanks|thank you|cheers)
  yes (sir|ma'am|boss|dear|mate)
  (yessir|yessiree|yes siree)
  (oh|why|well) yes
  (hell|heck|fuck) (yes|yeah)
  (yass|yesss|yeppers|yuppers)
  (a|one) hundred percent
  (a big|that's a|it's a) yes [from me|from us]
  the answer is yes
  (I'd|I would|I'll) say (yes|so)
  I (think|believe|reckon|guess|suppose) so
  (I'm|we're) (sure|certain|positive)
  (pretty|fairly|quite) sure, yes
  (probably|most likely), yes
  (seems|sounds|looks) (right|correct|about right)
  sounds (good|great|fine|like a plan) [to me]
  (good|great|excellent|lovely) idea
  (fine|that's fine|fine by me|fine with us)
  (works|that works) for (me|us)
  (suits|that suits) (me|us)
  (why not|sure, why not|I don't see why not)
  (might|may) as well
  (go ahead|go right ahead)
  go (for it|on then)
  (do it|do that|do so|please do)
  let's (do it|do that)
  (yes|yeah), let's
  by all means
  be my guest
  make it so
  (gladly|with pleasure|happily)
  (I'd|we'd) (love|like) (to|that)
  that would be (great|lovely|nice|grand)
  if you (would|could|don't mind)
  if you (must|insist|like)
  (very well|very good)
  (righto|righty-ho|right you are|rightio)
  (fair enough|fair call|fair cop|fair dinkum)
  (I'm afraid so|afraid so|sadly yes|unfortunately yes)
  guilty [as charged]
  I (admit it|confess|can't deny it)
  (can't|cannot) argue with that
  no (objection|argument) [from me|here]
  (no problem|no worries), do it
  (deal|it's a deal|done deal)
  (thumbs up|green light)
  (approved|granted|accepted)
  (seconded|I second that|hear hear)
  (I'm|we're) (in|down|game|up for it|all for it)
  (bet|word|facts|for real, yes)
  (amen|amen to that)
  (nah yeah|no yeah)
  (yeah|yes), (that's right|correct|exactly|that one)
  (yeah|yes), (sure|okay|of course|go on)
  (perfect|great|brilliant|lovely), yes
  (basically|pretty much|more or less) [yes]
  (just so|quite so|rather)
  is the pope Catholic
  (duh|well duh), yes
  I thought you'd never ask
  don't mind if (I|we) do
  (yes|yeah), I (heard|saw) it (too|myself)
  yes, (everyone|the whole table) (agrees|says so|is nodding)
  {name} says yes
  yes, (it's getting late|we've got time|before I change my mind)
  yeah, (sorry about that|my fault|I slipped)
  (I said|I already said|for the last time,) yes
  (actually|on second thoughts|come to think of it), yes
  as far as I (know|can tell|remember), yes
  if I remember rightly, yes
  (yes|yeah), I (mean it|really do|am sure)
  that is (so|accurate|the truth)
  (is|it is) (correct|right|true)
  yes, (is okay|is good|I am agree)
  (si|oui|ja|da)
  (och aye|aye, that's right|aye, go on)
  (yes yes yes|yay, yes)
  (ok|okay) (then|fine|sure)
  (write|that's write|that's rite)
  (shore|for shore|shore thing)
  (yas|yess|yeas|yet please)
  (of coarse|off course)
  (eye eye|core wrecked)
  (Yes|Yeah|Yep|Yup).
  Yes, that's (right|correct).
  Yeah, it was.
  That's right.
  Correct.
  Yes, I'm afraid so.
  Yeah, sorry, you got me.
  I think so, yeah.
  (Definitely|Absolutely|Totally).
  Yep, you've got it.
  Yes, that's all of us.
  Yeah, those are the names.
  It was, we all heard it.
  Sadly, yes.
  Of course it was.
  Yes, dear, that's quite right.
  Aye, that's right.
  Uh-huh.
  Sure, sounds good.
  Yeah, fair enough.
  Spot on.
  That's it, exactly.
  Yes, {name} did say that.
  I hate to say it, but yes.
  Yeah, I'll admit it.
  Guilty as charged.
  Oh, a hundred percent.
  Yes, it was a foul.
  Yeah, the guess was right.
  We all agree, yes.
  That sounds right to me.
  Yep, that's everyone.
  You heard right.
  Sorry {name}, but it's true.
  Yeah, I suppose so.
  It certainly was.
  Yes, perfect, thank you.
  For sure.
  Yeah, no doubt about it.
  I believe that's correct.
  Okay, fine, yes.
  Right you are.
  Yes, you got them all right.
  Yeah, that's what happened.
  Mm-hmm, it was.
  Indeed it is.
  No, yeah, that's right.
  I reckon so.
  Yeah, good call.
  Yes, well spotted.
  Too right, mate.
  Everyone's nodding, so yes.
  Ugh, yes, unfortunately.
  Yes, yes, yes!
  That's correct, go ahead.
  Yeah, obviously.
  I'd say so.
  It is, yes.
  Yeah, I didn't mean to, but I did.
  You bet.
  True, can't argue with that.
  Yes, those are right.
  Yeah, pretty much.
  We talked it over and it's a yes.
  Yes please.
  Hell yeah it was.
  Exactly right, well done.
  I can confirm that.
  Yeah, {name} knows it too.
  Yes, I heard it as well.
  You're not wrong.
  Looks good to me.
  Yep, nothing wrong with that list.
  Let me think. Yes, it was.
  Yeah, my bad, that's right.
  Sure was.
  That's the one, yeah.
  I said yes.
  Go on then, yes.
  Yes ma'am, you got it.
  (guilty|guilty as charged|you got me|fair cop|caught red-handed)
  (perfect|lovely|great|brilliant), thanks
  (that's us|that's all of us|you got us all)
  (good call|well spotted|good catch), (he|she|they) blew it
  (yes|yeah), (all|the) names are (correct|right)
  it was, (bless him|I'm afraid|she just mumbled)
  (mm-hm|mhm|uh-huh), that's (the gang|us|it)
"no": |
  no
  nope
  (nah|naw|nuh)
  (nay|nae)
  (no no|no no no|nope nope)
  (uh-uh|nuh-uh|mm-mm)
  no (thanks|thank you|ta)
  no (sir|ma'am|mate|dear|siree)
  no way [man|mate]
  no (chance|dice|deal|can do)
  not a chance
  (not at all|not in the least|not in the slightest)
  not (really|exactly|quite)
  not (even close|remotely|by a long shot)
  (absolutely|definitely|certainly) not
  of course not
  (obviously|clearly|surely) not
  (hell|heck|fuck) no
  (oh|god|gosh|goodness|heavens) no
  (negative|negatory)
  (never|never ever)
  not in a million years
  not on your (life|nelly)
  over my dead body
  (by no means|on no account|under no circumstances)
  (wrong|that's wrong|that is wrong)
  (incorrect|that's incorrect)
  (false|untrue|that's false)
  (that's|that is) not (right|correct|true|so)
  that isn't (right|it|correct|true)
  (that's not it|not that|not that one)
  that's not what (I|we) (meant|want|asked for)
  that's not (what happened|how it went|the case)
  (it isn't|it wasn't|it's not|it didn't)
  no, (it isn't|it wasn't|it's not|it doesn't)
  no, (I didn't|I don't|I'm not|I haven't|I wasn't)
  no, (we don't|we aren't|we didn't|we won't|we haven't)
  (no|nah), (he|she|they) didn't
  (I|we) (don't|didn't|did not|wouldn't)
  it (was|is) not
  I don't (think|believe|reckon) so
  don't think so
  I (think|guess|suppose|believe) not
  I doubt (it|that)
  (doubtful|unlikely|hardly)
  probably not
  (I'm afraid not|afraid not|sadly not|unfortunately not)
  sorry, no
  (I'd|we'd) (rather|prefer) not [to]
  (better|best) not
  let's not [do that|bother]
  (don't|do not) [do that|do it]
  please don't
  don't (bother|you dare)
  no need [for that|thanks]
  (that's|it's) not (necessary|needed)
  that won't be necessary
  (no|nah), (we're|I'm) (good|fine|okay|all right)
  (no|nah), (leave it|forget it|never mind|skip that)
  leave (it|things) as (it is|they are), no
  (cancel|no, cancel)
  not (now|today|tonight|this time)
  maybe (later|another time|next time)
  some other time
  (I'll|we'll) pass [on that]
  hard (pass|no)
  (a big|that's a|it's a|a firm) no [from me|from us]
  the answer is no
  (I'd|I would|I'll) say (no|not)
  (I|we) (disagree|don't agree|object)
  I beg to differ
  (denied|rejected|declined|vetoed|overruled)
  (I|we) (refuse|decline)
  thumbs down
  (bad|terrible|awful) idea
  (I'm|we're) not (interested|keen|up for that|feeling it)
  (I|we) don't (want|fancy|need) (that|it)
  (I|we) don't (want to|wanna)
  (yeah nah|yeah no|yeah, nah mate)
  (nah mate|nah bro|nah fam)
  (nopey nope|nopers|no siree bob)
  (rubbish|nonsense|bollocks|baloney), no
  (as if|you wish|dream on|in your dreams)
  (fat chance|no fear|not likely)
  you (must be|have got to be) (joking|kidding), no
  (far from it|nothing of the sort|nothing like it)
  (quite the opposite|on the contrary|the other way round)
  you're (wrong|mistaken|way off)
  you (heard|got that|understood) wrong
  (no|nope), (wrong|you misheard|not right)
  (doesn't|does not) (sound|seem|look) right
  that never happened
  I did no such thing
  (not guilty|I deny it)
  out of the question
  (thanks|thank you) but no [thanks]
  (nice|good) try, but no
  close, but no
  (well|um|er), no, not really
  (actually|on second thoughts|come to think of it), no
  (wait|hang on), no
  I've changed my mind, no
  (I said|I already said|for the last time,) no
  no, I was (only joking|just kidding|talking to {name})
  no, (that was an accident|I didn't mean it|nobody asked for that)
  no, (it's too late|we haven't got time|we're tired)
  no, (keep playing|we want to carry on|don't stop)
  {name} says no
  (everyone's shaking their|we're all shaking our) heads
  (nobody|none of us) (wants that|thinks so|agrees)
  not (that I know of|as far as I know|that I heard)
  not (for me|for us|if I can help it)
  (pretty|fairly|quite) sure (it wasn't|not|it's a no)
  (neither|none of those|neither one)
  (that|it) doesn't work for (me|us)
  no good
  not (okay|ok|fine|acceptable)
  (is|it) not (correct|right|true)
  no, (I no want|I am not agree|is wrong)
  (nein|non|nyet)
  (och no|naw, it wasnae|no, it ain't)
  (ain't so|it ain't)
  (don't wanna|no, yuck|nooo)
  no (indeed|definitely not|absolutely not)
  (yes|okay) but no
  (zero|no) percent
  (know|know thanks|know way)
  (noh|gnaw|neigh)
  (knot|naught) really
  (note|nope it's knot) thanks
  no (weigh|whey)
  I wouldn't say (so|that)
  (No|Nope|Nah).
  No, that's (not right|wrong).
  No, it wasn't.
  That's not (right|correct|true).
  I don't think so.
  No way!
  (Definitely|Absolutely|Certainly) not.
  No, sorry, you got that wrong.
  Nah, that's not what happened.
  No, I didn't.
  No, {name} never said that.
  Not quite.
  No, the names are wrong.
  No, you've missed someone.
  I'm afraid not, dear.
  Of course not.
  No, you misheard.
  Wrong.
  What? No!
  No, it wasn't a foul.
  No, the guess was wrong.
  Close, but no.
  Not at all.
  Uh-uh.
  Yeah, no, that's wrong.
  We all say no.
  Sorry {name}, but no.
  No, not really.
  I wouldn't say so.
  That's incorrect.
  No, no, no, no.
  Nope, not even close.
  It was not!
  No, I don't agree with that.
  Nah mate, you've got it wrong.
  No, that isn't us.
  Sadly not.
  I wish, but no.
  No, that never happened.
  Hell no.
  Everyone's shaking their head, so no.
  No, one of those is wrong.
  I don't believe it was.
  No, you've mixed it up.
  Not this time.
  No chance.
  No, thank you.
  Hmm, no, that doesn't sound right.
  No, I swear I didn't.
  That's a no from me.
  We talked about it, and no.
  Nope, try again.
  No, it isn't.
  Och no, not at all.
  Nice try, but no.
  No, nobody said that.
  You're wrong there.
  Not exactly, no.
  Are you kidding? No.
  No, that's not what I said.
  To be fair, it wasn't.
  No, you must have heard the telly.
  Nah, I don't reckon so.
  I said no.
  Unfortunately that's not correct.
  No, those aren't our names.
  Let me think. No, it wasn't.
  Obviously not.
  No, that's rubbish.
  That can't be right.
  Oh goodness, no.
  No, I was listening and it wasn't.
  Not as far as I know.
  Naw, that ain't right.
  No, that's not it.
  Almost, but not quite right.
  Honestly, no.
  No, you've got the wrong end of the stick.
  Bro, no, not at all.
  No, sorry, that's a mistake.
  (sorry|hmm), (there is|there's) a mistake
  (uh-uh|nuh-uh), (you've muddled them up|that's wrong)
  you've (missed|forgotten|left out) (somebody|someone|one)
  no, I (missed|fluffed|got) that one [wrong]
dont_know: |
  I (don't|do not) know
  (don't know|dunno|I dunno)
  we don't know
  no (idea|clue) [sorry|at all]
  (I have|I've got|we have) no (idea|clue)
  not a (clue|scooby)
  I haven't (a clue|the foggiest|the faintest|got the slightest idea)
  (I'm|we're) not (sure|certain)
  not (sure|certain) [really|to be honest]
  (I'm|we're) (unsure|undecided|torn)
  I (can't|don't) (remember|recall)
  (can't|cannot) remember
  (I|we) (forget|forgot)
  I've (forgotten|clean forgotten)
  it's (slipped my mind|gone out of my head)
  (my mind's|I've gone|I'm drawing a) blank
  beats me
  search me
  who knows
  (god|goodness|heaven|lord) knows
  your guess is as good as mine
  (hard|difficult|impossible) to (say|tell)
  I (couldn't|can't) (say|tell|tell you)
  (maybe|perhaps), maybe not
  (maybe|perhaps|possibly)
  could (be either|go either way)
  (fifty-fifty|it's a toss-up)
  (don't ask me|how should I know|how would I know)
  you tell me
  I wasn't (listening|paying attention|watching|in the room)
  (I|we) didn't (notice|see), so can't say
  (nobody|no one|none of us) (knows|remembers|is sure)
  we can't (agree|decide|make up our minds)
  I wouldn't know
  (buggered|damned|blowed|stuffed) if I know
  (I don't have|haven't got) a clue
  it was (ages|too long) ago, I don't remember
  my memory's (terrible|a sieve|not what it was)
  it all happened (so|too) fast
  I (honestly|really|genuinely) don't know
  (IDK|shrug|no idea mate)
  (I no know|I not know|I don't know it)
  (good question|that's a good question), no idea
  I don't (no|now)
  (know|no) (idea|eye dear|ideal)
  not (shore|sure either way)
ready: |
  ready
  (I'm|I am|we're|we are) ready [now]
  (all|everyone's|everybody is) ready
  ready (to go|to start|to play|to roll|to dream|to rock)
  ready when you are
  ready (and waiting|as I'll ever be|or not)
  ready, (steady|set), go
  (I was|we were) born ready
  {name} is (ready|set|good to go)
  the dreamer is (ready|blindfolded|asleep)
  (all set|I'm set|we're all set)
  [we're|I'm] good to go
  (blindfold|mask|eye mask) on
  (the|my) (blindfold|mask|sleep mask|scarf) is on [now]
  (blindfold's|mask's) (on|in place|down)
  I've (got|put) (the|my) (blindfold|mask) on
  I'm (blindfolded|wearing it|wearing the mask|masked up)
  {name} (has|has got) the (blindfold|mask) on
  {name} is blindfolded
  it's on [now]
  [my] eyes (are closed|are shut|closed|shut|covered)
  I can't see (a thing|anything), (go|start|go ahead)
  it's (pitch black|all dark) in here, go
  (I'm not|nobody's|no) peeking, go ahead
  (begin|start|commence)
  (start|begin) (now|it|the night|the round|the game)
  start the (clock|timer)
  (you can|you may) (start|begin) [now]
  (we can|let's|shall we) (start|begin|get started)
  let's (go|roll|rock|do this|get going|get cracking)
  go
  (go go go|okay go|and go)
  go (ahead|for it)
  (hit it|hit me|punch it)
  (bring it|bring it on)
  fire away
  (shoot|lay it on me)
  take it away
  (kick it off|kick off|kick us off)
  (here|off|away) we go
  (roll it|action|lights, camera, action)
  (showtime|it's go time|game on)
  (locked and loaded|all systems go)
  (standing by|in position|in place)
  (prepared|I'm prepared|we're prepared)
  (raring|itching|keen) to go
  let (the games|the dream|the night) begin
  let (her|it) rip
  (whenever|any time) you (like|want|are ready)
  we're (waiting on|just waiting for) you
  what are (we|you) waiting for, (go|start)
  (no need to|don't) wait, (start|go)
  (get on with it|crack on), we're ready
  (okay|right), (now|now we're ready|now I'm set)
  (done|sorted), you can start
  that's (me|us) (ready|set|sorted)
  (we've|everyone has) (seen|looked at|checked) (our|their) (roles|cards)
  (we all|everybody) (know our roles|has a card)
  (cards|roles) are (dealt|out|handed out)
  (we've|I've) (shuffled|dealt|set it up), go ahead
  (everything's|the table's|it's all) (set up|laid out|in place)
  (we've|everyone's) (picked|chosen) [a card]
  (everyone's|we're all) (here|seated|sitting down|settled), begin
  I'm (comfy|comfortable|settled), (start|go on)
  (found|got) the blindfold, let's go
  (glasses off|drink down), mask on, go
  sorry for the wait, (ready now|we can start)
  (finally|at last), ready
  (send|put) me to sleep
  (I'm|time to get) (tucked in|dreaming)
  (night night|sweet dreams), start it
  (give me|let's have) the first (word|card|one)
  first (word|card) please
  (three two one|one two three) go
  on your marks, get set, go
  (yes|yep|yeah), (ready|all set|it's on)
  (ready ready|ready Freddy|ready spaghetti)
  I (think|reckon|guess) we're ready
  (we|I) (ready|is ready|am prepare)
  (can|please to) start now
  I (wear|put) the mask already
  (start|begin) already
  (do your worst|let's have it|have at it)
  good (here|on this end), go
  (I'm|we're) (up|on) for it, begin
  (reddy|red E|redy)
  (were|where) ready
  (blind fold|blind folds|blindfolds) on
  (all sat|awl set)
  (lets|less) (go|begin)
  I'm (already|all ready)
  (I'm|We're) ready.
  Okay, (the|my) (blindfold|mask) is on.
  Ready when you are.
  I can't see a thing, let's go.
  All set, you can (start|begin).
  Let's (start|begin|do this).
  {name} has the mask on, go ahead.
  Ready!
  My eyes are (closed|shut|covered).
  We're good to go.
  Ready as I'll ever be.
  Everyone's ready, start the (night|round).
  Bring it on.
  Right, I'm blindfolded, off we go.
  Sorry for the wait, I'm ready now.
  Go for it, I'm all set.
  We've all seen our roles, let's start.
  I think we're ready, dear.
  Hit me, I'm ready.
  Start the (clock|timer), we're set.
  {name} is ready.
  I was born ready.
  It's on, and I'm not peeking.
  Let's get (started|going).
  You may begin whenever you like.
  Mask on, let's go.
  Okay, it's totally dark, start.
  We're all in our seats and ready.
  I've got it on now.
  Fire away.
  Give us the first word, we're ready.
  I'm nervous, but let's do it.
  Ready, steady, go.
  Yep, all ready over here.
  The dreamer's ready, kick it off.
  I'm comfy, you can start now.
  We can begin, {name} can't see.
  Ready to (go|roll|dream).
  Glasses off, blindfold on.
  Come on then, let's get this started.
  I'm asleep, go.
  Everybody good? Okay, start.
  We're waiting for you, go ahead and begin.
  Righto, good to go, mate.
  That's the scarf tied, away we go.
wait: |
  wait
  wait (wait|wait wait|up)
  wait a (second|sec|minute|moment|bit|mo|tick)
  not yet
  not (just|quite) yet
  [I'm|we're] not ready [yet]
  {name} (isn't|is not) ready
  hold on [a second|a minute|a sec]
  hang on [a second|a minute|a tick|a mo]
  (hold up|hold it|hang about|hang fire)
  just a (second|sec|moment|minute|mo|tick|jiffy)
  one (second|sec|moment|minute)
  (two secs|two ticks|half a mo|half a sec)
  (a moment|moment|a second)
  give (me|us) a (second|sec|moment|minute)
  gimme a (sec|minute)
  (I|we) need (a moment|a second|a minute|a bit longer)
  bear with (me|us)
  hold your horses
  (hang tight|sit tight|stand by)
  (almost|nearly) [there|ready]
  (in a|just in a) (minute|second|bit|moment)
  (soon|shortly|in a jiffy)
  (don't|do not) (start|begin|go) yet
  (not so fast|steady on|easy, easy)
  (whoa|woah) [whoa|there]
  (hold off|hold fire) [a moment]
  (keep your hair on|keep your shirt on|cool your jets)
  (patience|be patient|don't rush me)
  (coming|I'm coming|be right there|be right with you)
  (I'm|we're) still (getting ready|setting up|sorting it out)
  still (shuffling|dealing|looking|deciding|choosing|reading)
  (I'm|we're) (working on it|getting there)
  let me (get settled|sit down|check|have a look) first
  (wait|hang on), (I can't find|where's) the (blindfold|mask)
  the (blindfold|mask) (isn't on|is not on|is stuck) [yet]
  I'm still (putting it on|tying it|adjusting the mask)
  (wait|one sec), (my glasses|my hair's caught|my mouth's full)
  let me (finish|put down) my (drink|bite|slice)
  wait for (me|{name})
  {name} is still (looking|choosing|coming)
  (we're|I'm) not (done|finished|there) [yet]
  (wait|hang on), there's more
  (we're|we are) (still discussing|talking it over|conferring)
  (a few|a couple|ten) more seconds
  (a little|a bit) longer
  no, (wait|not yet|hang on)
  (too soon|too early)
  before you (start|go on), one second
  (can|could) you (wait|hold on|hang on) [a sec]
  hold that thought
  (won't be long|won't be a sec|shan't be a moment)
  (just|only) (wait|hold on)
  (momento|un momento|uno momento)
  wait (little|small moment|me)
  (I|we) not ready
  (wait|hold) on a wee (minute|second)
  (weight|wade|weight a second)
  (knot|nod) yet
  (won|juan) (sec|second)
  just a (sack|sex|minuet)
go_on: |
  go on
  (move|moving) on
  (let's|we can|you can) (move on|go on|carry on|continue|proceed)
  (carry on|continue|proceed)
  (onward|onwards|onwards and upwards)
  (keep going|keep it moving|move along|move it along)
  (crack|press|push) on
  get on with it
  next [bit|part|step|thing]
  on to the (next bit|scores|story|next round)
  no (corrections|changes|complaints|objections|disputes)
  (none|nothing) [at all|from us|from me|here]
  nothing to (correct|change|fix|add|dispute|report)
  nothing (needs|wants) (changing|correcting|fixing)
  (no|nope), (all good|all fine|nothing|none)
  all (good|fine|correct|okay|right by us|in order|clear)
  (it's|that's) all (good|fine|correct|right)
  everything (is|was|looks|sounds) (fine|right|correct|okay|good)
  (looks|sounds|seems) (good|fine|right) [to me|to us]
  (we're|I'm) (happy|fine|good|content|satisfied) [with that|with those]
  (everyone's|everybody is) (happy|agreed|okay with it)
  (we|I) accept [that|your calls|the calls|them all|it all]
  accept (all|everything|the lot)
  (we|I) agree with (everything|all of it|your calls|all that)
  (we|I) trust (you|your judgement|your calls)
  (we'll|I'll) take your word for it
  whatever you (say|think|decide)
  (your call|you decide|you're the boss|you're the referee)
  (go with|stick with|keep) (your calls|what you have|what you've got)
  (leave|keep) (it|them|everything) as (is|it is|they are)
  let (them|it all|the calls|the results) stand
  (don't|no need to) change (anything|a thing)
  you got (it all|everything|them all) right
  (no|there were no) (mistakes|errors|problems|issues)
  I (didn't|did not) (spot|notice|hear) (anything wrong|any mistakes)
  (can't|cannot) (fault it|complain)
  (nobody|no one) (objects|is complaining|has anything)
  no (arguments|quibbles|notes|comments) [here|from us]
  (give|tell|read) us the (scores|points|results) [then|now]
  (just|straight|skip) to the (scores|results|points)
  (just|go ahead and) (score it|add it up|tally it up|count it up)
  let's (hear|have|see) the (results|damage|points)
  (scores|results) please, we're happy
  (lock|ink) it in
  (finalise|finalize|confirm) (it|them all|the results)
  (make it|that's) (official|final)
  (approved|all approved|signed off)
  (skip|forget|never mind) the (review|questions|corrections|checking)
  (stop|no more|enough) (asking|questions|checking), move on
  we don't need to (check|review|go through) (them|the rest|each one)
  the rest (is|are) (fine|right|okay)
  (no more|no other|no further) (corrections|changes)
  that was the only (one|correction|mistake)
  nothing else [to fix|to change]
  that's (all the corrections|everything fixed)
  (it's|that's) (right|correct|fine) now, (go on|continue)
  (good|close|near) enough, (move on|carry on)
  that'll do [nicely]
  (fine|okay|whatever), (move on|go on|carry on)
  (it doesn't matter|who cares|not worth arguing), move on
  let's not (argue|quibble|split hairs|dwell on it)
  we can live with (that|it)
  it's getting late, just (score it|carry on)
  the (food's|pizza's) getting cold, move on
  I want to know who won, go on
  (she'll be right|no dramas|no worries), carry on
  (all sweet|all gravy|hunky-dory|tickety-boo)
  (we're|we are) (done|finished) (checking|correcting|arguing)
  (wrap|finish) (it|the round) up
  (good|okay|ready) to (move on|continue|proceed)
  (shall|can) we move on
  (fair|all fair|fair and square)
  (spot on|perfect), (all of it|no changes)
  (all is|everything) (okay|correct), go next
  (no have|there is no) correction
  (go|we go) (further|forward)
  (know|no) (correction's|connections|corrections thanks)
  (awl|all) (find|fined)
  (move|moo) (won|vaughn)
  we (except|expect) your calls
  (nun|none) from me
  That's all fine, (move on|carry on|go on).
  No corrections.
  Nothing to (change|correct|fix).
  Looks good, give us the scores.
  Let's move on.
  We're happy with that.
  All good, keep going.
  You got everything right, continue.
  No complaints here.
  It doesn't matter, just move on.
  We'll go with what you said.
  Leave it as it is.
  Sounds right, what's next?
  Nobody's objecting, go ahead.
  Just get to the (points|scores).
  We trust you, carry on.
  Everything's correct.
  I think that's all in order, dear.
  Let's not argue, just go on.
  Fine by us, next.
  No changes, add it up.
  We accept (that|your calls|all of it).
  Skip the rest of the questions, it's all fine.
  Go ahead and score it.
  Nope, nothing, you can continue.
  Whatever you've got is fine.
  Keep it all the way it is.
  Can we move along now?
  We all agree, on you go.
  Good enough, on to the next part.
  I've got nothing to add, proceed.
  No mistakes that I noticed.
  Let it all stand.
  Yeah, yeah, get on with it.
  Anyone? No? Okay, move on.
  That all sounds about right to me.
  We're done checking, carry on.
  No objections, go on.
  Moving on.
  She'll be right, keep going.
  We don't need to go through them all.
  It's all good, let's hear the results.
  Nothing from me, go on.
  I'm fine with those, next round.
  We'll take your word for it.
  (looks|sounds|seems) (good|fine|right|okay) [to me|to us]
finished: |
  that's it
  that's (all|everything|the lot)
  (I'm|I am) (done|finished|through)
  (done|finished)
  all done
  (we're|we are) (done|finished)
  I've (finished|done) [now|my story|talking]
  the end
  (end of|that's the end of) (story|the story|my story|my dream|the dream|the list)
  that's the end [of it]
  and that's (it|all|that|the end)
  that's (about|pretty much|basically|more or less) (it|all)
  that (was|is) (it|all|everything)
  that's all I (remember|can remember|recall|can think of)
  that's all (I've got|I have|I know|there is|there was)
  that's as (much|far) as I (remember|can go|got)
  I (can't|don't) (remember|recall) (any more|anything else|the rest)
  I can't think of (any more|anything else|any others)
  (the rest|everything else) is (a blur|gone|a blank)
  I've (forgotten|lost) the (rest|others)
  nothing (else|more) [comes to mind|to add|to say|to tell]
  no more [to tell|words|names]
  (there's|there is) (no more|nothing else|nothing more)
  I (have|have got) nothing (else|more|left)
  I'm (out of|all out of) (words|ideas|story)
  I've run (out|dry|out of things to say)
  [and] then I woke up
  and I woke up [in my bed|in a sweat]
  (then|and then|suddenly) (my alarm went off|the alarm rang) and I woke up
  (that's when|at which point|and finally) I woke up
  and it was all (a dream|just a dream)
  [and] (they|we) all lived happily ever after
  happily ever after
  (that's|that was|so that was) my (dream|story|tale|night)
  (that's|this is) (where|how) (it|the dream|the story) (ends|ended)
  (the|my) (story|dream) (is over|is finished|ends here|ends there)
  (story|dream) (over|done|finished|complete)
  here (ends|endeth) (my tale|the story|the lesson)
  (that|this) concludes my (story|dream|tale|report)
  (fin|finito|finis|finale)
  (full stop|period|end of)
  (over and out|over to you|back to you)
  that's all, folks
  that's all she wrote
  that's a wrap
  (and scene|and cut|curtain)
  (ta-da|voila|there you go|there you have it)
  (mic drop|I rest my case)
  thank you for (listening|your attention|coming to my talk)
  (thank you|thanks), (that's all|I'm done|the end)
  I'll (stop|end|finish|leave it) (there|here)
  (I'm|I am) (stopping|ending it) (there|here)
  let's leave it (there|at that)
  that (will|should) do [it]
  that'll (do|be all)
  that (covers it|about covers it|sums it up|wraps it up)
  that's me (done|finished)
  that's (me|your lot|my lot)
  (done and dusted|job done|all finished)
  I (think|reckon|guess|believe) that's (it|all|everything|all of them)
  I think I (got|said|covered|used) (them all|everything|every word)
  (those are|those were|that's) all (the words|of them)
  that was the last (one|word|bit)
  I've (said|told you) (everything|all I know|my piece)
  that's the whole (story|dream|thing|list)
  (that's|that is) (everyone|everybody|all of us)
  (nobody|no one) else
  (that's|those are) all the (names|players)
  (just|only) (us|those|them)
  (the list is|list) (complete|done)
  (you can|now you can) (score|check|count|judge) (it|them) [now]
  (okay|right|so yeah), that's (it|all)
  (yeah|no), I'm done
  (I give up|I'm stumped), that's all I can get
  my (brain's|memory's|head is) (empty|fried), that's it
  (sorry|I know I missed some), that's the best I can do
  I know there were more but (I'm done|they're gone)
  it's not much of a story but that's it
  (can|may) I take (the blindfold|this mask) off now, I'm done
  I'm (awake|wide awake) now
  (enough|that's enough) from me
  I have (no more|nothing further) to (say|add)
  (I|we) (finish|finished|have finish) [already]
  (is|it's|it is) (all|finished|over|the end)
  (story|my story) (finish|is end)
  (finish|end|complete)
  the (very|absolute) end
  the end, (goodbye|bye bye|no more)
  and that's what I (dreamed|dreamt)
  (so|and) that's what happened [last night]
  (and|so) there (it ends|we are|it is)
  (did I get|have I got) them all, I'm done
  I'm (spent|tapped out|all talked out)
  (and so|and with that), (it ended|the night was over|morning came)
  (stick a fork in me|put a fork in it), I'm done
  (thee end|the and|D end)
  I'm (dun|dawn|Finnish)
  (thats|that's) (awl|oil)
  and then I (woke app|walk up|woke op)
  (finnish|finnished)
  last but not least, that's it
  That's (it|all).
  I'm (done|finished).
  That's all I (remember|can remember|can think of).
  And then I woke up.
  The end.
  Okay, that's my (story|dream).
  I can't remember any more, sorry.
  And they all lived happily ever after.
  I think that's (everything|all of them).
  That's all I've got.
  Yeah, that's about it.
  I've forgotten the rest, so I'm done.
  And that was my dream.
  That's the end of (it|the story|my dream).
  Nothing else comes to mind.
  (Done|Finished)!
  I'll stop there.
  That's everyone, no more names.
  My mind's gone blank, that's it.
  And that's how it ended.
  I know there was more, but that's all.
  That's your lot.
  End of story, thank you very much.
  I've said everything I can.
  Then my alarm went off, the end.
  Well, that's me done.
  There's nothing more to tell.
  I think I'll leave it there, dear.
  That's all, folks.
  I'm out of words, we're done.
  So yeah, that's what I dreamt.
  Did I get them all? Anyway, I'm finished.
  That was the whole thing.
  No more, that's the last one.
  Story's over.
  I've finished telling it.
  That's as much as I can recall.
  Weird dream, I know, but that's it.
  And that's pretty much all that happened.
  I don't have anything else.
  All done, you can count them.
  That's the best I can do.
  Thanks for listening, that's the end.
  Okay, I'm through.
  That's all of us.
  [yeah,] (I think|I guess|I reckon) that's (about it|all|everything)
  (finished|done)! can I take (this thing|the blindfold) off?
