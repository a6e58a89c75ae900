"""Derives the referee's word tables from open dictionaries. See docs/referee.md."""
