# Saved parties.
labels:
  saved.finished: finished
  saved.not_begun: not begun
  saved.lost.none: no move was lost
  saved.lost.unknown: later moves may be lost
  saved.lost.one: the last move is lost
  saved.lost.several: the last {count} moves are lost
  saved.recovered: The saved party was damaged, and {damage}. The damaged file is kept at {path}
