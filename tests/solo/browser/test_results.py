"""What a solo page offers once a game has ended."""

import pytest
from playwright.sync_api import expect

from games.rules.runs import from_letters
from games.solo.models import Round, Run
from tests.solo.browser.pages import board, follow_hint, press
from tests.solo.playing import run_at
from tests.support.browsers import PHONE, assert_accessible

# Sliding left frees one cell, and no new tile there has an equal neighbour.
NEARLY_LOCKED = [0, 8, 16, 32, 64, 128, 256, 512, 8, 16, 32, 64, 64, 128, 256, 512]


def clear_first_round(page):
    press(page, *from_letters(Round.objects.get(number=1).solution))
    expect(board(page)).to_have_attribute("data-state", "cleared")


def test_the_offer_of_the_tutorial_gives_way_to_signing_up(visit):
    page = visit("/rounds/1/")
    offer = page.get_by_role("link", name="New here?")
    expect(offer).to_be_visible()
    clear_first_round(page)
    expect(offer).to_have_count(0)
    expect(page.get_by_role("link", name="Sign up to keep")).to_have_attribute(
        "href", f"/accounts/signup/?next=/rounds/1/%3Frun%3D{Run.objects.get().pk}"
    )


def test_n_retries_a_finished_round(visit):
    page = visit("/rounds/1/")
    clear_first_round(page)
    page.keyboard.press("n")
    expect(board(page)).to_have_attribute("data-state", "playing")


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


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "laptop"])
def test_a_lesson_ends_with_its_board_in_sight(visit, screen):
    page = visit("/tutorial/3/", **screen)
    press(page, "left")
    expect(page.get_by_role("link", name="Next step")).to_be_focused()
    assert_accessible(page)
    moral, tiles = page.locator(".lesson-result").bounding_box(), board(page).bounding_box()
    is_above = moral["y"] + moral["height"] <= tiles["y"]
    assert is_above or moral["x"] >= tiles["x"] + tiles["width"]


@pytest.mark.parametrize("link", ["Replay", "Three-star solution", "Sign up to keep"])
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


def test_a_rounds_result_can_be_shared(visit, server):
    page = visit("/rounds/1/", permissions=["clipboard-read", "clipboard-write"])
    clear_first_round(page)
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert line.startswith("Tiledeck Round 1 · ")
    assert line.endswith(f" moves · {server.url}/rounds/")


def test_the_end_of_the_tutorial_offers_no_skipping(visit):
    page = visit("/tutorial/5/")
    skip = page.get_by_role("link", name="Skip the tutorial")
    expect(skip).to_be_visible()
    press(page, *from_letters("dl" * 15))
    expect(board(page)).to_have_attribute("data-state", "cleared")
    expect(skip).to_have_count(0)
