# How the numbers 1 to 100 are said. The lists are model-labelled.

# Each system of numerals, with the usual spelling of a value first.
numerals:
  - {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
     ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
     eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
     eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000,
     fourty: 40, ninty: 90, niner: 9}
# What stands between tens and units in writing.
joiner: "-"
# A word for ten that a unit before it multiplies.
tens_word: null
# Whether a number and the words round it may be written with no space.
agglutinates: false
# Further wordings, the commonest first. They come before the regular ones.
usual: {100: [a hundred, one hundred]}
# Further wordings, which come last.
unusual: {100: [one zero zero]}
# Zero in a row of digits, and otherwise a filler.
oh: [oh, o]
# Says the next digit twice.
double: [double]

# A recogniser's spellings: numbers only if no strange word stands on either side.
homophones: {won: 1, wan: 1, juan: 1, to: 2, too: 2, tu: 2, tree: 3, free: 3, for: 4, fore: 4, fife: 5,
  sicks: 6, sex: 6, sics: 6, ate: 8, nein: 9, tin: 10, forte: 40}
# Numbers that are also everyday words: numbers only if no strange word follows.
everyday: []
# Numbers only before a counter or after their tens.
need_counter: []
# Never numbers.
idioms: [that one, this one, which one, the other one, next one, last one, good one, nice one, wrong one,
  one more, one moment, one second, one sec, one minute, one of, i won, you won, we won, who won, he won,
  she won, they won, me too, have to, won't, no one's]

# Words that may lead up to a number, follow one, or part two.
before: [play, played, playing, pick, call, number, card, the, a, "no", "yes", yeah, okay, ok, is, "it's", its,
  was, said, mean, meant, have, got, "i've", "mine's", sorry, actually, um, uh, er, host, i]
after: [please, thanks, chilli, chillies, chili, chilies, chilis, chillis, chilly, card, cards]
between: [and, then, or, plus]

# Endings: a counter, then a particle, each optional.
counters: []
particles: [s]
# Particles that are more often the tail of a longer one.
unlikely_particles: []
# A unit that a recogniser also writes after digits as a word of its own.
digit_suffixes: []

# Pairs that sound alike: as whole numbers, in the tens' place, and in the units' place.
confusable:
  whole: [[13, 30], [14, 40], [15, 50], [16, 60], [17, 70], [18, 80], [19, 90], [13, 14], [15, 16], [7, 11],
    [12, 20], [8, 80], [20, 28], [30, 38], [40, 48], [50, 58], [60, 68], [70, 78], [80, 88], [90, 98]]
  tens: [[3, 4], [5, 6]]
  units: [[5, 9], [1, 9]]

# With an exclamation mark, these are no numbers.
exclamations: []

# Lengths of time. Each unit in seconds, the second first.
units: {second: 1, seconds: 1, sec: 1, secs: 1, s: 1, minute: 60, minutes: 60, min: 60, mins: 60, m: 60,
  hour: 3600, hours: 3600}
parts: {half: 0.5, 1/2: 0.5, quarter: 0.25, quarters: 0.25}
roughly: {couple: 2, few: 3}
# One, if it stands alone before a unit.
one: [a, an, another]
point: [point]
# These may stand inside a length. The first cannot end a number.
joining: [and, of, more, extra, full, whole, further]
# The length after one of these is not the one that is wanted.
rejecting: [not, instead of, than, from]
# After one of these, a closing number has the unit of the length before it.
changing_to: [it, to, try, do, say]
