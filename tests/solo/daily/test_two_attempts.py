"""An account and its guest have both had a go at one Daily Board, and the guest logs in."""

from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest
from django.utils import timezone

from accounts.models import Player
from games.records.models.rankings import Entry
from games.rules import daily
from games.solo import progress
from games.solo.models import Ending, Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings, writer
from tests.races.racing import client_of
from tests.records.careers import assert_in_step
from tests.solo.playing import Screen

pytestmark = pytest.mark.django_db

DAY = date(2026, 12, 28)
SLOT = Slot(Mode.DAILY, day=DAY)
TOO_LATE = daily.counts_until(DAY) + timedelta(minutes=1)


@pytest.fixture(autouse=True)
def _morning(time_machine):
    time_machine.move_to(datetime(2026, 12, 28, 9, tzinfo=UTC))


def begun(player):
    run = openings.fresh_run(SLOT, player, timezone.now())
    run.moves_made = 2
    run.save()
    return run


def end(run, stars):
    """A clear with one star or three, or with none a loss."""
    run.moves_made = run.terms.limit if stars < 3 else 5
    run.save()
    writer.finish(run, Ending.CLEARED if stars else Ending.LOST, timezone.now())
    return run


def finished(player, stars):
    return end(begun(player), stars)


def not_begun(player):
    return None


def log_in(guest):
    client = client_of(guest)
    form = {"username": "Ada", "password": "a long pass phrase"}
    assert client.post("/accounts/login/", form).status_code == 302
    return client


def compared(player):
    """The moves with which the player is in the day's comparison, where a loss is 0."""
    assert_in_step()
    entries = Entry.objects.filter(player=player, ranking__contains=str(DAY))
    return list(entries.filter(ranking__startswith="daily").values_list("value", flat=True))


GUESTS = {"begun": begun, "cleared": partial(finished, stars=3), "lost": partial(finished, stars=0)}
GUESTS_STARS = {"begun": {}, "cleared": {DAY: 3}, "lost": {DAY: 0}}
for_each_guest = pytest.mark.parametrize("guests", GUESTS)
in_either_order = pytest.mark.parametrize("order", [1, -1], ids=["account first", "guest first"])


def play_both(player, accounts, guests, order, time_machine):
    """Returns the account's attempt, and the client that was the guest's, now logged in."""
    guest = Player.objects.create_guest()
    for attempt, who in [(accounts, player), (GUESTS[guests], guest)][::order]:
        attempt(who)
        time_machine.shift(timedelta(minutes=5))
    return player.runs.filter(day=DAY).first(), log_in(guest)


@for_each_guest
def test_an_account_that_has_not_begun_takes_the_guests_attempt(player, guests, time_machine):
    _, client = play_both(player, not_begun, guests, 1, time_machine)
    assert Screen(client, "/daily/").run == player.runs.get(mode=Mode.DAILY, counts=True)
    assert progress.stars_by_day(player) == GUESTS_STARS[guests]
    assert compared(player) == {"begun": [], "cleared": [5], "lost": [0]}[guests]


@for_each_guest
@in_either_order
@pytest.mark.parametrize("stars", [0, 1])
@pytest.mark.parametrize("ends_before_the_log_in", [True, False])
def test_the_accounts_attempt_counts_if_it_is_finished_in_time(
    player, guests, order, stars, ends_before_the_log_in, time_machine
):
    accounts = partial(finished, stars=stars) if ends_before_the_log_in else begun
    own, client = play_both(player, accounts, guests, order, time_machine)
    assert Screen(client, "/daily/").run == own
    if not ends_before_the_log_in:
        assert (progress.stars_by_day(player), compared(player)) == ({}, [])
        end(own, stars)
    time_machine.move_to(TOO_LATE)
    assert progress.stars_by_day(player) == {DAY: stars}
    assert compared(player) == [own.moves_made if stars else 0]
    assert list(player.runs.filter(counts=True)) == [own]
    assert player.runs.count() == 2


@for_each_guest
@in_either_order
@pytest.mark.parametrize("is_finished_late", [False, True])
def test_a_guests_finished_attempt_keeps_a_day_that_the_account_lets_pass(
    player, guests, order, is_finished_late, time_machine
):
    own, client = play_both(player, begun, guests, order, time_machine)
    time_machine.move_to(TOO_LATE)
    if is_finished_late:
        end(own, 1)
    assert progress.stars_by_day(player) == GUESTS_STARS[guests]
    assert client.get("/").context["streak"] == (guests != "begun")
    # Or leaving a bad attempt unfinished would put a better one in its place.
    assert compared(player) == []


@pytest.mark.parametrize("is_finished_late", [False, True])
def test_a_guests_attempt_keeps_the_day_when_the_log_in_comes_later(
    player, is_finished_late, time_machine
):
    guest = Player.objects.create_guest()
    own, _ = begun(player), finished(guest, 3)
    time_machine.move_to(TOO_LATE)
    if is_finished_late:
        end(own, 1)
    assert "finished as a guest counts for your streak" in log_in(guest).get("/").text
    assert progress.stars_by_day(player) == {DAY: 3}


def test_a_day_kept_by_a_guests_attempt_can_earn_a_medal(player, time_machine):
    own, client = play_both(player, begun, "lost", 1, time_machine)
    for days in range(1, 7):
        own.pk, own.day, own.ending = None, DAY - timedelta(days), Ending.LOST
        own.finished_at = timezone.now()
        own.save()
    time_machine.move_to(TOO_LATE)
    page = client.get("/").context
    assert (page["streak"], page["medals"]) == (7, 1)


def test_of_several_guests_the_first_to_finish_keeps_the_day(player, time_machine):
    begun(player)
    guests = [Player.objects.create_guest() for _ in range(2)]
    for guest, stars in zip(guests, (0, 3), strict=True):
        finished(guest, stars)
        time_machine.shift(timedelta(minutes=5))
    for guest in reversed(guests):
        log_in(guest)
    time_machine.move_to(TOO_LATE)
    assert progress.stars_by_day(player) == {DAY: 0}


def test_a_guests_attempt_that_is_finished_too_late_or_as_practice_keeps_no_day(
    player, time_machine
):
    late_guest = Player.objects.create_guest()
    late = begun(late_guest)
    _, client = play_both(player, begun, "begun", 1, time_machine)
    time_machine.move_to(TOO_LATE)
    practice = player.runs.set_aside().get()
    client.post(f"/play/resume/{practice.pk}/")
    end(Run.objects.get(pk=practice.pk), 3)
    end(late, 3)
    log_in(late_guest)
    assert progress.stars_by_day(player) == {}


def test_home_shows_the_attempt_that_is_half_played(player, time_machine):
    own, client = play_both(player, begun, "cleared", 1, time_machine)
    page = client.get("/").text
    assert "the one that you finished as a guest keeps your streak" in page
    assert f"In progress, with {own.terms.limit - 2} moves left." in page
    end(own, 0)
    assert "Done for today." in client.get("/").text
