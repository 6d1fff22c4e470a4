from django.dispatch import Signal

from games.realtime.process import this_process

LOBBY_TOPIC = "lobby"

match_started = Signal()
"""Sent with `match`, in the transaction that creates it and its seats."""

match_ended = Signal()
"""Sent with `match`, exactly once, in the transaction that ends it or calls it off."""

may_watch = Signal()
"""Sent with a league's `match` and a `player` or None. A receiver returns True to let them in."""

ratings_changed = Signal()
"""Sent with `player_ids`, in the transaction that ends their rated match."""


def refresh_lobby() -> None:
    """Have every open lobby read again what it shows, once this transaction has committed."""
    this_process().hub.publish(LOBBY_TOPIC)
