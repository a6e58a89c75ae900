# Sentences around a noun in When I Dream: guesses, marked hints and everything else. Model-labelled.
guess: |
  is it [a|an|the] {word}?
  is it [a|an] {word}
  I think it's [a|an|the] {word}
  (um|uh|er|erm|hmm), [a|an] {word}?
  [a|an] {word}, final answer
  my money's on [a|the] {word}
  (a|an|the) {word}
  (a|an|the) {word}?
  it's [a|an|the] {word}
  it is [a|an|the] {word}!
  it's [a|an] {word}, (isn't it|innit|right|yeah)?
  (maybe|perhaps|possibly) [a|an] {word}
  [a|an] {word}, (maybe|perhaps|possibly)?
  (probably|prolly) [a|an] {word}
  [a|an] {word}, (probably|most likely)
  (could|might|would) it be [a|an|the] {word}?
  can it be [a|an] {word}?
  it (could|might|may) be [a|an] {word}
  (could|might) be [a|an] {word}
  it must be [a|an|the] {word}
  must be [a|an] {word} [then]
  it (has|has got) to be [a|an] {word}
  it's (got to|gotta) be [a|an] {word}
  (gotta|has to|got to) be [a|an] {word}
  I guess [it's] [a|an] {word}
  [a|an] {word}, I (guess|think|suppose|reckon)
  my guess is [a|an|the] {word}
  my (answer|final answer) is [a|an] {word}
  my (best|final|first|only) guess is {word}
  my guess would be [a|an] {word}
  {word} is my (guess|answer|final answer)
  {word} would be my (guess|bet)
  {word}, that's my (guess|answer)
  the (answer|word) is [a|an] {word}
  the (secret|mystery|hidden) word is {word}
  is the (word|answer|card) [a|an] {word}?
  is {word} the (word|answer)?
  is {word} (right|correct|it)?
  I'm guessing [it's] [a|an] {word}
  I'll guess [a|an] {word}
  I'm (going to|gonna) (say|guess) [a|an] {word}
  I'm (going to|gonna) go (with|for) [a|an] {word}
  I'm going (with|for) [a|an] {word}
  I'll go (with|for) [a|an] {word}
  (going|go) with {word}
  let's go (with|for) [a|an] {word}
  let's (say|try) [a|an] {word}
  I'll (say|try) [a|an] {word}
  I'd (say|guess) [it's] [a|an] {word}
  I would say [a|an] {word}
  I say [it's] [a|an] {word}
  I (want to|wanna) say [a|an] {word}
  I'd like to (guess|answer|try) {word}
  (can|may|could) I guess {word}?
  let me (guess|try), [a|an] {word}
  (how|what) about [a|an|the] {word}?
  how's about [a|an] {word}
  I reckon [it's] [a|an] {word}
  reckon it's [a|an] {word}, mate
  I (believe|suspect|suppose|assume) it's [a|an] {word}
  I (bet|bet you) it's [a|an] {word}
  betcha it's [a|an] {word}
  I'm betting on [a|the] {word}
  my bet is [a|an] {word}
  I'd put money on {word}
  ten bucks says it's [a|an] {word}
  a fiver says it's [a|an] {word}
  I'll (plump|opt|settle) for {word}
  I'll take a (punt|stab|shot|swing), {word}
  I'll have a (go|crack|bash), [a|an] {word}
  I'll hazard a guess at {word}
  (wild|random|total|blind) guess, [a|an] {word}
  (shot|stab) in the dark, [a|an] {word}
  long shot, but [is it] [a|an] {word}?
  just a (guess|hunch), {word}
  educated guess, {word}
  (guess|answer), {word}
  final answer, [a|an] {word}
  (last|final) guess, {word}
  lock in {word}
  {word}, lock it in
  I'm locking in {word}
  put me down for {word}
  I (choose|pick|select) {word}
  I vote [for] {word}
  I'm (sticking|staying) with {word}
  I'll stick with [a|an] {word}
  I'm leaning towards [a|an] {word}
  I'm thinking [it's] [a|an] {word}
  I'm (feeling|sensing|getting) {word}
  I'm (sure|certain|positive|convinced) it's [a|an] {word}
  [I'm] pretty sure it's [a|an] {word}
  I'm (ninety|eighty) percent sure it's [a|an] {word}
  {word}, (a hundred percent|for sure|no doubt|no question)
  (definitely|obviously|clearly|surely) [a|an] {word}
  it's (definitely|obviously|clearly|totally) [a|an] {word}
  [a|an] {word}, (definitely|obviously|surely|of course)
  it's probably [just] [a|an] {word}
  (easy|too easy|simple), [it's] [a|an] {word}
  easy peasy, {word}
  {word}, (easy|duh)
  (oh|ooh|ah|aha), [it's] [a|an] {word}!
  oh I know, [it's] [a|an] {word}
  I know (it|this|this one|what it is), {word}!
  [I've] got it, [it's] [a|an] {word}
  I get it now, it's [a|an] {word}
  (eureka|bingo|gotcha), {word}
  oh (of course|duh|right), [a|an] {word}
  (wait|hang on|hold on), is it [a|an] {word}?
  wait wait wait, [a|an] {word}!
  oh my (god|gosh|days), it's [a|an] {word}
  I don't know, [a|an] {word}?
  (dunno|I dunno), [maybe] [a|an] {word}
  no (idea|clue), [a|an] {word}?
  [I'm] not sure, but [maybe] [a|an] {word}
  I could be wrong, but is it [a|an] {word}?
  this is probably wrong, but {word}
  this sounds (silly|stupid|daft), but [a|an] {word}?
  don't laugh, is it [a|an] {word}?
  call me crazy, but {word}
  [a|an] {word}, or something
  [a|an] {word} or something like that?
  is it, like, [a|an] {word}?
  like, [a|an] {word}, maybe?
  is it (some kind|some sort|a type) of {word}?
  some (kind|sort) of {word}?
  is it (maybe|perhaps|possibly) [a|an] {word}?
  is it by any chance [a|an] {word}?
  [a|an] {word}, by any chance?
  is it [a|an] {word}, (then|perchance)?
  would it happen to be [a|an] {word}?
  it wouldn't be [a|an] {word}, would it?
  it's not [a|an] {word}, is it?
  isn't it [a|an|the] {word}?
  ain't it [a|an] {word}?
  don't tell me it's [a|an] {word}
  [please] tell me it's [a|an] {word}
  please (be|let it be) [a|an] {word}
  I hope it's [a|an] {word}
  hopefully [a|an] {word}
  fingers crossed, {word}
  here goes [nothing], {word}
  (what the heck|sod it|screw it|stuff it), {word}
  go on then, [a|an] {word}
  (fine|alright|all right|right), [a|an] {word}
  (okay|so|well), [it's] [a|an] {word}
  (then|in that case) it's [a|an] {word}
  [a|an] {word}, then
  that (makes it|would make it) [a|an] {word}
  that (must|would|has to) be [a|an] {word}
  that'll be [a|an|the] {word}
  that's [a|an] {word}!
  that's (gotta|got to) be [a|an] {word}
  is (that|this) [a|an] {word}?
  is this one [a|an] {word}?
  this (one is|one's|is) [a|an] {word}
  sounds like it's [a|an] {word}
  seems (like it's|to be) [a|an] {word}
  it can only be [a|an] {word}
  it can't be anything but [a|an] {word}
  what else but [a|an] {word}?
  {word}, what else could it be
  all I can think of is {word}
  the only thing that fits is [a|an] {word}
  first thing that comes to mind is {word}
  off the top of my head, {word}
  my (gut|instinct|heart) says {word}
  something tells me it's [a|an] {word}
  I (have|have got) a (feeling|hunch) it's [a|an] {word}
  I feel like it's [a|an] {word}
  everything points to [a|an] {word}
  (going by|based on|judging by) those hints, {word}
  from (that|those clues) I'd say [a|an] {word}
  putting it all together, [a|an] {word}
  if I had to guess, [a|an] {word}
  if you (push|force) me, {word}
  I'll have to (say|go with) {word}
  I'm tempted to say {word}, so I will
  are you (describing|talking about|hinting at) [a|an] {word}?
  are we talking [about] [a|an] {word}?
  are you (all|guys|lot) thinking of [a|an] {word}?
  are we looking for [a|an] {word}?
  you're (describing|all describing) [a|an] {word}
  am I dreaming (of|about) [a|an] {word}?
  I'm dreaming (of|about) [a|an] {word}
  I dream of [a|an] {word}
  does the card say {word}?
  I think the (card says|word is|answer is) {word}
  {word}, am I right?
  [a|an] {word}, (right|yes|correct|eh)?
  [a|an] {word}, is it?
  {word}, is that (it|right|the word)?
  [a|an] {word}, no?
  [a|an] {word}, innit
  {word} it is
  {word}, it has to be
  {word}, it's gotta be
  {word}, I'm (sure|certain) [of it]
  {word}, I (hope|believe|bet|would say)
  {word}, but I'm not sure
  {word}, but that's just a guess
  {word}, why not
  {word}, (take it or leave it|and that's final)
  {word}, final
  {word} for the win
  {word}, please
  {word}, (baby|mate|dude|man)!
  {word}, (boom|bam|ta-da)
  {word}, (come on|let's go)!
  {word}, next [one|card]
  {word}, (let's try that|I'll go with that)
  {word}, that's (it|the one)!
  {word}, (got it|I've got it|nailed it)
  {word}, question mark
  {word}, (off the top of my head|at a guess)
  {word} (is what I'm going with|is what I think)
  {word} gets my vote
  {word} is the (word|answer|one)
  what is [a|an] {word}?
  survey says {word}
  drum roll, [it's] [a|an] {word}
  and the answer is, {word}
  I (hereby|officially) guess {word}
  my official guess is {word}
  I submit {word}
  I (propose|suggest) {word}
  I (deduce|conclude) that it is [a|an] {word}
  I (daresay|dare say|fancy|expect) it's [a|an] {word}
  I should think it's [a|an] {word}, dear
  I (imagine|presume) it's [a|an] {word}
  [a|an] {word}, I (presume|take it|expect)
  I wonder if it's [a|an] {word}
  I'm wondering whether it might be [a|an] {word}
  methinks [it's] [a|an] {word}
  (I figure|I'm figuring) it's [a|an] {word}
  (imma|I'ma) (say|go with) {word}
  (lowkey|honestly|literally) I think it's [a|an] {word}
  (bro|dude|mate), it's [a|an] {word}
  yeah nah, it's [a|an] {word}
  it's (defo|deffo|for sure) [a|an] {word}
  it's a (bloody|flipping|freaking) {word}
  I think is [a] {word}
  I think {word}
  I think maybe [a|an] {word}
  maybe (it's|it is|is) [a|an] {word}
  it is [a] {word}, yes?
  for me it is [a] {word}
  in my opinion it's [a|an] {word}
  my word is, I think, {word}
  I am thinking it is the {word}
  answer is {word}
  my idea is {word}
  I try [with] {word}
  I answer {word}
  I know, I know, it's [a|an] {word}!
  ooh ooh, is it [a|an] {word}?
  is it, is it [a|an] {word}?
  it's a, it's a {word}
  it's, (um|uh|er), [a|an] {word}
  (hmm|hm), I'll say {word}
  let me think, [a|an] {word}?
  let's see, [is it] [a|an] {word}?
  (tricky|tough one), I'll go with {word}
  (actually|no wait|on second thoughts), [a|an] {word}
  no, hang on, it's [a|an] {word}
  (quick|quickly), {word}!
  time's running out, so {word}
  before the bell goes, {word}
  I'm out of ideas, so {word}
  I'll just (say|guess) {word}
  just gonna say {word}
  I'll (risk|chance) it, {word}
  I'll (gamble|bank) on {word}
  I'm all in on {word}
  going out on a limb, [a|an] {word}
  worth a (try|shot), {word}
  might as well (say|try) {word}
  shall (I|we) say {word}?
  try [a|an] {word}
  if nobody's lying, it's [a|an] {word}
  ignoring the boogeyman, [it's] [a|an] {word}
  someone's fibbing, but I'll say {word}
  I trust you, so {word}
  that settles it, [a|an] {word}
  that last hint gave it away, it's [a|an] {word}
  now I (know|see), [a|an] {word}
  it just (clicked|hit me), {word}!
  the penny's dropped, it's [a|an] {word}
  okay I'm ready to guess, {word}
  stop, I've got it, {word}
  here's my guess, [a|an] {word}
  I have (a guess|an answer), {word}
  I'm calling it, {word}
  I was thinking [a|an] {word}, so I'll go with that
  it should be [a|an] {word}
  it'll be [a|an] {word}, won't it
  it's (going to|gonna) be [a|an] {word}
  (most likely|chances are|odds are) it's [a|an] {word}
  (presumably|I suppose) [a|an] {word}
  could the (word|answer) be {word}?
  would {word} be (right|correct|the answer)?
  am I right in (thinking|saying) it's [a|an] {word}?
  what if it's [a|an] {word}?
  do you mean [a|an] {word}?
  is it (just|simply) [a|an] {word}?
  its [a|an] {word}
  I think its [a|an] {word}
  my (guest|gas) is [a|an] {word}
  I guessed it's [a|an] {word}
  (may be|mabye) [a|an] {word}
  (is at|is its|visit) a {word}?
  I (sink|thing) it's [a|an] {word}
  {word}, final (anser|answers)
  Is it [a|an|the] {word}?
  I think it's [a|an|the] {word}.
  It's [a|an] {word}!
  Maybe [a|an] {word}?
  (A|An|The) {word}?
  I'm (gonna|going to) say [a] {word}.
  I'll (say|guess|try) [a] {word}.
  I'll go (with|for) [a] {word}.
  I'm going (with|for) [a] {word}.
  My (guess|answer) is [a] {word}.
  Could it be [a|an] {word}?
  It (must|has to) be [a|an] {word}.
  It's (gotta|got to) be [a] {word}.
  (How|What) about [a|an] {word}?
  Probably [a] {word}.
  {word}, (maybe|perhaps|possibly)?
  {word}, I (think|guess|suppose|reckon).
  {word}, (right|yeah|no)?
  {word}, final answer.
  Final answer, {word}.
  I (guess|reckon|suppose|believe) it's [a] {word}.
  I'd say [a] {word}.
  I'd say it's [a] {word}.
  Let's (say|try|go with) [a] {word}.
  Is the (word|answer) {word}?
  The (word|answer) is {word}.
  I think the (word|answer) is {word}.
  It's [a] {word}, isn't it?
  That's [a] {word}, (right|surely)?
  Would it be [a] {word}?
  Might it be [a] {word}, dear?
  It (might|could|may) be [a] {word}.
  I'm guessing [a] {word}.
  I'm guessing it's [a] {word}.
  I'm thinking [a] {word}.
  I'm thinking it might be [a] {word}.
  I (want to|wanna) say [a] {word}.
  I'm (pretty|fairly|quite) sure it's [a] {word}.
  It's (definitely|obviously|clearly) [a] {word}.
  (Definitely|Obviously|Surely) [a] {word}.
  Is it, like, a {word}?
  Is it (maybe|perhaps|just) a {word}?
  Is it a {word}, by any chance?
  Is it by any chance a {word}?
  It wouldn't be a {word}, would it?
  It's not a {word}, is it?
  Are you (guys|all) talking about a {word}?
  Are we talking about a {word} here?
  Is that [a] {word}?
  Is this one [a] {word}?
  This one's [a] {word}.
  I think this one is [a] {word}.
  That (must|would|has to) be [a] {word}.
  That'll be a {word}, then.
  {word}, that's my (guess|answer).
  {word} is my (guess|answer|best guess).
  My (best|final|last) guess is [a] {word}.
  My guess would be [a] {word}.
  I would (guess|say) [a] {word}.
  I'd like to guess {word}, please.
  Can I (say|guess|try) {word}?
  I'll have to (say|go with) {word}.
  I'm just (gonna|going to) (say|guess) {word}.
  I'm gonna have to go with {word}.
  I bet it's [a] {word}.
  I feel like it's [a] {word}.
  I've got a feeling it's [a] {word}.
  My gut says {word}.
  Something tells me it's a {word}.
  My money's on {word}.
  Lock in {word}.
  {word}, lock it in.
  I'm locking in {word} for this one.
  Put me down for {word}.
  Wild guess, [a] {word}?
  Just a guess, but is it [a] {word}?
  Total shot in the dark, {word}.
  I'll take a (stab|punt|chance) and say {word}.
  I'll (risk|chance) it, {word}.
  If I had to guess, [I'd say] {word}.
  Oh, it's [a] {word}!
  Oh, I know, [a] {word}!
  (Got it|I've got it), [it's a] {word}!
  Easy, [it's a] {word}.
  That's easy, that's a {word}.
  I know this one, it's [a] {word}.
  {word}, of course!
  Of course, it's a {word}!
  {word}! It's got to be.
  {word}, a hundred percent.
  {word}, for sure.
  {word}, no doubt about it.
  {word}, I hope.
  {word}, fingers crossed.
  {word}? Is that (it|right)?
  {word}? Am I (right|close)?
  {word}? I (don't know|dunno).
  A {word} or something?
  Some (kind|sort) of {word}?
  {word}, but I'm not sure.
  A {word}, but that's probably wrong.
  I'm not sure, but I think it's [a] {word}.
  I could be wrong, but is it [a] {word}?
  This is probably wrong, but {word}.
  This might sound (stupid|silly), but is it a {word}?
  Don't laugh, but I think it's a {word}.
  Sorry if it's wrong, I'm saying {word}.
  Please tell me it's [a] {word}.
  It had better be a {word}.
  It can only be a {word}.
  What else could it be, {word}!
  All I can think of is [a] {word}.
  The only thing that fits is [a] {word}.
  Go on then, {word}.
  (Fine|Whatever|Screw it), {word}.
  All right, I'm saying {word}.
  Okay, here goes, {word}.
  Bro, it's literally a {word}.
  It's a {word}, innit?
  Gotta be a {word}, mate.
  Och, it'll be a {word}.
  Would it be a {word} at all?
  Y'all mean a {word}, right?
  I reckon that's a {word}, eh?
  I think is {word}.
  For me it is {word}.
  Maybe it's [a|an] {word}.
  Perhaps it is a {word}.
  I say {word}.
  I guess {word}.
  I think {word}.
  I wonder if it's a {word}.
  I do believe that's a {word}.
  I should think it's a {word}, love.
  Shall we say {word}?
  Why not, let's try {word}.
  I think I'll go (with|for) {word}.
  I'm leaning towards {word}.
  I'm sticking with {word}.
  It's a bloody {word}!
  You're describing a {word}, aren't you?
  Is the word we're looking for {word}?
  I'm ready to guess, it's {word}.
  {word}, and that's my final answer.
  {word} it is.
  {word}, then.
  Hmm, let me think, is it [a] {word}?
  Let me see, um, I'll say [a] {word}.
  Oh, this is (hard|tricky|tough). Maybe [a] {word}?
  Wait, wait, I know this. [It's a] {word}!
  Hang on, hang on, is it [a] {word}?
  Hold on, I think I've got it. {word}?
  I don't know, [maybe] a {word}?
  I have no idea, I'll just say {word}.
  No clue, honestly. {word}?
  Ugh, I dunno, like, a {word}?
  What could that be? A {word}, maybe?
  What on earth? Is it a {word}?
  Okay, so it's big and it's grey. {word}?
  It's small and you can eat it, so [a] {word}.
  Round, red, sweet, that's got to be a {word}.
  Something in the kitchen. Is it a {word}?
  Some kind of animal, I think. A {word}?
  It's something you wear, so I'll say {word}.
  Well, if it flies, it must be a {word}.
  So it lives in the water. Maybe a {word}?
  Cold and white, hmm, I'm going with {word}.
  Loud, metal, fast, okay, {word}.
  Stripes and jungle? Oh, it's a {word}!
  You said (wood|rain|summer), so I'm thinking {word}.
  Somebody's lying, but I think it's [a] {word}.
  That last hint threw me, but I'll say {word}.
  Ignoring that last one, it's [a] {word}.
  Going by the first two (hints|clues), [a] {word}.
  From those (hints|clues), I'd say [a] {word}.
  Putting it all together, I get {word}.
  None of that makes sense. {word}, I guess.
  These clues are terrible. Is it a {word}?
  I don't trust you lot, but okay, {word}.
  It could be a few things, but I'll go with {word}.
  It's one of two things. I'll say {word}.
  I'm torn, but let's go with {word}.
  I keep coming back to {word}, so that's my guess.
  My first thought was {word}, so I'll go with that.
  I was going to say something else, but {word}.
  Oh, what's it called, a {word}!
  What's the word, what's the word, {word}!
  It's one of those, you know, a {word}.
  It's on the tip of my tongue. Oh, {word}!
  Come on, brain. {word}?
  Think, think, think. Is it [a] {word}?
  Give me a second. Okay, {word}.
  Oh dear, let me see now. Would it be a {word}?
  Goodness, that's a hard one. A {word}, perhaps?
  Well now, I suppose it could be a {word}.
  Oh my God, wait, is it a {word}?
  Ah, now I get it, it's a {word}.
  Oh, that helps. [It's a] {word}.
  Right, that changes things. I think it's a {word}.
  Okay, that makes sense now, {word}.
  In that case it has to be a {word}.
  Then it's probably a {word}.
  So that would make it a {word}.
  We're running out of time, so {word}.
  Quick, quick, um, {word}!
  I've had too much wine for this. {word}?
  My mind's gone blank, I'll just guess {word}.
  I'm so bad at this. Is it a {word}?
  I'm probably way off here, but maybe a {word}?
  I'm really confused, but I'm gonna say {word}.
  Okay, I've heard enough, it's a {word}.
  Stop, stop, I know it, {word}!
  I don't need any more hints, it's a {word}.
  No, wait, actually, I think it's a {word}.
  Hmm, it's not food, then. Is it a {word}?
  That doesn't really fit, but I'll try {word}.
  Unless it's a trick, it's a {word}.
  It seems too obvious, but [is it a] {word}?
  Let me think about this. Yeah, {word}.
  Right, okay, so, I reckon it's a {word}.
  Hmm, interesting. I'm going to guess {word}.
  Now that I think about it, it's probably a {word}.
  Not much to go on, but I'll say {word}.
  I was lost until that last clue. {word}!
  I think I know what this is. Is it a {word}?
  I'm thinking [a|an] {word}
  that (sounds|seems) like [it's] (a|an) {word} to me
  (not|no) [that], (a|an) {word}!
  (um|uh|er|hmm)... (a|an) {word}
  (um|uh|erm) (a|an) {word}
  (um|uh|er)... {word}?
  {word}?
  (go on then|all right then|fine then), [a] {word}
  (I'll|I'd|let's) say [a] {word}
  (yeah|yes), (is|was) it (a|an) {word}?
  (not|no) (a|an) {thing}[, then]. (a|an) {word}!
  (wild|random|lucky) guess [here]: {word}
  sounds (an awful lot|a lot|very much) like (a|an) {word}
  [it|that] sounds like (a|an) {word} [to me]
  I'm (picturing|imagining|seeing) (a|an) {word}
hint: |
  my (hint|clue) is {word}
  (hint|clue), {word}
  the (hint|clue) is {word}
  {word} is my (hint|clue)
  {word}, that's my (hint|clue)
  here's (a|my|your) (hint|clue), {word}
  your (hint|clue) is {word}
  my next (hint|clue) is {word}
  (next|new|another) (hint|clue), {word}
  I'll give you {word}
  I'll give the (hint|clue) {word}
  I'm giving you {word} as a (hint|clue)
  as a (hint|clue), {word}
  for my (hint|clue) I'll say {word}
  for a (hint|clue), how about {word}
  I'll hint {word}
  I'm hinting {word}
  my one word is {word}
  my word for you is {word}
  one word (hint|clue), {word}
  I've got a (hint|clue), {word}
  I have a good (hint|clue) for you, {word}
  my (hint|clue) would be {word}
  my (hint|clue) will be {word}
  my turn, my (hint|clue) is {word}
  from me, the (hint|clue) is {word}
  {word}, as a (hint|clue)
  {word} is the (hint|clue)
  {word}, there's your (hint|clue)
  let me give you a (hint|clue), {word}
  this should help you, {word}
  my (tip|pointer|nudge) is {word}
  (first|second|last) (hint|clue), {word}
  I'll (offer|contribute|add) {word} as my hint
  my contribution is {word}
  dreamer, your (hint|clue) is {word}
  a little (hint|clue) for you, {word}
  I give hint {word}
  my (hint's|clue's) {word}
  my (hand|hit|clew) is {word}
  take {word} as my (hint|clue)
  I'm going with {word} for my (hint|clue)
  not a guess, a hint, {word}
other: |
  it has [a|an] {word}
  it's got [a|an] {word} [on it]
  it looks like [a|an] {word} to me
  [it] rhymes with {word}
  you find it in [a|an|the] {word}
  you (keep|put|store) it in [a|the] {word}
  you use it with [a|an] {word}
  it goes (with|on|in|under) [a|the] {word}
  it lives (in|near|under) [a|the] {word}
  it's (made of|made from|full of) {word}
  it's (bigger|smaller|heavier) than [a|an] {word}
  it's (part|a piece) of [a|an] {word}
  it's the opposite of {word}
  it's (similar|related|close) to [a|an] {word}
  it's a bit like [a|an] {word} but not quite
  it (smells|tastes|feels) (like|of) {word}
  it (eats|chases|hates) [a|the] {word}
  it comes (from|with|out of) [a|the] {word}
  it's shaped like [a|an] {word}
  it's the same (colour|size|shape) as [a|an] {word}
  it starts with the same letter as {word}
  it's (used|good|meant) for {word}
  it's (next to|behind|inside|on top of) the {word}
  you need [a|an] {word} for it
  you'd see one at the {word}
  every {word} has one
  (think|think of|think about) [a|an] {word}
  (imagine|picture) [a|an] {word}
  [it's] something to do with [a|the] {word}
  another word for {word}
  a {word} would have (one|two|lots)
  without the {word} it doesn't work
  did (you|he|she|someone) say {word}?
  why {word}?
  why would (you|anyone) say {word}?
  who said {word}?
  what do you mean, {word}?
  what do you mean by {word}?
  what does {word} (mean|even mean)?
  what's {word} got to do with (it|anything)?
  how is {word} a (hint|clue)?
  how does {word} help [me]?
  sorry, was that {word}?
  was (your|the|that) hint {word}?
  did I hear {word}?
  I (heard|thought I heard) {word}
  I thought you said {word}
  you said {word}, (right|didn't you)?
  (he|she|they|somebody) said {word}
  (he|she) just said {word}
  how do you (spell|pronounce) {word}?
  what (kind|sort) of {word} do you mean?
  which {word}?
  whose {word}?
  {word}, (seriously|really|are you kidding)?
  {word}? what kind of (hint|clue) is that
  {word}? that (doesn't help|makes no sense)
  {word} as in what?
  {word} in what (sense|way)?
  (can|may) I say {word} as a hint?
  is {word} allowed?
  does {word} count as one word?
  is {word} (one word or two|even a word)?
  you can't say {word}
  {word} is (too close|a foul|cheating)
  I should have (said|guessed) {word}
  I (should've|shoulda) gone with {word}
  was the last one [a|an] {word}?
  was the (first|previous|other) one {word}?
  I (nearly|almost) said {word}
  I was (going to|gonna|about to) say {word}
  I wish I'd said {word}
  why didn't I (say|think of) {word}?
  oh, it was [a|an] {word}
  so it was {word} all along
  I thought it was [a|an] {word}
  I knew it was [a|an] {word}
  I can't believe it was {word}
  I can't believe I missed {word}
  I'd never have (got|gotten|guessed) {word}
  how was I supposed to get {word}?
  the last (one|word|card) was {word}
  I (already|just) (said|guessed) {word}
  we (had|did) {word} (earlier|last time|already)
  {word} was (hard|easy|a tough one|impossible)
  {word} was a (good|great|terrible|rubbish) (hint|clue)
  you should have said {word}
  you could have (said|used|tried) {word}
  I shouldn't have said {word}
  I only said {word} because you did
  you (stole|took) my hint, I had {word}
  last round I got {word}
  remember when we had {word}?
  it's not [a|an|the] {word}
  it can't be [a|an] {word}
  it isn't [a|an] {word}
  (definitely|probably|certainly) not [a|an] {word}
  not [a|an] {word}
  so it's not [a|an] {word} then
  I don't think it's [a|an] {word}
  I doubt it's [a|an] {word}
  no way it's [a|an] {word}
  it (couldn't|wouldn't|won't) be [a|an] {word}
  that rules out {word}
  {word} (doesn't|wouldn't) (fit|work|make sense)
  {word} (is|would be) too (obvious|easy)
  I'm not (saying|guessing) {word}
  I (didn't say|never said|didn't guess) {word}
  I won't say {word} yet
  {word} wasn't my guess
  don't (say|count|take) {word}
  forget [about] {word}
  nothing to do with [a|an] {word}
  it's nothing like [a|an] {word}
  anything but {word}
  what goes with {word}?
  what has [a|an] {word}?
  what (lives|grows|sits) in [a|an] {word}?
  something with [a|an] {word}
  something (you find|you'd see) near [a|an] {word}
  so it has [a|an] {word}
  does it have [a|an] {word}?
  is it (bigger|smaller) than [a|an] {word}?
  is it (in|on|near|under) [a|the] {word}?
  is it (related|connected) to {word}?
  is it made of {word}?
  {word} (is throwing|threw) me off
  {word} (confuses|has confused) me
  {word} could mean (anything|a lot of things)
  {word} doesn't go with the (others|rest)
  {word} is the odd one out
  I'm (stuck|hung up) on that {word} hint
  I'm ignoring {word}
  I don't (get|understand|trust) {word}
  whoever said {word} is (lying|the boogeyman)
  I think {word} was a (lie|trick|bluff)
  where does {word} come into it?
  {word} and what else?
  {word} and what was the other one?
  so far I've (had|heard) {word}
  the first (hint|clue) was {word}
  hmm, {word}, let me think about that
  {word}, that's (interesting|weird|a strange clue)
  pass [me] the {word}
  (can|could) you (pass|hand me|grab) the {word}?
  is the {word} ready?
  I think the {word} is (broken|leaking|stuck)
  I think (your|my|our) {word} is (outside|missing|upstairs)
  I think I (left|lost|dropped) my {word}
  I think we need (a new|another|more) {word}
  I guess the {word} can wait
  I guess I'll (buy|get|bring) [a|an] {word}
  maybe we should (get|order|move) the {word}
  maybe the {word} is in the car
  where's (the|my|your) {word}?
  where did you (get|buy|put) that {word}?
  has anyone seen (my|the) {word}?
  who (moved|took|ate|brought) the {word}?
  is (that|this) (your|my|his|her) {word}?
  is there (a|any|more) {word} (left|in the kitchen)?
  is the {word} (on|off|open|locked)?
  is it time for the {word}?
  is it okay if I (move|borrow|use) the {word}?
  is it your {word} making that noise?
  it's (my|your|her|his) {word}
  it's by the {word}, on the left
  it's time to (feed|clean|check) the {word}
  (mind|watch|careful with) the {word}
  don't (touch|drop|sit on) the {word}
  (put|set) the {word} down
  put the {word} (away|back|on the table)
  (get|take) the {word} off the (table|sofa)
  (turn|switch) the {word} (on|off|down|up)
  (open|close|shut) the {word}
  (bring|fetch) the {word} [over here]
  leave the {word} alone
  give me (that|the|my) {word} [back]
  (look at|check out) (that|this) {word}
  (nice|lovely|cool|cute) {word}, where's it from?
  I (love|like|hate) (your|that|this) {word}
  I (want|need|fancy) [a|some] {word}
  I'd (love|kill for) [a|some] {word} right now
  I'll have (some|the) {word}, thanks
  I'll (go and get|go get|fetch) the {word}
  I'm going to (buy|sell|fix|wash) the {word}
  I'm going to the {word} (tomorrow|later|on Saturday)
  let's go to the {word} (tomorrow|afterwards)
  (anyone|anybody) want [some|more] {word}?
  (do you want|would you like) [a|some] {word}?
  (do|did) you (have|own|bring) [a|an] {word}?
  have you (got|ever seen|ever had) [a|an] {word}?
  can I (have|borrow|try) (your|some) {word}?
  we're out of {word}
  there's no {word} left
  there's [a|an] {word} (in the garden|on the floor|outside)
  there's {word} on your (shirt|chin|sleeve)
  I (bought|got|ordered) a new {word} (yesterday|last week)
  I saw [a|an] {word} (today|on the way here|on telly)
  I had {word} for (lunch|breakfast|dinner)
  I used to have [a|an] {word}
  I've never (seen|had|tried) [a|an] {word}
  I'm (allergic to|scared of|sick of) {word}
  my (mum|mom|dad|sister|neighbour) has [a|an] {word}
  my {word} (broke|died|is playing up)
  the {word} (is|was) (delicious|amazing|awful|expensive)
  the {word} (fell over|is burning|needs charging)
  the {word} is in the (fridge|hall|cupboard|garage)
  (this|that) {word} (smells|looks|tastes) funny
  your {word} is (ringing|in the way|dripping)
  how much (was|is) the {word}?
  how's (your|the) {word} (doing|these days)?
  how was the {word} last night?
  what happened to (the|your) {word}?
  what time does the {word} (open|close)?
  when (is|was) the {word} (coming|due)?
  did you (lock|feed|pay for|remember) the {word}?
  don't forget (the|your) {word}
  remind me to (get|return) the {word}
  (thanks|cheers|thank you) for the {word}
  sorry about the {word}
  (someone|somebody) (spilled|knocked over) the {word}
  the (dog|cat|baby) has got the {word}
  you look like [a|an] {word} in that blindfold
  you sound like [a|an] {word}
  you're such [a|an] {word}
  he (works|volunteers) at the {word}
  she wants [a|an] {word} for (Christmas|her birthday)
  we watched a (film|show|documentary) about [a|an] {word}
  that reminds me of (my|the|our old) {word}
  speaking of {word}, how's your brother?
  I bet the {word} (cost a fortune|is cold by now)
  I reckon the {word} needs another ten minutes
  it must be the {word} making that smell
  how about we (eat|share|finish) the {word} later?
  what about the {word} you promised me?
  probably best to leave the {word} outside
  I'm sure the {word} will be fine
  I know a (good|great|cheap) {word} (place|shop)
  I spent all my money on [a|an] {word}
  (mummy|mommy|daddy), I want my {word}
  (grandma|grandpa), you're sitting on the {word}
  in my day we didn't have [a|an] {word}
  how do you say {word} in (German|Korean|French)?
  I don't know what [a|an] {word} is
  what a (big|beautiful|weird) {word}
  the picture has [a|an] {word} in it
  I can't think of a hint for {word}
  why did it (hear|say|write) {word}?
  it thought I said {word}
  did {word} count?
  did we get {word}?
  which pile is {word} in?
  you forgot {word} in your story
  then the {word} (flew|ran|swam) away
  once upon a time there was [a|an] {word}
  and then I met [a|an] {word}
  (wears|wares) the {word} gone?
  past the {word} please
  its not [a|an] {word}
  (rimes|rhyme's) with {word}
  I should of said {word}
  help me (carry|lift|find) the {word}
  wait for the {word} to (cool|arrive|finish)
  stop playing with (the|your) {word}
  more {word}, anyone?
  no {word} for me, thanks
  one {word} is enough
  (he|she|my brother|the {thing}|a {thing}|that man) (is|was|wants to be|could be|must be|might be|has to be|is going to be) (a|an|the) {word}
  (I|we|you|they) (want to be|could be|must be|used to be|will be|should be|are going to be) (a|an|the) {word}
  I (think|guess|reckon|bet) (he's|she's|they're|we're|you're|there's|I'm) (a|an|the) {word}
  (I think|maybe|perhaps) (it|this|that) (should|would|could|will|might) be (a|the) {word} (for|of|with|in|to) (us|them|you|{name}|the {thing})
  (it's|this is|that's|it is) (a|the) {word} (for|from|with|in|on|to|that) (me|them|you|{name}|the {thing}|my {thing})
  (and|but|because) (it's|that's|this is|it was) (a|the|just|all|really) {word}
  (and|but|so) (it's|that's) (great|good|really|very|pretty|quite|such) {word}
  (this|that) is going to be (the|our|my) (first|second|next|last|new) {word}
  (is|was) (that|this) (the|my|your|our|his|her) {word}?
  (it's|that's|this is) (my|your|our|his|her|their) {word}
  (how|what) about (my|your|our|his|her|their|some) {word}?
  (it's|it is|that's) (a|an) (good|bad|nice|great|lovely|long|new) {word}
