"""Starting, changing and deleting seasons."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.clubs.clubs import join
from tests.clubs.seasons.scoring import scored, shown_table


def day(days):
    return timezone.localdate() + timedelta(days=days)


def post(client, season, page, name="", first=0, last=None):
    fields = {"name": name, "starts_on": day(first), "ends_on": "" if last is None else day(last)}
    return client.post(f"{season.get_absolute_url()}{page}/", fields)


def test_the_next_season_starts_once_and_the_last_keeps_its_table(host, club, hosting):
    autumn = scored(club, {join(club, "Ann"): 8}).season
    for _ in range(2):
        post(hosting, autumn, "next", " Spring  term ")
    assert [str(season) for season in club.seasons.all()] == ["Season 1", "Spring term"]
    assert shown_table(hosting, autumn.get_absolute_url()) == [("Ann", 10)]
    assert dict(shown_table(hosting, club.get_absolute_url())) == {"Ann": 0, host.name: 0}
    assert scored(club).season.number == 2


def test_no_event_falls_between_seasons_or_after_the_last(club, hosting, time_machine):
    first = club.seasons.get()
    post(hosting, first, "edit", last=2)
    post(hosting, first, "next", first=10, last=12)
    numbers = []
    for _ in range(8):
        numbers.append(scored(club).season.number)
        time_machine.move_to(timezone.now() + timedelta(days=2))
    assert numbers == [1, 1, 2, 2, 2, 2, 2, 3]


def test_a_season_that_was_started_by_mistake_can_be_deleted_while_it_is_empty(club, hosting):
    post(hosting, club.seasons.get(), "next", first=5)
    first, second = club.seasons.all()
    assert first.ends_on == day(4)
    post(hosting, first, "delete")
    post(hosting, second, "delete")
    assert list(club.seasons.values_list("number", "ends_on")) == [(1, None)]
    post(hosting, first, "next")
    post(hosting, scored(club).season, "delete")
    assert club.seasons.count() == 2


@pytest.mark.parametrize(
    ("number", "first", "last", "words"),
    [
        (2, 9, 8, "can’t be before the first"),
        (2, -1, None, "“Season 1” comes before this season"),
        (1, 0, 6, "“Season 2” comes after this season"),
        (1, 0, None, "required"),
        (2, 700_000, None, "Check the year"),
    ],
)
def test_dates_that_cross_are_refused_with_the_reason(club, hosting, number, first, last, words):
    post(hosting, club.seasons.get(), "next", first=5)
    before = list(club.seasons.values())
    page = post(hosting, club.seasons.get(number=number), "edit", "Kept", first, last).text
    assert words in page
    assert 'value="Kept"' in page
    assert list(club.seasons.values()) == before
