from django.dispatch import Signal

ratings_changed = Signal()
"""Sent with `player_ids`, in the transaction that ends their rated match."""
