"""An offline host for party games, by voice, in English and Korean."""
