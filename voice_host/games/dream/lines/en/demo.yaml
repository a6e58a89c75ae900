# The night that `voice-host demo` plays. Each line is a seat, from the dreamer's 0, and what that player says.
phrases:
  demo.players: [Moon, Star, Cloud, Comet]
  demo.words: [elephant, umbrella, banana, guitar, snowman]
  demo.dusk: ["1 We're ready."]
  demo.night: [1 Enormous., 2 Safari., 0 My guess is elephant., 3 Weather., 1 Umbrella., 2 Yellow., 3 Monkey.,
               0 My guess is banana., 1 Music., 2 Keyboard., 0 My guess is trumpet.]
  demo.last_guess: [0 I give up.]
  demo.story: [0 An elephant was eating a banana., 0 The end.]
  demo.review: [2 Go on.]

labels:
  demo.intro: Four synthetic voices play one short night, and the host hears them through the real recogniser.
  demo.says: "  {name}: {text}"
  demo.unheard: The host could not make out the synthetic voice, so this was typed.
  demo.no_voice: The demo needs a voice for its players. {trouble}
