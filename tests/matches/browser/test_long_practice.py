"""Practice over a line that goes dead, and practice that is too long for one page of its log."""

import pytest
from playwright.sync_api import expect

from games.matches.play import from_here, writer
from games.matches.play.pairing import start_practice
from games.realtime.process import this_process
from tests.matches.browser.pages import button, control, expect_online
from tests.matches.live.lines import line_to
from tests.matches.tables import arrange
from tests.records.replayed import lost_match
from tests.support.browsers import PHONE
from tests.support.servers import wait_until


@pytest.mark.sweep
def test_a_dead_line_costs_no_time_and_play_goes_on(server, visit, player):
    match = start_practice(player, "easy", game="ex", minutes=5, first=0)
    arrange(match, hand=("energy1",))
    with line_to(server) as line:
        page = visit(line.url + match.get_absolute_url(), player)
        expect_online(page)
        line.is_dead = True
        # Less time is left than it takes to notice the silence.
        used = writer.read(match.id).elapsed(this_process().clock.now())
        arrange(match, clock_ms=used + 2_000)
        expect(page.locator(".while-offline")).to_be_visible()
        wait_until(lambda: not writer.read(match.id).is_running)
        assert writer.read(match.id).is_paused
        arrange(match, clock_ms=300_000)
        line.is_dead = False
        expect_online(page)
        control(page, "play energy1").click()
        wait_until(lambda: writer.read(match.id).acted[0])


@pytest.mark.sweep
def test_the_log_shows_earlier_turns_on_request(visit, player, rival):
    source = lost_match(player, rival)
    match = from_here.start(source, 150, player, "easy")
    page = visit(match.get_absolute_url(), player, **PHONE)
    button(page, "Log").click()
    numbers = page.locator("#log-turns tbody th")
    expect(numbers.last).to_be_in_viewport()
    oldest = numbers.first.inner_text()
    button(page, "Show earlier turns").click()
    expect(button(page, "Show earlier turns")).to_have_count(0)
    expect(numbers).to_have_text([str(number + 1) for number in range(numbers.count())])
    expect(page.get_by_role("rowheader", name=oldest, exact=True)).to_be_in_viewport()
