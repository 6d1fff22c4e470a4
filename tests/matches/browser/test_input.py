"""Clicks, taps and keys at the table."""

import re

import pytest
from playwright.sync_api import expect

from games.matches.play import changes
from tests.config.browser.pages import ANIMATED, sampled, wait_for_routes
from tests.matches.browser.pages import (
    actions_of,
    button,
    control,
    expect_online,
    expect_turn,
    expect_version,
    open_holding_replies,
    under_way,
)
from tests.matches.tables import NEARLY_LOCKED, do, play
from tests.support.browsers import LAPTOP, PHONE, pause_clock, resize

BOARD = (2, 0, 2, 0, 4, 0, 0, 0, 0)


@pytest.fixture
def table(visit, player, rival):
    """Opens a match in a given position, for the player on turn."""

    def open_table(screen=None, **position):
        match = under_way(player, rival, **{"board": BOARD} | position)
        page = visit(match.get_absolute_url(), player, **screen or {})
        expect_online(page)
        return match, page

    return open_table


@pytest.fixture
def held_table(visit, player, rival):
    """Like `table`, but the server's replies wait until the test releases them."""

    def open_table(screen=None, **position):
        match = under_way(player, rival, **{"board": BOARD} | position)
        page = visit("about:blank", player, **screen or {})
        return match, page, open_holding_replies(page, match)

    return open_table


@pytest.mark.parametrize("delay", sampled(150, 0))
def test_a_double_click_buys_once_and_ends_one_turn(table, delay):
    match, page = table(energy=9, in_play=("energy3",) * 3)
    control(page, "buy tile2").dblclick(delay=delay)
    expect_version(page, 3)
    control(page, "end").dblclick(delay=delay)
    expect_turn(page, "opponent")
    assert actions_of(match) == ["buy tile2", "end"]


def test_quick_clicks_on_different_cards_all_happen_in_order(held_table):
    match, page, release = held_table(hand=("energy1", "energy2", "energy1", "move1", "tile2"))
    for index in (2, 1, 3, 0, 4):
        page.locator("#hand button").nth(index).click()
    control(page, "play tile2 8").click()
    control(page, "buy energy2").click(force=True)  # It is not affordable yet.
    page.keyboard.press("ArrowLeft")
    control(page, "end").click()
    release()
    expect_turn(page, "opponent")
    assert actions_of(match) == [
        *("play energy1", "play energy2", "play move1", "play energy1", "play tile2 8"),
        *("buy energy2", "slide left", "end"),
    ]


def test_playing_a_card_moves_no_other_and_a_drawn_twin_can_be_played(table):
    match, page = table(hand=("energy1", "energy1", "draw1"), deck=("draw1", "move1"))
    cards = page.locator("#hand > li")
    places = [card.bounding_box()["x"] for card in cards.all()]
    cards.nth(1).click()
    expect(cards.nth(1)).to_be_empty()
    assert [card.bounding_box()["x"] for card in cards.all()] == places

    for version in (4, 5):
        control(page, "play draw1").click()
        expect_version(page, version)
    assert actions_of(match) == ["play energy1", "play draw1", "play draw1"]


def test_escape_or_a_tap_puts_a_card_back(table):
    match, page = table(PHONE, hand=("tile8", "energy1"), energy=1)
    card, lit = control(page, "play tile8"), page.locator("#board .target")
    for cancel in (
        lambda: page.keyboard.press("Escape"),
        card.tap,
        page.locator("#board .cell").nth(0).tap,
        button(page, "Cancel").tap,
    ):
        card.tap()
        expect(lit).to_have_count(6)
        cancel()
        expect(lit).to_have_count(0)
    card.tap()
    control(page, "play tile8 1").tap()
    expect_version(page, 3)
    assert actions_of(match) == ["play tile8 1"]


