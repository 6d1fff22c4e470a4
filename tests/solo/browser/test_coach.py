"""“Ask the coach” on the page."""

import re

import pytest
from playwright.sync_api import expect

from games.coach.advice import weigh
from games.rules.runs import from_letters
from games.solo.models import Round, Run
from tests.config.browser.pages import wait_for_routes
from tests.solo.browser.pages import (
    HeldPosts,
    board,
    expect_version,
    hold_posts,
    press,
    release_posts,
)
from tests.solo.offline.browser.flight import expect_handed_back, wait_for_deal
from tests.support.browsers import assert_accessible

pytestmark = pytest.mark.sweep


def agree(page):
    page.get_by_role("dialog").get_by_role("button", name="Ask the coach").click()
    expect(page.locator(".hint-arrow")).to_be_visible(timeout=30_000)


def test_the_advice_is_for_the_board_on_screen(visit, player, run):
    page = visit("/easy/", player)
    moves = hold_posts(page)
    press(page, "left", "down")
    page.keyboard.press("c")
    release_posts(page, moves)
    expect(page.get_by_role("dialog")).to_contain_text("rankings")
    assert_accessible(page)
    page.get_by_role("button", name="Cancel").click()
    assert Run.objects.get().is_ranked

    page.keyboard.press("c")
    agree(page)
    best = weigh(Run.objects.get(moves="ld").position.cells).best
    expect(page.locator(".hint-arrow")).to_have_class(re.compile(f"to-{best}"))
    expect(page.locator("#narrator")).to_have_text(f"The coach would slide {best}.")
    expect(page.locator(".counters")).to_contain_text("With coach")

    # The server answers for one board, and the player has moved on before the answer arrives.
    questions = HeldPosts()
    page.route("**/play/coach/", questions.handle)
    page.keyboard.press("c")
    wait_for_routes(page, lambda: questions)
    answer = questions[0].fetch()
    assert answer.json()["direction"] == best
    press(page, "right")
    expect_version(page, 3)
    questions[0].fulfill(response=answer)
    expect(page.locator("#coach")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".hint-arrow")).to_have_count(0)
    expect_version(page, 3)


def test_a_visitors_coached_attempt_earns_one_star_offline_too(visit):
    page = visit("/rounds/1/", plays_offline=True)
    wait_for_deal(page)
    page.context.set_offline(True)
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("#notice")).to_contain_text("The coach needs a connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Ask the coach").click()
    agree(page)
    expect(page.locator(".reach .stars")).to_have_attribute("aria-label", "1 of 3 stars")

    page.context.set_offline(True)
    press(page, *from_letters(Round.objects.get(number=1).solution))
    expect(page.locator(".result")).to_contain_text("With the coach’s help")
    expect(board(page)).to_have_attribute("data-stars", "1")
    page.context.set_offline(False)
    expect_handed_back(page)
    assert Run.objects.get().stars == 1
