"""Korean word forms, parts and sounds."""
