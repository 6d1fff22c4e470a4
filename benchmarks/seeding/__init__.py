"""Fills a benchmark's site, from a process of its own that has that site's settings."""
