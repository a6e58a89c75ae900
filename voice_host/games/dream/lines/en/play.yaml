# When I Dream. In each list of phrases the commonest wordings come first; {} is a name or a card word.
phrases:
  # Cues: what follows is the dreamer's guess.
  guess: [my guess is, I dream of, my guess, "my guess's", my guess would be, my answer is, the answer is,
          I dream about, I dreamt of, I dreamed of, I dreamt about, I dreamed about, "I'm dreaming of",
          I am dreaming of, "I'm dreaming about", my last guess is, my final guess is, final answer, my guesses,
          my guest is]
  # Cues too, but also everyday speech: they count only before a few words.
  short_guess: [guess, I guess, "I'm guessing", "I'll guess", guess is]
  next_card: [next card, next word, new card, new word, I give up, skip this card, skip this word, skip card, no guess,
              skip, skip it, next, move on]
  # A guess that stops here waits for its word.
  guess_opening: [is it, is it a, is it an, is it the, "I think it's", "I think it's a", "I think it's an", could it be,
                  could it be a, could it be an, is it um, is it a um, "I think it's um", "I think it's a um"]
  # Ends the night, for a table that plays without the clock.
  bell: [end the night]
  pass: [pass, I pass, "I'll pass", I will pass]
  rule_broken: [rule broken, "that's a foul", rules broken, rule is broken, the rule is broken, that was a foul,
                that is a foul]
  was_fine: [that was fine, no foul, it was fine, that was okay, that was ok, that was legal,
             that was not a foul, "that wasn't a foul", not a foul]
  was_guess: [that was a guess, that was my guess, it was a guess, it was my guess, "that's a guess", I was guessing]
  was_hint: [that was a hint, that was my hint, it was a hint, that was a clue, "that wasn't a guess", that was not a guess]
  was_player: ["that was {}", "it was {}", "{} said that", "{} said it", "{}"]
  was_right: [that was right, that was correct, it was right]
  was_wrong: [that was wrong, that was not right, it was wrong, "that's wrong", that is wrong, "that wasn't right"]
  card_right: ["{} was right", "{} is right", "{} was correct"]
  card_wrong: ["{} was wrong", "{} is wrong"]
  story_whole: [the story was right, the story was complete, the story had them all]
  story_short: [the story was wrong, the story missed one, the story was not complete]
  # Declaring a real card, by its role or by the suit that stood for it.
  fairy: [fairy, hearts, heart, fairies, ferry, faerie]
  boogeyman: [boogeyman, spades, spade, bogeyman, boogie man, boogeymen, bogey man, bogie man]
  sandman: [sandman, clubs, club, sandmen]
  # Anywhere in a question, after the host's name.
  explain.dream: [why did, why does, why do I, why do we, how come, how did,
            my points, points for, explain]
  # These are understood from their example wordings. The phrase is for asking "did you mean…?".
  hints: [the hints so far]
  who_dreams: ["who's the dreamer"]
  progress: [how many words so far]
  more_time: [more time]
  explain: [explain the points]
  # After one of these, the rest of a sentence may end the story.
  story_joints: [and, so, but]
  # No guess is, or opens with, one of these. It may hold the inner ones, as the Statue of Liberty does.
  little_words: [a, an, the, of, and, or, i, im, ill, id, ive, me, my, mine, you, youre, youve, youll, your, yours, he, hes, him, his,
                 she, shes, her, it, its, itll, we, were, weve, well, us, our, they, theyre, them, their, this, that, thats, these, those,
                 there, theres, here, who, whos, what, whats, which, when, where, why, how, is, isnt, are, am, was, wasnt, be, been,
                 do, dont, does, doesnt, did, didnt, have, has, had, could, would, should, shall, must, might, cant, wont, to,
                 in, "on", at, for, with, from, by, about, as, if, but, so, not, "no", "yes", too, very, just, really, quite, again,
                 maybe, perhaps, probably, some, any, all, then, now, um, uh, er, erm, hmm, oh, like, gonna, gotta, think, guess]
  # Said alone, these nouns are as likely a remark as a hint.
  exclaimed_nouns: [Jesus, god, hell, hello, genius, liar, loser, traitor, fun, fair, luck, moment, bull, patience, idea,
                    show-off, know-it-all, applause]
  inner_words: [of, and, the, or]
  # Words that could name a thing, and may follow a guess all the same: "a tiger, I bet".
  closing_words: [arent, baby, bam, bet, boom, card, come, da, dear, doubt, fingers, gets, head, hope, hundred, know, leave,
                  lets, lock, love, man, mark, percent, say, ta, take, top, vote, will]
  # With one of these endings, a lone word may put a guess.
  claiming_endings: []
  # A guess that ends in one of these says what the word is not, unless it is asked or wonders.
  denials: []
  wondering: []
  # These always put a guess, at the word in place of the star.
  plain_frames: ["is it *", "is it a *", "is it an *", "is it + *", "is it a + *", "is it an + *", "what about a *",
                 "what about *", "how about a *", "how about *"]
  the_end: [the end, end of story, end of my dream, end of the story, "that's the end", that is the end]

