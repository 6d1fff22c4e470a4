from django.dispatch import Signal

guest_merging = Signal()
"""Sent with `guest` and `player`, in the transaction that then deletes the guest.

Each app moves what the guest has earned to the player.
"""

guest_signed_up = Signal()
"""Sent with `player`, in the transaction that turns a guest's row into an account.

What the guest has earned now counts as an account's, in the rankings for one.
"""
