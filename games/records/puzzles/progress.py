from datetime import datetime
from typing import NamedTuple

from django.db.models import Count, Q

from accounts.models import Player
from games.records.models import Puzzle
from games.rules import daily


class Progress(NamedTuple):
    """How many of a player's puzzles are in each state."""

    due: int
    later: int
    """Missed today."""
    solved: int


def progress_of(player: Player | None, now: datetime) -> Progress:
    counts = Puzzle.objects.of(player).aggregate(
        all=Count("pk"),
        later=Count("pk", filter=Q(is_solved=False, answered_on__gte=daily.day_of(now))),
        solved=Count("pk", filter=Q(is_solved=True)),
    )
    return Progress(counts.pop("all") - counts["later"] - counts["solved"], **counts)