def test_a_swap_lights_only_tiles_of_another_value(table):
    _, page = table(hand=("swap",), energy=1)
    control(page, "play swap").click()
    expect(page.locator(".target")).to_have_count(3)
    page.locator('.target[data-cell="2"]').click()
    expect(page.locator(".target[data-action]")).to_have_count(1)
    control(page, "play swap 2 4").click()
    expect(page.locator("#board")).to_have_attribute("data-cells", "2,0,4,0,2,0,0,0,0")
    expect(page.locator("#board .tile")).to_have_text(["2", "4", "2"])


def test_a_play_that_locks_the_board_asks_first(table):
    match, page = table(board=NEARLY_LOCKED, hand=("tile2",), score=4)
    for answer in ("Cancel", "Yes, lock it"):
        control(page, "play tile2").click()
        control(page, "play tile2 0").click()
        assert actions_of(match) == []
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
    expect(page.locator("#ending h2")).to_have_text("You win")


def test_what_cannot_be_done_says_why_and_ending_an_unused_turn_asks_first(table):
    match, page = table()
    control(page, "buy energy3").click(force=True)
    expect(page.locator("#notice")).to_have_text("Costs 7 energy, and you have 0.")
    page.keyboard.press("a")
    expect(page.locator("#notice")).to_contain_text("You have no moves")

    for answer in ("Keep playing", "Yes, end turn"):
        control(page, "end").click()
        assert actions_of(match) == []
        button(page, answer).click()
    expect_turn(page, "opponent")


def test_a_turn_by_keyboard_alone(table):
    match, page = table(ANIMATED, hand=("tile2", "tile4", "energy3", "move1"))
    page.keyboard.press("f")
    expect_version(page, 4)
    for version, keys in enumerate(
        [
            ("1", "9"),
            ("2", "ArrowDown", "Enter"),
            ("w",),
            ("b", "ArrowDown", "ArrowRight", "Enter"),
        ],
        start=5,
    ):
        for key in keys:
            page.keyboard.press(key)
        expect_version(page, version)
    page.keyboard.press("e")
    expect_turn(page, "opponent")
    assert actions_of(match)[2:] == ["play tile2 8", "play tile4 7", "slide up", "buy move1", "end"]


def test_a_swipe_slides_before_the_reply_comes(held_table):
    match, page, release = held_table(ANIMATED, moves=1)
    page.locator("#board .cell").nth(5).drag_to(page.locator("#board .cell").nth(3))
    expect(page.locator("#board .tile")).to_have_text(["4", "4"])
    expect_version(page, 2)
    release()
    expect_version(page, 3)
    assert actions_of(match) == ["slide left"]


def test_actions_behind_one_that_another_tab_overtook_are_dropped(held_table):
    match, page, release = held_table(hand=("energy1", "move1", "energy2"))
    play(match, "play energy2")
    control(page, "play energy1").click()
    control(page, "play move1").click()
    release()
    expect(page.locator("#notice")).to_contain_text("already moved on")
    expect(page.locator(".sent")).to_have_count(0)
    assert actions_of(match) == ["play energy2"]


@pytest.mark.sweep
def test_the_turn_shows_in_the_title_and_sounds_unless_muted(table):
    match, page = table()
    page.evaluate("() => { notes = 0; OscillatorNode.prototype.start = () => notes++ }")
    page.evaluate("() => { OscillatorNode.prototype.stop = () => {} }")

    def notes_in_a_round():
        before = page.evaluate("notes")
        play(match, "end")
        expect(page).to_have_title("Ada against Bo · Tiledeck")
        play(match, "end")
        expect(page).to_have_title(re.compile("Your turn"))
        return page.evaluate("notes") - before

    page.locator("#status").click()
    assert notes_in_a_round() == 2
    button(page, "Mute").click()
    assert notes_in_a_round() == 0
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.sweep
def test_the_down_arrow_keeps_to_a_column_of_the_shop(table):
    _, page = table()
    place = "[document.activeElement.offsetLeft, document.activeElement.offsetTop]"
    for width, height in [(1366, 650), (768, 1024), (844, 390)]:
        resize(page, width, height)
        page.locator("#board").focus()
        page.keyboard.press("b")
        left, top = page.evaluate(place)
        page.keyboard.press("ArrowDown")
        new_left, new_top = page.evaluate(place)
        assert new_left == left, width
        assert new_top > top, width


