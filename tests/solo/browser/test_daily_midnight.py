"""Pages that show the day move on when it ends. The browser's clock is the only one moved."""

from django.utils import timezone
from playwright.sync_api import expect

from games.rules import daily
from games.solo.modes import Mode, Slot
from tests.solo.playing import finished_run

A_DAY = "24:00:02"


def test_a_page_left_open_over_midnight_loads_again(visit, player):
    finished_run(player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))
    page = visit("about:blank", player)
    page.clock.install()
    for path in ("/", "/daily/", "/daily/archive/"):
        page.goto(path)
        with page.expect_event("load"):
            page.clock.fast_forward(A_DAY)
        expect(page).to_have_url(path)


def test_an_attempt_under_way_stays_and_gets_a_link(visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto("/daily/")
    for key in ("ArrowLeft", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#board")).not_to_have_attribute("data-version", "0")
    page.clock.fast_forward(A_DAY)
    expect(page.get_by_role("link", name="A new board is out")).to_be_visible()
