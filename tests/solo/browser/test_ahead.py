"""The page plays ahead of the server, as far as the known tiles reach and no further."""

import pytest
from playwright.sync_api import expect

from games.rules import hint, slide
from games.rules.runs import from_letters, replay
from games.solo.models import Round, Run
from games.solo.modes import Mode
from games.solo.play import writer
from tests.config.browser.pages import ANIMATED, route_loaded_page, sampled, wait_for_routes
from tests.solo.browser.pages import (
    board,
    cells,
    expect_moves,
    expect_version,
    follow_hint,
    hold_posts,
    press,
    release_posts,
    shown_cells,
    stored_lines,
)
from tests.solo.playing import Screen, run_at
from tests.support.browsers import close_without_sending, wait_for_replies
from tests.support.servers import wait_until

CIRCLE = "ldru" * 4


def boards_after(run, letters):
    return [list(step.after.cells) for step in replay(letters, run.terms, run.seed)]


def test_keys_show_whole_boards_before_any_reply_and_stop_at_the_last_known_tile(
    visit, player, run
):
    page = visit("/easy/", player, **ANIMATED)
    held = hold_posts(page)
    for step in replay(CIRCLE[:8], run.terms, run.seed):
        press(page, step.direction)
        assert shown_cells(page) == list(step.after.cells)
        counters = [page.locator(name).text_content() for name in ("#score", "#best", "#moves")]
        assert counters == [str(n) for n in (step.after.score,) * 2 + (step.after.moves_made,)]
    assert step.after.score
    assert cells(page) == run.cells

    # These keys wait for a tile, and are dropped after a second.
    press(page, *from_letters(CIRCLE[8:]))
    expect(page.locator("#notice")).to_contain_text("Waiting for the server")
    release_posts(page, held)
    expect_version(page, 8)
    expect(page.locator("#notice")).to_be_empty()
    press(page, "up")
    expect_moves(page, run, CIRCLE[:8] + "u")


def test_a_rounds_counters_match_the_servers_after_every_move(visit, client):
    page, screen = visit("/rounds/1/"), Screen(client, "/rounds/1/")
    hold_posts(page)
    describe = """(game) => [game.querySelector(".counters").textContent.replace(/\\s+/g, " "),
        game.querySelector("progress").value, game.querySelector(".stars").outerHTML]"""
    parsed = f"(html) => ({describe})(new DOMParser().parseFromString(html, 'text/html'))"
    while True:
        direction = next(
            way for way in ("up", "down", "left") if slide(shown_cells(page), way).moved
        )
        screen.move(direction)
        if screen["state"] != "playing":
            break
        press(page, direction)
        assert page.locator("#game").evaluate(describe) == page.evaluate(parsed, screen.html)
    assert screen.run.moves_made > 3


def test_a_reply_leaves_the_tiles_and_their_animations_alone(visit, player, run):
    page = visit("/easy/", player, **ANIMATED)
    held = hold_posts(page)
    press(page, "left", "down", "right")
    page.evaluate("""() => {
        window.animations = document.querySelector("#board").getAnimations({ subtree: true });
        window.tiles = [...document.querySelectorAll("#board .cell > .tile:last-child")];
    }""")
    wait_for_routes(page, lambda: held)[0].continue_()
    expect_version(page, 1)
    assert page.evaluate("tiles.length > 2 && tiles.every((tile) => tile.isConnected)")
    assert page.evaluate("animations.every(({ playState }) => playState !== 'idle')")
    assert shown_cells(page) == boards_after(run, "ldr")[-1]
    expect(page.locator("#moves")).to_have_text("3")


def test_offline_play_stops_at_the_last_known_tile_and_says_so(visit, player, run):
    page = visit("/easy/", player)
    page.context.set_offline(True)
    press(page, *from_letters(CIRCLE[:3]))
    expect(page.locator("#notice")).to_contain_text("offline")
    press(page, *from_letters(CIRCLE[3:]))
    expect(page.locator("#notice")).to_contain_text("Waiting for the server")
    assert shown_cells(page) == boards_after(run, CIRCLE[:8])[-1]
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_be_empty()
    expect_moves(page, run, CIRCLE[:8])