lines:
  dream.welcome: [Welcome to When I Dream!, "Good evening, dreamers. This is When I Dream."]
  dream.teach: >-
    Everyone gives one-word hints, in turn. Dreamer: say "my guess is", then your word, or ask "is it mayonnaise?"
    To give a word up, say "next card".
  dream.teach_voice: >-
    Everyone gives one-word hints, in turn. Dreamer: just say your guess, and say it again if you hear no chime.
    To give a word up, say "pass".
  dream.remind_voice: Just say your guess. No chime? Say it again.
  dream.too_alike: '{name}, you and {other} sound alike to me. So please start each guess with "my guess is".'
  dream.too_loud: It is too loud here for me to be sure of voices. Dreamers, please start each guess with "my guess is".
  dream.good_night: ["Blindfold on! {name}, wish us all good night.", "Blindfold on! {name}, any last words before you sleep?"]
  dream.voices_later: I'll ask you before the next night.
  dream.as_hint: Taken as a hint. That word goes on neither pile.
  dream.review.unsure: 'On {word}, someone said "{heard}". Was that a foul? Or say "that was a guess".'
  meant.was_hint: Was that a hint, rather than a guess?
  brief.dream.teach_voice: ""
  brief.dream.remind_voice: ""
  brief.dream.good_night: "Good night, {name}?"
  dream.teach_alone: >-
    The computer players give you hints, but not all of them mean well. Just say your guess, or "pass" to give a word up.
  dream.remind: 'Remember: to guess, say "my guess is".'
  dream.cue: 'Remember: to guess, say "my guess is".'
  dream.cue_alone: Say your guess, or "pass".
  dream.no_hurry: No hurry. Tell me when you are ready.
  dream.can_do.night: Sorry? I can pause, tell the time, repeat the hints or change the word.
  dream.new_word: A new word, for free.
  dream.more_time: "{seconds:more second/more seconds}."
  dream.hints: "So far: {hints}."
  dream.no_hints_yet: I have no hints to repeat.
  dream.progress: This is word {count}. I'll tell you at dawn which were right.
  dream.dreams_next: "{name} dreams next."
  dream.go_ahead: Go ahead.
  dream.is_that_guess: Is that your guess?
  dream.was_that_all: Was that the whole dream?
  dream.tell_more: Go on, then.
  dream.review.how: Yes or no? Or say "go on" to accept my calls.
  dream.review.how_to_correct: Name a word, and say that it was right or wrong. Or say "go on".
  meant.bell: Shall I end the night now?
  meant.next_card: Give this word up?
  meant.new_word: Shall I change the word, for free?
  meant.was_guess: Was that the dreamer's guess?
  meant.was_player: Was it {name} who said it?
  meant.card_right: Shall I count {word} as right?
  meant.card_wrong: Shall I count {word} as missed?
  meant.was_right: Shall I count the last guess as right?
  meant.was_wrong: Shall I count the last guess as missed?
  meant.go_on: Shall I go on to the scores?
  meant.night_seconds: Shall nights last {word} seconds?
  answer.secret_word: That stays a secret until dawn.
  answer.secret_role: Roles are secret. Yours is on your screen or your card.
  answer.restart_night: I can't start a night again, but I can add time or change the word.
  # For a table that knows the game. An empty one is left out.
  brief.dream.welcome: ""
  brief.dream.teach: ""
  brief.dream.teach_alone: ""
  brief.dream.remind: ""
  brief.dream.dreamer: "{name} dreams."
  brief.dream.mix: Deal from {fairy:Fairy/Fairies}, {boogeyman:Boogeyman/Boogeymen}, {sandman:Sandman/Sandmen}.
  brief.dream.deal_again: Deal the roles.
  brief.dream.page: Page {page}.
  brief.dream.look: Say "ready".
  brief.dream.ready_alone: Say "ready".
  brief.dream.nightfall: "{name} begins."
  brief.dream.story: "{name}, your dream?"
  brief.dream.review: "{count:thing/things} to check."
  dream.ready_alone: Look away from any screen, and say "ready".
  dream.nightfall_alone: Night falls.
  dream.out_of_hints: That is all the hints. Guess, or say "next card".
  dream.mix: >-
    Shuffle {fairy:Fairy/Fairies}, {boogeyman:Boogeyman/Boogeymen} and {sandman:Sandman/Sandmen}. With playing cards,
    hearts are Fairies, spades Boogeymen and clubs Sandmen. Deal one to everyone but the dreamer.
  dream.deal_again: Shuffle the role cards, and deal them again.
  dream.page: Tonight's words are on page {page}. No peeking, dreamer!
  dream.number: Number {number}.
  dream.page_and_number: Page {page}, number {number}.
  dream.declare: "{name}, what was your role?"
  dream.help.declare: Say Fairy, Boogeyman or Sandman, or the suit of your card.
  dream.too_many.fairy: That can't be. The cards hold only {count:Fairy/Fairies}.
  dream.too_many.boogeyman: That can't be. The cards hold only {count:Boogeyman/Boogeymen}.
  dream.too_many.sandman: That can't be. The cards hold only {count:Sandman/Sandmen}.
  dream.why.dreamer: "{name} dreamt: a point for each right guess makes {points}."
  dream.why.dreamer_bonus: "{name} dreamt: {yellow} for right guesses and 2 for the story make {points}."
  dream.why.fairy: "{name} was a Fairy: a point for each right guess makes {points}."
  dream.why.boogeyman: "{name} was a Boogeyman: a point for each missed word makes {points}."
  dream.why.sandman_level: "{name} was a Sandman: the piles were level at {yellow}, and 2 more makes {points}."
  dream.why.sandman_close: "{name} was a Sandman: {yellow} and {blue} are one apart, so the larger counts: {points}."
  dream.why.sandman_apart: "{name} was a Sandman: {yellow} and {blue} are far apart, so the smaller counts: {points}."
  dream.why.penalty: Fouls take off {count:point/points}.
  dream.best.none: "{name}, you scored {points:point/points}. Better luck next time! You can ask me for easier hints."
  dream.best.first: "{name}, you scored {points:point/points}. That is your personal best to beat."
  dream.best.new: "{name}, you scored {points:point/points}: a new personal best, up from {best}!"
  dream.best.stands: "{name}, you scored {points:point/points}. Your personal best is {best}."
  dream.dreamer: ["Night {night}. {name} is the dreamer.", "Night {night}, and it is {name} who dreams.",
                  "{name}, your turn to dream. This is night {night}."]
  dream.look: [Look at your roles. Then blindfold on and say "ready"., Check your roles and put the blindfold on. Then say "ready".]
  dream.ask_ready: Say "ready" when the blindfold is on.
  dream.blindfold: Blindfold on!
  dream.waiting: I'll wait. Say "ready" again.
  dream.nightfall: ["Night falls. {name} begins.", "Sweet dreams. {name}, you start.", "Sleep tight. First hint, {name}."]
  dream.typed_hint: "{name} says: {hint}."
  dream.foul: Rule broken! Rule broken!
  dream.last_guess: ["Time is up. One last guess?", "The night is over. Any last guess?"]
  dream.ask_last_guess: Say "my guess is" and a word, or "next card" to leave it.
  dream.story: ['Morning comes. {name}, tell us your dream, and finish with "the end".',
                'Good morning, {name}. What did you dream? Finish with "the end".']
  dream.ask_story: Tell your dream, or say "the end".
  dream.wake: [Blindfold off!, Wake up! Blindfold off.]
  dream.yellow: "Right: {words}."
  dream.no_yellow: No right guesses tonight.
  dream.blue: "Missed: {words}."
  dream.review: '{count:thing/things} to check. "Go on" accepts my calls.'
  dream.review.foul: "A foul on {word}, by {name}. Is that right?"
  dream.review.doubt: 'On {word}, I let {name} say "{heard}". Was that a foul?'
  dream.review.talk: Someone may have said {word} aloud. Was that a foul?
  dream.review.guess_right: 'For {word}, I think I heard "{heard}". Was the guess right?'
  dream.review.guess_wrong: 'For {word}, I heard "{heard}" and counted it wrong. Was the guess right?'
  dream.review.guess_unheard: I did not catch the guess for {word}. Was it right?
  dream.review.story: Did the story have {words} in it? Yes or no.
  dream.review.which: Say "that was" and the right name, or "that was fine".
  dream.review.yes_or_no: Say "rule broken", or "that was fine".
  dream.review.closing: Any corrections?
  dream.now.doubt: It was {name}, then.
  dream.now.yellow: "{word} counts as right."
  dream.now.blue: "{word} counts as missed."
  dream.now.foul: "{word} is a penalty for {name}."
  dream.now.aside: "{word} goes on neither pile."
  dream.now.story_whole: The story counts.
  dream.now.story_short: The story was not complete.
  dream.withdrawn: No foul.
  dream.as_guess: Taken as a guess.
  dream.piles: "{yellow} right, {blue} missed."
  dream.recalled: [The story had every word. Two more points!, A perfect story. Two bonus points!]
  dream.not_recalled: The story left out {words}.
  dream.points.dreamer: "{name} dreamt, and gets {points:point/points}."
  dream.points.fairy: ["{names:+was the Fairy/were Fairies}: {points:point/points}."]
  dream.points.boogeyman: ["{names:+was the Boogeyman/were Boogeymen}: {points:point/points}."]
  dream.points.sandman: ["{names:+was the Sandman/were Sandmen}: {points:point/points}."]
  dream.penalty: "{name} keeps {count:penalty card/penalty cards}."
  dream.tie_break: It is a tie on points, so the fewest penalty cards wins.
  dream.cannot_reseat: Seats can change between nights, with four to ten players, each with a name of their own.
  dream.time: "{seconds:second/seconds} left."
  dream.no_clock: The clock is not running.
  dream.turn: "{name} is next."
  dream.dreamer_is: "{name} is the dreamer."
  dream.rules: >-
    The dreamer guesses words from one-word hints. Fairies want right guesses, Boogeymen want wrong ones, and
    Sandmen want as many of each. A hint may not be the word, a part of it, its translation, or anything that means
    or sounds the same. At dawn, a story with every right guess in it earns the dreamer two more points.
  dream.help.night: >-
    Give a one-word hint, or say "pass". Dreamer, say "my guess is", or "next card".
    Anyone may say "rule broken", "that was fine" or "that was a guess".
  dream.help.review: >-
    Say "that was right", "that was wrong", "that was fine", "rule broken", or "that was" and a name.
    For another card, say its word and "was right" or "was wrong". "Go on" gives the scores.
  dream.left: "{name} has left. I'll give their hints tonight."
  dream.review.reopened: What shall I change? Name a word, and say that it was right or wrong.
  dream.review.waiting: Take your time. Say "go on" for the scores.
  dream.sheet_done: That sheet is used up, so the words will be on the screen.

