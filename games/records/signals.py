from django.dispatch import Signal

run_flagged = Signal()
"""Sent with `run` when the test for known tiles flags it, inside the transaction that says so.

The run's player is locked.
"""
