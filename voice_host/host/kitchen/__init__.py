"""The kitchen speaker: waits for its name, sets a party up by voice, and hands it to the game's conductor."""
