"""A club's events: setting them, playing in them, and their results."""
