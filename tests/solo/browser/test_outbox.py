"""How pages are wired to the outbox. tests/js has the outbox's own cases."""

import json

from playwright.sync_api import expect

from games.rules.runs import from_letters
from games.solo.models import Round, Run
from games.solo.play import writer
from tests.config.browser.pages import route_loaded_page, wait_for_routes
from tests.solo.browser.pages import (
    STORED_LINES,
    expect_moves,
    expect_version,
    hold_posts,
    press,
    shown_cells,
    stored_lines,
)
from tests.support.browsers import close_without_sending, pause_clock

NO_STORAGE = (
    """Object.defineProperty(window, "localStorage", { get() { throw Error("denied"); } })"""
)
IS_LEAVING_QUESTIONED = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def leave_offline(page, letters):
    """Play with no connection, close the tab, and return a new one with the connection back."""
    context = page.context
    context.set_offline(True)
    press(page, *from_letters(letters))
    expect(page.locator("#notice")).to_contain_text("kept in this browser")
    close_without_sending(page)
    context.set_offline(False)
    return context.new_page()


def move_elsewhere(run, letters):
    other = Run.objects.get(pk=run.pk)
    writer.move(other, writer.steps_for(other, from_letters(letters)), run.started_at)


def test_another_page_sends_a_visitors_whole_round_and_shows_its_stars(visit):
    solution = Round.objects.get(number=1).solution
    page = leave_offline(visit("/rounds/1/"), solution)
    page.goto("/rounds/")
    expect(page.get_by_role("link", name="Play round 2")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("have been saved")
    assert Run.objects.get().moves == solution
    assert not stored_lines(page)


def test_another_game_sends_moves_stored_in_format_1(visit, player, run):
    page = visit("/easy/", player)
    stored_run = {"id": str(run.pk), "ticket": "", "version": 0, "cells": run.cells}
    stored_run |= {"score": 0, "moves": 0, "tally": 0, "tiles": []}
    line = {"format": 1, "player": str(player.pk), "run": stored_run, "inputs": ["left"]}
    page.evaluate(
        "text => localStorage['tiledeck /easy/'] = text", json.dumps(line | {"token": "a"})
    )
    page.goto("/classic/")
    page.wait_for_function(f"() => !({STORED_LINES})().length")
    assert Run.objects.get().moves == "l"


def test_another_page_keeps_waiting_moves_beside_a_run_that_has_moved_on(visit, player, run):
    page = leave_offline(visit("/easy/", player), "ld")
    move_elsewhere(run, "u")
    page.goto("/how-to-play/")
    expect(page.get_by_role("alert")).to_contain_text("Both games are kept")
    assert not stored_lines(page)
    assert (Run.objects.in_progress().get().moves, Run.objects.set_aside().get().moves) == (
        "u",
        "ld",
    )


def test_another_page_says_when_waiting_moves_are_refused(visit, player, run):
    page = leave_offline(visit("/easy/", player), "ld")
    run.delete()
    page.goto("/how-to-play/")
    expect(page.get_by_role("alert")).to_contain_text("couldn’t be saved")
    assert not stored_lines(page)


def test_a_move_whose_reply_is_lost_applies_once(visit, player, run):
    page = visit("/easy/", player)
    route_loaded_page(page, "**/play/", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "left", "down")
    expect_moves(page, run, "ld")
    expect(page.locator("#notice")).to_be_empty()


def test_a_proxys_error_page_drops_no_move_but_the_games_own_refusal_does(visit, player, run):
    page = visit("/easy/", player)
    is_down = True

    def proxy(route):
        if is_down:
            route.fulfill(status=502, body="<h1>Bad Gateway</h1>", content_type="text/html")
        else:
            route.continue_()

    route_loaded_page(page, "**/play/", proxy)
    press(page, "left", "down")
    expect(page.locator("#notice")).to_contain_text("can’t be reached")
    assert "Gateway" not in page.content()
    is_down = False
    expect_moves(page, run, "ld")

    run.delete()
    press(page, "right")
    expect(page.locator("#notice")).to_have_text(
        "That game isn’t yours, or is gone. Reload the page."
    )
    assert not stored_lines(page)


def test_the_stale_one_of_two_tabs_catches_up_and_says_so(visit, player, run):
    one, other = visit("/easy/", player), visit("/easy/", player)
    press(one, "left")
    expect_version(one, 1)
    press(other, "up")
    expect(other.locator("#notice")).to_contain_text("another tab")
    expect_moves(other, run, "l")


def test_without_storage_the_page_promises_nothing_and_asks_before_leaving(visit, player, run):
    page = visit("about:blank", player)
    page.add_init_script(NO_STORAGE)
    page.goto("/easy/")
    page.context.set_offline(True)
    press(page, "left")
    expect(page.locator("#notice")).to_contain_text("leave this page open")
    assert page.evaluate(IS_LEAVING_QUESTIONED)
    page.context.set_offline(False)
    expect_moves(page, run, "l")
    assert not page.evaluate(IS_LEAVING_QUESTIONED)


def test_a_tab_catches_up_when_it_comes_to_the_front(visit, player, run):
    page = visit("about:blank", player)
    page.clock.install()
    page.goto("/easy/")
    pause_clock(page)  # Otherwise a slow answer would let the key through.
    move_elsewhere(run, "ld")
    page.evaluate("""() => {
        document.dispatchEvent(new Event("visibilitychange"));
        const key = new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true });
        document.body.dispatchEvent(key);
    }""")
    expect(page.locator("#notice")).to_contain_text("latest board")
    expect_moves(page, run, "ld")


def test_a_key_just_after_the_board_was_replaced_is_not_played(visit, player, run):
    page = visit("about:blank", player)
    page.route("**/play/latest/*", lambda route: route.abort())  # It mustn't catch up that way.
    page.clock.install(time=0)
    page.goto("/easy/")
    page.clock.pause_at(600)
    page.clock.run_for(1000)
    move_elsewhere(run, "l")
    press(page, "up")
    expect_version(page, 1)
    press(page, "right")
    page.clock.run_for(500)
    press(page, "down")
    page.clock.resume()
    expect_moves(page, run, "ld")


def test_a_new_release_reloads_the_page_with_its_waiting_moves(visit, player, run):
    page = visit("/easy/", player)
    held = hold_posts(page)
    press(page, "left", "down", "right")
    shown = shown_cells(page)
    post = wait_for_routes(page, lambda: held).pop(0)
    reply = post.fetch()
    with page.expect_event("load"):
        post.fulfill(response=reply, headers=reply.headers | {"tiledeck-release": "next"})
    assert shown_cells(page) == shown
    held.release()
    expect_moves(page, run, "ldr")
