"""Dicht dran: its rules, views and computer players."""
