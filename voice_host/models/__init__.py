"""Fetching, checking and keeping speech models."""
