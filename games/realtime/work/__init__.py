"""Slow searches: the processes that run them, and the queue in which reviews and proofs wait."""
