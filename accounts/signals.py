from django.dispatch import Signal

guest_merging = Signal()
"""Sent with `guest` and `player`, in the transaction that then deletes the guest.

Each app moves what the guest has earned to the player.
"""
