"""A change to a player meets a change to their game, at every lock that either takes."""

import itertools
from contextlib import suppress
from datetime import date
from functools import partial

import pytest
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.utils import timezone

from accounts import cleanup
from accounts.models import Player
from games.clubs.events import writer as event_writer
from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.matches.models import Match
from games.matches.play import changes, pairing
from games.races import writer as race_writer
from games.races.models import Race
from games.realtime import presence
from games.realtime.models import Connection
from games.rules.refusals import Refused
from games.rules.runs import from_letters
from games.rules.time_controls import DAY_MINUTES
from games.solo.play import openings
from games.solo.play import writer as run_writer
from tests.clubs.clubs import join, start_club
from tests.clubs.events.events import set_event
from tests.matches.by_days.helpers import by_days
from tests.matches.tables import begin, do, play
from tests.races import racing
from tests.races.open_races import challenging
from tests.records.careers import assert_in_step, scored
from tests.solo.playing import LAST_MERGE, run_at
from tests.support.meeting import meet

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has only one lock"),
    pytest.mark.django_db(transaction=True),
    pytest.mark.slow,
]

PASSWORD = "a long pass phrase"
REFUSALS = (PermissionDenied, Refused, Match.DoesNotExist)
"""How a game may answer when its player has just gone."""

_numbers = itertools.count()


def account():
    return Player.objects.create_user(f"Player{next(_numbers)}", password=PASSWORD)


def posting(player, path, **form):
    client = racing.client_of(player)

    def post():
        assert client.post(path, form).status_code == 302

    return post


# Each change makes a player, and returns them with the work that changes them.


def guest_logs_in():
    guest, name = Player.objects.create_guest(), account().username
    return guest, posting(guest, "/accounts/login/", username=name, password=PASSWORD)


def account_takes_in_a_guest():
    guest, player = Player.objects.create_guest(), account()
    scored(guest, 900)
    return player, posting(guest, "/accounts/login/", username=player.username, password=PASSWORD)


def guest_signs_up():
    guest = Player.objects.create_guest()
    form = {"username": f"New{guest.pk}", "password1": PASSWORD, "password2": PASSWORD}
    return guest, posting(guest, "/accounts/signup/", **form)


def guest_is_erased():
    guest = Player.objects.create_guest()
    return guest, posting(guest, "/accounts/delete/")


def account_is_deleted():
    player = account()
    scored(player, 900)
    return player, posting(player, "/accounts/delete/", password=PASSWORD)


def account_is_suspended():
    player = account()
    suspended = Player.objects.get(pk=player.pk)
    suspended.is_active = False
    return player, partial(suspended.save, update_fields=["is_active"])


def guest_is_cleared_away():
    guest = Player.objects.create_guest()

    def clear():
        Player.objects.filter(pk=guest.pk).update(last_seen=date(2000, 1, 1))
        cleanup.clear_batch()

    return guest, clear


# Each game sets itself up around a player, and returns the work that moves it on.


def joined(player):
    series = racing.hosted("Sam")
    race_writer.join(series.pk, player, "Robin")
    return series


def running_out(series):
    Race.objects.filter(series=series).update(deadline=0)
    return partial(race_writer.advance, series.pk)


def race_starts(player):
    series = joined(player)
    race_writer.start(series.pk)
    return running_out(series)


def first_move_is_made(player):
    series = racing.started(joined(player))
    run = openings.fresh_run(series.latest_race().slot, player, timezone.now())
    steps = run_writer.steps_for(run, from_letters("ldru"))
    return partial(run_writer.move, run, steps, timezone.now())


def race_ends(player):
    series = racing.started(joined(player))
    for name in ("Sam", "Robin"):
        racing.play(series, name, "ldru")
    return running_out(series)


def challenge_is_sent(player):
    return partial(race_writer.challenge, challenging.finished(player, "3x3"), "Robin")


def board_locks_in_open_race(player):
    race = challenging.challenged(account(), mode="3x3")
    run = challenging.play(race, challenging.joined(race, "Robin", player), "ldru")
    steps = run_writer.steps_for(run, from_letters(challenging.CIRCLING))
    return partial(run_writer.move, run, steps, timezone.now())


def open_race_closes(player):
    race = challenging.set_by(account())
    challenging.play(race, challenging.joined(race, "Robin", player))
    race.entries.update(deadline=1)
    return partial(race_writer.close, race)


def in_club_race(player, kind):
    host = start_club(account())
    event = set_event(host, kind)
    event_writer.enter(event, join(host.club, "Robin", player))
    return event.race


def club_race_ends(player):
    series = racing.started(in_club_race(player, "live_race").series)
    racing.play(series, "Robin", "ldru")
    return running_out(series)


def board_locks_in_club_race(player):
    run = challenging.play(in_club_race(player, "open_race"), player, "ldru")
    run.cells = list(LAST_MERGE)
    steps = run_writer.steps_for(run, from_letters("l"))
    return partial(run_writer.move, run, steps, timezone.now())


def match_starts(player):
    rival = account()
    return partial(offers.accept, offers.post(player, 10, game="ex", rated=True).token, rival)


def match_ends(player):
    match = begin(account(), player, rated=True)
    play(match, *["end"] * 12)
    return partial(do, match, changes.resign, 0)


def rematch_starts(player):
    match = begin(account(), player)
    do(match, changes.resign, 0)
    pairing.ask_for_rematch(match.id, 1)
    return partial(pairing.ask_for_rematch, match.id, 0)


def challenge_by_days_is_sent(player):
    return partial(challenges.send, account(), player.pk, DAY_MINUTES, game="ex")


def challenge_by_days_is_accepted(player):
    rival = account()
    offer = challenges.send(player, rival.pk, DAY_MINUTES, game="ex")
    return partial(offers.accept, offer.token, rival)


def turn_by_days_passes(player):
    return partial(play, by_days(account(), player), "end")


def table_closes(player):
    match = begin(account(), player)
    presence.store(Connection(f"socket{next(_numbers)}", "server", player.pk, match.id))
    return partial(presence.delete, Connection.objects.filter(topic=match.id))


def run_ends(player):
    run = run_at(player, [2, 2] + [0] * 14, score=1000)
    return partial(run_writer.give_up, run, timezone.now())


CHANGES = [
    guest_logs_in,
    account_takes_in_a_guest,
    guest_signs_up,
    guest_is_erased,
    account_is_deleted,
    account_is_suspended,
    guest_is_cleared_away,
]
GAMES = [
    race_starts,
    first_move_is_made,
    race_ends,
    challenge_is_sent,
    board_locks_in_open_race,
    open_race_closes,
    match_starts,
    match_ends,
    rematch_starts,
    challenge_by_days_is_sent,
    challenge_by_days_is_accepted,
    turn_by_days_passes,
    table_closes,
    run_ends,
]
# A log-in and a deletion take all the locks that the other changes do, and clubs act on no other.
IN_CLUBS = itertools.product(
    [guest_logs_in, account_takes_in_a_guest, account_is_deleted, guest_is_cleared_away],
    [club_race_ends, board_locks_in_club_race],
)


def refusable(work):
    with suppress(*REFUSALS):
        work()


@pytest.mark.parametrize(("change", "game"), [*itertools.product(CHANGES, GAMES), *IN_CLUBS])
def test_neither_fails_whichever_comes_first(change, game, caplog):
    for order in (1, -1):
        for after in itertools.count(1):
            cache.clear()
            player, changing = change()
            playing = partial(refusable, game(player))
            if not meet(*[changing, playing][::order], after):
                break
    assert "could not be cleared" not in caplog.text
    assert_in_step()
