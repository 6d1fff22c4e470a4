"""Which rankings there are, and which results may enter each."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import BigIntegerField, Case, F, QuerySet, Value, When
from django.db.models.functions import Greatest

from games.matches.ratings.models import Rating
from games.records.models.rankings import SCORES, Kind, Ranking
from games.rules import daily, streaks
from games.solo.models import Mode, Run

_NO_RUN = Value(None, BigIntegerField())


def monday_of(now: datetime) -> date:
    return streaks.week_of(daily.day_of(now))[0]


def open_rankings(now: datetime) -> list[Ranking]:
    """Those that can be seen now. Yesterday's daily can still be finished after midnight."""
    today = daily.day_of(now)
    return [
        *(Ranking(kind, since) for kind in SCORES for since in (None, monday_of(now))),
        Ranking(Kind.RATING),
        Ranking(Kind.DAILY, today),
        Ranking(Kind.DAILY, today - timedelta(days=1)),
    ]


def results_for(ranking: Ranking, **whose: Any) -> QuerySet[Any, tuple[int, int, int | None]]:
    """Rows of player, value and run, with each player's best before their others."""
    if ranking.kind == Kind.RATING:
        return Rating.objects.filter(**whose).values_list("player", Greatest("shown", 0), _NO_RUN)
    runs = Run.objects.filter(counts=True, **whose).exclude(ending="")
    if ranking.kind == Kind.DAILY:
        moves = Case(When(stars=0, then=0), default=F("moves_made"), output_field=BigIntegerField())
        return runs.filter(mode=Mode.DAILY, day=ranking.since).values_list("player", moves, _NO_RUN)
    if ranking.since:
        start = datetime.combine(ranking.since, time.min, UTC)
        runs = runs.filter(finished_at__gte=start, finished_at__lt=start + timedelta(weeks=1))
    scored = runs.filter(mode=ranking.kind, score__gt=0, removal=None)
    return scored.order_by("-score", "pk").values_list("player", "score", "pk")
