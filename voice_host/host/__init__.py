"""From utterances to moves, and from events to lines."""
