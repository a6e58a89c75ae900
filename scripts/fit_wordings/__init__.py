"""Fits the matchers to the example wordings: `uv run --group fit python -m scripts.fit_wordings`."""