def test_a_daily_shows_eight_moves_offline_from_its_first(visit):
    page = visit("/daily/")
    page.context.set_offline(True)
    seen = [shown_cells(page)]
    for direction in from_letters(CIRCLE):
        press(page, direction)
        if shown_cells(page) != seen[-1]:
            seen.append(shown_cells(page))
    expect(page.locator("#notice")).to_contain_text("Waiting for the server")
    page.context.set_offline(False)
    expect_version(page, 8)
    run = Run.objects.get()
    assert seen[1:] == boards_after(run, run.moves)


def test_a_new_run_slides_at_once_and_gets_its_first_tile_with_the_reply(visit):
    page = visit("/classic/", **ANIMATED)
    held, opening = hold_posts(page), cells(page)
    press(page, "left", "right", "up", "down")
    assert sum(shown_cells(page)) == sum(opening)
    assert shown_cells(page) != opening
    expect(page.locator("#notice")).to_contain_text("Waiting for the server")
    release_posts(page, held)
    expect_version(page, 1)
    assert shown_cells(page) == cells(page) == Run.objects.get().cells
    expect(page.locator("#narrator")).to_contain_text("New ")


@pytest.mark.parametrize(
    ("leave", "lost"),
    sampled(("close", "post"), ("close", "reply"), ("reload", "post"), ("reload", "reply")),
)
def test_moves_that_were_shown_survive_the_page(visit, player, run, leave, lost):
    page = visit("/easy/", player)
    context = page.context
    is_down = True

    def lose(route):
        if not is_down:
            return route.continue_()
        if lost == "reply":
            route.fetch()
        return route.abort()

    context.route("**/play/", lose)
    press(page, *from_letters("ldr"))
    expect(page.locator("#notice")).to_contain_text("can’t be reached")
    if leave == "close":
        close_without_sending(page)
        page = context.new_page()
    page.goto("/easy/")
    assert shown_cells(page) == boards_after(run, "ldr")[-1]
    is_down = False  # Removing the route would race with a post that it is handling.
    expect_moves(page, run, "ldr")
    expect(page.locator("#notice")).to_be_empty()
    assert not stored_lines(page)


@pytest.mark.parametrize("path", sampled("/classic/", "/daily/"))
def test_a_visitors_first_move_survives_a_reload(visit, path):
    page = visit(path)
    opening = cells(page)
    is_down = True
    route_loaded_page(
        page, "**/play/", lambda route: route.abort() if is_down else route.continue_()
    )
    press(page, hint(opening))
    page.reload()
    is_down = False
    expect_version(page, 1)
    run = Run.objects.get()
    assert list(next(replay(run.moves, run.terms, run.seed)).before.cells) == opening


def test_moves_still_waiting_for_a_reply_are_sent_as_the_page_closes(visit, player, run):
    page = visit("/easy/", player)
    page.evaluate("XMLHttpRequest.prototype.send = () => {}; 0")
    press(page, "left", "down")
    page.goto("/how-to-play/")
    wait_until(lambda: Run.objects.get().moves == "ld")


def test_stored_moves_are_set_aside_if_the_run_has_moved_on(visit, player, run):
    page = visit("/easy/", player)
    page.context.set_offline(True)
    press(page, "left", "down")
    expect(page.locator("#notice")).to_contain_text("offline")
    close_without_sending(page)
    page = page.context.new_page()
    other = Run.objects.get()
    writer.move(other, writer.steps_for(other, from_letters("u")), run.started_at)
    page.context.set_offline(False)
    page.goto("/easy/")
    expect(page.get_by_role("alert")).to_contain_text("Both games are kept")
    expect_moves(page, run, "u")
    assert Run.objects.set_aside().get().moves == "ld"


