"""EX-2048 matches. docs/matches.md explains how the parts fit."""
