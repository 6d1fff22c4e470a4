"""Practice as a newcomer meets it."""

import re

import pytest
from playwright.sync_api import expect

from games.matches.models import Match
from games.matches.play import writer
from tests.matches.browser.pages import button, expect_online, expect_turn
from tests.support.browsers import PHONE, assert_accessible
from tests.support.servers import wait_until


def follow_hints(page):
    """Ask once, and do what is marked until the turn is over."""
    expect(page.locator("#board")).to_have_attribute("data-turn", "you", timeout=30_000)
    button(page, "Hint").click()
    board, hint = page.locator("#board"), page.locator("#hint b")
    while board.get_attribute("data-turn") == "you":
        expect(hint).not_to_be_empty(timeout=30_000)
        expect(hint).to_be_in_viewport()
        version, cells = board.get_attribute("data-version"), page.locator(".cell[data-hinted]")
        needs_a_cell = hint.inner_text().startswith("Play Tile")
        page.locator("button[data-hinted]").dispatch_event("click")
        if needs_a_cell:
            cells.locator(".target").click()
        expect(board).not_to_have_attribute("data-version", version)
    expect(page.locator("[data-hinted]")).to_have_count(0)


@pytest.mark.sweep
def test_a_newcomer_takes_hints_reads_the_log_pauses_and_discards(visit):
    page = visit("/ex/", **PHONE)
    expect(page.get_by_label("Clock against a bot")).to_have_value("0")
    page.get_by_label("Open scores").check()
    page.get_by_label("Hints").check()
    page.get_by_role("button", name="Easy bot").click()
    expect(page.locator("#table.online")).to_contain_text("Assisted")
    expect(page.locator(".clock")).to_have_text(["∞", "∞"])
    expect(page.locator(".seat .score")).to_have_count(2)
    follow_hints(page)
    button(page, "Log").click()
    expect(page.get_by_role("dialog")).to_contain_text("You ended the turn")
    assert_accessible(page)

    match = Match.objects.get()
    page.goto("/how-to-play/")
    wait_until(lambda: writer.read(match.id).is_paused)
    page.goto("/")
    page.get_by_role("link", name="Resume").click()
    expect(page).to_have_url(re.compile(match.id))
    page.goto("/ex/")
    expect(page.get_by_label("Hints")).to_be_checked()
    button(page, "Discard").click()
    button(page, "Yes, discard it").click()
    expect(page.locator("#own")).not_to_contain_text("Paused")
    assert not Match.objects.live().exists()


def test_a_hint_in_versus_goes_when_the_player_slides_another_way(visit):
    page = visit("/versus/")
    page.get_by_label("Hints").check()
    page.get_by_role("button", name="Hard bot").click()
    expect_online(page)
    expect(page.locator("#board")).to_have_attribute("data-turn", "you", timeout=30_000)
    page.keyboard.press("h")
    expect(page.locator("#hint b")).to_contain_text("Slide", timeout=30_000)
    page.locator("#pad button:not([data-hinted], [aria-disabled])").first.click()
    expect(page.locator("#hint b")).to_be_empty()
    expect(page.locator(".seat .score")).to_have_count(1)


@pytest.mark.sweep
def test_a_sender_lets_others_watch_and_their_bot_match_waits(visit):
    sender = visit("/ex/")
    button(sender, "Challenge a friend").click()
    link = sender.locator("#challenge-link").inner_text()
    with sender.expect_response("**/watchable/"):
        sender.get_by_label("Let anyone").check()
    button(sender, "Play a bot meanwhile").click()
    expect_online(sender)
    practice = Match.objects.get()
    expect(sender).to_have_url(practice.get_absolute_url())
    friend = visit(link)
    button(friend, "Accept").click()
    expect(button(friend, "Share the link to watch")).to_be_visible()
    expect(friend).to_have_url(Match.objects.exclude(pk=practice.pk).get().get_absolute_url())
    expect(sender).to_have_url(friend.url)
    wait_until(lambda: writer.read(practice.id).is_paused)
    expect_turn(visit(friend.url), "watching")
