"""Swipes that begin off the board, and the ways to scroll and zoom that remain."""

import pytest
from playwright.sync_api import expect

from games.solo.models import Run
from tests.races import racing
from tests.solo.browser.pages import NEARLY_LOCKED, board, expect_moves, expect_version
from tests.solo.playing import run_at
from tests.support.browsers import PHONE

STEPS = {"left": (-10, 0), "right": (10, 0), "up": (0, -10), "down": (0, 10)}

_NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Fingers:
    """Real touches, sent through the browser's own input."""

    def __init__(self, page):
        self._page = page
        self._browser = page.context.new_cdp_session(page)

    def _send(self, kind, *points, **fields):
        if kind == "touchStart":
            self._page.evaluate(_NEXT_FRAME)  # A touch lands on the page as it was last drawn.
        touches = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **fields}
        self._browser.send("Input.dispatchTouchEvent", event)

    def drag(self, start, direction, resting=()):
        """A `resting` finger went down a second earlier."""
        (x, y), (dx, dy) = start, STEPS[direction]
        if resting:
            earlier = self._page.evaluate("Date.now() / 1000 - 1")
            self._send("touchStart", *resting, timestamp=earlier)
        self._send("touchStart", *resting, start)
        for step in range(1, 9):
            self._send("touchMove", *resting, (x + step * dx, y + step * dy))
        self._send("touchEnd")

    def spread(self, x, y):
        self._send("touchStart", (x - 20, y), (x + 20, y))
        for gap in range(30, 120, 10):
            self._send("touchMove", (x - gap, y), (x + gap, y))
        self._send("touchEnd")


def middle_of(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_whole_screen(page, takes_swipes=True):
    expect(page.locator("body.takes-swipes")).to_have_count(int(takes_swipes))


def test_a_swipe_works_anywhere_but_on_a_control(visit, player, run):
    page = visit("/easy/", player, **PHONE)
    fingers = Fingers(page)
    expect_whole_screen(page)
    fingers.drag(middle_of(page, ".pad [value=up]"), "right")
    fingers.drag((200, 830), "up")
    fingers.drag((200, 830), "left")
    fingers.drag(middle_of(page, ".counters"), "down")
    fingers.drag(middle_of(page, "h1"), "right")
    expect_moves(page, run, "uldr")


@pytest.mark.sweep
def test_off_the_board_two_fingers_zoom_unless_one_was_resting(visit, player, run):
    page = visit("/easy/", player, **PHONE)
    fingers = Fingers(page)
    expect_whole_screen(page)
    fingers.drag((200, 830), "up", resting=[(350, 830)])
    expect_version(page, 1)
    assert page.evaluate("visualViewport.scale") == 1

    fingers.spread(195, 800)
    page.wait_for_function("() => visualViewport.scale > 1.3")
    expect_whole_screen(page, False)
    expect_moves(page, run, "u")


@pytest.mark.sweep
def test_the_foot_of_a_daily_is_reached_by_the_scroll_button(visit):
    page = visit("/daily/", **PHONE)
    last_link = page.locator("#links a").last
    expect(last_link).not_to_be_in_viewport()
    page.get_by_role("button", name="Scroll the page").tap()
    expect(last_link).to_be_in_viewport(ratio=1)
    page.locator("#scroll.upwards").tap()
    page.wait_for_function("() => scrollY === 0")


@pytest.mark.sweep
def test_a_drag_on_the_buttons_scrolls(visit):
    page = visit("/daily/", **PHONE)
    expect_whole_screen(page)
    Fingers(page).drag(middle_of(page, "#hint"), "up")
    page.wait_for_function("() => scrollY > 0")
    assert not Run.objects.exists()


@pytest.mark.sweep
def test_with_large_text_on_a_small_screen_a_drag_scrolls(visit):
    page = visit("/daily/", **PHONE | {"viewport": {"width": 320, "height": 568}})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect_whole_screen(page, False)
    Fingers(page).drag(middle_of(page, ".heading p"), "up")
    page.wait_for_function("() => scrollY > 0")
    assert not Run.objects.exists()


@pytest.mark.sweep
def test_a_swipe_holds_a_tall_page_still_until_the_game_ends(visit, player):
    # Sliding up frees one cell, and no new tile there has an equal neighbour.
    run_at(player, [NEARLY_LOCKED[4 * column + row] for row in range(4) for column in range(4)])
    page = visit("/classic/", player, **PHONE | {"viewport": {"width": 390, "height": 664}})
    fingers = Fingers(page)
    expect_whole_screen(page)
    fingers.drag(middle_of(page, ".heading p"), "up")
    expect(board(page)).to_have_attribute("data-state", "over")
    assert page.evaluate("scrollY") == 0

    expect_whole_screen(page, False)
    page.wait_for_function("() => !document.getAnimations().length")
    fingers.drag((60, 500), "up")
    page.wait_for_function("() => scrollY > 0")


@pytest.mark.sweep
def test_a_racer_can_swipe_below_the_board(visit):
    series = racing.started(racing.hosted("Bo", "Cy"))
    page = visit(series.get_absolute_url(), racing.racer(series, "Bo").player, **PHONE)
    fingers = Fingers(page)
    expect_whole_screen(page)
    for direction in ("up", "left", "right"):
        fingers.drag((150, 830), direction)
    expect(board(page)).not_to_have_attribute("data-version", "0")
