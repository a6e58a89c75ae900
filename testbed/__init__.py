"""Stand-ins for players, phones and rooms, which tests and benchmarks share. It imports neither."""
