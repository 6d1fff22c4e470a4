"""What a player of EX-2048 has in sight, on a phone above all."""

import re

import pytest
from playwright.sync_api import expect

from games.matches.play import changes
from games.matches.play.pairing import start_match
from games.rules.ex.cards import CARDS
from tests.config.browser.pages import sampled
from tests.matches.browser import pages
from tests.matches.browser.pages import control, expect_online, expect_turn, under_way
from tests.matches.tables import arrange, do, play
from tests.support import browsers
from tests.support.browsers import PHONE

SHOP = dict.fromkeys([*list(CARDS)[:13], "win"], 4)
HAND = ("energy1", "energy2", "tile2", "move1", "points40")
PHONES = [(390, 844), (375, 553), (320, 568), (844, 390), (740, 360), (667, 331), (568, 320)]
ALWAYS = ".clock, #hand button, #controls button, .coin, #win-price"

on_phones = pytest.mark.parametrize(
    "sizes", sampled(PHONES[:2], PHONES[2:]), ids=["usual", "other"]
)


def open_on_a_phone(visit, match, player):
    page = visit(match.get_absolute_url(), player, **PHONE)
    expect_online(page)
    return page


def resize(page, width, height):
    browsers.resize(page, width, height)
    page.evaluate("scrollTo(0, 0), new Promise((done) => requestAnimationFrame(done))")


def assert_in_sight(page, selector):
    for part in selector.split(", "):
        assert page.locator(part).count(), part
    pages.assert_in_sight(page, selector)


def play_the_rivals_turn(match):
    hand, board = ("energy3", "move2", "tile4", "tile2"), (4, 0, 0, 0, 8, 0, 8, 0, 2)
    arrange(match, 1, hand=hand, board=board)
    play(match, "play free", "play tile4 1", "slide right", "play tile2 0", "slide down")
    play(match, "buy tile4", "buy move1", "end")


@on_phones
def test_a_turn_begins_with_the_opponents_last_one_in_sight(visit, player, rival, sizes):
    match = under_way(player, rival, shop=SHOP)
    play(match, "end")
    page = open_on_a_phone(visit, match, player)
    page.locator("#to-decks").tap()
    play_the_rivals_turn(match)
    expect_turn(page, "you")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)

    lines = page.locator("#last-turn span:visible")
    gains = ["Slid right and made an 8", "Slid down and made a 16", "Bought Tile 4"]
    expect(lines).to_contain_text(["Played Tile 4, top centre", *gains])
    for size in sizes:
        resize(page, *size)
        if size in PHONES[:2]:
            expect(lines).to_contain_text(gains)
        expect(page.locator("#last-turn li:visible:not(.free)")).to_have_count(6)
        assert_in_sight(page, f"#board, #last-turn li:not(.free), {ALWAYS}")


@pytest.mark.sweep
def test_the_win_card_is_announced_beside_the_opponents_first_turn(visit, player, rival):
    match = start_match(player, rival, game="ex", first=1)
    for seat in (0, 1):
        do(match, changes.arrive, seat)
    arrange(match, shop=SHOP, hand=HAND)
    play_the_rivals_turn(match)
    page = open_on_a_phone(visit, match, player)
    for size in [*PHONES, (768, 1024)]:
        resize(page, *size)
        assert_in_sight(page, "#win-notice, #last-turn li:not(.free)")
    resize(page, 1366, 650)
    assert_in_sight(page, "#win-notice, #shop .f-win")
    control(page, "play energy1").click()
    expect(page.locator("#win-notice")).to_be_hidden()


@pytest.mark.sweep
@on_phones
def test_the_shop_and_the_decks_are_a_tap_away_with_the_hand_in_sight(visit, player, rival, sizes):
    match = under_way(player, rival, shop=SHOP, hand=HAND, board=(2, 0, 0, 0, 0, 0, 0, 0, 4))
    page = open_on_a_phone(visit, match, player)
    for size in sizes:
        resize(page, *size)
        page.get_by_role("button", name="Decks").tap()
        assert_in_sight(page, f"#cards-0, #cards-1, {ALWAYS}")
        page.get_by_role("button", name=re.compile("^Shop")).tap()
        cards = "#shop button" if size == PHONES[0] else "#shop li:nth-child(-n + 4) button"
        assert_in_sight(page, f"#budget, {cards}, {ALWAYS}")
        page.get_by_role("button", name=re.compile("^Board")).tap()
        assert_in_sight(page, f"#board, {ALWAYS}")

    resize(page, 375, 553)
    page.locator("#to-shop").tap()
    pictures = page.locator("#shop svg")
    looks = "(all) => all.map(getComputedStyle).map((look) => [look.filter, look.opacity])"
    assert pictures.evaluate_all(looks) == [["none", "1"]] * 14
    expect(control(page, "buy move2")).to_have_css("outline-style", "dashed")
    expect(control(page, "buy energy2")).to_have_css("outline-style", "none")
    page.locator("#play-free").tap()
    expect(page.locator(".coin b")).to_have_text("3")
    control(page, "buy move1").tap()
    expect(page.locator("#budget")).to_have_text("This hand can pay 2")
    control(page, "play tile2").tap()
    assert_in_sight(page, ".target")


def test_a_hand_of_two_rows_covers_nothing(visit, player, rival):
    match = under_way(player, rival, hand=("energy1",) * 12)
    page = open_on_a_phone(visit, match, player)
    resize(page, 375, 553)
    expect(page.locator(".hand")).to_have_css("position", "static")
    assert_in_sight(page, "#board, #pad button")


@pytest.mark.sweep
def test_a_newcomers_prompts_share_a_low_screen_with_the_opponents_turn(visit, player, rival):
    match = under_way(player, rival, shop=SHOP)
    play(match, "end")
    play_the_rivals_turn(match)
    page = open_on_a_phone(visit, match, player)
    for size in ((667, 331), (740, 360)):
        resize(page, *size)
        assert_in_sight(page, f"#board, #prompts .current, #prompts button, {ALWAYS}")
        turn, hand = (page.locator(part).bounding_box() for part in ("#last-turn", "#hand"))
        assert turn["y"] + turn["height"] <= hand["y"]


@on_phones
def test_the_buttons_stay_in_sight_on_every_phone_and_with_long_labels(visit, player, rival, sizes):
    page = open_on_a_phone(visit, under_way(player, rival, shop=SHOP), player)
    exits = '[commandfor="help"], [data-command="resign"]'
    assert_in_sight(page, exits)
    for size in sizes:
        resize(page, *size)
        page.evaluate("scrollTo(0, 140)")
        assert_in_sight(page, exits)

    page.locator(".jump .back, #controls button").evaluate_all(
        "(all, labels) => all.forEach((one, index) => (one.textContent = labels[index]))",
        ["Spielfeld", "Spielfeld", "Gratiskarten spielen", "Zug beenden"],
    )
    resize(page, 320, 568)
    assert_in_sight(page, f".jump, {ALWAYS}")
