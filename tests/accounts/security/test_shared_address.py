"""One person behind a class's address can't shut the others out."""

from datetime import UTC, datetime, timedelta
from io import StringIO
from itertools import count

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from accounts import guests
from accounts.models import Player
from accounts.security import lockouts
from accounts.security.limits import Limit
from accounts.views import entry, reset
from tests.accounts.helpers import (
    ask_for_reset,
    copy_of,
    log_in,
    opened,
    sign_up,
    start_playing,
)
from tests.support.servers import wait_until
from tests.support.visitors import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.accounts.probe_urls")]

ALLOWED = 20
FORM = "/probe/form/"
_numbers = count()


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2030, 1, 1, 9, 0, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture(autouse=True)
def _small_limits(monkeypatch):
    """test_limits.py checks the real figures."""
    for module, name in [
        (guests, "_NEW_GUESTS"),
        (lockouts, "_TRIES"),
        (entry, "_SIGN_UPS"),
        (reset, "_BY_ADDRESS"),
    ]:
        monkeypatch.setattr(module, name, Limit(name, count=ALLOWED, seconds=900))


def _become_another_guest(client):
    client.cookies[settings.SESSION_COOKIE_NAME] = f"ended{next(_numbers):08}"
    return start_playing(client)


@pytest.fixture(
    params=[
        pytest.param(lambda client: log_in(client, f"Name {next(_numbers)}"), id="log in"),
        pytest.param(lambda client: sign_up(client, f"Name {next(_numbers)}"), id="sign up"),
        pytest.param(lambda client: ask_for_reset(client, f"{next(_numbers)}@b.org"), id="reset"),
        pytest.param(_become_another_guest, id="play"),
    ]
)
def may(request):
    """Whether a browser may do one of the things that are limited by address."""

    def attempt(client):
        status = request.param(client).status_code
        assert status in (200, 302, 429)
        return status != 429

    return attempt


def known_to(name):
    client = opened(FORM)
    log_in(client, name)
    client.post("/accounts/logout/")
    return client


@pytest.mark.slow
def test_one_browser_leaves_half_for_the_others(may):
    greedy = opened(FORM)
    assert sum(may(greedy) for _ in range(ALLOWED + 5)) == ALLOWED
    assert sum(may(Client()) for _ in range(ALLOWED)) == ALLOWED // 2


@pytest.mark.slow
def test_a_script_that_drops_its_cookies_costs_the_others_ten_seconds(may, clock):
    assert sum(may(opened(FORM)) for _ in range(ALLOWED + 2)) == ALLOWED
    classmates = [opened(FORM) for _ in range(ALLOWED + 1)]
    assert not may(classmates[0])
    clock.shift(timedelta(seconds=10))
    assert not may(Client())
    assert [may(classmate) for classmate in classmates] == [True] * ALLOWED + [False]


def test_a_forged_identity_cannot_draw_on_the_reserve(clock):
    for number in range(ALLOWED):
        log_in(Client(), f"Name {number}")
    real, forged = opened(FORM), Client()
    name = next(name for name in real.cookies if "browser" in name)
    forged.cookies[name + "0"] = real.cookies[name].value
    clock.shift(timedelta(minutes=1))
    assert [log_in(client, "Nobody").status_code for client in (forged, real)] == [429, 200]


@pytest.mark.slow
@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_a_browser_that_has_logged_in_before_still_can(player, rival, page):
    Player.objects.update(is_staff=True)
    adas, bos = known_to("Ada"), known_to("Bo")
    for name in ["Ada"] * 10 + [f"Name {number}" for number in range(ALLOWED)]:
        log_in(Client(), name, "wrong")
    assert log_in(Client(), "Bo", at=page).status_code == 429
    assert log_in(adas, "ADA", "a slip", at=page).status_code == 200
    assert log_in(adas, "ADA", at=page).status_code == 302
    # That opened nothing for anyone else.
    assert log_in(bos, "Ada", at=page).status_code == 429


@pytest.mark.slow
def test_signing_up_and_a_session_from_before_make_a_browser_known(player):
    new, old = Client(), Client()
    sign_up(new, "Grace")
    old.force_login(player)
    old.cookies["sessionid"] = old.cookies.pop(settings.SESSION_COOKIE_NAME).value
    for client, name in [(new, "Grace"), (old, "Ada")]:
        client.get("/accounts/settings/")
        client.post("/accounts/logout/")
        for _ in range(10):
            log_in(Client(), name, "wrong")
        assert log_in(client, name).status_code == 302


def test_a_known_browser_has_ten_tries_and_locks_only_itself(player):
    at_school, phone = known_to("Ada"), known_to("Ada")
    statuses = [log_in(at_school, "Ada", "wrong").status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]
    assert log_in(phone, "Ada").status_code == log_in(Client(), "Ada").status_code == 302
    lockouts.forget_failures(player)
    assert log_in(at_school, "Ada").status_code == 302


def test_a_known_browser_cannot_add_an_account_to_its_cookie(player, rival):
    forged = copy_of(known_to("Bo"))
    name = f"{settings.COOKIE_PREFIX}accounts"
    forged.cookies[name] = forged.cookies[name].value.replace(f":{rival.pk}:", f":{player.pk}:")
    for _ in range(10):
        log_in(Client(), "Ada", "wrong")
    assert log_in(forged, "Ada").status_code == 429


@pytest.mark.slow
def test_refused_tries_spend_nothing(player, rival, clock):
    for _ in range(2 * ALLOWED):
        log_in(Client(), "Ada", "wrong")
        ask_for_reset(Client(), "ada@example.org")
    assert log_in(Client(), "Bo").status_code == 302
    assert ask_for_reset(Client(), "bo@example.org").status_code == 302

    for number in range(ALLOWED):
        ask_for_reset(Client(), f"{number}@example.org")
    for _ in range(5):
        assert ask_for_reset(Client(), "cy@example.org").status_code == 429
    assert ask_for_reset(Client(), "cy@example.org", "192.0.2.9").status_code == 302


@pytest.mark.slow
def test_one_command_lifts_every_limit(may):
    greedy = opened(FORM)
    while may(greedy) or may(Client()):
        pass
    call_command("unlock", stdout=StringIO())
    assert may(greedy)


@pytest.mark.sweep
def test_the_unlock_command_reaches_a_running_server(site):
    # The reset form needs a mail host. No account has the address, so no mail is sent.
    mail = {"TILEDECK_EMAIL_HOST": "127.0.0.1", "TILEDECK_EMAIL_FROM": "site@example.org"}
    server = site(TILEDECK_LIMIT_FACTOR="1", **mail).start()
    visitor = Visitor(server)

    def statuses():
        return [
            visitor.post("/accounts/login/", {"username": "Ada", "password": "x"}).status_code,
            visitor.post("/accounts/password_reset/", {"email": "ada@example.org"}).status_code,
        ]

    wait_until(lambda: statuses() == [429, 429])
    assert "Every lock is lifted" in server.run("unlock")
    assert statuses() == [200, 302]