def test_the_board_has_the_arrows_again_after_a_purchase_by_keyboard(table):
    match, page = table(energy=3, moves=1)
    for key in ("b", "ArrowRight", "ArrowDown", "Enter", "ArrowUp"):
        page.keyboard.press(key)
    expect_version(page, 4)
    assert actions_of(match) == ["buy move1", "slide up"]
    page.keyboard.press("b")
    expect(control(page, "buy move1")).to_be_focused()


@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_lit_cells_show_the_keys_that_pick_them(table, screen):
    _, page = table(screen, hand=("tile2",))
    page.keyboard.press("1")
    expect(page.locator(".target kbd:visible")).to_have_text(["2", "4", "6", "7", "8", "9"])


@pytest.mark.parametrize(
    "keys",
    sampled("а12фиьу", "φ&éαβμε"),  # noqa: RUF001
    ids=["Russian", "Greek, with digits under Shift"],
)
def test_shortcuts_work_on_other_layouts(table, keys):
    match, page = table(hand=("tile2", "energy1", "move1"))
    places = ("KeyF", "Digit1", "Digit2", "KeyA", "KeyB", "KeyM", "KeyE")
    key_at = dict(zip(places, keys, strict=True))

    def press(*codes):
        for code in codes:
            page.dispatch_event("body", "keydown", {"key": key_at[code], "code": code})

    press("KeyF")
    expect_version(page, 4)
    press("Digit1", "Digit2", "KeyA", "KeyB", "KeyM")
    expect(control(page, "buy energy1")).to_be_focused()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    press("KeyE")
    expect_turn(page, "opponent")
    assert actions_of(match)[2:] == ["play tile2 1", "slide left", "end"]


@pytest.mark.sweep
def test_nothing_moves_in_the_course_of_a_turn(table):
    small = PHONE | {"viewport": {"width": 320, "height": 568}}
    _, page = table(small, hand=("all_rounder", "tile2", "move1", "energy2", "energy1"))
    parts = page.locator("#board, #pad, #hand, #shop, .turn-bar .button")
    places = "(parts) => parts.map((part) => [part.offsetLeft, part.offsetTop, part.offsetWidth])"
    before = parts.evaluate_all(places)
    for key, sign in [
        ("2", ".target"),
        ("9", '#board[data-version="3"]'),
        ("3", '#board[data-version="4"]'),
        ("4", '#board[data-version="5"]'),
        ("e", '#board[data-turn="opponent"]'),
    ]:
        page.keyboard.press(key)
        expect(page.locator(sign).first).to_be_visible()
        assert parts.evaluate_all(places) == before, key


@pytest.mark.sweep
def test_an_end_screen_and_its_changed_buttons_take_no_tap_until_seen(visit, player, rival):
    match = under_way(player, rival)
    page = visit("about:blank", player, hasty=True, **PHONE)
    page.clock.install()
    page.goto(match.get_absolute_url())
    expect_online(page)
    pause_clock(page)
    sent = []
    page.expose_function("note", lambda message: sent.append(message))
    page.evaluate("() => { WebSocket.prototype.send = (message) => { note(message) } }")

    def tap(name):
        box = page.get_by_text(name, exact=True).bounding_box()
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        return box["y"]

    do(match, changes.resign, 1)
    expect(button(page, "Rematch")).to_be_visible()
    for _ in range(3):  # A player who is still tapping has not seen it yet.
        tap("Back to the lobby")
        top = tap("Rematch")
        page.clock.run_for(400)
    page.clock.run_for(400)

    do(match, changes.offer_rematch, 1)
    expect(button(page, "Decline")).to_be_visible()
    assert tap("Decline") == top
    page.clock.run_for(800)
    tap("Accept rematch")
    wait_for_routes(page, lambda: sent)
    assert sent == ['{"do":"rematch"}']
