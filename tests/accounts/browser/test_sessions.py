"""Sessions and cookies as a real browser keeps them."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.races.live.consumer import presence_topic
from games.races.models import Series
from games.realtime.models import Connection
from games.rules import hint
from games.solo.models import Run
from tests.accounts.helpers import PASSWORD
from tests.config.browser.pages import wait_for_routes
from tests.matches.tables import begin
from tests.solo.browser.pages import board, cells, follow_hint, press
from tests.support.servers import wait_until


class SlowReply:
    """A page's next request to a path reaches the server at once, and its reply on `deliver`."""

    def __init__(self, page, path):
        self._page, self._reply = page, None
        page.route(f"**{path}", self._forward, times=1)

    def _forward(self, route):
        # Playwright's own `fetch` would put the reply's cookies in the browser at once.
        request, url = route.request, urlsplit(route.request.url)
        headers = request.all_headers() | {"accept-encoding": "identity"}
        with closing(HTTPConnection(url.netloc, timeout=60)) as http:
            http.request(request.method, url.path, request.post_data, headers)
            reply = http.getresponse()
            body = reply.read()
        sent = {name: "\n".join(reply.headers.get_all(name)) for name in reply.headers}
        self._route, self._reply = route, {"status": reply.status, "headers": sent, "body": body}

    def wait(self):
        wait_for_routes(self._page, lambda: self._reply)
        return self

    def deliver(self):
        self._route.fulfill(**self._reply)


def open_slowly(page, path):
    reply = SlowReply(page, path)
    page.evaluate("path => { setTimeout(() => location.assign(path)) }", path)
    return reply.wait()


def move_slowly(page):
    reply = SlowReply(page, "/play/")
    press(page, hint(cells(page)))
    return reply.wait()


@pytest.mark.sweep
@pytest.mark.parametrize("other_game", ["/easy/", "/classic/"])
def test_first_moves_in_two_tabs_make_one_guest(visit, other_game):
    one = visit("/robots.txt")
    two = one.context.new_page()
    two.goto("/robots.txt")
    # Both ask before either has a cookie, and the second page arrives after the first move.
    pages = [open_slowly(one, "/classic/"), open_slowly(two, other_game)]
    moves = []
    for tab, page in zip([one, two], pages, strict=True):
        with tab.expect_navigation():
            page.deliver()
        moves.append(move_slowly(tab))
    for move in moves:
        move.deliver()
    for tab in (one, two):
        expect(board(tab)).not_to_have_attribute("data-version", "0")

    runs = Player.objects.get().runs
    assert runs.count() == Run.objects.count() == len({"/classic/", other_game})
    played = sum(run.moves_made for run in runs.all())
    for tab in (one, two):
        tab.reload()
        follow_hint(tab)
    assert sum(run.moves_made for run in runs.all()) == played + 2


@pytest.mark.sweep
def test_a_guest_outlasts_another_site_on_the_same_host(visit, site):
    page = visit("/classic/")
    follow_hint(page)
    home, played = page.url, cells(page)
    page.goto(site(TILEDECK_SECRET_KEY="the key of another site").start().url + "/classic/")
    follow_hint(page)
    for name in ("sessionid", "csrftoken", "messages"):  # What any other Django site may do.
        page.context.clear_cookies(name=name)
    page.goto(home)
    assert cells(page) == played
    follow_hint(page)


def test_a_move_after_the_session_has_ended_says_why(visit, player):
    page = visit("/classic/", player)
    follow_hint(page)
    player.set_password("changed on another device")
    player.save()
    press(page, hint(cells(page)))
    expect(page.get_by_text("your password was changed").first).to_be_visible()


@pytest.mark.sweep
def test_a_table_leads_to_the_log_in_and_back_after_a_new_password(visit, player, rival):
    table = begin(player, rival).get_absolute_url()
    page = visit(table, player)
    wait_until(Connection.objects.filter(player_id=player.pk).exists)
    # As `tiledeck changepassword` does it: in another process, which can't tell the server.
    player.set_password("a newer phrase")
    player.save()
    expect(page.get_by_text("your password was changed")).to_be_visible()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("a newer phrase")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{table}")


@pytest.mark.sweep
def test_hosting_outlasts_a_sign_up_in_another_window_and_a_log_out_is_explained(visit):
    page = visit("/races/")
    page.get_by_role("button", name="Host a race").click()
    expect(page.locator("#race-link")).to_be_visible()
    sockets = Connection.objects.filter(topic=presence_topic(Series.objects.get().pk))
    first_socket = wait_until(sockets.first)
    other = page.context.new_page()
    other.goto("/accounts/signup/?next=/accounts/logout/")
    other.get_by_label("Name").fill("Grace")
    for field in other.locator("input[type=password]").all():
        field.fill(PASSWORD)
    other.keyboard.press("Enter")
    other.wait_for_url("**/accounts/logout/")
    # After a slow sign-up the first window may load again, which would lose a click.
    wait_until(sockets.exclude(pk=first_socket.pk).exists)
    page.locator("#door").click()
    expect(page.locator("#door")).to_have_attribute("value", "open")
    other.get_by_role("main").get_by_role("button", name="Log out").click()
    expect(page.get_by_text("You were logged out")).to_be_visible()
