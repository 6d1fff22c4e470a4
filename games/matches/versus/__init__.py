"""Versus on the platform of games for two: its rules, its table and its guide."""
