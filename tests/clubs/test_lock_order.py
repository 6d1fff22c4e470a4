"""A change to a club's members meets a result, a joining or another such change."""

import itertools
from contextlib import suppress
from functools import partial

import pytest
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.clubs.events import writer as event_writer
from games.clubs.members import writer
from games.clubs.models import Club, Standing
from games.clubs.seasons import points
from games.races import writer as race_writer
from games.rules.refusals import Refused
from games.rules.runs import from_letters
from games.solo.models import Round
from games.solo.modes import Mode, Slot
from games.solo.play import openings
from games.solo.play import writer as run_writer
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.config.test_lock_order import PASSWORD, account, posting
from tests.races.open_races import challenging
from tests.support.meeting import meet

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has only one lock"),
    pytest.mark.django_db(transaction=True),
    pytest.mark.slow,
]


# Each takes a host and a guest who is racing in an event, and returns some work.


def guest_logs_in(host, guest, event):
    name = join(host.club, "Account", account()).player.username
    return posting(guest.player, "/accounts/login/", username=name, password=PASSWORD)


def guest_is_deleted(host, guest, event):
    return Player.objects.get(pk=guest.player_id).delete


def host_is_deleted(host, guest, event):
    return Player.objects.get(pk=host.player_id).delete


def guest_is_removed(host, guest, event):
    return partial(writer.remove, guest)


def place_is_handed_over(host, guest, event):
    return partial(writer.hand_over, guest, join(host.club, "Again"))


def club_is_deleted(host, guest, event):
    return partial(writer.delete, Club.objects.get(pk=host.club_id))


def race_closes(host, guest, event):
    event.race.entries.update(deadline=1)
    return partial(race_writer.close, event.race)


def someone_joins(host, guest, event):
    return partial(writer.join, host.club.key, Player.objects.create_guest(), "Late")


def refusable(work):
    """These are the answers when a player, a club or a race has just gone."""
    with suppress(PermissionDenied, Refused):
        work()


def tables():
    return set(Standing.objects.values_list("member", "points", "played"))


@pytest.mark.parametrize("other", [race_closes, someone_joins])
@pytest.mark.parametrize(
    "change",
    [
        guest_logs_in,
        guest_is_deleted,
        host_is_deleted,
        guest_is_removed,
        place_is_handed_over,
        club_is_deleted,
    ],
)
def test_neither_fails_whichever_comes_first(change, other):
    for order in (1, -1):
        for after in itertools.count(1):
            cache.clear()
            host = start_club(account())
            guest, event = join(host.club, "Sam"), set_event(host, "open_race")
            event_writer.enter(event, guest)
            challenging.play(event.race, guest.player)
            works = [partial(refusable, each(host, guest, event)) for each in (change, other)]
            if not meet(*works[::order], after):
                break
    stored = tables()
    points.rebuild()
    assert tables() == stored


@pytest.mark.parametrize("deleted", ["event", "club"])
def test_a_round_may_end_as_its_event_is_deleted(deleted):
    for order in (1, -1):
        for after in itertools.count(1):
            host = start_club(account())
            event = set_event(host, "round")
            slot, now = Slot(Mode.CLUB_ROUND, event.pk), timezone.now()
            run = openings.fresh_run(slot, join(host.club, "Sam").player, now)
            steps = run_writer.steps_for(run, from_letters(Round.objects.get(number=1).solution))
            ending = partial(run_writer.move, run, steps, now)
            cancelling = partial(event_writer.cancel, event)
            deleting = cancelling if deleted == "event" else partial(writer.delete, host.club)
            if not meet(*[ending, deleting][::order], after):
                break
    assert not Standing.objects.exists()
