import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client

from accounts import cleanup
from accounts.models import Player
from accounts.sessions import SessionStore
from tests.accounts.helpers import become_guest, log_in, who
from tests.inbox import INBOX_QUERIES

pytestmark = pytest.mark.django_db

PAGE = "/accounts/settings/"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.mark.parametrize("page", ["signup", "login", "logout", "settings", "password_reset"])
def test_a_visit_creates_no_rows(client, page, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get(f"/accounts/{page}/").status_code in (200, 302)


def test_a_session_is_renewed_once_a_day(client, clock, django_assert_num_queries):
    become_guest(client)
    for day in (1, 2):
        with django_assert_num_queries(2 + INBOX_QUERIES):
            assert settings.SESSION_COOKIE_NAME not in client.get(PAGE).cookies
        assert who(client).last_seen == date(2030, 1, day)
        clock.shift(timedelta(days=1))
        assert client.get(PAGE).cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 3600


@pytest.mark.parametrize("write", ['UPDATE "accounts_player"', 'UPDATE "django_session"'])
def test_a_renewal_that_cannot_be_saved_spoils_no_page(transactional_db, client, clock, write):
    def refuse(execute, sql, *args):
        if sql.startswith(write):
            raise OperationalError("database is locked")
        return execute(sql, *args)

    become_guest(client)
    clock.shift(timedelta(days=1))
    with connection.execute_wrapper(refuse):
        page = client.get(PAGE)
    assert (page.status_code, settings.SESSION_COOKIE_NAME in page.cookies) == (200, False)
    assert settings.SESSION_COOKIE_NAME in client.get(PAGE).cookies


def test_a_session_ends_when_it_expires(client, clock):
    become_guest(client)
    clock.move_to(Session.objects.get().expire_date - timedelta(seconds=1))
    assert SessionStore(client.session.session_key).load()
    clock.shift(timedelta(seconds=1))
    assert client.get(PAGE).status_code == 302


@pytest.mark.parametrize("key", ["a" * 32, "with a \0 in it", "' OR '1' = '1"])
def test_an_unknown_session_key_is_not_adopted(client, key):
    become_guest(client)
    session = SessionStore(key)
    assert session.load() == {}
    session.save()
    assert session.session_key != key


def test_every_device_in_use_stays_logged_in(player, clock):
    phone, laptop, guest = Client(), Client(), Client()
    phone.force_login(player)
    laptop.force_login(player)
    become_guest(guest)
    for _ in range(3):
        clock.shift(timedelta(days=364))
        assert cleanup.clear_batch() == 0
        assert [device.get(PAGE).status_code for device in (phone, laptop, guest)] == [200] * 3


def test_the_cleanup_takes_only_what_nobody_can_come_back_for(client, player, clock):
    become_guest(Client())
    clock.shift(timedelta(days=2))
    recent = become_guest(client)
    log_in(Client(), "Ada", "long ago")
    clock.shift(timedelta(days=364))
    assert cleanup.clear_batch() == 3
    assert set(Player.objects.all()) == {player, recent}
    assert Session.objects.get().pk == client.session.session_key
    assert not AccessAttempt.objects.exists()
    log_in(Client(), "Ada", "just now")
    assert cleanup.clear_batch() == 0


@pytest.mark.slow
def test_the_cleanup_works_in_bounded_batches(clock):
    for _ in range(25):
        Player.objects.create_guest()
    clock.shift(timedelta(days=400))
    assert [cleanup.clear_batch() for _ in range(3)] == [20, 5, 0]


@pytest.mark.slow
def test_servers_that_clean_up_together_clear_each_guest_once(transactional_db, clock):
    for _ in range(20):
        Player.objects.create_guest()
    clock.shift(timedelta(days=400))

    def clear(_):
        try:
            return cleanup.clear_batch()
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as threads:
        assert sum(threads.map(clear, range(3))) == 20
    assert not Player.objects.exists()


def test_the_background_task_goes_on_until_nothing_is_left(transactional_db, clock, monkeypatch):
    assert "accounts.cleanup.run" in settings.TILEDECK_BACKGROUND_TASKS
    for _ in range(25):
        Player.objects.create_guest()
    clock.shift(timedelta(days=400))

    async def sleep(seconds):
        if seconds >= 3600:
            raise TimeoutError

    monkeypatch.setattr(asyncio, "sleep", sleep)
    with ThreadPoolExecutor(1) as thread, pytest.raises(TimeoutError):
        thread.submit(asyncio.run, cleanup.run()).result()
    assert not Player.objects.exists()
