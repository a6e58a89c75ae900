"""Screens draw views and send actions. They hold no rule."""
