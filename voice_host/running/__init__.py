"""Putting a host together, and running it on the real clock or a file's."""
