from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.records.models import Review
from tests.config.browser.pages import sampled
from tests.records.replayed import careless_run, long_run, lost_match, url
from tests.support.browsers import PHONE, assert_accessible

PATIENCE = 120_000


def test_one_click_from_the_end_screen_to_the_moments(visit, player):
    run = careless_run(player)
    page = visit(f"/classic/?run={run.pk}", player, **PHONE)
    page.locator("[data-open=review]").tap()
    moment = page.locator("[data-better]").first
    expect(moment).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_role("heading", name="Accuracy")).to_be_focused()
    assert_accessible(page)
    cells, played = moment.get_attribute("data-cells"), moment.get_attribute("data-played")
    better = moment.get_attribute("data-better")
    moment.get_by_role("link", name="Watch from here").tap()
    expect(page.locator("#board")).to_have_attribute("data-cells", cells)
    expect(page.locator("[data-slot=next]")).to_have_text(played.title())
    page.get_by_role("button", name="Step back").tap()
    expect(page.locator("#board")).not_to_have_attribute("data-cells", cells)
    page.get_by_role("button", name="Next mistake").tap()
    expect(page.locator("#board")).to_have_attribute("data-cells", cells)
    expect(page.locator("[data-mark]")).to_contain_text(f"{better.title()} is better.")


@pytest.mark.sweep
@pytest.mark.parametrize("game", sampled("versus", "ex"))
def test_one_click_from_a_matchs_end_to_its_costliest_turns(visit, player, rival, game):
    page = visit(lost_match(player, rival, game).get_absolute_url(), player, **PHONE)
    page.locator("[data-open=review]").tap()
    turn = page.locator("[data-better]").first
    expect(turn).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#chances-title")).to_be_focused()
    assert_accessible(page)
    cells = turn.get_attribute("data-cells")
    turn.get_by_role("link", name="Watch from here").tap()
    expect(page.locator("#board")).to_have_attribute("data-cells", cells)
    page.go_back()
    turn.get_by_role("button", name="Play from here").tap()
    expect(page.locator("#board")).to_have_attribute("data-turn", "you")
    expect(page.locator("#board")).to_have_attribute("data-cells", cells)


@pytest.mark.sweep
def test_the_bar_follows_the_work(visit, player):
    run = long_run(player, 30)
    held = timezone.now() + timedelta(hours=1)
    Review.objects.create(run=run, claim="elsewhere", claimed_until=held, chunks=9)
    page = visit(url("run_review", run.pk), player)
    assert_accessible(page)
    Review.objects.update(chunks_done=4)
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 0.5)
    Review.objects.update(claimed_until=timezone.now())
    expect(page.get_by_text("No large mistakes")).to_be_visible(timeout=PATIENCE)
    assert_accessible(page)


@pytest.mark.sweep
def test_a_refusal_stays_on_the_page(visit, player):
    page, path = visit("about:blank", player), url("run_review", long_run(player, 5).pk)
    reason = "Too many reviews. Try again in 12 minutes."

    def refuse(route):
        if route.request.method == "GET":
            return route.continue_()
        return route.fulfill(status=429, content_type="text/plain", body=reason)

    page.route(f"**{path}", refuse)
    page.goto(path)
    expect(page.locator("#refusal")).to_have_text(reason)
    assert_accessible(page)
    page.unroute(f"**{path}")
    page.get_by_role("button", name="Start the review").click()
    expect(page.get_by_text("No large mistakes")).to_be_visible(timeout=PATIENCE)


@pytest.mark.sweep
def test_without_scripts_a_button_starts_it(visit, player):
    page = visit(url("run_review", long_run(player, 5).pk), player, java_script_enabled=False)
    page.get_by_role("button", name="Start the review").click()
    expect(page.get_by_text("No large mistakes")).to_be_visible(timeout=PATIENCE)
