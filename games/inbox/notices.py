"""Tells players that something has begun to wait for them."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from games.inbox import waiting
from games.inbox.models import Notice, Stage, Subscription

DELAY = timedelta(seconds=5)
"""A push waits this long, so that an open page can report that the player has seen the item."""

WARNING_DELAY = timedelta(seconds=90)
"""A warning waits this long after such a report. A page repeats its report every minute."""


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


def plan_warnings(player_id: int) -> None:
    """What is waiting already needs no announcement, but each browser must get its warning."""
    subscriptions = list(Subscription.objects.filter(player=player_id).order_by("pk"))
    items = waiting.items_of(player_id) if subscriptions else []
    Notice.objects.bulk_create(
        [
            Notice(subscription=subscription, url=item.url, stage=Stage.SEEN, due_at=timezone.now())
            for subscription in subscriptions
            for item in items
            if item.warn_at
        ],
        ignore_conflicts=True,
    )


def plan_again(url: str) -> None:
    """The time left for the items with this address has changed, so their warnings must move."""
    warnings = Notice.objects.filter(url=url, stage=Stage.WARNING)
    warnings.update(due_at=timezone.now())


def mark_seen(player_id: int, url: str) -> None:
    """The player is looking at the item's page, so none of their browsers needs to announce it.

    Its warning is only put off, since they may yet leave without playing.
    """
    now = timezone.now()
    unsent = Notice.objects.filter(subscription__player=player_id, url=url)
    unsent.filter(stage=Stage.NEW).update(stage=Stage.SEEN, due_at=now)
    later = now + WARNING_DELAY
    unsent.filter(stage=Stage.WARNING, due_at__lt=later).update(due_at=later)
