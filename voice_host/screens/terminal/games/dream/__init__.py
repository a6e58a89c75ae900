"""When I Dream in the terminal."""

from voice_host.screens.terminal.games.dream.screen import DreamScreen

SCREEN = DreamScreen
