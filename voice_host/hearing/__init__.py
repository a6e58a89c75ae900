"""From sound to timed utterances."""
