"""What every page shares: notices, shortcuts, the menu's choices and countdowns."""

import re

import pytest
from playwright.sync_api import expect

from tests.config.browser.pages import wait_for_routes
from tests.matches.browser.pages import under_way
from tests.solo.browser.pages import follow_hint
from tests.support.browsers import PHONE, assert_accessible, pause_clock, resize, wait_for_replies

_SITE = """import(document.querySelector("script[src*='js/config/site.']").src)"""

_COVERED = """selector => {
    const notice = document.getElementById("notice").getBoundingClientRect();
    return [...document.querySelectorAll(selector)].filter((element) => {
        const box = element.getBoundingClientRect();
        return box.left < notice.right && box.right > notice.left
            && box.top < notice.bottom && box.bottom > notice.top;
    }).map((element) => element.outerHTML.slice(0, 80));
}"""

_ADD_LINK = """() => document.querySelector("main").insertAdjacentHTML(
    "beforeend", '<a hidden href="/how-to-play/" data-follow-in="3600">Onward</a>')"""


def call(page, name, *arguments):
    """Call a function of site.js."""
    return page.evaluate(f"async (args) => (await {_SITE}).{name}(...args)", list(arguments))


def test_a_status_outlives_notices_and_other_statuses(visit):
    page = visit("/")
    page.clock.install()
    pause_clock(page)
    lines = page.locator("#notice p")
    call(page, "setStatus", "connection", "Connection lost.")
    call(page, "setStatus", "database", "Not saved.")
    call(page, "notify", "Copied.")
    expect(lines).to_have_text(["Connection lost.", "Not saved.", "Copied."])
    page.clock.fast_forward(6000)
    call(page, "clearStatus", "database")
    expect(lines).to_have_text(["Connection lost."])
    call(page, "clearStatus", "connection")
    expect(page.locator("#notice")).to_be_empty()


@pytest.mark.sweep
def test_notices_leave_clocks_counters_and_controls_in_sight(visit, player, rival):
    page = visit("about:blank", player, **PHONE)
    for path in ("/rounds/1/", under_way(player, rival).get_absolute_url()):
        page.goto(path)
        call(page, "setStatus", "test", "You’re offline. Your moves are kept for later.")
        for width, height in ((390, 844), (375, 553), (844, 390), (1366, 650)):
            resize(page, width, height)
            for scrolled in (0, 110):
                page.evaluate("y => scrollTo(0, y)", scrolled)
                page.evaluate("new Promise(requestAnimationFrame)")
                needed = ".clock, .counters, .pad button, #pad button, #controls button"
                assert not page.evaluate(_COVERED, needed), (path, width, scrolled)


def test_a_shortcut_is_read_on_every_layout(visit):
    page = visit("/")
    for key, code, shortcut in [
        ("H", "KeyH", "h"),
        ("h", "KeyJ", "h"),  # Dvorak
        (".", "KeyE", "."),  # Dvorak
        ("é", "KeyW", "é"),  # Bépo
        ("η", "KeyH", "h"),
        ("Р", "KeyH", "h"),  # noqa: RUF001
        ("لا", "KeyB", "b"),
        ("ื", "KeyN", "n"),
        ("Process", "KeyU", "u"),
        ("ArrowLeft", "KeyS", "ArrowLeft"),  # A layer of Neo
    ]:
        assert call(page, "shortcutOf", {"key": key, "code": code}) == shortcut


def test_even_a_missing_page_leads_on_and_keeps_a_chosen_theme(visit):
    page = visit("/nowhere/")
    expect(page.get_by_role("link", name="Back to the games")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)
    with page.expect_response("**/theme/"):
        page.get_by_role("button", name="Dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 16, 40)")


@pytest.mark.parametrize("has_script", [True, False])
def test_the_speed_of_animations_is_kept(visit, has_script):
    page = visit("/classic/", java_script_enabled=has_script)
    expect(page.locator("html")).to_have_attribute("data-speed", "normal")
    page.get_by_role("button", name="Menu").click()
    with page.expect_response("**/theme/"):
        page.get_by_role("button", name="Fast").click()
    expect(page.locator("html")).to_have_attribute("data-speed", "fast")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("data-speed", "fast")
    expect(page.locator("[name=speed][aria-pressed=true]")).to_have_text("Fast")


def sleep_past_the_link(page):
    page.evaluate(_ADD_LINK)
    page.clock.run_for(1000)
    expect(page.get_by_text("Onward")).to_be_hidden()
    page.clock.fast_forward("02:00:00")


def test_a_page_moves_on_when_its_time_is_up_but_not_in_mid_game(visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto("/classic/")
    follow_hint(page)
    sleep_past_the_link(page)
    expect(page.get_by_text("Onward")).to_be_visible()
    wait_for_replies(page)
    follow_hint(page)
    page.goto("/")
    sleep_past_the_link(page)
    expect(page).to_have_url("/how-to-play/")


_AS_IN_SAFARI_16 = """
    delete HTMLElement.prototype.showPopover;
    delete HTMLButtonElement.prototype.commandForElement;
    addEventListener("command", (event) => event.preventDefault(), true);"""


def test_the_menu_and_dialogs_open_in_a_browser_without_popovers_or_commands(visit):
    def rewrite(route):
        response = route.fetch()
        text = response.text().replace(":popover-open", ":unknown").replace(" popover ", " ")
        route.fulfill(response=response, body=text)

    page = visit("about:blank")
    page.add_init_script(_AS_IN_SAFARI_16)
    page.route(re.compile(r"/classic/$|/main\..*css$"), rewrite)
    page.goto("/classic/")
    menu = page.get_by_role("navigation", name="Menu")
    for close in (lambda: page.keyboard.press("Escape"), page.locator("h1").click):
        expect(menu).to_be_hidden()
        page.get_by_role("button", name="Menu").click()
        expect(menu).to_be_in_viewport(ratio=1)
        close()
    follow_hint(page)
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Keep playing").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.sweep
def test_a_returning_players_game_waits_for_htmx_that_comes_late(visit):
    page, held = visit("/classic/"), []
    page.wait_for_function("() => localStorage.length")
    page.route("**/htmx*", lambda route: held.append(route))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/classic/", wait_until="commit")
    htmx = wait_for_routes(page, lambda: held)[0]
    page.wait_for_function("() => document.readyState === 'interactive'")
    call(page, "clearStatus", "test")  # Once this returns, site.js has run.
    assert not [address for address in asked if "/offline/" in address]
    htmx.continue_()
    follow_hint(page)
