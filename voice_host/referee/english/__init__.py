"""English word forms, parts and sounds."""
