"""Versus in a browser: what it doesn't share with EX-2048."""

import pytest
from playwright.sync_api import expect

from games.matches.lobby import offers
from games.matches.models import Match
from games.matches.play import changes, writer
from games.matches.play.pairing import start_match, start_practice
from games.rules.seats import PerSeat
from tests.config.browser.pages import ANIMATED, wait_for_routes
from tests.matches.browser.pages import (
    actions_of,
    button,
    control,
    expect_online,
    expect_turn,
    expect_version,
    left_to,
    open_holding_replies,
    under_way,
)
from tests.matches.lobbies import account
from tests.matches.tables import age, arrange_versus, do, play, take_turns
from tests.support.browsers import PHONE, assert_accessible

PAIR = (2, 2) + (0,) * 14
# Sliding left merges the 4s, and no new tile in the freed cell has an equal neighbour.
NEARLY_LOCKED = (4, 4, 16, 32, 64, 128, 256, 512, 8, 16, 32, 64, 64, 128, 256, 512)


@pytest.fixture
def match(server, player, rival):
    return under_way(player, rival, "versus", board=PAIR, scores=PerSeat(0, 0))


@pytest.fixture
def page(visit, match, player):
    page = visit(match.get_absolute_url(), player)
    expect_online(page)
    return page


def test_from_the_lobby_to_the_lock_and_a_rematch(visit, player, rival):
    offers.post(account("Cy"), 10, game="ex")
    ada = visit("/versus/", player, **PHONE)
    expect(ada.locator(".game-choice a")).to_have_text(["Versus", "EX-2048"])
    expect(ada.locator("#offers")).to_contain_text("EX-2048 · 10 min")
    ada.get_by_text("1 min", exact=True).click()
    button(ada, "Quick match").click()
    expect(ada.locator("#own")).to_contain_text("1 minute each")
    bo = visit("/ex/", rival)
    bo.locator("#offers li", has_text="Versus · 1 min").get_by_role("button").click()
    for page in (ada, bo):
        expect(page.locator("#table.online .on-turn")).to_be_visible()

    match = Match.objects.get(game="versus", minutes=1)
    seat = match.seat_of(player)
    scores = PerSeat(88, 88).with_seat(seat, 112)
    arrange_versus(match, board=NEARLY_LOCKED, turn=seat, scores=scores)
    expect(ada.locator(".score")).to_have_text("112")
    control(ada, "slide left").tap()
    expect(ada.locator("#board")).to_have_attribute("data-scores", "120,88")
    expect(bo.locator("#board")).to_have_attribute("data-scores", "88,120")
    expect(bo.locator("#ending h2")).to_have_text("Ada wins")
    assert_accessible(ada)

    button(ada, "Rematch").click()
    button(bo, "Accept rematch").click()
    expect_version(ada, 0)
    assert Match.objects.live().get().game == "versus"
    for lobby, minutes in (("/versus/", "1"), ("/ex/", "10")):
        page = ada.context.request.get(lobby).text()
        assert f'value="{minutes}" checked' in page


