"""Trains the engine's network. It needs Numba, which playing and reviewing don't."""
