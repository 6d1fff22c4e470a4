from playwright.sync_api import expect

from accounts.models import Player
from tests.support.browsers import assert_accessible


def test_an_admin_adds_proves_and_plays_a_round(visit):
    boss = Player.objects.create_superuser("Boss")
    add_prove_and_play(visit("/admin/solo/round/", boss), 41, check=lambda page: None)
    # axe inlines the admin's imported styles, which the policy forbids, so it gets its own visit.
    add_prove_and_play(visit("/admin/solo/round/", boss, bypass_csp=True), 42, assert_accessible)


def add_prove_and_play(page, number, check):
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
    expect(page.get_by_text(f"Round {number}: It can be cleared with three stars")).to_be_visible()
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
