from playwright.sync_api import expect

from tests.support.browsers import assert_accessible


def test_a_missing_page_matches_the_site(visit):
    page = visit("/nowhere/")
    expect(page.get_by_role("link", name="Back to the games")).to_be_visible()
    assert_accessible(page)


def test_a_chosen_theme_is_kept(visit):
    page = visit("/nowhere/")
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)
    with page.expect_response("**/theme/"):
        page.get_by_role("button", name="Dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 16, 40)")
