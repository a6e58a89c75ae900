"""When I Dream with no screen: its part of setting up by voice."""
