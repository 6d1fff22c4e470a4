"""Leagues: events in which members meet each other once, in ordinary matches."""
