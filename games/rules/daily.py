"""The Daily Board: one round for each UTC date."""

import hmac
from datetime import UTC, date, datetime, time, timedelta

from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

_GRACE = timedelta(hours=2)

WEEK = (
    Terms(4, Goal(GoalKind.TILE, tile=128), 110, 20, 38),
    Terms(4, Goal(GoalKind.SCORE, count=700), 95, 13, 25),
    Terms(4, Goal(GoalKind.MERGES, tile=32, count=3), 135, 21, 36),
    Terms(4, Goal(GoalKind.TILE, tile=128), 100, 16, 30),
    Terms(4, Goal(GoalKind.SCORE, count=700), 90, 11, 21),
    Terms(4, Goal(GoalKind.MERGES, tile=32, count=3), 125, 16, 27),
    Terms(4, Goal(GoalKind.TILE, tile=256), 185, 30, 51),
)
"""The terms that a new site starts with, Monday first."""


def day_of(now: datetime) -> date:
    return now.astimezone(UTC).date()


def seed_for(day: date, secret: str) -> str:
    return hmac.new(secret.encode(), day.isoformat().encode(), "sha256").hexdigest()


def next_board_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, UTC)


def counts_until(day: date) -> datetime:
    """The last moment at which an attempt begun on `day` can finish and count."""
    return next_board_at(day) + _GRACE


def is_archived(day: date, now: datetime) -> bool:
    """Whether the day can no longer count for anyone."""
    return day < day_of(now) and now > counts_until(day)


def share_line(day: date, goal: Goal, stars: int, moves_made: int, streak: int) -> str:
    """A result that gives nothing away: no tile and no direction."""
    result = "★" * stars + "☆" * (3 - stars) if stars else "not cleared"
    moves = "1 move" if moves_made == 1 else f"{moves_made} moves"
    return f"Tiledeck Daily {day.isoformat()} · {goal} · {result} · {moves} · streak {streak}"
