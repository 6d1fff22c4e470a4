from datetime import date, datetime

import pytest

from games.rules import daily
from games.rules.goals import Goal, GoalKind

DAY = date(2026, 12, 31)


def test_the_week_that_a_site_starts_with():
    assert {terms.side for terms in daily.WEEK} == {4}
    tile, points = Goal(GoalKind.TILE, tile=128), Goal(GoalKind.SCORE, count=700)
    goals = [tile, points, Goal(GoalKind.MERGES, 32, 3)] * 2 + [Goal(GoalKind.TILE, tile=256)]
    assert [terms.goal for terms in daily.WEEK] == goals
    assert all(0 < t.two_stars < t.three_stars < t.limit for t in daily.WEEK)


@pytest.mark.parametrize("now", ["2027-01-01T12:59+13:00", "2026-12-30T16:00-08:00"])
def test_the_day_is_the_utc_date(now):
    assert daily.day_of(datetime.fromisoformat(now)) == DAY


def test_the_seed_depends_on_the_date_and_the_secret():
    assert len({daily.seed_for(d, secret) for d in (DAY, date(2027, 1, 1)) for secret in "ab"}) == 4


def test_the_next_board_comes_at_midnight():
    assert daily.next_board_at(DAY) == datetime.fromisoformat("2027-01-01T00:00Z")


@pytest.mark.parametrize(
    ("now", "archived"),
    [
        ("2026-12-30T12:00Z", False),
        ("2026-12-31T23:59Z", False),
        ("2027-01-01T02:00:00Z", False),
        ("2027-01-01T02:00:01Z", True),
    ],
)
def test_a_day_is_archived_once_it_cannot_count(now, archived):
    assert daily.is_archived(DAY, datetime.fromisoformat(now)) is archived
