from datetime import date, timedelta

import pytest

from games.rules.streaks import medal_days, streak, week_of

TODAY = date(2027, 1, 3)


def ago(*days):
    return {TODAY - timedelta(days=count) for count in days}


@pytest.mark.parametrize(
    ("days", "length"),
    [
        (ago(), 0),
        (ago(0), 1),
        (ago(1, 2), 2),
        (ago(2, 3, 4), 0),
        (ago(0, 1, 3, 4, 5), 2),
        (ago(*range(8)), 8),
    ],
)
def test_a_streak_ends_today_or_yesterday(days, length):
    assert streak(days, TODAY) == length


def test_every_seventh_day_of_a_streak_earns_a_medal():
    assert medal_days(ago(*range(6))) == []
    assert medal_days(ago(*range(15))) == sorted(ago(8, 1))


def test_medals_outlive_their_streak_and_a_gap_starts_the_count_again():
    assert medal_days(ago(*range(20, 30), *range(6))) == sorted(ago(23))


@pytest.mark.parametrize("day", [date(2026, 12, 28), TODAY])
def test_the_week_runs_from_monday_to_sunday(day):
    assert week_of(day) == sorted(ago(*range(7)))


def test_an_unfinished_day_adds_nothing_and_breaks_nothing():
    days, unfinished, today = (
        {date(2027, 1, 1), date(2027, 1, 2)},
        date(2027, 1, 3),
        date(2027, 1, 4),
    )
    assert streak(days, today) == 0
    assert streak(days, today, unfinished) == 2
    assert streak(days | {today}, today, unfinished) == 3