def test_play_stops_at_the_win_and_a_double_click_goes_on_once(visit, player):
    # This seed's first tile doesn't land under the 2048.
    run = run_at(player, [1024, 1024] + [0] * 14, seed="won")
    page = visit("/classic/", player)
    press(page, "left", "down", "right", "up")
    expect(board(page)).to_have_attribute("data-state", "won")
    assert shown_cells(page) == cells(page)
    held = hold_posts(page)
    page.get_by_role("button", name="Keep going").evaluate("b => { b.click(); b.click(); }")
    press(page, "down")
    assert shown_cells(page)[12] == 2048
    release_posts(page, held)
    expect_version(page, 3)
    run.refresh_from_db()
    assert run.moves == "ld"
    expect(page.locator("#notice")).to_be_empty()


def test_play_stops_where_a_round_is_cleared(visit):
    page, solution = visit("/rounds/1/"), Round.objects.get(number=1).solution
    held = hold_posts(page)
    press(page, *from_letters(solution + CIRCLE))
    shown = shown_cells(page)
    release_posts(page, held)
    expect(board(page)).to_have_attribute("data-state", "cleared")
    assert (Run.objects.get().moves, cells(page)) == (solution, shown)


def test_one_undo_too_many_is_harmless(visit, player):
    run = run_at(player, [0] * 12 + [2] + [0] * 12, Mode.EASY, counts=False)
    page = visit("/easy/", player)
    follow_hint(page)
    page.locator("#undo").evaluate("b => { b.click(); b.click(); b.click(); }")
    expect_version(page, 2)
    expect(page.locator("#undo")).to_be_disabled()
    wait_for_replies(page)
    press(page, "up")
    expect_version(page, 3)
    assert Run.objects.get(pk=run.pk).moves == "u"
    expect(page.locator("#notice")).to_be_empty()


def test_new_game_and_undo_ask_about_moves_that_are_not_yet_confirmed(visit, player):
    run_at(player, [8, 8] + [0] * 14)
    page = visit("/classic/", player)
    hold_posts(page)
    press(page, "left")
    page.keyboard.press("n")
    page.get_by_role("button", name="Keep playing").click()
    page.keyboard.press("u")
    expect(page.get_by_text("Best will fall to 0")).to_be_visible()


def test_without_htmx_the_keys_submit_the_plain_form(visit, player, run):
    page = visit("about:blank", player)
    page.route("**/htmx*", lambda route: route.abort())
    page.goto("/easy/")
    expect(page.locator("#notice")).to_contain_text("Reload")
    press(page, "left")
    expect_version(page, 1)
    page.get_by_role("button", name="Slide down").click()
    expect_moves(page, run, "ld")


def test_the_clock_runs_after_a_move_and_stops_in_a_long_pause(visit, player, run):
    page = visit("about:blank", player)
    page.clock.install()
    page.goto("/easy/")
    page.clock.fast_forward(10_000)
    expect(page.locator("#time")).to_have_text("0:00")
    wait_for_replies(page)
    follow_hint(page)
    page.clock.fast_forward(300_000)
    expect(page.locator("#time")).to_have_text("1:00")


def test_animations_go_at_the_chosen_speed(visit, player, run):
    page = visit("/easy/", player, **ANIMATED)
    rates_of_a_move = """([speed, key]) => {
        for (const animation of document.getAnimations()) animation.cancel();
        document.documentElement.dataset.speed = speed;
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        return [...new Set(document.getAnimations().map((animation) => animation.playbackRate))];
    }"""
    assert page.evaluate(rates_of_a_move, ["normal", "ArrowLeft"]) == [1]
    assert page.evaluate(rates_of_a_move, ["fast", "ArrowDown"]) == [2]
    assert page.evaluate(rates_of_a_move, ["off", "ArrowRight"]) == []
    expect_version(page, 3)
