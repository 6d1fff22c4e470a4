"""Which season is on, and starting and changing one."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Greatest
from django.dispatch import receiver
from django.utils import timezone

from games.clubs.models import Club, Season
from games.clubs.signals import club_started


def current(seasons: Sequence[Season], day: date) -> Season:
    """The season of this day. In a gap it is the next one, and after the last it is the last."""
    started = [season for season in seasons if season.starts_on <= day]
    if started and not started[-1].is_over_on(day):
        return started[-1]
    return seasons[min(len(started), len(seasons) - 1)]


def season_for(club_id: int, day: date) -> Season:
    """The season in which a new event counts. If the last has ended, this starts the next."""
    seasons = list(Season.objects.filter(club=club_id))
    if seasons and not (season := current(seasons, day)).is_over_on(day):
        return season
    number = seasons[-1].number + 1 if seasons else 1
    dates = {"starts_on": day}
    return Season.objects.get_or_create(club_id=club_id, number=number, defaults=dates)[0]


@transaction.atomic
def save(season: Season) -> None:
    """Save a season, and end the one before it in time. The club must be locked."""
    earlier = Season.objects.filter(club=season.club_id, number=season.number - 1)
    last_day = Greatest(F("starts_on"), season.starts_on - timedelta(days=1))
    earlier.exclude(ends_on__lt=season.starts_on).update(ends_on=last_day)
    season.save()


@receiver(club_started)
def _start_first_season(club: Club, **kwargs: Any) -> None:
    season_for(club.pk, timezone.localdate())
