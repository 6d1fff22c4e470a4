from django.dispatch import Signal

run_finished = Signal()
"""Sent once with `run`, inside the transaction that ends it."""
