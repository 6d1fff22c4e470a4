"""Matches for two, of any game. docs/matches.md explains how the parts fit."""
