"""A whole flight, with the server really stopped and the browser really closed."""

import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from games.records.models.rankings import Entry
from games.solo.models import Run
from tests.solo.browser.pages import press, shown_cells
from tests.solo.offline.browser.flight import (
    clear_round,
    counter,
    expect_handed_back,
    play_in_circles,
    wait_until_cached,
)
from tests.support import page_scripts
from tests.support.browsers import PHONE, launch_options
from tests.support.servers import wait_until


@contextmanager
def phone(browser, profile, server):
    """A browser that keeps its storage when it is closed."""
    options = launch_options() | PHONE | {"base_url": server.url, "reduced_motion": "reduce"}
    faults = []
    with browser.browser_type.launch_persistent_context(profile, **options) as context:
        page_scripts.add_to(context, plays_offline=True)
        context.on("weberror", lambda fault: faults.append(fault.error))
        yield context.pages[0]
    assert not faults


@pytest.mark.sweep
def test_a_visitor_plays_a_flight_and_lands_with_all_of_it(browser, site, look_at, tmp_path):
    server = look_at(site().start())
    with phone(browser, tmp_path / "profile", server) as page:
        page.goto("/classic/")
        wait_until_cached(page)
        server.stop(signal.SIGKILL)

        page.goto("/")
        page.get_by_role("link", name="Play Classic").click()
        expect(page.locator("#board")).to_be_visible()
        play_in_circles(page)
        expect(page.get_by_role("heading", name="Game over")).to_be_visible()
        lost_with = counter(page, "score")
        page.keyboard.press("n")
        expect(page.locator("#score")).to_have_text("0")
        play_in_circles(page, 12)
        unfinished = shown_cells(page)
        page.goto("/rounds/")
        page.get_by_role("link", name="Play round 1").click()
        for number in (1, 2, 3):
            clear_round(page, number)
            page.get_by_role("link", name="Next round").press("Enter")
        expect(page).to_have_url("/rounds/4/")

    with phone(browser, tmp_path / "profile", server) as page:
        page.goto("/rounds/")
        expect(page.get_by_role("link", name="Play round 4")).to_be_visible()
        expect(page.locator(".star-count b")).to_have_text("9")
        page.goto("/classic/")
        assert (shown_cells(page), counter(page, "best")) == (unfinished, lost_with)

        server.start()
        expect_handed_back(page)
        assert shown_cells(page) == unfinished
        lost, going_on, *rounds = Run.objects.order_by("pk")
        assert (lost.ending, lost.score, going_on.cells) == ("over", lost_with, unfinished)
        assert [(run.number, run.stars) for run in rounds] == [(1, 3), (2, 3), (3, 3)]
        assert not Entry.objects.exists()

        with page.expect_request("**/play/"):
            press(page, "left", "down", "right")
        wait_until(lambda: Run.objects.get(pk=going_on.pk).cells == shown_cells(page))
    server.assert_no_traceback()
