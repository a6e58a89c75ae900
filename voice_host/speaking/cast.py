"""Makes any number of speakers from the few voices that an engine has."""

# Played this much faster or slower, a voice is a smaller or a larger person's.
_SIZES = (1.0, 0.88, 1.12, 0.94, 1.06, 0.82, 1.18)


def casting(speaker: int, voices: int) -> tuple[int, float]:
    """Which voice, and how much faster to play it. Only speaker 0 gets the first voice as it is."""
    part = (speaker - 1) % (voices * len(_SIZES) - 1) + 1 if speaker else 0
    return part % voices, _SIZES[part // voices]
