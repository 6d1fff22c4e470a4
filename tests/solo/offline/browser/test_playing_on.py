"""A page from the server that loses its connection. It needs no service worker to play on."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.runs import from_letters, replay
from games.solo import progress
from games.solo.models import Run
from games.solo.modes import Mode
from tests.solo.browser.pages import NEARLY_LOCKED, board, expect_version, press, shown_cells
from tests.solo.offline.browser.flight import (
    clear_round,
    counter,
    expect_handed_back,
    offer,
    play_in_circles,
    wait_for_deal,
)
from tests.solo.offline.uploading import play_online
from tests.solo.playing import run_at
from tests.support.browsers import assert_accessible, close_without_sending


@pytest.fixture
def go_offline(visit):
    def open_page(path, player=None):
        page = visit(path, player)
        wait_for_deal(page)
        page.context.set_offline(True)
        return page

    return open_page


def come_back(page):
    page.context.set_offline(False)
    expect_handed_back(page)


def play_on(page, keys):
    play_in_circles(page, 12)
    offer(page).click()
    play_in_circles(page, keys)


def test_a_ranked_run_asks_before_it_goes_on_with_the_browsers_tiles(go_offline, player, run):
    page = go_offline("/easy/", player)
    play_in_circles(page, 12)
    expect(page.locator(".offer")).to_contain_text("leaves the rankings")
    assert counter(page, "moves") == 8
    offer(page).click()
    play_in_circles(page, 40)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hint-arrow")).to_be_attached()
    shown = shown_cells(page)
    come_back(page)
    run = Run.objects.get()
    assert (run.cells, run.terms.browser_tiles.after, run.is_ranked) == (shown, 8, False)
    assert shown_cells(page) == shown


@pytest.mark.sweep
def test_a_player_who_waits_keeps_the_rank(go_offline, player, run):
    page = go_offline("/easy/", player)
    play_in_circles(page, 12)
    expect(offer(page)).to_be_visible()
    assert_accessible(page)
    page.context.set_offline(False)
    expect_version(page, 8)
    expect(offer(page)).to_be_hidden()
    assert Run.objects.get().is_ranked


@pytest.mark.sweep
def test_a_run_that_ends_within_its_known_tiles_shows_its_result_and_stays_ranked(
    go_offline, player
):
    run_at(player, NEARLY_LOCKED)
    page = go_offline("/classic/", player)
    press(page, "left")
    expect(page.get_by_role("heading", name="Game over")).to_be_visible()
    come_back(page)
    expect(page.get_by_role("link", name="Review my game")).to_be_visible()
    assert Run.objects.get().is_ranked


@pytest.mark.sweep
def test_a_win_can_be_played_on(go_offline, player):
    run_at(player, [1024, 1024] + [0] * 23, Mode.EASY, seed="middle")
    page = go_offline("/easy/", player)
    press(page, "left")
    page.get_by_role("button", name="Keep going").click()
    play_on(page, 10)
    shown = shown_cells(page)
    come_back(page)
    expect(board(page)).to_have_attribute("data-state", "playing")
    assert Run.objects.get().cells == shown


@pytest.mark.sweep
def test_undo_goes_back_into_the_moves_that_were_made_online(visit, player, run):
    page = visit("/easy/", player)
    wait_for_deal(page)
    press(page, *from_letters("ldru"))
    expect_version(page, 4)
    page.context.set_offline(True)
    page.keyboard.press("u")
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator("#moves")).to_have_text("3")
    page.keyboard.press("u")
    expect(page.locator("#moves")).to_have_text("2")
    expect(page.locator(".counters")).to_contain_text("With undo")
    assert shown_cells(page) == list(list(replay("ld", run.terms, run.seed))[-1].after.cells)
    play_in_circles(page, 90)
    shown = shown_cells(page)
    come_back(page)
    assert list(Run.objects.values_list("cells", "counts")) == [(shown, False)]


@pytest.mark.sweep
def test_a_round_ends_and_is_retried_with_no_question(go_offline):
    page = go_offline("/rounds/1/")
    clear_round(page, 1)
    expect(page.locator(".result")).to_contain_text(re.compile(r"\d moves, with \d+ left"))
    page.get_by_role("button", name="Retry").click()
    expect(board(page)).to_have_attribute("data-state", "playing")
    clear_round(page, 1)
    come_back(page)
    assert list(Run.objects.values_list("stars", flat=True)) == [3, 3]


@pytest.mark.sweep
def test_a_new_boards_first_move_can_go_on_offline(go_offline):
    page = go_offline("/classic/")
    play_on(page, 20)
    shown = shown_cells(page)
    come_back(page)
    assert Run.objects.get().cells == shown


@pytest.mark.sweep
def test_a_link_that_hangs_counts_as_offline_and_its_late_posts_add_nothing(
    visit, hanging, player, run
):
    page = visit("/easy/", player)
    wait_for_deal(page)
    with hanging():
        play_on(page, 20)
        shown = shown_cells(page)
    expect_handed_back(page)
    assert Run.objects.get().cells == shown


@pytest.mark.sweep
def test_another_page_uploads_and_says_that_both_lines_are_kept(go_offline, player, run):
    page = go_offline("/easy/", player)
    play_on(page, 20)
    shown, context = shown_cells(page), page.context
    close_without_sending(page)
    elsewhere = play_online(run, "ur")
    context.set_offline(False)
    page = context.new_page()
    page.goto("/how-to-play/")
    expect(page.get_by_role("alert")).to_contain_text("Both games are kept")
    assert sorted(each.cells for each in Run.objects.all()) == sorted([shown, elsewhere.cells])
    assert progress.runs_of(player).set_aside().count() == 1


@pytest.mark.sweep
def test_a_refused_game_stays_until_its_player_discards_it(go_offline, player, run):
    page = go_offline("/easy/", player)
    play_on(page, 20)
    run.delete()
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("has been deleted")
    page.goto("/how-to-play/")
    page.get_by_role("button", name="Discard it").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "tiledeck offline game" not in page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.sweep
def test_an_upload_that_meets_a_limit_says_why_and_is_sent_again(go_offline):
    page, is_limited = go_offline("/rounds/1/"), [True]
    headers = {"Tiledeck-Release": page.locator("html").get_attribute("data-release")}
    limit = {"status": 429, "headers": headers, "body": "Too many games."}
    page.route("**/play/upload/", lambda r: r.fulfill(**limit) if is_limited else r.continue_())
    clear_round(page, 1)
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_contain_text("still in this browser. Too many games.")
    is_limited.clear()
    expect_handed_back(page)
    assert Run.objects.get().stars == 3


@pytest.mark.sweep
def test_blocked_storage_is_reported_before_it_matters(visit, player, run):
    page = visit("about:blank", player)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto("/easy/")
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    wait_for_deal(page)
    page.context.set_offline(True)
    play_on(page, 20)
    expect(page.locator("#notice")).to_contain_text("leave this page open")
    shown = shown_cells(page)
    come_back(page)
    expect(page.locator("#notice")).not_to_contain_text("leave this page open")
    assert Run.objects.get().cells == shown
