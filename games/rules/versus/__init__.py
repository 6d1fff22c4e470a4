"""Versus: plain 2048 for two, who take turns on one board."""
