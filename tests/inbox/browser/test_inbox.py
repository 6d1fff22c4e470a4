"""The list, the badge and push, with a real server and matches by days."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from games.inbox.models import Notice, Stage, Subscription
from games.matches.play.pairing import start_match
from games.rules.time_controls import DAY_MINUTES
from tests.config.browser.pages import wait_for_routes, wake
from tests.matches.browser.pages import button, expect_online
from tests.matches.tables import turn_ender
from tests.support.browsers import PHONE, assert_accessible
from tests.support.servers import wait_until
from tests.support.visitors import Visitor

_COUNT_REPORTS = """
    window.reports = 0;
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "seen") reports++;
        send.call(this, text);
    };
"""


def by_days(first, second):
    return start_match(first, second, game="versus", minutes=DAY_MINUTES, first=0)


@pytest.fixture
def phone(visit, player, push_service):
    """Ada's page, in a browser whose subscriptions lead to the stand-in."""
    page = visit("about:blank", player, **PHONE)
    page.context.expose_function("nextSubscription", lambda: push_service.new_browser().form)
    page.context.add_init_script(path=Path(__file__).with_name("push_api.js"))
    return page


def switch_on(page):
    page.goto("/inbox/")
    button(page, "Notify me").dblclick()
    expect(button(page, "Switch off")).to_be_visible()


def test_a_turn_reaches_the_home_page_the_badge_and_the_phone(
    phone, visit, player, rival, push_service
):
    match = by_days(rival, player)
    switch_on(phone)
    (subscription,) = push_service.browsers.values()
    phone.goto("/")
    expect(phone.locator("#inbox")).to_be_hidden()
    expect(phone.locator("#waiting-badge")).to_be_hidden()

    bo = visit(match.get_absolute_url(), rival)
    expect_online(bo)
    bo.locator(f'[data-action="{turn_ender(match)}"]').first.click()
    link = phone.locator("[data-your-turn]")
    expect(link).to_contain_text("Your turn against Bo")
    expect(link).to_have_attribute("href", match.get_absolute_url())
    expect(phone.get_by_role("link", name="Waiting for you 1")).to_be_visible()
    assert_accessible(phone)

    wait_until(lambda: subscription.posts)
    assert subscription.titles == ["Your turn against Bo"]


def put_off_a_new_notice(player, match):
    """Gives the notice, which the server won't send however long the test takes."""
    url, subscription = match.get_absolute_url(), player.push_subscriptions.get()
    never = timezone.now() + timedelta(days=365)
    Notice.objects.create(subscription=subscription, url=url, due_at=never)
    return Notice.objects.filter(url=url)


@pytest.mark.sweep
def test_a_turn_counts_as_seen_only_once_its_page_is_shown(phone, player, rival, push_service):
    match = by_days(player, rival)
    switch_on(phone)
    wait_until(Notice.objects.filter(stage=Stage.WARNING).exists)
    Notice.objects.all().delete()
    notice = put_off_a_new_notice(player, match)

    received = []
    phone.add_init_script("Object.defineProperty(document, 'hidden', {get: () => !window.isShown})")
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    phone.goto(match.get_absolute_url())
    wait_for_routes(phone, lambda: any('"type": "waiting"' in frame for frame in received))
    assert notice.get().stage == Stage.NEW

    phone.evaluate("window.isShown = true")
    wake(phone)
    wait_until(notice.filter(stage=Stage.WARNING).exists)
    assert [browser.posts for browser in push_service.browsers.values()] == [[]]


@pytest.mark.sweep
def test_a_page_that_was_left_open_does_not_count_as_seen(visit, server, player):
    bo = Visitor(server, "Bo")
    page = visit("/robots.txt", player)
    page.clock.install()
    page.add_init_script(_COUNT_REPORTS)
    page.goto(by_days(player, bo.player).get_absolute_url())
    wait_until(lambda: page.evaluate("reports"))
    page.clock.fast_forward("02:01")
    page.evaluate("reports = 0")

    def reports_after_a_challenge(game, waiting_elsewhere):
        bo.press(f"/{game}/opponents/challenge/", opponent=player.pk, minutes=DAY_MINUTES)
        expect(page.locator("#waiting-badge b")).to_have_text(waiting_elsewhere)
        return page.evaluate("reports")

    assert reports_after_a_challenge("ex", "1") == 0
    page.keyboard.press("Shift")
    assert reports_after_a_challenge("versus", "2") > 0


@pytest.mark.sweep
def test_after_a_turn_one_tap_leads_to_the_next(visit, player, rival):
    first, second = by_days(player, rival), by_days(player, rival)
    page = visit(first.get_absolute_url(), player, **PHONE)
    for match in (first, second):
        expect(page).to_have_url(match.get_absolute_url())
        expect_online(page)
        page.locator(f'[data-action="{turn_ender(match)}"]').first.click()
        expect(page.locator(".next-waiting")).to_have_count(1)
        if match == first:
            page.get_by_role("link", name="Next").click()
    expect(page.locator(".next-waiting")).to_be_hidden()


@pytest.mark.sweep
def test_a_dropped_subscription_is_renewed_until_push_is_switched_off(phone):
    switch_on(phone)
    Subscription.objects.all().delete()
    with phone.expect_response("**/push/on/"):
        phone.reload()
    assert Subscription.objects.get().endpoint.endswith("/push/1")

    button(phone, "Switch off").click()
    expect(button(phone, "Notify me")).to_be_visible()
    assert not Subscription.objects.exists()
    assert phone.evaluate("localStorage.getItem('subscription')") is None


@pytest.mark.sweep
def test_the_next_person_at_a_browser_starts_with_push_off(phone, rival):
    switch_on(phone)
    Session.objects.all().delete()
    phone.goto("/accounts/login/?next=/inbox/")
    phone.locator("[name=username]").fill("Bo")
    phone.locator("[name=password]").fill("a long pass phrase")
    button(phone, "Log in").click()
    expect(button(phone, "Notify me")).to_be_visible()
    wait_for_routes(phone, lambda: phone.evaluate("!localStorage.getItem('subscription')"))
    assert not Subscription.objects.exists()


@pytest.mark.sweep
def test_a_refusal_by_the_player_is_explained(phone):
    phone.goto("/inbox/")
    phone.evaluate("localStorage.setItem('answer', 'denied')")
    button(phone, "Notify me").click()
    expect(phone.get_by_text("This browser blocks")).to_be_visible()
    assert not Subscription.objects.exists()
