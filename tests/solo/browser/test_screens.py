"""What the solo pages show, to the eye and to a screen reader."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils import timezone
from playwright.sync_api import expect

from games.rules import daily
from games.rules.runs import from_letters
from games.solo.models import Round, Weekday
from games.solo.modes import Mode, Slot
from tests.config.browser.pages import ANIMATED, route_loaded_page, sampled
from tests.solo.browser.pages import (
    board,
    cells,
    expect_version,
    follow_hint,
    hold_posts,
    make_patient,
    press,
    release_posts,
)
from tests.solo.playing import LAST_MERGE, finished_run, run_at
from tests.support.browsers import PHONE, assert_accessible, resize

OTHER_LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
EVERY_TILE = [2**n for n in range(1, 36)] + [0]


def clear_rounds(player, last):
    for round_ in Round.objects.filter(number__lte=last):
        finished_run(player, Slot(Mode.ROUND, round_.number), round_.solution)


@pytest.mark.parametrize(
    "path",
    sampled(
        "/",
        "/classic/",
        "/rounds/",
        "/rounds/3/",
        "/daily/",
        "/daily/archive/",
        "/tutorial/",
        "/how-to-play/",
    ),
)
def test_a_solo_page_is_accessible_and_no_wider_than_a_phone(visit, player, path):
    clear_rounds(player, 6)
    page = visit(path, player, **PHONE)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


IS_OFFLINE_PLAY_FETCHED_AFTER_LOAD = """async () => {
    const { offlineScript } = document.body.dataset;
    await import(offlineScript);
    const [fetched] = performance.getEntriesByName(new URL(offlineScript, location).href);
    return fetched.startTime > performance.getEntriesByType("navigation")[0].loadEventEnd;
}"""


@pytest.mark.parametrize("path", ["/classic/", "/daily/", "/rounds/", "/rounds/1/"])
@pytest.mark.parametrize("language", sampled("en", *OTHER_LANGUAGES))
def test_a_first_visit_is_light_and_from_this_server_alone(visit, server, path, language):
    page, made = visit("about:blank", locale=language), []
    page.on("request", lambda request: made.append(request))
    # Offline play is fetched a second after the page has loaded, and isn't part of the budget.
    with page.expect_request("**/js/offline/*") as later:
        policy = page.goto(path).headers["content-security-policy"]
    requests = made[: made.index(later.value)]
    sizes = [request.sizes() for request in requests]
    assert page.locator("html").get_attribute("lang") == language
    assert page.evaluate(IS_OFFLINE_PLAY_FETCHED_AFTER_LOAD)
    assert 4 <= len(requests) <= 8
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= 40_000
    assert all(request.url.startswith(server.url) for request in requests)
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.sweep
def test_a_visitors_page_loads_its_later_styles_and_its_manifest_at_a_move(visit):
    page = visit("/rounds/1/")
    first, *others = from_letters(Round.objects.get(number=1).solution)
    route_loaded_page(page, "**/later.*css", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        press(page, first)
    press(page, *others)
    expect(page.locator(".result")).to_have_css("background-color", "rgb(36, 70, 210)")
    expect(page.locator("link[rel=manifest]")).to_be_attached()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["url"].endswith("/manifest.webmanifest"), manifest["errors"]) == (True, [])


def test_the_board_and_its_counters_fit_the_screen(visit):
    page = visit("about:blank")
    for path in ("/classic/", "/easy/", "/6x6/", "/rounds/1/", "/daily/", "/tutorial/5/"):
        page.goto(path)
        for width, height in [(390, 844), (844, 390), (1366, 650), (320, 568)]:
            resize(page, width, height)
            for part in ("#board", ".counters"):
                box = page.locator(part).bounding_box()
                assert 0 <= box["x"] < box["x"] + box["width"] <= width, (path, width, part)
                assert 0 <= box["y"] < box["y"] + box["height"] <= height, (path, width, part)
            assert page.evaluate("document.documentElement.scrollWidth") == width, path


def luminance(colour):
    channels = [int(n) / 255 for n in re.findall(r"\d+", colour)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_value_fits_its_tile_in_a_legible_colour_of_its_own(visit, player, theme):
    run_at(player, EVERY_TILE, Mode.SIX, kept_going=True)
    page = visit("/6x6/", player, color_scheme=theme, **PHONE)
    tiles = page.locator("#board .tile").evaluate_all("""tiles => tiles.map(tile => {
        const text = document.createRange(), { color, backgroundColor } = getComputedStyle(tile);
        text.selectNodeContents(tile);
        return [backgroundColor, color, text.getBoundingClientRect().width / tile.offsetWidth];
    })""")
    assert len({background for background, _, _ in tiles[:21]}) == 21  # The rest share the last.
    for background, text, width in tiles:
        darker, lighter = sorted(map(luminance, (background, text)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5
        assert 0.2 < width < 0.92


def test_each_move_is_announced_once_and_each_cell_has_its_position(visit, player):
    run_at(player, [0, 0, 4, 4] + [0] * 12)
    page = visit("/classic/", player)
    page.evaluate("""() => {
        window.said = [];
        const note = (changes) => said.push(...changes.map(({ target }) => target.textContent));
        for (const region of document.querySelectorAll("[aria-live], [role=status]"))
            new MutationObserver(note).observe(region, { childList: true, subtree: true });
    }""")
    press(page, "left")
    expect(page.locator("#narrator")).to_contain_text("Left, made 8.")
    [said] = page.evaluate("said")
    assert re.fullmatch(r"Left, made 8\. New [24] in row \d, column \d\. Score 8\.", said)
    expect(page.get_by_role("cell", name="Row 1, column 1: 8")).to_be_visible()
    expect(page.get_by_role("cell")).to_have_count(16)


def test_new_game_asks_first_and_the_best_score_stays_meanwhile(visit, player):
    run = run_at(player, [2048, 512] + [0] * 14, score=20_000, moves_made=900, kept_going=True)
    page = visit("/classic/", player)
    page.get_by_role("button", name="New game").click()
    assert_accessible(page)
    press(page, "down")
    page.get_by_role("button", name="Keep playing").click()
    assert player.runs.in_progress().get().version == run.version

    held = hold_posts(page)
    page.keyboard.press("n")
    with page.expect_request("**/play/"):
        page.get_by_role("dialog").get_by_role("button", name="New game").click()
    assert page.locator("#best").text_content() == "20,000"
    release_posts(page, held)
    expect(board(page)).to_have_attribute("data-score", "0")
    follow_hint(page)


def test_the_first_undo_warns_and_none_rerolls(visit):
    page = visit("/classic/")
    before = cells(page)
    follow_hint(page)
    after = cells(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("no longer count")
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect_version(page, 2)
    assert cells(page) == before
    follow_hint(page)
    assert cells(page) == after
    page.keyboard.press("u")
    expect_version(page, 4)


def test_a_hint_only_shows_the_move_and_is_for_the_board_that_is_shown(visit, player):
    run_at(player, [4, 4, 0, 0, 8] + [0] * 11)
    page = visit("/classic/", player)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hint-arrow")).to_be_visible()
    expect(page.locator("#narrator")).to_have_text("Hint: slide left.")
    assert player.runs.get().version == 0
    hold_posts(page)
    press(page, "left")
    page.keyboard.press("h")
    expect(page.locator("#narrator")).to_have_text("Hint: slide down.")


def test_the_hint_covers_no_tile_and_can_be_dismissed(visit, player, run):
    page = visit("/easy/", player, **PHONE)
    arrow, cell = page.locator(".hint-arrow"), page.locator(".cell").first
    rim = cell.bounding_box()["y"] - board(page).bounding_box()["y"]
    depths = """arrow => ["::before", "::after"].map(
        part => arrow.offsetHeight - parseFloat(getComputedStyle(arrow, part).bottom))"""
    for dismiss in (
        lambda: page.keyboard.press("h"),
        lambda: page.keyboard.press("Escape"),
        cell.tap,
    ):
        page.keyboard.press("h")
        assert max(arrow.evaluate(depths)) < rim
        dismiss()
        expect(arrow).to_have_count(0)


def test_a_win_is_celebrated_and_play_can_go_on(visit, player):
    run_at(player, [1024, 1024] + [0] * 14)
    page = visit("/classic/", player, **ANIMATED)
    press(page, "left")
    expect(page.get_by_role("button", name="Keep going")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    press(page, "down")
    expect_version(page, 3)


def test_a_win_that_locks_the_board_shows_as_a_win(visit, player):
    run_at(player, LAST_MERGE)
    page = visit("/classic/", player)
    press(page, "left")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()


@pytest.mark.sweep
def test_a_newcomer_goes_through_the_tutorial_to_the_rounds(visit):
    page = visit("/")
    page.get_by_role("link", name="Take the tutorial").click()
    for number, letters in enumerate(["l", "dll", "l", "lll"], start=1):
        press(page, *from_letters(letters))
        page.get_by_role("link", name="Next step").click()
        page.wait_for_url(f"**/tutorial/{number + 1}/")
    skip = page.get_by_role("link", name="Skip the tutorial")
    expect(skip).to_be_visible()
    press(page, *from_letters("ddlll"))
    expect(board(page)).to_have_attribute("data-state", "cleared")
    expect(skip).to_have_count(0)
    page.get_by_role("link", name="Play the rounds").click()
    page.get_by_role("link", name="Play round 1").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()


@pytest.mark.parametrize("number", sampled(1, 2, 3))
def test_three_stars_in_an_early_round_lead_to_the_next(visit, player, number):
    clear_rounds(player, number - 1)
    letters = "ddddddlddll" if number == 3 else Round.objects.get(number=number).solution
    page = visit(f"/rounds/{number}/", player)
    make_patient(page)
    press(page, *from_letters(letters))
    expect(board(page)).to_have_attribute("data-stars", "3")
    assert_accessible(page)
    page.get_by_role("link", name="Next round").click()
    expect(page.get_by_role("heading", name=f"Round {number + 1}")).to_be_visible()


def test_the_map_opens_at_the_current_round(visit, player):
    clear_rounds(player, 12)
    page = visit("/rounds/", player, **PHONE)
    expect(page.get_by_role("link", name=re.compile("^Round 13"))).to_be_in_viewport(ratio=1)


def test_finishing_the_daily_raises_the_streak_and_one_tap_copies_the_result(visit):
    Weekday.objects.update(goal_kind="score", goal_count=4)
    page = visit("/daily/", permissions=["clipboard-read", "clipboard-write"])
    while board(page).get_attribute("data-state") == "playing":
        follow_hint(page)
    expect(page.locator("#streak")).to_have_text("1")
    expect(page.locator("[data-countdown]")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    expect(page.locator("#best-known")).to_contain_text("known solution")
    assert_accessible(page)
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    result = r"4 points · ★★★ · \d+ moves? · streak 1 · [🟦🟨🟧]*🟩⬜*"
    assert re.fullmatch(rf"Tiledeck Daily \S+ · {result} · http://\S+/daily/", line)


def test_a_streak_over_a_years_end_reads_the_same_at_utc_plus_13(visit, player, client):
    client.force_login(player)
    Weekday.objects.update(goal_kind="score", goal_count=4)
    Weekday.objects.filter(number=3).update(goal_count=9999)
    with time_machine.travel(datetime(2026, 12, 26, 22, 30, tzinfo=UTC)) as clock:
        for _ in range(8):
            clock.shift(timedelta(days=1))
            finished_run(player, Slot(Mode.DAILY, day=daily.day_of(timezone.now())))
        html = client.get("/daily/").text
    assert player.runs.filter(ending="lost").count() == 1

    # The server's clock can't be set, so the browser gets the page as it was on that day.
    page = visit("about:blank", timezone_id="Pacific/Auckland")
    page.route(
        "**/static/**",
        lambda route: route.fulfill(path=finders.find(route.request.url.split("/static/")[1])),
    )
    page.route("**/daily/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("/daily/")
    expect(page.locator("#streak")).to_have_text("8")
    expect(page.locator("#medals")).to_have_text("1")
    expect(page.locator(".week .played")).to_have_count(7)
    expect(page.locator("[data-countdown]")).to_have_text(re.compile("^01:[23]"))
