"""A game that exists only to show that a game is one folder: add one or two, and reach the goal first."""
