"""The `visit` and `server` fixtures keep the machine's speed out of a test."""

import pytest
from playwright.sync_api import expect

from tests.config.browser.pages import wait_for_routes
from tests.matches.lobbies import lobby_socket
from tests.solo.browser.pages import board, shown_cells
from tests.solo.offline.browser.flight import wait_until_cached

pytestmark = pytest.mark.sweep

_IS_UNDER_THE_POINTER = """(button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.parametrize("hasty", [False, True])
def test_only_a_hasty_click_comes_before_the_pages_scripts(visit, hasty):
    page, held = visit("about:blank", hasty=hasty), []
    page.route("**/js/solo/solo.*", lambda route: held.append(route))
    page.goto("/classic/", wait_until="commit")
    hint = page.get_by_role("button", name="Hint")
    page.wait_for_function("() => document.readyState === 'interactive'")
    assert hint.evaluate(_IS_UNDER_THE_POINTER) == hasty
    wait_for_routes(page, lambda: held)[0].continue_()
    page.wait_for_load_state()
    assert hint.evaluate(_IS_UNDER_THE_POINTER)


@pytest.mark.parametrize("hasty", [False, True])
def test_only_hasty_clicks_on_two_pages_make_a_double_tap(visit, hasty):
    page = visit("about:blank", hasty=hasty)
    page.clock.set_fixed_time(1000)
    for _ in range(2):
        page.goto("/classic/")
        page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hint-arrow")).to_have_count(0 if hasty else 1)


def test_a_server_is_busy_while_a_socket_is_open(server):
    with lobby_socket(server):
        assert int(server.get("/probe/activity/").body) > 0
    server.wait_until_idle()


def test_a_game_that_the_browser_deals_is_the_same_each_time(visit):
    page, openings = visit("/classic/", service_workers="allow"), []
    wait_until_cached(page)
    page.context.set_offline(True)
    for _ in range(2):
        page.reload()
        expect(board(page).locator(".tile")).to_have_count(2)
        openings.append(shown_cells(page))
    assert openings[0] == openings[1]
