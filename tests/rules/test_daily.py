from datetime import date, datetime

import pytest

from games.rules import daily

DAY = date(2026, 12, 31)


def test_the_week_that_a_site_starts_with():
    assert {terms.side for terms in daily.WEEK} == {4}
    assert [(str(t.goal), t.limit, t.two_stars, t.three_stars) for t in daily.WEEK] == [
        ("Tile 128", 110, 20, 38),
        ("700 points", 95, 13, 25),
        ("32+32 ×3", 135, 21, 36),
        ("Tile 128", 100, 16, 30),
        ("700 points", 90, 11, 21),
        ("32+32 ×3", 125, 16, 27),
        ("Tile 256", 185, 30, 51),
    ]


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


@pytest.mark.parametrize(("stars", "result"), [(0, "not cleared"), (2, "★★☆"), (3, "★★★")])
def test_the_share_line(stars, result):
    line = daily.share_line(DAY, daily.WEEK[1].goal, stars, 71, 8)
    assert line == f"Tiledeck Daily 2026-12-31 · 700 points · {result} · 71 moves · streak 8"
