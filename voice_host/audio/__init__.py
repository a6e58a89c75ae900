"""Microphones, loudspeakers and recordings."""
