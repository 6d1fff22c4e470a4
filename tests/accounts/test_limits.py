from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import authenticate
from django.core.cache import cache
from django.test import Client

from accounts import guests
from accounts.guests import player_for
from accounts.models import Player
from accounts.security import lockouts
from accounts.security.limits import Limit, LimitReached, address_of
from accounts.views import entry, reset
from tests.accounts.helpers import PASSWORD, ask_for_reset, log_in, opened, sign_up, visitor, who

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 9, 20, tzinfo=UTC), tick=False)
    return time_machine


def assert_told_to_wait(response, minutes):
    assert (response.status_code, response["Retry-After"]) == (429, str(minutes * 60))
    assert f"Try again in {minutes} minutes." in response.text


def use_up(limit, uses, address="127.0.0.1"):
    """Count uses at an address without the cost of as many requests."""
    request = visitor(address)
    for _ in range(uses):
        limit.spend_at_address(request)


@pytest.mark.slow
@pytest.mark.parametrize("pupils", [2, pytest.param(40, marks=pytest.mark.sweep)])
def test_a_class_at_one_address_reaches_no_limit(mailoutbox, pupils):
    for seat in range(pupils):
        client, name, email = opened(), f"Pupil {seat}", f"pupil{seat}@example.org"
        for _ in range(2):
            player_for(visitor())
        assert sign_up(client, name, password2="a slip").status_code == 200
        assert sign_up(client, name, email=email).status_code == 302
        client.post("/accounts/logout/")
        for _ in range(3):
            assert log_in(client, name, "forgotten").status_code == 200
        for _ in range(2):
            assert ask_for_reset(client, email).status_code == 302
        assert log_in(client, name).status_code == 302
    assert len(mailoutbox) == 2 * pupils


@pytest.mark.slow
@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_ten_failures_lock_a_name_at_an_address_for_a_while(client, player, rival, clock, page):
    Player.objects.update(is_staff=True)
    for spelling in ["Ada", " ADA", "\uff41da", "a\u200bda", "adA"] * 2:
        assert log_in(client, spelling, "wrong", at=page).status_code == 200
    cache.clear()  # The count is in the database, which every server shares.
    clock.shift(timedelta(minutes=5))
    assert_told_to_wait(log_in(client, "Ada", at=page), 10)
    assert who(client) is None
    assert log_in(Client(), "Bo", at=page).status_code == 302
    assert log_in(Client(), "Ada", address="192.0.2.9", at=page).status_code == 302
    clock.shift(timedelta(minutes=10, seconds=1))
    assert log_in(client, "Ada", at=page).status_code == 302


def test_a_good_log_in_forgets_failures_and_no_password_is_stored(client, player):
    log_in(client, "ADA", "almost my secret")
    assert "almost" not in str(AccessAttempt.objects.values().get())
    log_in(client, "Ada")
    assert not AccessAttempt.objects.exists()


def test_one_ipv6_network_is_one_address(client, player):
    for host in range(10):
        log_in(client, "Ada", "wrong", address=f"2001:db8::{host}:1")
    assert log_in(client, "Ada", address="2001:db8::ffff").status_code == 429
    assert log_in(client, "Ada", address="2001:db8:0:1::1").status_code == 302


@pytest.mark.parametrize(
    ("address", "counted_as"),
    [("::ffff:192.0.2.1", "192.0.2.1"), ("fe80::1%eth0", "fe80::"), ("", None), ("unix", None)],
)
def test_unusual_addresses_are_counted_without_an_error(client, player, address, counted_as):
    assert address_of(visitor(address)) == counted_as
    assert log_in(client, "Ada", "wrong", address=address).status_code == 200


def test_trying_many_names_is_limited(client, player):
    use_up(lockouts._TRIES, 598)
    for _ in range(2):
        assert authenticate(visitor(), username="Ada", password=PASSWORD) == player
    assert_told_to_wait(log_in(client, "Someone else"), 10)


def test_sign_ups_are_limited(client, settings):
    use_up(entry._SIGN_UPS, 118)
    for number in range(2):
        assert sign_up(Client(), f"Player {number}").status_code == 302
    refused = sign_up(client, "One more")
    assert_told_to_wait(refused, 40)
    assert 'value="One more"' in refused.text
    assert Player.objects.count() == 2
    assert sign_up(client, "Elsewhere", address="192.0.2.9").status_code == 302
    settings.TILEDECK_LIMIT_FACTOR = 2
    assert sign_up(client, "One more").status_code == 302


def test_a_counter_does_not_depend_on_its_message():
    Limit("tries", count=1, seconds=60, message="Too many tries.").spend(1)
    Limit("other tries", count=1, seconds=60, message="Too many tries.").spend(1)
    with pytest.raises(LimitReached, match=r"^Zu viele Versuche\. Try again in a minute\.$"):
        Limit("tries", count=1, seconds=60, message="Zu viele Versuche.").spend(1)


def test_the_factor_multiplies_failed_log_ins_too(client, player, settings):
    settings.TILEDECK_LIMIT_FACTOR = 2
    statuses = [log_in(client, "Ada", "wrong").status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]


def test_new_guests_are_limited():
    use_up(guests._NEW_GUESTS, 298, "2001:db8::aaaa")
    for host in range(2):
        player_for(visitor(f"2001:db8::{host}"))
    with pytest.raises(LimitReached, match="Try again in 40 minutes"):
        player_for(visitor("2001:db8::ffff"))
    assert Player.objects.count() == 2


@pytest.mark.parametrize("email", ["ada@example.org", "nobody@example.org"])
def test_reset_mails_are_limited_alike_for_known_and_unknown_mailboxes(client, player, email):
    Player.objects.update(email="ada@example.org")
    for host in range(5):
        assert ask_for_reset(client, email, f"192.0.2.{host}").status_code == 302
    assert_told_to_wait(ask_for_reset(client, email.upper()), 40)


def test_reset_mails_are_limited_by_address(client):
    use_up(reset._BY_ADDRESS, 118)
    for number in range(2):
        assert ask_for_reset(client, f"{number}@example.org").status_code == 302
    assert_told_to_wait(ask_for_reset(client, "more@example.org"), 40)


def test_an_open_session_cannot_be_used_to_guess_the_password(client, player):
    client.force_login(player)
    for _ in range(20):
        assert client.post("/accounts/email/", {"password": "guess"}).status_code == 200
    assert_told_to_wait(client.post("/accounts/delete/", {"password": PASSWORD}), 10)
    assert "current password." not in client.post("/accounts/delete/", {"password": "guess"}).text
    assert who(client) == player


def test_limits_hold_while_the_cache_is_down(monkeypatch):
    def fail(*arguments):
        raise ConnectionError

    monkeypatch.setattr(
        "accounts.security.limits.cache", SimpleNamespace(add=fail, incr=fail, decr=fail)
    )
    limit = Limit("tries", count=1, seconds=60)
    limit.spend("Ada")
    with pytest.raises(LimitReached):
        limit.spend("Ada")
