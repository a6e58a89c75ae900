# Asking who is playing. The words that tell a name from talk are in names.txt.
phrases:
  everyone: ["that's everyone", "that's all", "that's it", that is everyone, that is all, "that's everybody", done]
  keep_name: [keep it, keep my name, keep the name, leave it, "I'll keep it", "I'll keep my name", keep it anyway,
              I want to keep my name, I like my name]
  no_name: [nobody, no one, none, none of them, neither, add it, add them, a new player, someone new]
  # Long, common and unlike each other or any phrase. They are on no card.
  nicknames: [Champion, Professor, Sunshine, Maverick, Rookie, Genius, Lucky, Cosmo, Jazzy, Bingo, Echo, Tango]

lines:
  names.who: Who is playing? Say your first names, clockwise from the oldest.
  names.who_aloud: Who is playing? One by one, clockwise from the oldest, tell me your name and what you did this morning.
  names.first: Let's go one at a time, clockwise from the oldest. What is the first name? You can spell it.
  names.next: Who is after {name}? Or say "that's everyone".
  names.next_of: That is {have} of {count}. Who is after {name}?
  names.next_unnamed: Who is next? Or say "that's everyone".
  names.full: This game seats only {count}.
  names.read_back: I have {names}. Is that right?
  names.which: Which name should be {name}? If it is another player, say "nobody".
  names.uncaught: I didn't catch the name of player {place}. Say it again, or spell it. Or may I call you {nickname}?
  names.twice: I have {name} twice. May I call the second one {nickname}? Or tell me another name.
  names.clash: '{name}, I could mistake your name for "{phrase}". May I call you {nickname}? Or tell me another name.'
  names.hard: "{name}, I may not hear your name well. May I call you {nickname}? Or tell me another name."
  names.computer: "That is what I call a computer player. May I call you {nickname}? Or tell me another name."
  names.wrong: Say or spell the right name for {name}. Or may I use {nickname}, and start with {names}?
  names.own_or_keep: What shall I call you? Say it or spell it, or say "keep it".
  names.own_or_drop: What shall I call you? Say it or spell it. If there is no such player, say "nobody".
  names.kept: I'll keep the name {name}.
  names.dropped: I'll leave that one out. To join, say "add" and a name.
  names.how_many: We could use nicknames. How many of you are there?
  names.nicknames: Clockwise from the oldest, may I call you {names}? Or tell me your own.
