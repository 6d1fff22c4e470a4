import re

import pytest
from playwright.sync_api import expect

from games import coach
from tests.records.replayed import boards_of, careless_run, url
from tests.solo.browser.pages import board, cells
from tests.solo.playing import run_at
from tests.support.browsers import PHONE, assert_accessible

pytestmark = pytest.mark.sweep

PATIENCE = 60_000


def expect_board(page, *first):
    """These are the first cells of a 4×4 board, and the rest are empty."""
    text = ",".join(map(str, first + (0,) * (16 - len(first))))
    expect(board(page)).to_have_attribute("data-cells", text)
    expect(page).to_have_url(re.compile(f"cells={text}$"))


def expect_figures(page):
    weighed = page.locator("#opinion[data-state=weighed]:not([aria-busy])")
    expect(weighed).to_be_visible(timeout=PATIENCE)
    for direction, value in coach.values(cells(page)).items():
        row = page.locator(f"[data-direction={direction}]")
        expect(row).to_have_attribute("data-value", str(round(value)))


def test_a_position_is_typed_played_on_and_pasted_over_by_keyboard(visit):
    page = visit("/analysis/")
    page.get_by_role("gridcell").first.focus()
    page.keyboard.type("256 256 . 8")
    expect_board(page, 256, 256, 0, 8)
    expect_figures(page)
    assert_accessible(page)

    page.keyboard.press("Escape")
    page.get_by_role("button", name="I choose").press("Enter")
    for key in ("ArrowLeft", "ArrowDown", "4"):
        page.keyboard.press(key)
    expect_board(page, 512, 8, 0, 0, 0, 0, 4)
    page.reload()
    page.get_by_role("button", name="Back").press("u")
    expect_board(page, 256, 256, 0, 8)
    page.keyboard.press("ArrowRight")
    assert sum(cells(page)) - 520 in (2, 4)
    expect_figures(page)

    field = page.get_by_label("Paste a board")
    field.fill("2 . .\n. 5 .\n. . 8")
    page.get_by_role("button", name="Analyse").press("Enter")
    expect(page.locator("#pasted-error")).to_contain_text("“5” in row 2")
    field.fill("2\t\t\n\t4\t\n\t\t8")
    page.get_by_role("button", name="Analyse").press("Enter")
    expect(page.locator("#opinion")).to_have_attribute("data-figure", "rating", timeout=PATIENCE)
    expect(page.get_by_role("cell", name="Row 3, column 3: 8")).to_be_visible()


def test_from_a_replay_to_tapping_out_the_board_of_a_ranked_run(visit, player):
    finished, ranked = careless_run(player), run_at(player, (64, 0, 64) + (0,) * 13)
    page = visit(url("run_replay", finished.pk), player, **PHONE)
    page.get_by_role("button", name="Step forward").tap()
    expect(board(page)).to_have_attribute("data-version", "1")
    page.get_by_role("link", name="Analyse").tap()
    expect_figures(page)
    assert tuple(cells(page)) == tuple(boards_of(finished)[1])

    page.get_by_role("button", name="Set up").tap()
    page.get_by_role("button", name="Clear").tap()
    page.locator(".palette .t64").tap()
    for cell in (0, 1, 2, 1):
        page.get_by_role("gridcell").nth(cell).tap()
    expect_board(page, 64, 0, 64)
    expect(page.locator("#opinion")).to_contain_text("no longer count", timeout=PATIENCE)
    expect(page.locator("[data-value]")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("button", name="Analyse anyway").tap()
    expect_figures(page)
    ranked.refresh_from_db()
    assert not ranked.is_ranked
    page.locator("[data-direction=left] td").first.tap()
    assert cells(page)[0] == 128
