"""Keys, gestures and buttons on a solo page."""

import pytest
from playwright.sync_api import expect

from games.rules.runs import from_letters
from games.solo.models import Run
from tests.config.browser.pages import ANIMATED
from tests.solo.browser.pages import (
    board,
    cells,
    delay_posts,
    expect_moves,
    expect_version,
    make_patient,
    press,
)
from tests.support.browsers import PHONE


@pytest.mark.sweep
def test_sixty_quick_keys_on_a_slow_network_all_apply_in_order(visit, player, run):
    page, letters = visit("/easy/", player, **ANIMATED), "ldrulrdduldr" * 5
    delay_posts(page, 150)
    make_patient(page)
    for direction in from_letters(letters):
        page.keyboard.press(f"Arrow{direction.title()}", delay=33)
    expect_moves(page, run, letters)


def test_reduced_motion_animates_nothing(visit, player, run):
    page = visit("/easy/", player, reduced_motion="reduce")
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('animated'); }; }")
    press(page, "left", "left", "down")
    expect_moves(page, run, "lld")


def test_w_a_s_d_and_a_drag_move_but_typing_and_the_browsers_shortcuts_do_not(visit, player, run):
    page = visit("/easy/", player)
    body, field = page.locator("body"), page.locator("textarea")
    page.evaluate("document.querySelector('main').append(document.createElement('textarea'))")
    field.press_sequentially("was")
    expect(field).to_have_value("was")
    field.evaluate("field => field.remove()")
    body.dispatch_event("keydown", {"ctrlKey": True, "key": "s", "code": "KeyS"})
    body.dispatch_event("keydown", {"altKey": True, "key": "ArrowLeft", "code": "ArrowLeft"})

    # A key counts by its place on the keyboard, whatever letter it types.
    page.keyboard.press("a")
    page.keyboard.press("Shift+S")
    body.dispatch_event("keydown", {"key": "z", "code": "KeyW"})
    body.dispatch_event("keydown", {"key": "в", "code": "KeyD"})
    expect_moves(page, run, "ldur")

    box = board(page).bounding_box()
    page.mouse.move(box["x"] + 300, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] + 220, steps=10)
    page.mouse.up()
    press(page, "down")
    expect_moves(page, run, "ldurld")


def test_swipes_from_the_edges_move_the_board_and_not_the_browser(visit, player, run):
    page = visit("/robots.txt", player, **PHONE)  # So that there is a page to go back to.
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


def test_a_swipe_works_while_a_hand_rests_beside_the_board(visit, player, run):
    page = visit("/easy/", player, **PHONE)
    touch, box = page.context.new_cdp_session(page), board(page).bounding_box()
    resting = {"id": 0, "x": 380, "y": 800}

    def send(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [resting, *points]})

    send("touchStart")
    for step, kind in enumerate(["touchStart", *["touchMove"] * 20]):
        send(kind, {"id": 1, "x": box["x"] + 150, "y": box["y"] + 250 - 5 * step})
    expect_version(page, 1)
    assert Run.objects.get().moves == "u"
    assert page.evaluate("visualViewport.scale") == 1


@pytest.mark.sweep
def test_four_buttons_play_without_javascript(visit, player, run):
    page = visit("/easy/", player, java_script_enabled=False)
    for version, direction in enumerate(["left", "down"], 1):
        page.get_by_role("button", name=f"Slide {direction}").click()
        expect_version(page, version)
    run.refresh_from_db()
    assert (run.moves, run.cells) == ("ld", cells(page))
