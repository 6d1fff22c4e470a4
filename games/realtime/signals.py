from django.dispatch import Signal

presence_changed = Signal()
"""Sent with `topic` and `player_id`, in the transaction that stores or deletes a Connection.

`last_sign_at` is when a socket that fell silent was last heard, by the site's clock, or else None.
"""
