from typing import NamedTuple

from django.dispatch import Signal

run_flagged = Signal()
"""Sent with `run` when the test for known tiles flags it, inside the transaction that says so.

The run's player is locked.
"""

find_listing = Signal()
"""Sent with `run` and `viewer`, who isn't its player. An answer that is a `Listing` lets them
watch it."""


class Listing(NamedTuple):
    """Where a viewer finds a run among results, and the name that they know its player by."""

    name: str
    results_url: str
