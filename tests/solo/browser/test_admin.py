import pytest
from playwright.sync_api import expect

from accounts.models import Player
from tests.config.browser.pages import with_and_without_axe
from tests.support.browsers import assert_accessible


@pytest.mark.sweep
@with_and_without_axe
def test_an_admin_adds_proves_and_plays_a_round(visit, check):
    boss = Player.objects.create_superuser("Boss")
    # axe inlines the admin's imported styles, which the content security policy forbids.
    page = visit("/admin/solo/round/", boss, bypass_csp=check is assert_accessible)
    check(page)
    page.locator(".object-tools").get_by_role("link", name="Add round").click()
    typed = {"Goal tile": "24", "Move limit": "20", "two stars": "5", "three stars": "10"}
    for label, value in typed.items():
        page.get_by_label(label).fill(value)
    page.get_by_label("Opening board").fill("- - - -\n- - - -\n- - - -\n16 16 - -")
    page.get_by_role("button", name="Save and prove").click()
    expect(page.get_by_text("24 is not a tile")).to_be_visible()
    check(page)

    page.get_by_label("Goal tile").fill("32")
    page.get_by_role("button", name="Save and prove").click()
    expect(page.get_by_text("Round 41: It can be cleared with three stars")).to_be_visible()
    expect(page.get_by_role("cell", name="Row 4, column 2: 16")).to_be_visible()
    check(page)

    page.get_by_role("link", name="Play it").click()
    page.wait_for_load_state()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#board")).to_have_attribute("data-state", "cleared")

    page.goto("/admin/solo/weekday/")
    check(page)
    page.get_by_role("link", name="Monday", exact=True).click()
    expect(page.get_by_text("An edit applies from")).to_be_visible()
    check(page)
