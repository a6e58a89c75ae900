"""When I Dream, as `apply(state, move) -> (state, events)`."""
