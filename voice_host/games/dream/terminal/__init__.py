"""When I Dream in the terminal."""

from voice_host.games.dream.terminal.screen import DreamScreen

SCREEN = DreamScreen
