"""One person races as an account and as a guest, and then logs in."""

from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from games.races import standings, writer
from games.races.models import Entry, Racer, Status
from tests.races.racing import client_of, hosted, play, racer, run_out, screen_of, started

pytestmark = pytest.mark.django_db

PASSWORD = "a long pass phrase"
FEW_KEYS, MANY_KEYS = "ldru" * 2, "ldru" * 8


def racing_twice(player, ahead="Laptop", host=None):
    """The account is "Laptop" and its guest "Phone", and each has scored."""
    series = hosted("Sam", host=host)
    writer.join(series.pk, player, "Laptop")
    writer.join(series.pk, Player.objects.create_guest(), "Phone")
    started(series)
    for name in ("Laptop", "Phone"):
        play(series, name, MANY_KEYS if name == ahead else FEW_KEYS)
    return series


def log_in(series):
    client = client_of(racer(series, "Phone").player)
    client.post("/accounts/login/", {"username": "Ada", "password": PASSWORD})
    return client


def names_shown(series):
    return {row.name for row in standings.live(series.latest_race())}


either_ahead = pytest.mark.parametrize("ahead", ["Laptop", "Phone"])


@either_ahead
def test_a_removed_guest_leaves_the_account_racing(player, ahead):
    series = racing_twice(player, ahead)
    writer.remove(series.pk, racer(series, "Phone").pk)
    log_in(series)
    assert names_shown(series) == {"Sam", "Laptop"}
    assert racer(series, "Laptop").player == player
    assert screen_of(series, "Laptop").move().status_code == 200


@either_ahead
def test_a_removed_account_stays_removed_and_the_guests_score_stands(player, ahead):
    series = racing_twice(player, ahead)
    writer.remove(series.pk, racer(series, "Laptop").pk)
    log_in(series)
    assert names_shown(series) == {"Sam", "Phone"}
    assert series.racers.get(player=player).status == Status.REMOVED

    writer.let_back_in(series.pk, racer(series, "Laptop").pk)
    assert screen_of(series, "Laptop").move().status_code == 200


def test_a_removed_guest_does_not_get_back_in_through_an_account_that_left(player):
    series = racing_twice(player)
    writer.leave(series.pk, player)
    writer.remove(series.pk, racer(series, "Phone").pk)
    log_in(series)
    assert names_shown(series) == {"Sam", "Laptop"}
    assert series.racers.get(player=player).status == Status.REMOVED


def test_a_host_who_has_removed_their_own_account_races_on(player):
    series = racing_twice(player)
    series.host = racer(series, "Phone").player
    series.save()
    writer.remove(series.pk, racer(series, "Laptop").pk)
    log_in(series)
    assert names_shown(series) == {"Sam", "Phone"}
    assert series.racers.get(player=player).status == Status.IN


@either_ahead
def test_deleting_the_account_takes_both_names_from_the_results(player, rival, ahead):
    series = racing_twice(player, ahead, host=rival)
    run_out(series)
    log_in(series).post("/accounts/delete/", {"password": PASSWORD})
    assert sorted(row.name for row in standings.final(series.latest_race())) == ["", "", "Sam"]
    assert set(series.racers.values_list("name", flat=True)) == {"", "Sam"}


@pytest.mark.parametrize("is_deleted", [False, True])
def test_the_migration_finds_the_account_of_a_merged_racer_or_clears_its_name(player, is_deleted):
    series = racing_twice(player)
    run_out(series)
    log_in(series)
    second = racer(series, "Phone")
    Racer.objects.update(merged_into=None)  # As release 1.1.0 left it.
    if is_deleted:
        player.delete()

    import_module("games.races.migrations.0004_accounts_of_merged_racers").find_accounts(apps, None)

    second.refresh_from_db()
    expected = (None, "", "") if is_deleted else (player, "Phone", "Phone")
    assert (second.merged_into, second.name, Entry.objects.get(racer=second).name) == expected
    assert racer(series, "Sam").merged_into is None
