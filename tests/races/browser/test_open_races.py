import pytest
from playwright.sync_api import expect

from games.races import writer
from games.races.models import Entry, Race
from games.rules import hint
from tests.races.open_races.challenging import attempt, inbox, joined, set_by
from tests.solo.browser.pages import (
    NEARLY_LOCKED,
    board,
    cells,
    follow_hint,
    hold_posts,
    press,
    release_posts,
)
from tests.solo.playing import run_at
from tests.support.browsers import PHONE, assert_accessible
from tests.support.servers import wait_until


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_friend_plays_a_challenge_later_and_challenges_back(visit, player):
    run_at(player, NEARLY_LOCKED)
    sender = visit("/classic/", player)
    press(sender, "left")
    click(sender, "Challenge a friend")
    link = sender.locator("#race-link").inner_text()
    sender.close()

    friend = visit(link, **PHONE)
    friend.get_by_label("Name").fill("Bob")
    click(friend, "Join")
    expect(board(friend)).to_be_visible()
    press(friend, "left")
    expect(friend.locator("#standings li")).to_have_count(2)
    expect(friend.locator("#standings [data-mark=guest]")).to_be_visible()
    click(friend, "Challenge back")
    expect(board(friend)).to_have_attribute("data-state", "playing")
    expect(board(friend)).to_be_visible()
    assert Race.objects.count() == 2


@pytest.mark.sweep
def test_a_pupils_clock_starts_at_the_first_move_and_the_host_sees_the_result(visit):
    host = visit("/races/", timezone_id="Asia/Tokyo")
    host.get_by_role("link", name="Set up an open race").click()
    host.get_by_label("Minutes for each racer").select_option("2")
    assert_accessible(host)
    click(host, "Open the race")
    expect(host.locator(".closing")).to_contain_text("11:59")
    assert f"{Race.objects.get().closes_at:%H:%M}" == "14:59"

    pupil = visit(host.locator("#race-link").inner_text(), **PHONE)
    assert_accessible(pupil)
    click(pupil, "Join")
    expect(board(pupil)).to_be_visible()
    expect(pupil.locator("#play [data-clock]")).to_have_text("2:00")
    expect(host.locator("[data-mark=not-begun]")).to_be_visible()
    follow_hint(pupil)
    expect(pupil.locator("#play [data-clock]")).to_contain_text("1:")
    expect(host.locator("[data-mark=playing]")).to_be_visible()
    assert_accessible(pupil)

    Entry.objects.update(deadline=1)
    expect(pupil.get_by_role("heading", name="You are the first to finish")).to_be_visible()
    expect(host.locator("[data-mark=playing]")).to_be_hidden()
    click(host, "End it early")
    click(host, "Close the race")
    expect(pupil.locator("#race-link")).to_be_hidden()
    expect(host.locator("[data-open=replay]")).to_be_visible()
    assert_accessible(host)


@pytest.mark.sweep
def test_a_result_that_comes_in_while_the_table_is_open_is_not_left_waiting(visit, player, rival):
    race = set_by(rival)
    page = visit(race.get_absolute_url(), joined(race, "Ann", player))
    expect(board(page)).to_be_visible()
    click(page, "Finish now")
    click(page, "Finish")
    expect(page.get_by_role("heading", name="You are the first to finish")).to_be_visible()
    attempt(race, joined(race, "Bob"), 80)
    expect(page.get_by_role("heading", name="You are 2nd of 2")).to_be_visible()
    wait_until(lambda: not inbox(player))
    writer.remove(race.series_id, race.series.racers.get(player=player).pk)
    expect(page.get_by_role("heading", name="You are out of this race")).to_be_visible()


@pytest.mark.sweep
def test_finishing_waits_for_a_move_that_is_still_on_its_way(visit, player, rival):
    race = set_by(rival)
    page = visit(race.get_absolute_url(), joined(race, "Ann", player))
    expect(board(page)).to_be_visible()
    follow_hint(page)
    held = hold_posts(page)
    press(page, hint(cells(page)))
    click(page, "Finish now")
    click(page, "Finish")
    expect(page.locator("#finish")).to_be_disabled()
    release_posts(page, held)
    expect(page.get_by_role("heading", name="You are the first to finish")).to_be_visible()
    assert player.runs.get().moves_made == 2
