"""Proves that a round can be cleared, and measures how hard it is."""
