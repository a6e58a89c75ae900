"""The shipped decks and players' own word lists."""
