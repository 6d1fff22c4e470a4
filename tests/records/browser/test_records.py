"""Rankings, the profile, the daily histogram and the download, in a browser."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from accounts.names import LONGEST_NAME
from games.records.profile.history import PAGE_SIZE
from games.records.rankings import writer
from games.solo.modes import Mode
from tests.config.browser.pages import sampled
from tests.records.careers import account, attempted, duel, scored
from tests.support.browsers import LAPTOP, PHONE, assert_accessible


def assert_presentable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


@pytest.fixture
def veteran(server, player):
    """The player, with a little of everything, against a rival with the widest of names."""
    rival = account("W" * LONGEST_NAME)
    for score in range(PAGE_SIZE):
        scored(player, 1000 * score, largest_tile=2 ** (score + 3))
    scored(player, 3_000_000, Mode.EASY, moves_made=120_000)
    scored(rival, 1_000_000, largest_tile=65536)
    attempted(player, 60)
    attempted(rival, 70)
    duel(player, rival)
    duel(rival, player)
    return player


@pytest.mark.sweep
@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_a_full_profile_is_accessible_and_fits(visit, veteran, screen):
    page = visit("/profile/", veteran, **screen)
    page.get_by_text("Classic scores as a list").click()
    assert_presentable(page)


@pytest.mark.sweep
@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_rankings_and_the_dailys_histogram_are_accessible_and_fit(visit, veteran, screen):
    page = visit("about:blank", veteran, **screen)
    for path in ("/rankings/", "/rankings/?of=rating", "/daily/"):
        page.goto(path)
        assert_presentable(page)
    expect(page.get_by_role("img", name=re.compile("by moves.*with yours"))).to_be_visible()


@pytest.mark.sweep
def test_empty_pages_are_accessible_and_lead_to_a_game(visit, player):
    for who in (player, None):
        page = visit("/rankings/", who, **PHONE)
        assert_presentable(page)
        page.goto("/profile/")
        assert_presentable(page)
        page.get_by_role("link", name="Play Classic").click()
        expect(page.locator("#board")).to_be_visible()


@pytest.mark.sweep
def test_the_history_pages_and_filters_and_all_of_it_downloads(visit, veteran):
    page = visit("/", veteran)
    page.get_by_role("link", name="Ada").click()
    games = page.locator("#history li")
    expect(games).to_have_count(PAGE_SIZE)
    page.get_by_role("link", name="Older").click()
    expect(games).to_have_count(4)
    expect(games.first).to_be_in_viewport()
    page.locator("#history").get_by_role("link", name="EX", exact=True).click()
    expect(games).to_have_text([re.compile("Lost"), re.compile("Won")])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download all your data").click()
    data = json.loads(Path(download.value.path()).read_text())
    assert (len(data["runs"]), len(data["matches"])) == (PAGE_SIZE + 2, 2)


@pytest.mark.sweep
def test_staff_take_a_score_off_the_rankings(visit, player):
    writer.take_off(scored(player, 2000))
    scored(player, 500)
    scored(player, 900)
    page = visit("/admin/records/removedscore/", Player.objects.create_superuser("Mod"))
    assert_accessible(page)
    page.get_by_role("link", name="Ranked scores").click()
    assert_accessible(page)
    page.locator("[name=_selected_action]").first.check()
    page.locator("[name=action]").select_option("take_off")
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_text("Took 1 score off")).to_be_visible()
    page.goto("/rankings/")
    expect(page.locator(".result-figure")).to_have_text("500")


def test_the_browser_accepts_the_manifest_and_its_icons(visit):
    page = visit("/", **PHONE)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not found["errors"]
    icons = [icon["src"] for icon in json.loads(found["data"])["icons"]]
    icons += ["/favicon.ico", page.locator("[rel=apple-touch-icon]").get_attribute("href")]
    width = "async src => { const i = new Image(); i.src = src; await i.decode(); return i.width }"
    assert [page.evaluate(width, icon) for icon in icons] == [192, 512, 512, 48, 180]
