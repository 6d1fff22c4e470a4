"""What a player has earned, read from their runs. A visitor, `None`, has earned nothing."""

from collections.abc import Iterable
from datetime import date

from django.db.models import Count, Max, Q
from django.utils import timezone

from accounts.models import Player
from games.rules import daily
from games.solo.models import Ending, Round, Run, queries
from games.solo.models.runs import RunQuerySet
from games.solo.modes import Mode

LOSSES_TO_PASS = 3
"""After this many losses a round with no known solution opens the next one."""


def runs_of(player: Player | None) -> RunQuerySet:
    runs = Run.objects.defer("moves")
    return runs.filter(player=player) if player else runs.none()


def best_score(player: Player | None, mode: str) -> int:
    """It includes the run in progress, so it rises during play."""
    return queries.best_score(player.pk, mode) if player else 0


def stars_by_round(player: Player | None) -> dict[int, int]:
    clears = runs_of(player).filter(mode=Mode.ROUND, ending=Ending.CLEARED, counts=True)
    return dict(clears.values_list("number").annotate(Max("stars")))


def round_after(number: int) -> Round | None:
    return Round.objects.filter(number__gt=number).first()


def last_open_round(player: Player | None, stars: dict[int, int], numbers: Iterable[int]) -> int:
    """The round after the furthest one passed. Gaps in the numbers are skipped."""
    furthest = max([*stars, *_passed_without_a_clear(player)], default=0)
    return min((number for number in numbers if number > furthest), default=furthest)


def _passed_without_a_clear(player: Player | None) -> list[int]:
    """A round with no known solution may be impossible, so enough losses open the next one."""
    unproved = Round.objects.filter(solution="").values("number")
    lost = runs_of(player).filter(mode=Mode.ROUND, ending=Ending.LOST, counts=True)
    losses = lost.filter(number__in=unproved).values("number").annotate(losses=Count("pk"))
    return [row["number"] for row in losses if row["losses"] >= LOSSES_TO_PASS]


def stars_by_day(player: Player | None) -> dict[date, int]:
    """The dates with a finished attempt that counts. A lost one has no stars.

    If the account's attempt wasn't finished in time, the first one finished as a guest counts.
    """
    now = timezone.now()
    counts = Q(mode=Mode.DAILY, counts=True)
    is_second = Q(mode=Mode.PRACTICE, counts=False, is_second_attempt=True)
    finished = runs_of(player).filter(counts | is_second).exclude(ending="")
    attempts = finished.order_by("is_second_attempt", "finished_at")
    found: dict[date, int] = {}
    for day, stars, was_as_guest in attempts.values_list("day", "stars", "is_second_attempt"):
        if day and (not was_as_guest or daily.is_archived(day, now)):
            found.setdefault(day, stars)
    return found
