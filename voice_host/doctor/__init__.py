"""Finding out, before a party, what would go wrong at it."""
