"""Versus on the site: its table, guide, replay and review."""
