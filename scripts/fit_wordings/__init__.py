"""Fits the matchers to the example wordings: `python -m scripts.fit_wordings`."""
