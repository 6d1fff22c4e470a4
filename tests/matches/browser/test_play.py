"""Whole matches, and how the table looks on each screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.matches.models import Match
from games.matches.play import changes
from games.matches.play.pairing import start_match, start_practice
from games.rules.ex.cards import CARDS
from tests.config.browser.pages import ANIMATED, sampled
from tests.matches.browser.pages import (
    assert_in_sight,
    button,
    control,
    expect_online,
    expect_turn,
    expect_version,
    under_way,
)
from tests.matches.tables import age, arrange, deal, do, play, stored
from tests.support.browsers import LAPTOP, PHONE, assert_accessible, resize

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}


def take_a_turn(page, match):
    """Fill the board, and buy more tiles to fill it with."""

    def click(target):
        version = stored(match).version
        target.click()
        if page.locator("#ask-lock").is_visible():
            button(page, "Yes, lock it").click()
        expect(page.locator("#board")).not_to_have_attribute("data-version", str(version))

    def offered(action):
        return page.locator(f'[data-action^="{action}"]:not([aria-disabled])')

    if button(page, "Play free cards").is_enabled():
        click(button(page, "Play free cards"))
    if offered("slide").count():
        click(offered("slide").first)
    while offered("play tile").count():
        offered("play tile").first.click()
        click(page.locator(".target").first)
    if offered("buy tile4").count():
        click(offered("buy tile4"))
    if offered("end").count():
        is_idle = page.locator("[data-idle]").count()
        if is_idle:
            control(page, "end").click()
        click(button(page, "Yes, end turn") if is_idle else control(page, "end"))


@pytest.mark.sweep
def test_two_players_play_a_whole_match_and_start_a_rematch(visit, player, rival):
    match = start_match(player, rival, game="ex", first=0)
    deal(match, "deal 36")
    url = match.get_absolute_url()
    pages = [visit(url, player)]
    expect(pages[0].locator("#status")).to_have_text("Waiting for Bo")
    pages.append(visit(url, rival, **PHONE))
    expect(pages[0].locator("#table.my-turn")).to_be_visible()

    while not stored(match).ended_at:
        page = pages[match.position.turn]
        expect_version(page, match.version)
        take_a_turn(page, match)

    assert match.reason == "locked"
    assert list(match.replay())[-1].position == match.position
    scores = [str(seat.score) for seat in match.seats.all()]
    expect(pages[0].locator("#ending .total td")).to_have_text(scores)
    expect(pages[1].locator("#ending .total td")).to_have_text(scores[::-1])
    for page in pages:
        expect(page.locator("#board .tile")).to_have_text(list(map(str, match.position.board)))
        expect(page.locator('[data-open="replay"]')).to_be_visible()

    button(pages[0], "Rematch").click()
    button(pages[1], "Accept rematch").click()
    expect_turn(pages[1], "you")
    expect_turn(pages[0], "opponent")
    assert all(page.url.endswith(Match.objects.live().get().get_absolute_url()) for page in pages)


def test_a_beginner_is_prompted_through_a_turn(visit, player, rival):
    match = start_match(player, rival, game="ex", first=0)
    do(match, changes.arrive, 1)
    arrange(match, hand=("energy1", "move1", "tile2"), board=(2, 0, 0, 0, 0, 0, 0, 0, 4))
    page = visit(match.get_absolute_url(), player, **ANIMATED)
    prompt = page.locator("#prompts p:visible")
    expect(page.locator("#countdown")).to_contain_text("to make your first play")
    for words, keys in [
        ("Play free cards", ["f"]),
        ("Only cards add tiles", ["3", "2"]),
        ("You have a move", ["ArrowLeft"]),
        ("Spend your energy", ["b", "Enter"]),
        ("End turn", ["e"]),
    ]:
        expect(prompt).to_contain_text(words)
        for key in keys:
            page.keyboard.press(key)
    expect(prompt).to_contain_text("When the board locks")
    button(page, "Hide these prompts").click()
    expect(prompt).to_have_count(0)


def test_a_practice_match_from_the_bots_first_turn_to_a_rematch(visit, player):
    page = visit(start_practice(player, "easy", game="ex", first=1).get_absolute_url(), player)
    expect_turn(page, "you")
    expect(page.locator("#log h3")).to_have_text(["Easy bot"])
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    expect(page.locator("#ending h2")).to_have_text("Easy bot wins")
    button(page, "Rematch").click()
    expect_turn(page, "you")
    expect_version(page, 0)


def test_a_spectator_follows_the_match_and_the_opponents_actions_animate(visit, player, rival):
    match = under_way(player, rival, hand=("tile4",), board=(2, 0, 0, 0, 0, 0, 0, 0, 0))
    page = visit(match.get_absolute_url(), **ANIMATED)
    expect_turn(page, "watching")
    assert_accessible(page)
    page.evaluate(
        """() => { animated = new Set(); const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          animated.add(this.classList[0]); return animate.apply(this, how) } }"""
    )
    play(match, "play tile4 4")
    expect(page.locator("#status")).to_have_text("Ada played Tile 4, centre")
    assert {"tile", "flying-card"} <= set(page.evaluate("[...animated]"))
    do(match, changes.resign, 1)
    expect(page.locator("#ending h2")).to_have_text("Ada wins")


@pytest.mark.sweep
def test_a_leaver_is_shown_and_can_be_claimed_against(visit, player, rival):
    match = under_way(player, rival)
    page, other = (visit(match.get_absolute_url(), who) for who in (player, rival))
    expect_online(other)
    expect(page.locator("#seat-1")).to_have_text("Connected")
    other.close()
    expect(page.locator("#seat-1")).to_have_text("Disconnected")
    expect(page.locator("#countdown")).to_contain_text("claim in")
    age(match, 59)
    button(page, "Claim the win").click()
    expect(page.locator("#ending h2")).to_have_text("You win")


def test_a_pairing_can_be_called_off(visit, player, rival):
    page = visit(start_match(player, rival, game="ex", private=True).get_absolute_url(), player)
    expect_online(page)
    button(page, "Call off").click()
    expect(page.locator("#ending h2")).to_have_text("Match called off")


@pytest.mark.parametrize(
    ("screen", "more"),
    sampled(
        (LAPTOP, ", #shop button, .collection, .log-area, #played, #resources, .extras"),
        (PHONE, ""),
        (SMALL_PHONE, ""),
        (PHONE_ON_ITS_SIDE, ""),
    ),
    ids=["laptop", "phone", "small phone", "phone on its side"],
)
def test_a_crowded_table_fits_the_screen(visit, player, rival, screen, more):
    rival.username = "W" * 30
    rival.save()
    hand = tuple(Random(1).sample(sorted(CARDS), 8))
    match = under_way(player, rival, hand=hand, discard=tuple(CARDS)[:14], in_play=hand, energy=12)
    arrange(match, 1, discard=tuple(CARDS)[:14], energy=12)
    page = visit(match.get_absolute_url(), player, **screen)
    expect_online(page)
    assert_in_sight(page, f"#board, #hand button, .clock, #controls button{more}")
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]


@pytest.mark.sweep
@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_the_table_is_accessible(visit, player, rival, screen):
    hand = ("swap", "tile2", "points40", "move1", "energy1")
    match = under_way(player, rival, hand=hand, board=(2, 4, 0, 0, 0, 0, 0, 0, 8), clock_ms=400_000)
    play(match, "play free")
    page = visit(match.get_absolute_url(), player, **screen)
    control(page, "play swap").click()
    assert_accessible(page)
    button(page, "Help").click()
    assert_accessible(page)
    do(match, changes.resign, 1)
    expect(page.locator("#ending h2")).to_be_focused()
    assert_accessible(page)


@pytest.mark.sweep
def test_a_declined_rematch_is_told_to_both(visit, player, rival):
    match = under_way(player, rival)
    do(match, changes.resign, 0)
    page, other = (visit(match.get_absolute_url(), who) for who in (player, rival))
    expect_online(page)
    button(page, "Rematch").click()
    button(other, "Decline").click()
    expect(page.locator(".rematch p")).to_have_text("Bo declined the rematch.")
    expect(other.locator(".rematch p")).to_have_text("You declined the rematch.")


@pytest.mark.sweep
def test_the_smallest_screens_show_all_of_a_turn_and_of_the_end(visit, player, rival):
    rival.username = "Wolfgang_Amadeus_Mozart_Junior"
    rival.save()
    match = under_way(player, rival, in_play=tuple(CARDS)[:16], energy=3, moves=1)
    page = visit(match.get_absolute_url(), player, **PHONE)
    expect_online(page)

    def assert_in_sight_on_each(selector):
        for width, height in [(320, 568), (375, 553), (568, 320)]:
            resize(page, width, height)
            assert_in_sight(page, selector)

    assert_in_sight_on_each("#board, #pad button, #hand button, .clock, .turn-bar button, #played")
    do(match, changes.resign, 1)
    # A trial click would also wait for it, but may scroll the page to reach it.
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    assert_in_sight_on_each("#ending :is(h2, th, td, .button)")
    cut = "(cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length"
    assert page.locator("#ending :is(th, td)").evaluate_all(cut) == 0