labels:
  game.dream: When I Dream
  role.dreamer: Dreamer
  role.fairy: Fairy
  role.boogeyman: Boogeyman
  role.sandman: Sandman
  aim.dreamer: Guess the words, then tell them as a story.
  aim.fairy: Help the dreamer guess right.
  aim.boogeyman: Lead the dreamer to wrong guesses.
  aim.sandman: Keep right and wrong guesses level.
  reason.same_word: the word itself
  reason.form: a form of the word
  reason.meaning: means the same as the word
  reason.homophone: sounds the same as the word
  reason.sound: sounds like the word
  reason.rhyme: rhymes with the word
  reason.translation: the word in another language
  reason.part: a part of the word
  reason.built_on: built on the word
  reason.unrelated: breaks no rule
  reason.different: a different word
  reason.no_speech: no speech
  reason.unclear: not heard clearly
  reason.told: told in the story
  reason.not_told: not told in the story
  reason.table_talk: table talk
  reason.game_phrase: a game phrase
  reason.too_early: said before the card could be read
  reason.by_table: the table's call
  verdict.legal: legal
  verdict.doubtful: doubtful
  verdict.foul: foul
  verdict.right: right
  verdict.wrong: wrong
  verdict.nothing: nothing
  sheet.title: "When I Dream: word sheet"
  sheet.how: >-
    Tell the host this code. Each night it names a page, and for each word it calls a number. Keep the pages
    face down, and turn one up only when the dreamer is blindfolded.
  sheet.page: Page {number}
  sheet.code: Code {code}
  dream.too_few_pages: That sheet has too few unseen pages left. Print another with `{program} words sheet`.
  dream.no_hints: The computer players know no hints for any word on this list. Add a hints column.
  saved.round.dream: "night {round} of {rounds}"
