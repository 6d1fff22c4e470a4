"""The pages that the service worker gives when the server doesn't."""

import pytest
from playwright.sync_api import expect

from games.records.models.rankings import Entry
from games.solo.models import Run
from games.solo.rounds.tutorial import LESSONS
from tests.solo.browser.pages import expect_version, press, shown_cells
from tests.solo.offline.browser.flight import (
    all_that_is_stored,
    clear_round,
    counter,
    expect_handed_back,
    offer,
    play_in_circles,
    wait_for_deal,
    wait_until_cached,
)
from tests.solo.offline.uploading import play_online
from tests.support.browsers import PHONE, assert_accessible
from tests.support.servers import wait_until

pytestmark = pytest.mark.sweep

PASSWORD = "a long pass phrase"


def test_every_cached_page_opens_in_the_players_language_and_theme(install, refusing, player):
    page = install("/", player, locale="de", **PHONE)
    with refusing():
        page.goto("/how-to-play/")
        page.get_by_role("button", name="Menü").click()
        page.locator("[name=theme][value=dark]").click()
        for path in ("/", "/rounds/", "/daily/", "/6x6/", "/tutorial/", "/profile/"):
            page.goto(path)
            assert page.locator("html[lang=de][data-theme=dark] .offline-mark").is_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == 390
            assert_accessible(page)
        page.goto(f"/tutorial/{len(LESSONS)}/")
        expect(page.locator("#board .tile").first).to_be_visible()
        page.goto("/rounds/2/", wait_until="commit")
        expect(page).to_have_url("/rounds/")


def test_a_change_of_language_reaches_the_cache(install, refusing):
    page = install("/how-to-play/")
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    wait_until_cached(page)
    with refusing():
        page.goto("/classic/")
        expect(page.locator("html")).to_have_attribute("lang", "es")


def test_another_page_needs_a_connection_and_opens_when_there_is_one(install, refusing):
    page = install("/")
    with refusing(), page.expect_event("requestfailed", lambda r: "/offline/progress/" in r.url):
        page.goto("/rankings/")
        expect(page.get_by_role("heading")).to_have_text("This page needs a connection")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rankings")


def test_pages_open_through_a_link_that_hangs(install, hanging):
    page = install("/")
    with hanging():
        page.goto("/rankings/")
        expect(page.get_by_role("heading")).to_have_text("This page needs a connection")
        page.goto("/rounds/1/")
        clear_round(page, 1)
    expect_handed_back(page)
    assert Run.objects.get().stars == 3


def test_a_run_from_another_device_goes_on_with_its_undo(install, refusing, player, run):
    earlier = play_online(run, "ldru" * 5)
    run = play_online(run, "l")
    page = install("/", player)
    with refusing():
        page.goto("/")
        page.locator("#solo-items").get_by_role("link", name="Easy").click()
        expect(page.locator("#moves")).to_have_text("21")
        page.keyboard.press("u")
        page.get_by_role("dialog").get_by_role("button", name="Undo").click()
        expect(page.locator("#moves")).to_have_text("20")
        assert shown_cells(page) == earlier.cells
    expect_handed_back(page)
    assert Run.objects.get().moves == earlier.moves


def test_a_ranked_runs_seed_reaches_no_store(install, player):
    page = install("/easy/", player)
    wait_for_deal(page)
    press(page, "left", "right", "up")
    expect(page.locator("#game [name=run]")).not_to_have_value("")
    stored = all_that_is_stored(page)
    assert f'"runId":"{Run.objects.get().pk}"' in stored
    assert Run.objects.get().seed not in stored


def test_moves_that_the_outbox_was_holding_are_there_after_a_reload(install, refusing, player, run):
    page = install("/easy/", player)
    wait_for_deal(page)
    press(page, "left")
    expect_version(page, 1)
    with refusing():
        play_in_circles(page, 12)
        shown = shown_cells(page)
        page.reload()
        expect(offer(page)).to_be_visible()
        assert (shown_cells(page), counter(page, "moves")) == (shown, 9)
    expect_version(page, 9)
    assert Run.objects.get().is_ranked


def test_the_daily_has_one_attempt_which_keeps_the_streak(install, refusing, player):
    page = install("/", player)
    with refusing():
        page.goto("/daily/")
        expect(page.locator("#streak")).to_have_text("0")
        play_in_circles(page)
        expect(page.locator("#streak")).to_have_text("1")
        shown = shown_cells(page)
        page.reload()
        expect(page.locator(".result")).to_be_visible()
    expect(page.get_by_role("button", name="Share")).to_be_visible()
    assert (Run.objects.get().cells, Entry.objects.count()) == (shown, 1)


def test_on_the_next_day_the_finished_daily_is_not_taken_for_todays(install, refusing, player):
    page, says_so = install("/", player), "Today’s board needs a connection."
    with refusing():
        page.goto("/daily/")
        play_in_circles(page)
        page.goto("/")
        expect(page.locator("#solo-progress")).to_contain_text("Done for today.")
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 24 * 3600)
        page.reload()
        expect(page.locator("#solo-progress")).to_contain_text(says_so)
        page.goto("/daily/")
        expect(page.get_by_text(says_so)).to_be_visible()


