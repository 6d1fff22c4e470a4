"""Logging in leaves one attempt each, and a deletion leaves the others their race."""

import pytest

from accounts.models import Player
from games.races import writer
from games.races.models import Phase, Race, Series
from tests.races.open_races.challenging import (
    attempt,
    challenged,
    entry_of,
    joined,
    play,
    screen,
    set_by,
    table,
)
from tests.races.racing import client_of

pytestmark = pytest.mark.django_db

PASSWORD = "a long pass phrase"


@pytest.fixture
def account():
    return Player.objects.create_user("Robert", password=PASSWORD)


def log_in(guest):
    form = {"username": "Robert", "password": PASSWORD}
    assert client_of(guest).post("/accounts/login/", form).status_code == 302


@pytest.mark.parametrize("of_account", [play, attempt])
@pytest.mark.parametrize("of_guest", [play, attempt])
def test_of_two_attempts_the_accounts_stands(player, account, of_account, of_guest):
    race = challenged(player)
    own = of_account(race, joined(race, "Robert", account), score=8)
    guest = joined(race, "Bob")
    of_guest(race, guest, score=100_000)
    log_in(guest)
    assert [row[:2] for row in table(race)[1:]] == [("Robert", 8)]
    assert entry_of(race, account).run == own
    second = account.runs.get(score=100_000)
    assert (bool(second.ending), second.deadline) == (True, None)
    assert client_of(account).get(f"/replays/runs/{second.pk}/").status_code == 200
    if of_account is play:
        assert screen(race, account).move().status_code == 200


def test_a_guests_attempt_becomes_that_of_an_account_which_has_not_begun(player, account):
    race = challenged(player)
    joined(race, "Robert", account)
    guest = joined(race, "Bob")
    run = play(race, guest, score=8)
    log_in(guest)
    assert table(race)[1:] == [("Robert", 8, "playing")]
    assert screen(race, account).run == run


@pytest.mark.parametrize("has_played", [False, True])
def test_a_guest_who_sent_a_challenge_stays_its_sender(account, client, has_played):
    guest = Player.objects.create_guest()
    race = challenged(guest)
    sent = entry_of(race, guest).run
    joined(race, "Robert", account)
    if has_played:
        attempt(race, account, 100_000)
    log_in(guest)
    assert table(race) == [("Robert", sent.score)]
    assert "Robert scored" in client.get(race.get_absolute_url()).text


def test_logging_in_does_not_undo_a_removal(player, account):
    race = challenged(player)
    joined(race, "Robert", account)
    writer.remove(race.series_id, entry_of(race, account).racer_id)
    guest = joined(race, "Bob")
    game = screen(race, guest).play("ldru")
    log_in(guest)
    game.client = client_of(account)
    assert (len(table(race)), game.move().text) == (1, "Time is up.")


def test_a_deleted_sender_leaves_a_score_to_beat_without_a_name(player, client):
    race = challenged(player)
    sent = entry_of(race, player).run
    bob = joined(race, "Bob")
    player.delete()
    assert "Ann" not in client.get(race.get_absolute_url()).text
    assert screen(race, bob).play(sent.moves).run.position == sent.position
    writer.close(race)
    assert table(race) == [("", sent.score), ("Bob", sent.score, "guest")]
    bob.delete()
    assert not Series.objects.exists()


def test_a_racer_deleted_while_their_clock_runs_holds_nothing_up(player):
    race = set_by(player, minutes=1)
    bob = joined(race, "Bob")
    play(race, bob)
    bob.delete()
    writer.close(race)
    assert (Race.objects.get().phase, table(race)) == (Phase.OVER, [])
