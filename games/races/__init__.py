"""Races: many solo runs on one seed, with standings."""
