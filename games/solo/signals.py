from django.dispatch import Signal

run_started = Signal()
"""Sent with `run` inside the transaction that first saves it. A receiver may raise Refused."""

run_finished = Signal()
"""Sent once with `run`, inside the transaction that ends it."""

coach_asked = Signal()
"""Sent with `run` and `player` before the coach looks at a board. A receiver may raise Refused."""

runs_merging = Signal()
"""Sent with `guest` and `player` during a log-in, just before the guest's runs move.

An app with a mode of its own can use it to end one of two runs that can't both go on.
"""

player_round_taken_down = Signal()
"""Sent with `player_round` inside the transaction in which a moderator takes it down."""