def test_a_slide_starts_before_the_reply_and_keys_behind_it_are_dropped(visit, match, player):
    page = visit("about:blank", player, **ANIMATED)
    release = open_holding_replies(page, match)
    control(page, "slide right").dblclick()
    expect(page.locator("#board .tile")).to_have_text(["4"])
    for key in ("ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    page.evaluate("window.slid = document.querySelector('#board .tile')")
    wait_for_routes(page, lambda: writer.read(match.id).version >= 3)
    release()
    expect_version(page, 3)
    assert page.evaluate("slid.isConnected")
    play(match, "slide down")
    expect_version(page, 4)
    expect_turn(page, "you")
    expect(page.locator("#notice")).to_be_empty()
    assert actions_of(match) == ["slide right", "slide down"]


def test_a_burst_or_a_held_key_never_plays_on_an_unseen_board(match, page):
    page.evaluate("() => { window.now = performance.now(); performance.now = () => now }")
    page.keyboard.press("ArrowRight")
    expect_version(page, 3)
    page.keyboard.press("ArrowLeft")
    play(match, "slide down")
    expect_version(page, 4)
    page.keyboard.down("ArrowUp")
    page.evaluate("now += 2000")
    page.keyboard.down("ArrowUp")
    expect(page.locator("#board.is-ahead")).to_have_count(0)
    expect(page.locator("#notice")).to_be_empty()
    assert actions_of(match) == ["slide right", "slide down"]
    page.keyboard.up("ArrowUp")
    page.keyboard.press("ArrowUp")
    expect_version(page, 5)


def test_what_cannot_be_done_is_told_until_the_next_slide(match, page):
    page.keyboard.press("ArrowUp")
    expect(page.locator("#unmoved")).to_have_text("Nothing slides that way.")
    expect(page.locator("#notice")).to_be_empty()
    play(match, "slide right")
    expect_version(page, 3)
    # Half a second passes, so that the next key isn't part of a burst.
    page.evaluate("() => { const now = performance.now() + 500; performance.now = () => now }")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#notice")).to_have_text("It is not your turn.")
    play(match, "slide down")
    expect_version(page, 4)
    assert page.locator("#notice, #unmoved").all_inner_texts() == ["", ""]


@pytest.mark.sweep
def test_the_opponents_slide_is_slow_stays_marked_and_is_announced_once(visit, match, rival):
    do(match, changes.arrive, 0)
    page = visit(match.get_absolute_url(), rival, **ANIMATED)
    expect_online(page)
    page.evaluate(
        """() => {
          [window.said, window.rates] = [[], []];
          for (const region of document.querySelectorAll("[role=status], [aria-live]")) {
            new MutationObserver(() => {
              said.push(region.textContent);
              const tiles = document.getElementById("board").getAnimations({ subtree: true });
              rates.push(...tiles.map((animation) => animation.playbackRate));
            }).observe(region, { subtree: true, childList: true, characterData: true });
          }
        }"""
    )
    play(match, "slide right")
    expect_version(page, 3)
    do(match, changes.leave, 0)
    expect(page.locator("#seat-0")).to_have_text("Disconnected")
    [slide] = [text for text in page.evaluate("said") if "slid" in text]
    assert slide.startswith("Ada slid right Made: 4")
    assert "in row" in slide
    assert max(page.evaluate("rates")) < 0.5
    expect(page.locator(".board-box")).to_have_attribute("data-direction", "right")
    expect(page.locator(".just-made")).to_have_text("4")
    expect(page.locator(".just-new .tile")).to_have_count(1)
    assert_accessible(page)


def test_a_one_minute_clock_warns_at_ten_seconds(visit, player, rival):
    match = start_match(player, rival, game="versus", minutes=1, first=0)
    page = visit(match.get_absolute_url(), player)
    expect_online(page)
    do(match, changes.arrive, 1)
    take_turns(match, 2)
    age(match, 31)
    expect(page.locator("#clock-0")).to_contain_text("0:2")
    expect(page.locator(".clock.low")).to_have_count(0)
    age(match, left_to(match) - 9.9)
    expect(page.locator("#notice")).to_have_text("You have less than 10 seconds left.")


@pytest.mark.sweep
def test_the_rule_outlasts_the_first_slide_and_the_log_outlasts_the_match(visit, player):
    match = start_practice(player, "easy", game="versus", first=1, open_scores=True)
    page = visit(match.get_absolute_url(), player, **PHONE)
    expect_version(page, 1)
    expect(page.get_by_text("Whoever makes a merge scores it.")).to_be_in_viewport()
    do(match, changes.resign, 0)
    expect_turn(page, "over")
    button(page, "Log").tap()
    expect(page.locator("#log-turns")).to_contain_text("slid")
