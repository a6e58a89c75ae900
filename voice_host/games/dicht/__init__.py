"""Dicht dran. `manifest.py` names its parts."""
