"""The search for a goal and its play-outs, over many positions at once with NumPy."""
