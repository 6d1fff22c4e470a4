"""Pages that have fallen behind: a new release, a dead socket, a stalled request, missed news."""

import re

import pytest
from playwright.sync_api import expect

from games.matches.lobby.models import Offer
from games.matches.play.pairing import start_match, start_practice
from games.realtime.models import Connection
from games.realtime.release import current_release
from tests.config.browser.pages import expect_alerts, wait_for_routes
from tests.matches.browser.pages import button, under_way
from tests.matches.lobbies import call_off
from tests.races.racing import hosted, racer, started
from tests.support.browsers import PHONE, assert_accessible, pause_clock
from tests.support.servers import wait_until

# As in WebKit, which grants the lock only to a page that has been tapped.
WAKE_LOCK = """
    window.locks = [];
    let isTapped = false;
    addEventListener("pointerdown", () => (isTapped = true));
    navigator.wakeLock.request = async () => {
        if (!isTapped) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };
"""


def expect_locks(page, count):
    page.wait_for_function("(n) => locks.filter((lock) => !lock.released).length === n", arg=count)


def test_a_page_of_another_release_reloads_itself(visit):
    page = visit("about:blank")

    def as_another_release(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace(current_release(), "before"))

    page.route("**/ex/", as_another_release, times=1)
    with page.expect_websocket(lambda socket: "release=before" in socket.url):
        page.goto("/ex/", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("data-release", current_release())


def test_a_dead_socket_is_replaced_on_waking(visit, player, rival):
    page = visit("about:blank", player)
    routes, answers = [], []

    def relay(route):
        routes.append(route)
        if len(routes) > 1:
            route.connect_to_server()
        else:  # It stays open and speaks, so only a check can show that it is of no use.
            route.on_message(lambda message: answers.append(message))
            route.send('{"type": "ping"}')

    page.route_web_socket("**/ws/lobby/**", relay)
    page.clock.install()
    page.goto("/ex/")
    wait_for_routes(page, lambda: answers)
    pause_clock(page)
    under_way(player, rival)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000 + 600"))
    page.clock.run_for(2100)
    expect(page.get_by_role("link", name="Return to your match")).to_be_visible()


def test_a_stalled_post_times_out_and_the_buttons_work_again(visit):
    page = visit("/ex/")
    is_stalled = True
    page.route("**/ex/offers/", lambda route: is_stalled or route.continue_())
    # The browser keeps a request's time limit itself, so `page.clock` can't hurry it.
    page.evaluate("""addEventListener(
        "htmx:configRequest", ({ detail }) => (detail.timeout /= 40), { once: true })""")
    button(page, "Post an offer").click()
    expect(page.locator("#notice")).to_have_text("The server can’t be reached.")
    is_stalled = False
    button(page, "Post an offer").click()
    expect(page.locator("#own")).to_contain_text("Waiting for an opponent")


@pytest.mark.sweep
def test_the_screen_stays_on_while_a_challenge_is_open(visit):
    page = visit("/ex/", **PHONE)
    page.add_init_script(WAKE_LOCK)
    button(page, "Challenge a friend").tap()
    expect(page.locator("#notice")).to_have_text("Tap anywhere to keep the screen on.")
    page.get_by_role("heading", level=1).tap()
    expect_locks(page, 1)
    expect(page.locator("#notice")).to_be_empty()

    page.goto("/ex/")
    page.get_by_role("heading", level=1).tap()
    expect_locks(page, 1)
    button(page, "Cancel").tap()
    expect_locks(page, 0)


@pytest.mark.sweep
def test_a_visitors_page_learns_of_a_challenge_that_was_made_in_another_tab(visit):
    first = visit("/rounds/")
    second = first.context.new_page()
    second.goto("/ex/")
    with first.expect_websocket():
        button(second, "Challenge a friend").click()
    link = second.locator("#challenge-link").inner_text()
    second.close()
    wait_until(lambda: not Connection.objects.exists())  # The server knows that the tab has gone.
    friend = visit(link)
    button(friend, "Accept").click()
    expect(friend).to_have_url(re.compile(r"/ex/\w{12}/$"))
    expect(first).to_have_url(friend.url)
    assert not Offer.objects.open().exists()


@pytest.mark.sweep
def test_a_bots_table_is_left_for_a_person_and_typed_text_is_not(visit, player, rival):
    table = visit(start_practice(player, "easy", game="ex").get_absolute_url(), player)
    form = visit("/races/", rival, **PHONE)
    form.get_by_role("textbox").fill("RWM")
    match = start_match(player, rival, game="ex")
    expect(table).to_have_url(re.compile(match.id))

    banner = form.get_by_role("alert")
    expect(banner.get_by_role("link")).to_have_attribute("href", match.get_absolute_url())
    assert_accessible(form)
    expect(form.get_by_role("textbox")).to_have_value("RWM")
    call_off(match)
    expect(banner).to_have_count(0)


def test_a_racer_is_taken_to_the_start_from_any_page_and_may_leave_again(visit):
    series = hosted("Ada")
    page = visit("about:blank", racer(series, "Ada").player)
    with expect_alerts(page):
        page.goto("/rankings/")
    started(series)
    expect(page).to_have_url(re.compile(series.key))

    page.goto("/rounds/")
    page.get_by_role("link", name="Go to the race").click()
    expect(page).to_have_url(re.compile(series.key))


def test_a_held_key_does_not_run_on_into_a_dialog(visit, player):
    start_practice(player, "easy", game="ex")
    page = visit("/ex/", player)
    page.locator("[data-discard]").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        expect(page.locator("#ask-discard")).to_be_visible()
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#ask-discard")).to_be_hidden()


def test_a_double_tap_does_not_run_on_into_the_next_page(visit):
    page = visit("/ex/", hasty=True, **PHONE)
    page.clock.set_fixed_time(1000)
    box = button(page, "Post an offer").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.goto("/races/")
    page.evaluate("document.querySelector('main').inert = true")
    page.touchscreen.tap(*spot)

    page.goto("/ex/")
    page.evaluate("window.posts = 0; addEventListener('htmx:beforeRequest', () => posts++)")
    page.touchscreen.tap(*spot)
    assert page.evaluate("posts") == 0
    page.clock.set_fixed_time(1001)
    page.touchscreen.tap(*spot)
    expect(page.locator("#own")).to_contain_text("Waiting for an opponent")
