"""The Daily Board: one round for each UTC date."""

import hmac
from datetime import UTC, date, datetime, time, timedelta

from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

_GRACE = timedelta(hours=2)
_OFFLINE_GRACE = timedelta(days=7)

WEEK = (
    Terms(4, Goal(GoalKind.TILE, tile=128), 20, 4, 7),
    Terms(4, Goal(GoalKind.SCORE, count=700), 36, 8, 16),
    Terms(4, Goal(GoalKind.MERGES, tile=32, count=3), 70, 15, 26),
    Terms(4, Goal(GoalKind.TILE, tile=128), 19, 4, 7),
    Terms(4, Goal(GoalKind.SCORE, count=700), 30, 7, 13),
    Terms(4, Goal(GoalKind.MERGES, tile=32, count=3), 56, 16, 26),
    Terms(4, Goal(GoalKind.TILE, tile=256), 34, 5, 11),
)
"""The terms that a new site starts with, Monday first.

The limits are this tight because each date opens with large tiles already on the board.
"""


def day_of(now: datetime) -> date:
    return now.astimezone(UTC).date()


def seed_for(day: date, secret: str) -> str:
    return hmac.new(secret.encode(), day.isoformat().encode(), "sha256").hexdigest()


def next_board_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, UTC)


def counts_until(day: date) -> datetime:
    """The last moment at which an attempt begun on `day` can finish and count."""
    return next_board_at(day) + _GRACE


def keeps_streak_until(day: date) -> datetime:
    """The last moment at which an attempt that was played offline can arrive and keep a streak."""
    return next_board_at(day) + _OFFLINE_GRACE


def is_archived(day: date, now: datetime) -> bool:
    """Whether the day can no longer count for anyone."""
    return day < day_of(now) and now > counts_until(day)
