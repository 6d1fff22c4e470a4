from django.dispatch import Signal

guest_merging = Signal()
"""Sent with `guest` and `player`, in the transaction that then deletes the guest.

Each app moves what the guest has earned to the player. It may return a list of sentences that
tell the player what was moved.
"""

guest_merged = Signal()
"""Sent with `player` in the same transaction, once every app has moved its rows."""

session_key_changed = Signal()
"""Sent with `old_key` and `new_key` when a session goes on under a new key.

That happens in the browser in which a player changes their password.
"""
