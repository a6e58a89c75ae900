# Saved parties.
labels:
  saved.finished: finished
  saved.not_begun: not begun
  saved.lost.none: no move was lost
  saved.lost.unknown: later moves may be lost
  saved.lost.one: the last move is lost
  saved.lost.several: the last {count} moves are lost
  saved.recovered: The saved party was damaged, and {damage}. The damaged file is kept at {path}
  saved.in_play: The party {party} is being played in another Voice Host. Quit that one first.
  saved.newer: The party {party} was saved by a newer Voice Host (format {format}; this one reads up to {known}). Upgrade to open it, or choose another from `{program} parties`.
  saved.over: The party {party} is over. `{program} parties show {party}` has its scores.
  saved.past_recovery: The party {party} is damaged, and no move could be recovered. Its file is kept at {path}. Choose another from `{program} parties`, or start one with `{program}`.
  saved.none_unfinished: There is no unfinished party to resume. Start one with `{program}`.
  saved.none_with_id: No saved party has the ID {party}. Give one as `{program} parties` lists it.
  saved.several_with_id: "{count} saved parties have the ID {party}. Give one as `{program} parties` lists it."
  saved.unreadable: it cannot be read ({cause}). Check its permissions, and close it in other programs.
  saved.undeletable: it cannot be deleted ({cause}). Check the folder's permissions.

  # Tables. A game adds headings and terms of its own. Scripts read the English terms, in CSV and JSON.
  saved.heading.id: ID
  saved.heading.party: Party
  saved.heading.played: Played
  saved.heading.game: Game
  saved.heading.language: Language
  saved.heading.state: State
  saved.heading.damaged: Damaged
  saved.heading.players: Players
  saved.heading.scores: scores
  saved.heading.player: player
  saved.heading.points: points
  saved.heading.result: result
  saved.heading.card: card
  saved.term.winner: winner
  saved.term.unknown: unknown

  # `voice-host parties`.
  parties.help.list: list them, the latest first (the default)
  parties.help.show: show a party's scores and rounds
  parties.help.export: write the same to a .txt, .csv or .json file
  parties.help.delete: delete a party for good
  parties.help.party: as listed, or just its last six characters
  parties.help.file: a file that does not exist yet
  parties.help.secrets: add the roles, cards or hands still in play
  parties.none: No party has been saved.
  parties.kept_in: Parties are kept in {path}
  parties.set_aside: Damaged files have been set aside in {path}
  parties.newer: from a newer version
  parties.unopened: cannot be opened
  parties.damaged: damaged
  parties.and_damaged: "{state}, damaged"
  parties.and_in_play: "{state}, in play"
  parties.unreadable: it is damaged, and no move can be read. Restore it from a backup, or delete it.
  parties.secrets_left_out: What is still secret is left out. --secrets shows it, and spoils the round.
  parties.no_format: its ending names no format. End it with one of {endings}.
  parties.file_exists: it exists already. Give another name, or delete it first.
  parties.written: The party is written to {path}
  parties.deleted: The party {party} is deleted.
