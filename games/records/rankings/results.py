"""Which rankings there are, and which results may enter each."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, Value, When
from django.db.models.functions import Greatest
from django.utils import timezone

from games.matches import registry
from games.matches.ratings.models import OPPONENTS_TO_RANK, Rating
from games.records.models.rankings import SCORES, Entry, Kind, Ranking
from games.rules import daily, streaks
from games.solo.models import Run
from games.solo.modes import Mode

_NO_RUN = Value(None, BigIntegerField())


def monday_of(now: datetime) -> date:
    return streaks.week_of(daily.day_of(now))[0]


def open_rankings(now: datetime) -> list[Ranking]:
    """The rankings that can be seen now. Yesterday's daily can still be finished after midnight."""
    today = daily.day_of(now)
    return [
        *(Ranking(kind, since) for kind in SCORES for since in (None, monday_of(now))),
        *(Ranking(Kind.RATING, game=key) for key in registry.GAMES),
        Ranking(Kind.DAILY, today),
        Ranking(Kind.DAILY, today - timedelta(days=1)),
    ]


def results_for(ranking: Ranking, **whose: Any) -> QuerySet[Any, tuple[int, int, int | None]]:
    """Rows of (player, value, run). Each player's first row is their best."""
    if ranking.kind == Kind.RATING:
        ratings = Rating.objects.filter(
            game=ranking.game, opponents__gte=OPPONENTS_TO_RANK, **whose
        )
        return ratings.values_list("player", Greatest("shown", 0), _NO_RUN)
    if ranking.kind == Kind.DAILY:
        moves = Case(When(stars=0, then=0), default=F("moves_made"), output_field=BigIntegerField())
        attempts = _finished(**whose).filter(mode=Mode.DAILY, day=ranking.since, removal=None)
        return attempts.values_list("player", moves, _NO_RUN)
    return runs_for(ranking, **whose).filter(removal=None).values_list("player", "score", "pk")


def runs_for(ranking: Ranking, **whose: Any) -> QuerySet[Run]:
    """The runs that qualify for a ranking of scores, best first, removed ones included."""
    runs = _finished(**whose).filter(mode=ranking.kind, score__gt=0)
    if ranking.since:
        start = datetime.combine(ranking.since, time.min, UTC)
        runs = runs.filter(finished_at__gte=start, finished_at__lt=start + timedelta(weeks=1))
    return runs.order_by("-score", "pk")


def entered_runs(**whose: Any) -> QuerySet[Run]:
    """The runs behind these players' entries. A daily's entry doesn't name its attempt."""
    days = [each.since for each in open_rankings(timezone.now()) if each.kind == Kind.DAILY]
    is_entered = Q(pk__in=Entry.objects.filter(**whose).values("run"))
    return _finished(**whose).filter(is_entered | Q(mode=Mode.DAILY, day__in=days))


def _finished(**whose: Any) -> QuerySet[Run]:
    return Run.objects.filter(counts=True, is_unranked=False, **whose).exclude(ending="")
