# Between one game and the next, and players who come and go.
phrases:
  correct_scores: [correct the scores, correct the score, fix the scores, fix the score, change the scores, change the score,
                   the scores are wrong, the score is wrong, "that's wrong", a correction, undo]
  change_players: [change players, change the players, new players, different players, change seats, change the seats]
  # After the host's name.
  new_deal: [new deal, deal again, a new deal, redeal, shuffle again, deal new cards, new roles]
  keep_deal: [keep the deal, keep this deal, no new deal]
  # Anywhere in a sentence. One of the first with one of the second asks for a correction.
  the_scores: [score, scores, points, total, totals, result]
  is_wrong: [wrong, mistake, incorrect, not right, "isn't right", "aren't right", "can't be right", fix, "off"]
  who_won: [who won, the winner, "who's the winner", how many wins, the tally]

lines:
  evening.tally: "Wins after {count:game/games}:"
  evening.wins: "{name}, {count}."
  evening.stays: I'll be here. Say "{host}, rematch" when you like, or "{host}, goodbye".
  evening.can_do: Sorry, I don't follow. I can start a rematch or the other game, change the players, or say goodbye.
  evening.help: After my name, say "rematch", "the other game", "change players", "correct the scores" or "goodbye".
  evening.confirm_end: Is that all for this evening? Yes or no.
  evening.nothing_to_correct: Those scores rest on nothing that I could have misheard.
  left: "{name} has left."
  is_back: Welcome back, {name}.
  last_person: Somebody has to stay. To stop, say "{host}, quit".
  secret_seen: Someone else may have seen {name}'s cards. For a fresh start, say "{host}, new deal".
  new_deal: I'll deal again.

labels:
  terminal.confirm_end: Is that all for this evening?
  terminal.left: "Left the game: {names}"
  terminal.key.rematch: rematch
  terminal.key.other_game: other game
  terminal.key.correct_scores: correct the scores
  terminal.key.new_deal: new deal
  terminal.key.leave: leave
  terminal.key.rejoin: rejoin
