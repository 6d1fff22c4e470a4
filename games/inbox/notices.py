"""Tells players that something has begun to wait for them."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from games.inbox import waiting
from games.inbox.models import Notice, Stage, Subscription

DELAY = timedelta(seconds=5)
"""A push waits this long, so that an open page can report that the player has seen the item."""


def send(player_ids: Collection[int], url: str) -> None:
    """Announce each player's item with this address. Call it in the transaction that makes it.

    This only stores what is to be pushed. `push.sender` does the rest, and the warning too.
    """
    waiting.changed(*player_ids)
    subscriptions = Subscription.objects.filter(player__in=player_ids).order_by("pk")
    due_at = timezone.now() + DELAY
    Notice.objects.bulk_create(
        [
            Notice(subscription_id=pk, url=url, due_at=due_at)
            for pk in subscriptions.values_list("pk", flat=True)
        ],
        update_conflicts=True,
        unique_fields=["subscription", "url"],
        update_fields=["stage", "due_at", "failures"],
    )


def mark_seen(player_id: int, url: str) -> None:
    """The player is looking at the item's page, so none of their browsers needs to announce it."""
    unsent = Notice.objects.filter(subscription__player=player_id, url=url, stage=Stage.NEW)
    unsent.update(stage=Stage.SEEN, due_at=timezone.now())
