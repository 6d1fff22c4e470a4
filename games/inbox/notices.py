"""Tells players that something has begun to wait for them."""

from collections.abc import Collection

from games.inbox import waiting


def send(player_ids: Collection[int], url: str) -> None:
    """Announce each player's item with this address. Call it in the transaction that makes it."""
    waiting.changed(*player_ids)
