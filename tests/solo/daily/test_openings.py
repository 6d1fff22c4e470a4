from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from games.coach.rounds import standards
from games.coach.rounds.openings import choose_opening
from games.coach.rounds.players import MINDLESS, Style
from games.coach.rounds.prover import prove
from games.coach.rounds.simulation import on_seed
from games.rules import daily
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms
from games.solo.daily import dailies, months
from games.solo.models import DailyOpening, Installation, Weekday
from tests.rules.boards import board
from tests.solo.playing import Screen

pytestmark = pytest.mark.django_db

MONDAY = date(2026, 12, 28)


@pytest.fixture(autouse=True)
def _a_known_site(time_machine, db):
    time_machine.move_to(datetime(2026, 12, 28, 12, tzinfo=UTC), tick=False)
    Installation.objects.update(daily_secret="known")


@pytest.mark.slow
@pytest.mark.parametrize(
    "weekday", [0, *(pytest.param(day, marks=pytest.mark.sweep) for day in range(1, 7))]
)
def test_the_boards_need_thought_and_allow_three_stars(weekday):
    days = [MONDAY + timedelta(weekday - 7 * weeks) for weeks in (1, 2, 3)]
    boards = [dailies.terms_and_seed(day) for day in days]
    assert len({terms.opening for terms, _ in boards}) == 3
    three_stars = dict.fromkeys(MINDLESS, 0)
    for terms, seed in boards:
        assert replace(terms, opening=()) == daily.WEEK[weekday]
        assert prove(terms, seed).stars == 3
        results = on_seed(terms, seed, {Style.GOOD: 1} | dict.fromkeys(MINDLESS, 100))
        assert results[Style.GOOD].needed
        for style in MINDLESS:
            assert results[style].share_with(1, terms) <= standards.DAILY.mindless_clears
            three_stars[style] += results[style].share_with(3, terms) / len(boards)
    # So small a share can't be checked date by date within the chooser's budget.
    assert max(three_stars.values()) <= standards.DAILY.mindless_three_stars


def test_an_opening_is_chosen_once_and_outlives_the_chooser(client, monkeypatch):
    cells = Screen(client, "/daily/")["cells"]
    monkeypatch.setattr(dailies, "choose_opening", None)
    assert Screen(client, "/daily/")["cells"] == cells
    assert cells == ",".join(map(str, DailyOpening.objects.get().cells))


def test_only_a_board_that_is_opened_is_chosen(client):
    for path in ("/", "/daily/archive/", f"/daily/{MONDAY + timedelta(1)}/"):
        client.get(path)
    dailies.preview(daily.WEEK[1], MONDAY + timedelta(1))
    assert not DailyOpening.objects.exists()


def test_a_weekdays_own_opening_wins():
    cells = board("2 2 . . / . . . . / . . . . / . . . 64")
    Weekday.objects.update(opening=cells)
    assert dailies.terms_and_seed(MONDAY)[0].opening == cells


def test_dates_before_the_calendar_store_no_rows_of_their_own():
    days = [date(1, 1, 1) + timedelta(weeks=52 * years) for years in (0, 1, 1000)]
    assert len({dailies.terms_and_seed(day) for day in days}) == 1
    stored = DailyOpening.objects.get().day
    assert (stored >= months.FIRST, stored.weekday()) == (True, 0)


def test_a_crawl_of_the_archive_hurries_its_choices_but_not_todays(monkeypatch, settings):
    settings.TILEDECK_LIMIT_FACTOR = 1
    hurried = []

    def choose(terms, seed, layouts, is_hurried):
        hurried.append(is_hurried)
        return layouts[0]

    monkeypatch.setattr(dailies, "choose_opening", choose)
    for days in range(102, -1, -1):
        dailies.terms_and_seed(MONDAY - timedelta(days))
    assert hurried == [False] * 100 + [True, True, False]


def test_a_hurried_choice_still_allows_three_stars():
    terms = daily.WEEK[6]
    opening = choose_opening(terms, "seed", dailies.layouts_for(terms), is_hurried=True)
    assert prove(replace(terms, opening=opening), "seed").stars == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("terms", "largest"),
    [
        (Terms(4, Goal(GoalKind.SCORE, count=500), 70, 4, 8), range(512, 8193)),
        (Terms(4, Goal(GoalKind.TILE, tile=128), 115, 20, 38), (2, 4)),
        (Terms(5, Goal(GoalKind.SCORE, count=9000), 10_000, 4, 8), (2, 4)),
        (Terms(4, Goal(GoalKind.SCORE, count=9000), 30, 4, 8), (2, 4)),
        (replace(daily.WEEK[0], limit=40), (16, 32, 64)),
    ],
    ids=["boulders", "loose limit", "too long to check", "too hard", "needs a head start"],
)
def test_an_admins_terms_get_the_opening_that_suits_them(terms, largest):
    assert max(dailies.preview(terms, MONDAY)[0].opening) in largest
