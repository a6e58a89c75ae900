# What people say about the host learning their voices. Model-labelled.
forget_voices: |
  forget (our|my|the|everyone's|all the|all our) (voice|voices)
  (delete|erase|wipe|remove|clear|drop) (our|my|the|everyone's|all the) (voice|voices)
  (delete|erase|wipe|remove|clear) (our|my|the) voice (data|prints|profiles|recordings|samples)
  (delete|erase|wipe|get rid of) (the|our|my) (voiceprints|recordings)
  forget (what|how) (we|I) sound [like]
  (can|could|would) you (forget|delete|erase) (our|my) (voice|voices)?
  I (don't|do not) want you to (keep|store|remember|save) my voice
  we don't want our voices (kept|stored|saved|remembered)
  don't (keep|store|remember|save) (our voices|my voice)
  stop (recognising|recognizing|learning|remembering) (our voices|my voice)
  throw (away|out) (our|the) voices
  get rid of (our voices|my voice)
  unlearn (our voices|my voice)
  (turn|switch) off (voice recognition|the voice thing|voice matching)
  no more voice (recognition|matching)
  I'd like my voice (deleted|removed|erased)
  (delete|erase|forget) everything you (know|learned|have) about our voices
  take my voice (out|off) [of your memory]
  you can forget (our|the) voices now
learn_voices: |
  learn (our|my|the|everyone's) (voice|voices) [again]
  (learn|relearn|register|enrol|memorise) ({name}'s|my|our) voice
  (can|could) you learn (our voices|my voice|{name}'s voice)?
  let's do the (introductions|intros) [again|after all]
  (redo|repeat|restart|do) the (introductions|intros)
  (can|could|may) (we|I) introduce (ourselves|myself) [again]?
  (we want|we'd like|I want) to introduce (ourselves|myself)
  get to know our voices
  learn (what|how) (we|I) sound [like]
  (train|retrain|calibrate) on our voices
  set up (our voices|voice recognition|the voices)
  (turn|switch) on (voice recognition|the voice thing)
  you don't know (my|{name}'s) voice [yet]
  you (missed|skipped) (my|{name}'s) (introduction|intro)
  you keep mixing up our voices, learn them again
  {name} hasn't been introduced
  I haven't introduced myself [yet]
  time for introductions
no_introductions: |
  (skip|forget|drop) the (introductions|intros|voice thing|voice bit)
  (let's|can we|could we|just) skip (this|that|the introductions|the intros|this part|this bit)
  no (introductions|intros) [please|thanks|tonight]
  we don't (need|want) (introductions|this|to do this|the intros)
  (do we have to|must we) [do this]?
  (I'd|we'd) rather not [do this]
  (let's|can we) just (play|start|get started|get on with it)
  just start the game
  never mind (the introductions|the voices|that part)
  don't bother [with that|with the voices|with introductions]
  enough (introductions|of this)
  straight to the game
  we'll (skip|pass on) (that|this|it)
  not (tonight|this time|now) thanks
