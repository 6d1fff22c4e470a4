"""Matches by days, between browsers that are never open at the same time."""

import re

import pytest
from playwright.sync_api import expect

from games.matches.lobby import offers
from games.matches.lobby.by_days import challenges
from games.matches.models import Match
from games.rules.time_controls import DAY_MINUTES
from tests.matches.browser.pages import (
    assert_in_sight,
    button,
    control,
    expect_online,
    expect_turn,
    expect_version,
)
from tests.matches.by_days.helpers import by_days, titles
from tests.matches.lobbies import account, resign
from tests.matches.tables import arrange, play, take_turns, turn_ender
from tests.support.browsers import PHONE, pause_clock
from tests.support.servers import wait_until


def take_turn(page, match):
    expect_online(page)
    control(page, turn_ender(match)).click()
    expect_turn(page, "opponent")


def test_two_guests_play_without_ever_meeting(visit):
    sender = visit("/versus/", **PHONE)
    sender.get_by_label("1 day").check()
    expect(button(sender, "Quick match")).to_be_hidden()
    button(sender, "Challenge a friend").click()
    link = sender.locator("#challenge-link").inner_text()
    sender.goto("about:blank")

    friend = visit(link, **PHONE)
    button(friend, "Accept").click()
    expect_turn(friend, "you")
    take_turn(friend, match := Match.objects.get())
    expect(friend.locator(".near .clock")).to_have_text("1d 0h")
    friend.close()

    sender.goto("/")
    sender.locator("[data-your-turn]").click()
    expect(sender.locator("#last-slide")).to_contain_text(re.compile(r"Guest \d+ slid"))
    take_turn(sender, match)
    sender.goto("/")
    expect(sender.locator("[data-your-turn]")).to_have_count(0)


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_laptop_shows_the_sender_of_a_live_challenge_the_way_to_days(visit, player, language):
    offer = offers.post(player, 10, game="ex", private=True)
    page = visit(offer.get_absolute_url(), player, locale=language)
    assert_in_sight(page, "#challenge-link, .by-days-instead button")


@pytest.mark.sweep
def test_one_tap_leads_to_the_next_turn_and_a_result_is_seen_once(visit, player, rival):
    first = by_days(player, rival, game="versus")
    resign(over := by_days(player, account("Cy")), 1)
    page = visit(first.get_absolute_url(), player, **PHONE)
    next_link = page.get_by_role("link", name="Next")
    expect(next_link).to_be_hidden()
    take_turn(page, first)
    next_link.click()
    page.wait_for_url(f"**{over.get_absolute_url()}")
    expect(page.locator("#ending")).to_contain_text("You win")
    wait_until(lambda: not titles(player))


@pytest.mark.sweep
def test_the_opponents_turn_is_shown_over_a_board_that_can_be_played(visit, player, rival):
    match = by_days(player, rival)
    take_turns(match, 1)
    arrange(match, 1, board=(2, 2) + (0,) * 7, moves=2)
    play(match, "slide left", "slide down", "end")
    page = visit("/robots.txt", player, reduced_motion="no-preference")
    page.clock.install()
    pause_clock(page)
    page.goto(match.get_absolute_url())
    cells = page.locator(".playback .cell")
    for first_row, last_row in [("2 2 -", "- - -"), ("4 - -", "- - -"), ("- - -", "4 - -")]:
        expect(cells).to_have_text(
            ["" if value == "-" else value for value in f"{first_row} - - - {last_row}".split()]
        )
        expect(page.locator("#board .cell").nth(6)).to_have_text("4")
        page.clock.run_for(750)
    expect(cells).to_have_count(0)

    button(page, "Last turn").click()
    expect(cells).to_have_count(9)
    page.keyboard.press("Escape")
    expect(cells).to_have_count(0)
    expect_version(page, 4)


@pytest.mark.sweep
def test_a_sender_who_waits_follows_their_own_challenge_or_a_live_match(visit, player, rival):
    links = [challenges.make_link(player, DAY_MINUTES, game="ex") for _ in range(5)]
    page = visit(links[0].get_absolute_url(), player)
    offers.accept(links[1].token, rival)
    page.wait_for_url(f"**{offers.accept(links[0].token, rival).get_absolute_url()}")

    page.goto(links[2].get_absolute_url())
    live = offers.accept(offers.post(player, 10, game="ex", private=True).token, rival)
    page.wait_for_url(f"**{live.get_absolute_url()}")
