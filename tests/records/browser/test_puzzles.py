import pytest
from playwright.sync_api import expect

from games.rules.board import Direction, legal_slides
from tests.records.puzzles.flagging import flagged, with_three_moves
from tests.records.replayed import careless_run
from tests.solo.browser.pages import board, cells
from tests.support.browsers import PHONE, assert_accessible

pytestmark = pytest.mark.sweep

_ALONG = {"up": (0, -60), "right": (60, 0), "down": (0, 60), "left": (-60, 0)}


def test_mistakes_are_answered_by_key_and_by_swipe_and_played_on(visit, player):
    run = careless_run(player)
    second, first = flagged(run, 0, with_three_moves(run))
    page = visit("/profile/", player, **PHONE)
    page.get_by_role("link", name="Practise my mistakes").click()
    expect(page.locator("#question")).to_be_visible()
    assert_accessible(page)

    [illegal] = set(Direction) - set(legal_slides(first.moment.cells))
    page.keyboard.press(f"Arrow{illegal.title()}")
    expect(page.locator("#notice")).to_contain_text("slides nothing")
    page.keyboard.press(f"Arrow{first.moment.better.title()}")
    expect(page.get_by_role("heading", name="You found it")).to_be_visible()
    assert_accessible(page)
    expect(page.get_by_role("link", name="Next position")).to_be_focused()
    page.keyboard.press("Enter")

    page.get_by_role("heading", name="Find the best move").click()
    box, (across, down) = board(page).bounding_box(), _ALONG[second.moment.played]
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down)
    page.mouse.up()
    expect(page.get_by_text("will come back on another day")).to_be_visible()
    shown = cells(page)
    page.get_by_role("button", name="Play from here").click()
    page.wait_for_url("**/from-here/")
    assert cells(page) == shown
