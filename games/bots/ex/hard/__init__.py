"""Hard: a search of its own turn, evaluated by a small network that was trained by self-play."""
