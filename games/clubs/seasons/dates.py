"""Which season is on, and starting and changing one."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db.models import F, QuerySet
from django.db.models.functions import Greatest

from games.clubs.models import Season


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


def save(season: Season, name: str, starts_on: date, ends_on: date | None) -> None:
    """Save a season, and end the one before it in time. The club must be locked."""
    last_day = Greatest(F("starts_on"), starts_on - timedelta(days=1))
    _before(season).exclude(ends_on__lt=starts_on).update(ends_on=last_day)
    season.name, season.starts_on, season.ends_on = name, starts_on, ends_on
    season.save()


def may_delete(season: Season) -> bool:
    later = Season.objects.filter(club=season.club_id, number__gt=season.number)
    return season.number > 1 and not (later.exists() or season.events.exists())


def delete(season: Season) -> None:
    """Undo the start of a season. If that cut the one before it short, that one goes on."""
    cut_short = _before(season).filter(ends_on__gte=season.starts_on - timedelta(days=1))
    cut_short.update(ends_on=None)
    season.delete()


def _before(season: Season) -> QuerySet[Season]:
    return Season.objects.filter(club=season.club_id, number=season.number - 1)
