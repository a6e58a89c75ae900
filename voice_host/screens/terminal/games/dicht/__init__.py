"""Dicht dran in the terminal."""

from voice_host.screens.terminal.games.dicht.screen import DichtScreen

SCREEN = DichtScreen
