"""Each game's rules and views: no input, output, clock, language or unseeded chance."""
