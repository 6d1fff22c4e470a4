"""Under a finger, on the smallest phones: nothing moves as a game ends, and what matters fits."""

import pytest
from playwright.sync_api import expect

from accounts.names import LONGEST_NAME
from games.rules.runs import from_letters
from games.solo.models import Round, Weekday
from tests.config.browser.pages import sampled
from tests.matches.lobbies import account
from tests.records.replayed import careless_run, finished_match, url
from tests.solo.browser.pages import NEARLY_LOCKED, board, follow_hint, press
from tests.solo.playing import run_at
from tests.support.browsers import PHONE, resize

SIZES = [(320, 568), (375, 553), (568, 320), (390, 844)]


def on_each_screen(page):
    for width, height in SIZES:
        resize(page, width, height)
        page.evaluate("scrollTo(0, 0)")
        yield width, height


def places(page):
    return {
        (size, part): page.locator(part).bounding_box()
        for size in on_each_screen(page)
        for part in (".stage", ".pad")
    }


def finish_daily(page):
    while board(page).get_attribute("data-state") == "playing":
        follow_hint(page)


@pytest.mark.sweep
def test_the_board_and_arrows_stay_put_when_a_game_ends_and_the_result_fits(visit, player):
    run_at(player, NEARLY_LOCKED, score=20_000, moves_made=1200)
    Weekday.objects.update(goal_kind="score", goal_count=4)
    solution = from_letters(Round.objects.get(number=1).solution)
    page = visit("about:blank", player, **PHONE)
    for path, finish in {
        "/classic/": lambda: press(page, "left"),
        "/rounds/1/": lambda: press(page, *solution),
        "/daily/": lambda: finish_daily(page),
    }.items():
        page.goto(path)
        before = places(page)
        finish()
        expect(page.locator(".result")).to_be_visible()
        assert places(page) == before, path
        for _ in on_each_screen(page):
            expect(page.locator(".result")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("motion", sampled("no-preference", "reduce"))
def test_a_result_takes_no_tap_until_it_has_been_seen(visit, player, motion):
    run_at(player, NEARLY_LOCKED)
    page = visit("/classic/", player, reduced_motion=motion, **PHONE)
    browser = page.context.new_cdp_session(page)
    browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    press(page, "left")
    expect(board(page)).to_have_attribute("data-state", "over")
    takes_taps = """(button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    buttons = page.locator(":is(.result, .tools) .button").all()
    assert [button.evaluate(takes_taps) for button in buttons] == [False] * 5
    browser.send("Animation.setPlaybackRate", {"playbackRate": 1})
    page.get_by_role("button", name="New game").tap()
    expect(board(page)).to_have_attribute("data-state", "playing")


def test_two_fingers_zoom_on_the_board_and_move_no_tile(visit, player):
    run = run_at(player, [0] * 5 + [2] + [0] * 10)
    page = visit("/classic/", player, **PHONE)
    browser = page.context.new_cdp_session(page)

    def pinch(start, step):
        def fingers(gap):
            return [{"id": n, "x": 195 + gap * side, "y": 380} for n, side in enumerate((-1, 1))]

        events = [("touchStart", fingers(start))]
        events += [("touchMove", fingers(start + step * n)) for n in range(1, 11)]
        for kind, points in [*events, ("touchEnd", [])]:
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    pinch(40, 6)
    page.wait_for_function("() => visualViewport.scale > 1.3")
    pinch(90, -8)
    page.wait_for_function("() => visualViewport.scale < 1.01")
    run.refresh_from_db()
    assert (run.version, board(page).get_attribute("data-version")) == (0, "0")


@pytest.mark.sweep
def test_a_replays_board_caption_and_buttons_fit(visit):
    player, rival = account("W" * LONGEST_NAME), account("M" * LONGEST_NAME)
    page = visit("about:blank", player, **PHONE)
    match = finished_match(player, rival, actions=20)
    for path in (url("run_replay", careless_run(player).pk), url("match_replay", match.pk)):
        page.goto(f"{path}?move=19")
        for _ in on_each_screen(page):
            for part in ("#board", ".caption", ".playback .buttons"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
