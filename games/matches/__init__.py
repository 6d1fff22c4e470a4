"""Matches of any game for two. docs/live-play.md explains how the parts fit.

Start with `game`, which says what a game provides, and `state`, which is a match at one moment.
"""
