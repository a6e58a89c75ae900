"""Dicht dran in the terminal."""
