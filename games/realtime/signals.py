from django.dispatch import Signal

presence_changed = Signal()
"""Sent with `topic` and `player_id`, in the transaction that stores or deletes a Connection.

If the socket had fallen silent, `last_heard_at` is the time of its last message, by the site's
clock. Otherwise it is None.
"""
