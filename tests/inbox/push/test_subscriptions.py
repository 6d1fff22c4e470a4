"""Whose notices a browser gets, as people log in and out of it."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Player
from games.inbox.models import Notice, Subscription
from games.inbox.push import subscriptions
from tests.matches.by_days.helpers import by_days
from tests.races.racing import client_of

pytestmark = pytest.mark.django_db

PASSWORD = "a long pass phrase"


@pytest.fixture
def hears(source, push_after):
    """Whether a browser is told of a new item of this player's."""

    def check(browser, player):
        before = len(browser.posts)
        source.announce(player)
        push_after()
        return len(browser.posts) > before

    return check


def log_in(browser, name):
    reply = browser.client.post("/accounts/login/", {"username": name, "password": PASSWORD})
    assert reply.status_code == 302


def wants_push(browser):
    return '<meta name="push"' in browser.client.get("/inbox/").text


@pytest.mark.parametrize("path", ["/inbox/push/off/", "/accounts/logout/", "/admin/logout/"])
def test_switching_off_or_logging_out_ends_it_in_that_browser(path, subscribe, hears, player):
    Player.objects.update(is_staff=True)
    here, elsewhere = subscribe(player), subscribe(player)
    assert wants_push(here)
    here.client.post(path)
    assert Subscription.objects.get().endpoint == elsewhere.endpoint
    assert not hears(here, player)
    assert not wants_push(here)
    assert hears(elsewhere, player)


@pytest.mark.parametrize(
    "end_session",
    [
        lambda: Player.objects.update(password="another"),
        lambda: Player.objects.update(is_active=False),
        lambda: Player.objects.update(session_epoch=1),
        lambda: Session.objects.update(expire_date=timezone.now()),
        lambda: Session.objects.all().delete(),
    ],
)
def test_it_ends_with_its_session(end_session, subscribe, hears, player, client):
    browser = subscribe(player)
    assert hears(browser, player)
    check = browser.notifications[0]["check"]
    assert client.get(check).status_code == 204
    end_session()
    assert client.get(check).status_code == 410
    assert not hears(browser, player)
    assert not Subscription.objects.exists()
    assert client.get(check).status_code == 410


def test_a_new_password_keeps_it_only_in_the_browser_that_chose_it(subscribe, hears, player):
    here, elsewhere = subscribe(player), subscribe(player)
    form = {"old_password": PASSWORD} | dict.fromkeys(
        ["new_password1", "new_password2"], "tiles4u!"
    )
    assert here.client.post("/accounts/password_change/", form).status_code == 302
    assert hears(here, player)
    assert elsewhere.posts == []


def test_a_guest_keeps_it_on_signing_up(subscribe, hears):
    guest = Player.objects.create_guest()
    browser = subscribe(guest)
    assert hears(browser, guest)
    form = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
    assert browser.client.post("/accounts/signup/", form).status_code == 302
    assert hears(browser, guest)
    assert wants_push(browser)


def test_a_guest_keeps_it_on_logging_in(subscribe, hears, player):
    browser = subscribe(Player.objects.create_guest())
    log_in(browser, "Ada")
    assert hears(browser, player)
    assert wants_push(browser)


def test_after_a_log_in_each_browser_is_warned_of_the_others_turns(
    subscribe, player, rival, push_after
):
    guest = Player.objects.create_guest()
    browsers = subscribe(guest), subscribe(player)
    urls = {by_days(each, rival).get_absolute_url() for each in (guest, player)}
    log_in(browsers[0], "Ada")
    push_after()
    push_after(hours=20)
    for browser in browsers:
        warnings = [each for each in browser.notifications if each["title"].startswith("Time is")]
        assert {warning["url"] for warning in warnings} == urls


def test_a_second_person_who_logs_in_gets_nobodys_notices(subscribe, hears, player, rival):
    browser = subscribe(player)
    log_in(browser, "Bo")
    assert not Subscription.objects.exists()
    assert not hears(browser, player)
    assert not wants_push(browser)


def test_a_second_person_who_switches_it_on_takes_the_browser_over(subscribe, hears, player, rival):
    browser = subscribe(player)
    client_of(rival).post("/inbox/push/on/", browser.form)
    assert not hears(browser, player)
    assert hears(browser, rival)


def test_a_session_has_one_subscription_and_a_player_ten(subscribe, push_service, player):
    browsers = [subscribe(player) for _ in range(subscriptions.MOST_PER_PLAYER + 1)]
    renewed = push_service.new_browser()
    browsers[-1].client.post("/inbox/push/on/", renewed.form)
    endpoints = set(Subscription.objects.values_list("endpoint", flat=True))
    assert endpoints == {browser.endpoint for browser in [*browsers[1:-1], renewed]}


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"endpoint": "https://other.example/a"}, "push service"),
        ({"endpoint": "http://127.0.0.1:1/" + "a" * 2000}, "push service"),
        ({"endpoint": "\0"}, "push service"),
        ({"p256dh": "B" + "A" * 86}, "keys"),
        ({"p256dh": "é"}, "keys"),
        ({"auth": "AAAA"}, "keys"),
        ({"auth": "A"}, "keys"),
        ({"auth": ""}, "keys"),
    ],
)
def test_a_bad_subscription_is_refused_and_the_old_one_stays(fault, reason, subscribe, player):
    browser = subscribe(player)
    reply = browser.client.post("/inbox/push/on/", browser.form | fault)
    assert reply.status_code == 400
    assert reason in reply.text
    assert Subscription.objects.get().endpoint == browser.endpoint


def test_a_visitor_cannot_subscribe(client, push_service):
    assert client.post("/inbox/push/key/").status_code == 403
    assert client.post("/inbox/push/on/", push_service.new_browser().form).status_code == 403
    assert not Player.objects.exists()


def test_leftovers_are_cleared(subscribe, source, player):
    kept, ended = subscribe(player), subscribe(player)
    source.announce(player)
    ended.client.session.delete()
    Notice.objects.create(subscription_id=10**9, url="/a/", due_at=timezone.now())
    subscriptions.clear_leftovers()
    assert Notice.objects.get().subscription.endpoint == kept.endpoint
    assert Subscription.objects.count() == 1
