from django.dispatch import Signal

match_started = Signal()
"""Sent with `match`, in the transaction that creates it and its seats."""

match_ended = Signal()
"""Sent with `match`, exactly once, in the transaction that ends it or calls it off."""
