"""A live race in a club, as a teacher and a pupil see it."""

import pytest
from playwright.sync_api import expect

from tests.races.browser.test_races import click, start_without_countdown
from tests.races.racing import run_out
from tests.solo.browser.pages import board, follow_hint
from tests.support.browsers import PHONE


@pytest.mark.sweep
def test_a_live_race_appears_on_a_waiting_members_page_and_earns_points(visit, host, di):
    path = host.club.get_absolute_url()
    teacher, pupil = visit(path, host.player), visit(path, di.player, **PHONE)
    teacher.get_by_role("link", name="Live race").click()
    click(teacher, "Set the event")
    click(pupil, "Join")
    expect(teacher.locator("#standings [data-score]")).to_have_text(["Di"])

    start_without_countdown(teacher)
    expect(board(pupil)).to_be_visible()
    expect(pupil.locator("#curtain")).to_be_hidden()
    follow_hint(pupil)
    run_out(host.club.events.get().race.series)
    pupil.get_by_role("link", name="Back to the club").click()
    expect(pupil.locator("#event-lists .badge")).to_be_visible()
