"""Is this the same word, a foul, a recalled word?"""
