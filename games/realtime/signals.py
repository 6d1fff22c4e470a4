from django.dispatch import Signal

presence_changed = Signal()
"""Sent with `topic` and `player_id`, in the transaction that stores or deletes a Connection."""
