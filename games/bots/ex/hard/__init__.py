"""Hard: a search of its own turn, judged by a small network that was trained by self-play."""
