"""An open race that a host sets, with a clock for each racer and a closing date."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.races import signals, writer
from games.races.live.timekeeper import _series_due
from games.races.models import Phase, Race, Split
from games.realtime.process import this_process
from tests.races.open_races.challenging import (
    attempt,
    entry_of,
    joined,
    keep_time,
    play,
    press,
    screen,
    set_by,
    table,
)
from tests.races.racing import client_of, download

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)
    return time_machine


def test_the_closing_date_is_the_end_of_a_day_where_the_host_is(client, clock):
    form = {"side": 5, "minutes": 7, "last_day": "2027-03-05", "utc_offset": -480}
    page = client.post("/races/open/", form, follow=True).text
    race = Race.objects.get()
    assert (race.side, race.minutes) == (5, 7)
    assert race.closes_at == datetime(2027, 3, 6, 7, 59, 59, tzinfo=UTC)
    assert ('id="race-link"' in page, "data-cells" in page) == (True, False)


@pytest.mark.parametrize(
    "wrong",
    [
        {"last_day": "2027-02-28"},
        {"last_day": "2027-04-02"},
        {"last_day": "9999-12-31"},
        {"last_day": ""},
        {"minutes": 11},
        {"minutes": 0},
        {"side": 9},
        {"utc_offset": 10**9},
    ],
)
def test_wrong_terms_are_refused(client, clock, wrong):
    form = {"side": 4, "minutes": 1, "last_day": "2027-04-01"}
    assert client.post("/races/open/", form | wrong).status_code == 400
    assert not Race.objects.exists()


def test_each_racers_clock_starts_at_their_first_move(player, clock):
    race = set_by(player, minutes=2)
    bob = joined(race, "Bob")
    clock.shift(timedelta(days=2))
    game = screen(race, bob)
    assert "data-clock>2:00<" in game.html
    game.move()
    clock.shift(45)
    assert 'data-phase="running" data-ms="75000"' in screen(race, bob).html
    clock.shift(77)
    assert game.move().status_code == 200
    assert _series_due(this_process().clock.now()) == []
    clock.shift(1)
    assert game.move().text == "Time is up."
    assert _series_due(this_process().clock.now()) == [race.series_id]
    keep_time()
    assert table(race) == [("Bob", int(game["score"]), "guest")]
    assert not writer.due().exists()


def test_a_racer_sees_how_the_leader_stood_at_the_same_time_and_no_later(player, clock):
    race = set_by(player)
    ann = joined(race, "Ann")
    early = play(race, ann).score
    clock.shift(30)
    late = play(race, ann).score
    writer.finish_early(race, ann)
    assert 0 < early < late

    game, paces = screen(race, joined(race, "Bob")), []
    for seconds in (0, 29, 1):
        clock.shift(seconds)
        paces.append(int(re.search(r'id="pace"[^>]* data-score="(\d+)"', game.move().text)[1]))
    assert paces == [early, early, late]
    assert "at 0:30" in game.html


def test_a_clock_that_runs_at_the_closing_is_used_up(player, clock):
    race = set_by(player, minutes=2, days=1)
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    clock.shift(timedelta(days=1, seconds=-10))
    game, unplayed = screen(race, bob).play("ldru" * 5), screen(race, cy)
    clock.shift(60)
    assert not writer.due().exists()
    assert (game.move().status_code, unplayed.move().status_code) == (200, 400)
    assert 'id="board"' not in screen(race, cy).html
    clock.shift(63)
    keep_time()
    assert (Race.objects.get().phase, len(table(race))) == (Phase.OVER, 1)
    assert not Split.objects.exists()


def test_the_timekeeper_finds_a_closing_date(player, clock):
    race = set_by(player, days=1)
    clock.shift(timedelta(days=1))
    assert _series_due(this_process().clock.now()) == [race.series_id]


def test_only_the_host_closes_a_race_early_and_sets_the_next(player):
    race = set_by(player)
    bob = joined(race, "Bob")
    attempt(race, bob, 40)
    attempt(race, joined(race, "Cy"), 80)
    assert press(race, bob, "challenge-back").status_code == 409
    press(race, player, "close")
    assert "Cy</bdi> wins!" in screen(race, player).html
    assert b'1,2,"Bob",40,' in download(race.series)

    form = {"side": 5, "minutes": 1, "last_day": timezone.now().date()}
    for _ in range(2):
        client_of(player).post(f"{race.get_absolute_url()}again/", form)
    second = race.series.latest_race()
    assert (second.number, len(screen(second, bob)["cells"].split(","))) == (2, 25)


def test_other_apps_hear_of_each_result_and_of_the_end_once(player):
    heard = []

    def listen(signal, entry=None, race=None, **kwargs):
        heard.append((entry.name, entry.score) if entry else race.phase)

    signals.attempt_finished.connect(listen)
    signals.race_ended.connect(listen)
    race = set_by(player)
    bob = joined(race, "Bob")
    locked = play(race, bob, "ldru" * 2000)
    writer.finish_early(race, bob)
    writer.close(race)
    writer.close(race)
    assert heard == [("Bob", locked.score), Phase.OVER]
    assert entry_of(race, bob).deadline is None
