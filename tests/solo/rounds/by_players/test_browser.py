import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.solo.models import Round
from tests.support.browsers import assert_accessible

pytestmark = pytest.mark.sweep

PROOF_MS = 60_000


def place(page, tile, *cells):
    page.locator(f'.palette label:has([value="{tile}"])').click()
    for cell in cells:
        page.locator("#board .cell").nth(cell).click()


def test_a_visitor_taps_and_pastes_a_round_and_publishes_it(visit):
    page = visit("/rounds/new/")
    page.get_by_label("Paste a board").fill("0,0,0,0; 0,0,0,0; 0,0,0,0; 16,16,0,0")
    expect(page.get_by_role("gridcell", name="Row 4, column 2: 16")).to_be_visible()
    place(page, 32, 14)
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_text("Three stars take")).to_be_visible(timeout=PROOF_MS)
    expect(page.get_by_label("Move limit")).not_to_have_value("")
    assert_accessible(page)

    place(page, 2, 0)
    expect(page.get_by_role("button", name="Publish")).to_be_hidden()
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_text("Three stars take")).to_be_visible(timeout=PROOF_MS)
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_load_state()
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    expect(page.locator("#board")).to_have_attribute("data-stars", "3")
    page.get_by_role("link", name="Results").click()
    expect(page.locator("#standings")).to_contain_text("2 moves")
    assert_accessible(page)


def test_the_admin_taps_a_round_and_takes_the_proposed_marks(visit):
    page = visit("/admin/solo/round/add/", Player.objects.create_superuser("Boss"))
    page.get_by_label("Goal tile").fill("64")
    page.get_by_label("Size:").select_option("5")
    place(page, 32, 23, 24)
    page.get_by_role("button", name="Propose a limit and stars").click()
    expect(page.get_by_label("Move limit")).not_to_have_value("", timeout=PROOF_MS)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("was added successfully")).to_be_visible()
    added = Round.objects.get(number=41)
    assert (added.opening, len(added.solution)) == ([0] * 23 + [32, 32], 1)
