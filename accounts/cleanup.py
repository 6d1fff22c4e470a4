"""Deletes abandoned guests, expired sessions and old failed log-ins. Every server runs it."""

import asyncio
import logging
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player

logger = logging.getLogger(__name__)

_GUESTS_PER_BATCH = 20
_ROWS_PER_BATCH = 500


async def run() -> None:
    await asyncio.sleep(60)  # Let the players reconnect first.
    while True:
        cleared = await database_sync_to_async(clear_batch, thread_sensitive=False)()
        await asyncio.sleep(1 if cleared else 60 * 60)


def clear_batch() -> int:
    """Delete one batch of each kind, and return how many were deleted."""
    now = timezone.now()
    sessions = Session.objects.filter(expire_date__lt=now)
    attempts = AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME)
    # A guest can only come back with their session, so they are abandoned once it has expired.
    cutoff = (now - timedelta(seconds=settings.SESSION_COOKIE_AGE)).date()
    guests = Player.objects.filter(is_guest=True, last_seen__lt=cutoff)
    return _clear_rows(sessions) + _clear_rows(attempts) + _clear_guests(guests)


def _clear_rows(rows: QuerySet[Any]) -> int:
    batch = list(rows.values_list("pk", flat=True)[:_ROWS_PER_BATCH])
    return rows.filter(pk__in=batch).delete()[0] if batch else 0


def _clear_guests(guests: QuerySet[Player]) -> int:
    cleared = 0
    for pk in list(guests.values_list("pk", flat=True)[:_GUESTS_PER_BATCH]):
        # A guest may have many games. One transaction for each guest keeps the locks short.
        try:
            with transaction.atomic():
                idle = guests.select_for_update(no_key=True, skip_locked=True)
                if guest := idle.filter(pk=pk).first():
                    guest.delete()
        except IntegrityError:
            logger.exception("Guest %s could not be cleared.", pk)
        else:
            cleared += guest is not None
    return cleared
