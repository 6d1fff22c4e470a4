"""Equal scores share a place, wherever a place is shown."""

import re

import pytest

from games.races import standings
from tests.races.racing import (
    client_of,
    download,
    hosted,
    page_of,
    placings,
    raced,
    racer,
    run_out,
    screen_of,
    set_scores,
    started,
)

pytestmark = pytest.mark.django_db


def podium_in(page):
    steps = re.findall(r'<li data-place="(\d)">(.*?)</li>', page)
    return {int(place): re.findall(r"<bdi[^>]*>(.*?)</bdi>", step) for place, step in steps}


def test_equal_scores_share_a_place_everywhere():
    series = set_scores(started(hosted("Lee", "Sam", "Kim")), Lee=8, Kim=40, Sam=40)
    expected = [(1, "Sam", 40), (1, "Kim", 40), (3, "Lee", 8)]
    assert placings(series.latest_race()) == expected
    assert "1st <small>of 3" in screen_of(series, "Kim").html
    assert placings(run_out(series)) == expected

    page = page_of(series, series.host)
    assert "It’s a tie for first place!" in page
    assert podium_in(page) == {1: ["Sam", "Kim"], 3: ["Lee"]}
    lines = download(series).decode().splitlines()[1:]
    assert [line.split(",")[1] for line in lines] == ["1", "1", "3"]
    for name in ("Sam", "Kim"):
        player = racer(series, name).player
        assert "You share first place!" in page_of(series, player)
        assert "Race: 1st place" in client_of(player).get("/profile/").text
        assert client_of(player).get("/profile/export/").json()["races"][0]["place"] == 1


def test_it_takes_points_to_win_or_to_stand_on_the_podium():
    series = hosted("Sam", "Kim")
    raced(series)
    for player in (series.host, racer(series, "Sam").player):
        page = page_of(series, player)
        assert "Nobody scored" in page
        assert 'class="podium"' not in page
    second = raced(series, Kim=4)
    assert podium_in(page_of(series, series.host)) == {1: ["Kim"]}
    assert [(total.name, total.wins) for total in standings.totals(second)] == [
        ("Kim", 1),
        ("Sam", 0),
    ]


def test_equal_sums_share_a_place_in_a_series_and_a_shared_win_counts_for_each():
    series = hosted("Sam", "Kim", "Lee")
    raced(series, Sam=20, Kim=20, Lee=4)
    last = raced(series, Sam=4, Kim=8, Lee=24)
    totals = [
        (total.place, total.name, total.points, total.wins) for total in standings.totals(last)
    ]
    assert totals == [(1, "Kim", 28, 1), (1, "Lee", 28, 1), (3, "Sam", 24, 1)]


def test_a_podium_step_with_too_many_names_says_how_many_more_there_are():
    series = hosted(*"ABCDEF")
    raced(series, **dict.fromkeys("ABCDEF", 4))
    page = page_of(series, series.host)
    assert podium_in(page) == {1: ["A", "B", "C"]}
    assert "and 3 more" in page


def test_a_racer_in_a_long_tie_sees_their_own_row():
    assert "<bdi>E</bdi>" in screen_of(started(hosted(*"ABCDEF")), "E").html
