"""Keys, gestures and a network that misbehaves."""

import pytest
from playwright.sync_api import expect

from games.rules.runs import from_letters
from tests.solo.browser.pages import (
    board,
    cells,
    delay_posts,
    expect_moves,
    expect_version,
    middle_run,
    press,
)
from tests.support.browsers import PHONE

# The page drops a key that has waited for a second, which a busy test machine can bring about.
# This makes its seconds ten times as long. `make bench` measures the real delays.
_PATIENT = """() => {
    const [now, later, start] = [performance.now.bind(performance), setTimeout, performance.now()];
    performance.now = () => start + (now() - start) / 10;
    window.setTimeout = (act, ms) => later(act, ms >= 1000 ? 10 * ms : ms);
}"""


@pytest.fixture
def run(server, player):
    return middle_run(player)


def test_sixty_quick_keys_on_a_slow_network_all_apply_in_order(visit, player, run):
    page, letters = visit("/easy/", player), "ldrulrdduldr" * 5
    delay_posts(page, 150)
    page.evaluate(_PATIENT)
    for direction in from_letters(letters):
        page.keyboard.press(f"Arrow{direction.title()}", delay=33)
    expect_moves(page, run, letters)


def test_reduced_motion_animates_nothing(visit, player, run):
    page = visit("/easy/", player, reduced_motion="reduce")
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('animated'); }; }")
    press(page, "left", "left", "down")
    expect_moves(page, run, "lld")


def test_a_move_whose_reply_is_lost_applies_once(visit, player, run):
    page = visit("/easy/", player)
    page.route("**/play/", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "left", "down")
    expect_moves(page, run, "ld")
    expect(page.locator("#notice")).to_be_empty()


def test_the_stale_one_of_two_tabs_catches_up_and_says_so(visit, player, run):
    one, other = visit("/easy/", player), visit("/easy/", player)
    press(one, "left")
    expect_version(one, 1)
    press(other, "up")
    expect(other.locator("#notice")).to_contain_text("another tab")
    expect_moves(other, run, "l")


def test_play_goes_on_by_itself_after_being_offline(visit, player, run):
    page = visit("/easy/", player)
    page.context.set_offline(True)
    press(page, "left", "down", "right")
    expect(page.locator("#notice")).to_contain_text("offline")
    press(page, "up")
    page.context.set_offline(False)
    expect_moves(page, run, "ldru")
    expect(page.locator("#notice")).to_be_empty()


def test_a_proxys_error_page_never_enters_the_board(visit, player, run):
    page = visit("/easy/", player)
    page.route(
        "**/play/",
        lambda route: route.fulfill(
            status=502, body="<h1>Bad Gateway</h1>", content_type="text/html"
        ),
    )
    press(page, "left", "down")
    expect(page.locator("#notice")).to_contain_text("can’t be reached")
    assert "Gateway" not in page.content()
    page.unroute("**/play/")
    expect_moves(page, run, "ld")


def test_w_a_s_d_work_by_their_place_in_either_case(visit, player, run):
    page = visit("/easy/", player)
    page.keyboard.press("a")
    page.keyboard.press("Shift+S")
    page.locator("body").dispatch_event("keydown", {"key": "z", "code": "KeyW"})
    page.locator("body").dispatch_event("keydown", {"key": "в", "code": "KeyD"})
    expect_moves(page, run, "ldur")


def test_typing_and_the_browsers_shortcuts_move_nothing(visit, player, run):
    page = visit("/easy/", player)
    page.evaluate("document.querySelector('main').append(document.createElement('textarea'))")
    page.locator("textarea").press_sequentially("was")
    expect(page.locator("textarea")).to_have_value("was")
    page.locator("textarea").blur()
    for held, key, code in [("ctrlKey", "s", "KeyS"), ("altKey", "ArrowLeft", "ArrowLeft")]:
        page.locator("body").dispatch_event("keydown", {held: True, "key": key, "code": code})
    press(page, "up")
    expect_moves(page, run, "u")


def test_a_mouse_drag_is_one_move(visit, player, run):
    page = visit("/easy/", player)
    box = board(page).bounding_box()
    page.mouse.move(box["x"] + 300, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] + 220, steps=10)
    page.mouse.up()
    press(page, "down")
    expect_moves(page, run, "ld")


def test_swipes_from_the_edges_move_the_board_and_not_the_browser(visit, player, run):
    page = visit("/", player, **PHONE)
    page.goto("/easy/")
    page.evaluate("window.sameDocument = true")
    touch, box = page.context.new_cdp_session(page), board(page).bounding_box()
    for x, y, dx, dy in [(box["x"] + 2, box["y"] + 150, 25, 0), (200, box["y"] + 2, 0, 25)]:
        for n, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            points = [] if kind == "touchEnd" else [{"x": x + n * dx, "y": y + n * dy}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_moves(page, run, "rd")
    assert page.evaluate("window.sameDocument")
    expect(page.locator("html")).to_have_css("overscroll-behavior", "none")


def test_four_buttons_play_without_javascript(visit, player, run):
    page = visit("/easy/", player, java_script_enabled=False)
    for version, direction in enumerate(["left", "down"], 1):
        page.get_by_role("button", name=f"Slide {direction}").click()
        expect_version(page, version)
    run.refresh_from_db()
    assert (run.moves, run.cells) == ("ld", cells(page))
