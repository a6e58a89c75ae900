# The table screen and the phones.
phrases:
  # After the host's name.
  phones: [phones, how do we join, how do I join, what is the address, "what's the address", what is the code,
           "what's the code", the address, the code, phone]
  admit: [let them in, let it in, let him in, let her in, let the phone in]

lines:
  web.address: "On the same Wi-Fi, open this address in your phone's browser: {address}."
  web.code: "The code is: {code}."
  web.closed: My settings keep phones out. Switch off "this machine only" to let them join.
  web.no_network: I am on no network, so phones cannot reach me. Connect me to the Wi-Fi, or to a phone's hotspot.
  web.asks_for_seat: A phone asks for {name}'s seat.
  web.asks_for_table: A device asks to be a table screen, which shows secrets.
  web.asker_had: It has already been used by {names}.
  web.ask_consent: If you agree, say "{host}, let them in".
  web.admitted: They are in.
  web.nobody_waits: Nobody is waiting to join.

labels:
  web.notice.phones: "Table screen: {url}  Phones: {address}, code {code}"
  web.notice.table: "Table screen: {url}"
  web.notice.failed: The table screen and phones are not available ({trouble}). Play on in the terminal.
  web.spoken.digits: zero one two three four five six seven eight nine
  web.spoken.dot: dot
  web.spoken.colon: colon
  # The frame.
  web.title: Voice Host
  web.repeat: Repeat
  web.close: Close
  web.cancel: Cancel
  web.send: Send
  web.paused: The game is paused.
  web.carry_on: Carry on
  web.lost: The host is out of reach. Trying again…
  web.back: Connected again.
  web.next_party: On to the next party
  web.host_said: "The host said:"
  web.voices.skip: Skip the introductions
  web.voices.use: Use them
  web.voices.afresh: Start afresh
  web.heard_by: "Heard {name}: “{heard}”"
  web.heard: Heard “{heard}”
  web.seconds: "{seconds:second/seconds}"
  web.minutes: "{minutes:minute/minutes}"
  web.no_limit: No limit
  web.seconds_left: "{seconds:second/seconds} left."
  web.winner: "{names} wins!"
  web.winners: "A shared win: {names}"
  web.stopped: The party has stopped for now
  web.scores.title: Scores
  web.scores.player: Player
  web.scores.total: Total
  web.scores.winner: winner
  web.quit.ask: Stop the game here?
  web.quit.yes: Yes, stop
  web.quit.no: No, play on
  web.panel.earphone: Earphone
  web.panel.players: Players
  web.panel.reading: Settings
  web.panel.menu: Menu
  web.panel.next: The next game
  web.command.pause: Pause
  web.command.resume: Resume
  web.command.scores: Read the scores
  web.command.time: Time left
  web.command.whose_turn: Whose turn?
  web.command.rules: Rules
  web.command.help: What can we say?
  web.command.repeat: Say that again
  web.command.hush: Stop talking
  web.command.undo: Undo
  web.command.slower: Speak slower
  web.command.faster: Speak faster
  web.command.quit: Stop the game
  web.more.say: Type instead of speaking
  web.more.said: What the host has said
  web.reading.voice: Who reads to me
  web.reading.voice.reader: My screen reader, if I use one
  web.reading.voice.page: This page's own voice
  web.reading.rate: Speed of the page's voice
  web.reading.sample: This is how I will read to you.
  web.reading.verbosity: How much is read
  web.reading.verbosity.brief: Brief
  web.reading.verbosity.normal: Normal
  web.reading.verbosity.full: Everything
  web.reading.size: Text size
  web.reading.contrast: High contrast
  web.voice.blocked: The browser wants a tap before this page may speak.
  web.voice.allow: Let it speak
  web.voice.missing: The host has no voice to read with. Choose one of this device's in the settings, or use a screen reader.
  web.earphone.wearing: I am wearing an earphone
  web.earphone.needed: Secrets are not read out until you confirm that you wear an earphone.
  web.earphone.not_yours: This is hidden from whoever wears the earphone just now.
  web.earphone.why: A screen reader on a loudspeaker would tell everyone. Secrets are read out only once a player wears an earphone plugged into this screen, and never those that they must not know.
  web.earphone.nobody: Nobody wears one
  web.earphone.worn_by: "{name} wears the earphone"
  # Setting up.
  web.setup.title: Who is playing tonight?
  web.setup.game: The game
  web.setup.language: Language
  web.setup.which: Game
  web.setup.players: Players
  web.setup.phones: Phones
  web.setup.microphone: Microphone
  web.setup.order: "{fewest} to {most} players, clockwise from the oldest."
  web.setup.phones_optional: "Nobody needs one: this screen can show a player their secrets."
  web.setup.count: This game needs {fewest} to {most} players, and there are {count}.
  web.setup.start: Start the party
  web.seating.new: Add a name, or several with commas
  web.seating.add: Add
  web.seating.computer: Add a computer player
  web.seating.name: Name in seat {seat}
  web.seating.up: Move {name} up
  web.seating.down: Move {name} down
  web.seating.remove: Remove {name}
  web.seating.added: Added {names}. That makes {count}.
  web.seating.moved: "{name} is in seat {seat}."
  web.seating.removed: Removed {name}.
  web.seating.twice: Somebody is called {name} already. Choose another name.
  web.seating.too_long: A name may have {most} characters. Shorten it.
  web.seating.apply: Use these seats
  web.seating.later: Names and seats can change between rounds. Anyone may leave now, and keeps their score.
  web.microphone.check: Test the microphone
  web.microphone.listening: Listening for six seconds. Say a few words from your seat.
  web.microphone.heard: That was loud and clear on {detail}.
  web.microphone.quiet: That was very faint on {detail}. Move it closer, or turn it up.
  web.microphone.noisy: No voice stood out from the room on {detail}. Move it closer, or away from the noise.
  web.microphone.silent: "{detail} gives only silence. Check that it is not muted, and that the host may use it."
  web.microphone.missing: There is no microphone to use, but you can play by typing and tapping. {detail}
  # Joining.
  web.invite.title: Join with a phone
  web.invite.qr: QR code for joining
  web.invite.address: On the same Wi-Fi, open
  web.invite.code: Code
  web.invite.others: If that fails, try
  web.invite.aloud: Read the address aloud
  web.invite.closed: The settings keep these pages on this machine, so phones cannot join.
  web.invite.no_network: This machine is on no network. Join the Wi-Fi or a phone's hotspot, and the code will appear.
  web.join.title: Join the party
  web.join.where: The code is on the table screen. Or say “{host}, phones”.
  web.join.enter: Join
  web.join.who: Who are you?
  web.join.taken: "(taken: ask the table)"
  web.join.name: Not on the list? Your name
  web.join.as_table: Use this device as a table screen
  web.join.asking: Asking the table…
  web.join.asking_how: Someone can agree on the table screen, or say “{host}, let them in”.
  web.join.welcome: Welcome, {name}
  web.join.soon: The game begins in a moment.
  web.request.seat: A phone asks for {name}'s seat.
  web.request.table: A device asks to be a table screen, which shows secrets.
  web.request.had: It has already been used by {names}.
  web.request.agree: Let them in
  web.request.refuse: Refuse
  web.phone.here: phone connected
  web.phone.away: phone out of reach
  web.phone.joined: "{name} has joined by phone."
  web.phone.free: Free {name}'s seat
  web.phone.other_tables: "{count:other table screen/other table screens}"
  web.phone.dismiss: Dismiss them
  web.refused.wrong_code: That is not the code. Check it on the table screen.
  web.refused.too_many_tries: That was too many tries. Wait a minute, then try again.
  web.refused.not_agreed: The table did not agree. Ask them, then try again.
  web.refused.not_allowed: This device may not do that. Reload the page.
  web.refused.no_seat: There is no such seat. Ask the table to add you.
  web.refused.full: Every seat is taken. Remove a player first.
  web.refused.form: One of the game's settings is out of range. Choose it again.
  web.refused.because: "{detail}"
  # Between games, and coming and going.
  web.yes: "Yes"
  web.no: "No"
  web.done: Done
  web.not_sent: The host is out of reach, so that was not sent. Try again in a moment.
  web.evening.title: The game was stopped
  web.evening.rematch: Rematch
  web.evening.play: Play {game}
  web.evening.players: Change players
  web.evening.set_up: Change the set-up
  web.evening.correct: Correct the scores
  web.evening.tally: "This evening: {count:game/games}"
  web.evening.wins: "{count:win/wins}"
  web.setup.start_next: Start this game
  web.command.goodbye: End the evening
  web.quit.ask_evening: Is that all for this evening?
  web.quit.another: Stop, and choose another
  web.missed: "{game} ended while you were away."
  web.own_total: You scored {total}.
  web.scores.yours: "Your total:"
  web.scores.left: (left)
  web.dropped.away: "Phone out of reach: {names}"
  web.dropped.left: "Left: {names}"
  web.leave.game: Leave the game
  web.leave.ask: Leave the game? You keep your score.
  web.leave.yes: Yes, leave
  web.leave.done: You have left the game
  web.leave.meanwhile: Your seat is played for you until this round ends. Your score stays in the tables.
  web.leave.back: I am back
  web.leave.not_me: I am not {name}
  web.seating.leaves: "{name} leaves"
  web.seating.is_back: "{name} is back"
  web.seating.ask_leave: Take {name} out of the game? Their score stays.
  web.join.are_you: Are you {name}?
  web.join.i_am: Yes, I am {name}
  web.join.later: Not on the list? Ask the table to add you, or add yourself when this game ends.
  web.seat.moved: "{name}'s seat has gone to another phone."
  web.seat.freed: The table has freed {name}'s seat. You may take it again.
  web.seat.removed: "{name} has no seat in this game any more. Any points stay in the tables."
  web.seat.gone: This phone no longer has {name}'s seat. Enter the code to join again.
  web.seat.renamed: "{old} is now called {name}."
  web.deal.seen: Someone else may have seen {name}'s cards.
  web.deal.again: Deal again
  web.deal.keep: Keep this deal
  web.deal.ask: Start this round again, with a new deal?
  web.earphone.lapsed: Secrets are no longer read out. Confirm again that you wear an earphone.
  web.reading.which: Which voice
  web.reading.hosts: The host's own
  web.reading.may_be_online: Some phones send the text to a server for their voices. The host's own stays on this network.
