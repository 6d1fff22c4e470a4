"""What a solo page offers once a game has ended."""

import pytest
from playwright.sync_api import expect

from games.rules.runs import from_letters
from games.solo.models import Round, Run
from tests.config.browser.pages import sampled
from tests.solo.browser.pages import NEARLY_LOCKED, board, follow_hint, press
from tests.solo.playing import run_at
from tests.support.browsers import LAPTOP, PHONE, assert_accessible


def clear_first_round(page):
    press(page, *from_letters(Round.objects.get(number=1).solution))
    expect(board(page)).to_have_attribute("data-state", "cleared")


def test_a_visitor_who_clears_a_round_can_sign_up_share_it_or_retry(visit, server):
    page = visit("/rounds/1/", permissions=["clipboard-read", "clipboard-write"])
    tutorial = page.get_by_role("link", name="New here?")
    expect(tutorial).to_be_visible()
    clear_first_round(page)
    expect(tutorial).to_have_count(0)
    expect(page.get_by_role("link", name="Sign up to keep")).to_have_attribute(
        "href", f"/accounts/signup/?next=/rounds/1/%3Frun%3D{Run.objects.get().pk}"
    )

    page.get_by_role("button", name="Share").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert line.startswith("Tiledeck Round 1 · ")
    assert line.endswith(f" moves · {server.url}/rounds/")

    page.keyboard.press("n")
    expect(board(page)).to_have_attribute("data-state", "playing")


@pytest.mark.sweep
def test_the_last_board_can_be_looked_at_and_n_starts_a_new_game(visit, player):
    run_at(player, NEARLY_LOCKED, score=5000)
    page = visit("/classic/", player)
    press(page, "left")
    result = page.get_by_role("region", name="Game over")
    expect(result).to_contain_text("5,000 points")
    expect(result.locator(".tile")).to_have_text("512")
    assert_accessible(page)
    page.get_by_title("Show the board").click()
    expect(result).to_be_hidden()
    page.keyboard.press("n")
    expect(board(page)).to_have_attribute("data-score", "0")
    follow_hint(page)


@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_a_lesson_ends_with_its_board_in_sight(visit, screen):
    page = visit("/tutorial/3/", **screen)
    press(page, "left")
    expect(page.get_by_role("link", name="Next step")).to_be_focused()
    assert_accessible(page)
    lesson, tiles = page.locator(".lesson-result").bounding_box(), board(page).bounding_box()
    is_above = lesson["y"] + lesson["height"] <= tiles["y"]
    assert is_above or lesson["x"] >= tiles["x"] + tiles["width"]


@pytest.mark.sweep
@pytest.mark.parametrize("link", sampled("Replay", "Three-star solution", "Sign up to keep"))
def test_back_leads_to_the_result(visit, link):
    page = visit("/rounds/1/")
    clear_first_round(page)
    with page.expect_navigation():
        page.get_by_role("link", name=link).click()
    page.go_back()
    expect(board(page)).to_have_attribute("data-state", "cleared")
    page.get_by_role("button", name="Retry").click()
    expect(board(page)).to_have_attribute("data-state", "playing")
    assert page.url.endswith("/rounds/1/")