def test_back_shows_a_result_and_the_home_page_catches_up(install, refusing, player):
    page = install("/", player)
    with refusing():
        page.goto("/rounds/1/")
        clear_round(page, 1)
        page.goto("/rounds/")
        page.go_back()
        expect(page.locator("#board")).to_have_attribute("data-stars", "3")
        page.goto("/rounds/1/")
        expect(page.locator("#board")).to_have_attribute("data-state", "playing")
        page.goto("/")
    expect(page.locator("#inbox")).to_be_attached()
    expect(page.locator("#inbox")).to_be_hidden()  # It has come with the styles that hide it.


def test_a_cached_page_says_at_once_that_the_storage_is_full(install, refusing):
    page = install("/")
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    with refusing():
        page.goto("/classic/")
        expect(page.get_by_text("storage is full or blocked")).to_be_visible()


def test_a_page_says_when_the_browser_has_no_room_for_the_cache(visit, server):
    page = visit("/robots.txt", service_workers="allow")
    quota = {"origin": server.url, "quotaSize": 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("/classic/")
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()


def test_two_tabs_play_one_game(install, refusing):
    one = install("/")
    with refusing():
        one.goto("/easy/")
        other = one.context.new_page()
        other.goto("/easy/")
        for player, watcher in ((one, other), (other, one)):
            play_in_circles(player, 6)
            expect(watcher.locator("#moves")).to_have_text(str(counter(player, "moves")))
            assert shown_cells(watcher) == shown_cells(player)
    expect_handed_back(one)
    assert Run.objects.get().cells == shown_cells(one)


def log_out(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Log out").click()


def log_in(page, name):
    page.goto("/accounts/login/")
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("main").get_by_role("button", name="Log in").click()
    expect(page.locator(".who")).to_have_text(name)


def test_logging_out_leaves_nothing_of_the_player(install, refusing, player, run):
    run = play_online(run, "ldru" * 5)
    page = install("/easy/", player)
    cells = str(run.cells).replace(" ", "")
    assert cells in all_that_is_stored(page)
    log_out(page)
    expect(page.locator(".who")).to_have_text("Log in")
    wait_until_cached(page)
    stored = all_that_is_stored(page)
    assert [text for text in (cells, "Ada", f'"player":"{player.pk}"') if text in stored] == []
    with refusing():
        page.goto("/easy/")
        expect(page.locator("#best")).to_have_text("0")


def test_logging_out_warns_of_unsent_games_and_the_next_player_gets_none(
    install, refusing, player, rival
):
    page = install("/", player)
    page.route("**/play/upload/", lambda route: route.abort())
    with refusing():
        page.goto("/rounds/1/")
        clear_round(page, 1)
    log_out(page)
    page.get_by_role("button", name="Stay logged in").click()
    page.goto("/")
    expect(page.locator("#offline-words")).to_be_attached()
    log_out(page)
    page.get_by_role("button", name="Log out anyway").click()
    expect(page.locator(".who")).to_have_text("Log in")
    assert "tiledeck offline game" not in all_that_is_stored(page)
    log_in(page, "Bo")
    assert not Run.objects.exists()


def test_logging_out_takes_the_players_game_off_another_tab(install, refusing, player):
    page = install("/", player)
    page.context.route("**/play/upload/", lambda route: route.abort())
    with refusing():
        other = page.context.new_page()
        other.goto("/rounds/1/")
        clear_round(other, 1)
    log_out(page)
    page.get_by_role("button", name="Log out anyway").click()
    expect(other.locator("#board")).to_have_attribute("data-state", "playing")


@pytest.mark.parametrize("is_guest", [True, False])
def test_games_wait_for_their_player_to_log_in(install, refusing, player, is_guest):
    page, is_blocked = install("/classic/", None if is_guest else player), [True]
    press(page, "left", "right", "up")
    expect(page.locator("#game [name=run]")).not_to_have_value("")
    page.route("**/play/upload/", lambda r: r.abort() if is_blocked else r.continue_())
    with refusing():
        page.goto("/rounds/1/")
        clear_round(page, 1)
        if not is_guest:
            page.context.clear_cookies()
        page.goto("about:blank")
    log_in(page, "Ada")
    is_blocked.clear()
    page.goto("/rounds/")
    expect(page.get_by_role("link", name="Play round 2")).to_be_visible()
    assert player.runs.get(number=1).stars == 3


def test_a_page_whose_first_request_fails_fills_the_cache_later(visit):
    page, asked = visit("/robots.txt", service_workers="allow"), []

    def fail_once(route):
        asked.append(route)
        route.abort() if len(asked) == 1 else route.continue_()

    page.clock.install()
    page.route("**/offline/progress/*", fail_once)
    page.goto("/")
    wait_until(lambda: page.clock.run_for(1000) or len(asked) > 1)
    wait_until_cached(page)
