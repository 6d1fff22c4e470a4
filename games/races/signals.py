"""Each is sent once, inside the transaction that makes the change."""

from django.dispatch import Signal

race_opened = Signal()
"""Sent with `race` when an open race is made."""

attempt_finished = Signal()
"""Sent with `entry` when a racer's attempt at an open race is over.

The racer's run may be locked while the series isn't, so a receiver must not lock the series.
"""

race_ended = Signal()
"""Sent with `race` when a race of either start is over, and its results are final."""

race_repeated = Signal()
"""Sent with `race` when “Race again” has added it to a series with a common start."""

removals_changed = Signal()
"""Sent with `series` when a host has removed a racer from it, or let one back in."""
