"""Posts that a browser sends before it has a session make one guest, and nobody else gets them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from tests.accounts.helpers import copy_of, opened, sign_up, start_playing, who

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.accounts.probe_urls")]


def test_posts_sent_together_make_one_guest(transactional_db):
    browser, start = opened(), Barrier(4)
    assert not Player.objects.exists()
    assert not Session.objects.exists()
    tabs = [copy_of(browser) for _ in range(4)]

    def post(tab):
        start.wait(30)
        try:
            return tab.post("/probe/start/").status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(post, tabs)) == [200] * 4
    assert {who(tab) for tab in tabs} == {Player.objects.get()}


@pytest.mark.parametrize("order", [list, reversed])
def test_a_second_page_may_arrive_after_the_first_tab_has_posted(order):
    first = opened()
    second = copy_of(first)
    second.cookies.update(opened().cookies)
    # Django's client sorts its cookies, where a browser sends the oldest first.
    for tab in order([first, second]):
        header = "; ".join(f"{name}={cookie.value}" for name, cookie in tab.cookies.items())
        tab.post("/probe/start/", headers={"Cookie": header})
    assert who(first) == who(second) == Player.objects.get()


def test_different_browsers_are_different_guests_whatever_token_they_choose():
    for _ in range(2):
        browser = Client()
        browser.cookies[settings.CSRF_COOKIE_NAME] = "x" * 32
        browser.get("/accounts/login/")
        start_playing(browser)
    assert Player.objects.count() == 2


@pytest.mark.parametrize("what", ["elsewhere", "later", "signed up", "suspended", "guessed"])
def test_a_copy_of_the_first_cookies_does_not_lead_to_the_player(what, time_machine):
    browser, address = opened(), "127.0.0.1"
    copy = copy_of(browser)
    start_playing(browser)
    player = who(browser)
    match what:
        case "elsewhere":
            address = "192.0.2.9"
        case "later":
            time_machine.move_to(timezone.now() + timedelta(minutes=2))
        case "signed up":
            sign_up(browser, "Grace")
        case "suspended":
            Player.objects.update(is_active=False)
        case "guessed":
            copy.cookies.load(dict.fromkeys(copy.cookies, "x" * 32))
    start_playing(copy, address)
    assert who(copy) not in (player, None)


def test_a_planted_session_key_is_not_adopted():
    browser = opened()
    browser.cookies.load(dict.fromkeys([settings.SESSION_COOKIE_NAME, "sessionid"], "p" * 32))
    start_playing(browser)
    assert Session.objects.get().pk != "p" * 32


def test_a_session_that_was_ended_stays_ended():
    browser = opened()
    start_playing(browser)
    first = who(browser)
    Session.objects.all().delete()
    start_playing(browser)
    assert who(browser) not in (first, None)
