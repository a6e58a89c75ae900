"""Dicht dran in the terminal."""

from voice_host.games.dicht.terminal.screen import DichtScreen

SCREEN = DichtScreen
