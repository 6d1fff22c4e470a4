import re

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.utils.http import urlsafe_base64_encode
from playwright.sync_api import expect

from accounts.models import Player
from games.solo.models import Run
from tests.accounts.helpers import PASSWORD
from tests.config.browser.pages import with_and_without_axe
from tests.solo.browser.pages import follow_hint
from tests.support.browsers import PHONE, assert_accessible


def press(page, label):
    page.get_by_role("main").get_by_role("button", name=label, exact=True).click()


def assert_fits_and_is_accessible(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    # Fields and the main button stand in one column, each as wide as the rest.
    parts = page.locator("main .field, main .panel > .button").all()
    assert len({(box["x"], box["width"]) for box in (p.bounding_box() for p in parts)}) <= 1
    assert_accessible(page)


def test_a_guest_signs_up_logs_out_and_logs_in_again(visit):
    guest = Player.objects.create_guest()
    page = visit("/accounts/settings/", guest, **PHONE)
    assert_fits_and_is_accessible(page)
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name="Sign up").click()
    expect(page.get_by_text("comes with you")).to_be_visible()

    page.get_by_label("Name").fill("Zoë")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Repeat password").fill("a slip")
    page.get_by_role("button", name="Show").first.click()
    expect(page.get_by_label("Password", exact=True)).to_have_attribute("type", "text")
    press(page, "Sign up")
    expect(page.get_by_label("Repeat password")).to_have_accessible_description(
        re.compile("didn’t match")
    )
    expect(page.get_by_label("Repeat password")).to_be_focused()
    assert_fits_and_is_accessible(page)

    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Repeat password").fill(PASSWORD)
    press(page, "Sign up")
    expect(page.get_by_role("main").get_by_text("Zoë")).to_be_visible()
    assert Player.objects.get(username="Zoë") == guest

    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("button", name="Log out").click()
    expect(page.get_by_role("banner").get_by_role("link", name="Log in")).to_be_visible()
    page.goto("/accounts/settings/")
    page.get_by_label("Name").fill(" ZOË ")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_a_game_begun_as_a_guest_goes_on_in_the_account_and_goes_with_it(visit, player):
    page = visit("/classic/")
    board = page.locator("#board")
    opening = board.get_attribute("data-cells")
    follow_hint(page)
    expect(board).not_to_have_attribute("data-cells", opening)
    page.goto("/accounts/login/?next=/classic/")
    expect(page.get_by_text("will be added to your account")).to_be_visible()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    expect(board).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("as a guest is in your account now")
    assert Run.objects.get().player == Player.objects.get() == player

    page.goto("/accounts/delete/")
    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Delete my account")
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    assert not Run.objects.exists()


def test_the_forms_work_without_scripts(visit, player):
    page = visit("/accounts/delete/", java_script_enabled=False)
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    page.get_by_label("Current password").fill(PASSWORD)
    press(page, "Delete my account")
    expect(page.get_by_role("banner").get_by_role("link", name="Log in")).to_be_visible()
    assert not Player.objects.exists()


def test_a_refused_log_in_is_accessible(visit, player):
    page = visit("/accounts/login/")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("wrong")
    press(page, "Log in")
    expect(page.get_by_role("alert")).to_contain_text("don’t match")
    assert_fits_and_is_accessible(page)


@pytest.mark.sweep
def test_a_visitors_other_pages_are_accessible(visit, player):
    page = visit("about:blank")
    who = urlsafe_base64_encode(str(player.pk).encode())
    link = f"reset/{who}/{default_token_generator.make_token(player)}"
    for path in ("signup", "password_reset", "password_reset/done", link, "reset/old/link"):
        assert page.goto(f"/accounts/{path}/").ok
        assert_fits_and_is_accessible(page)


@pytest.mark.sweep
def test_an_accounts_pages_are_accessible_with_the_longest_name(visit):
    player = Player.objects.create_user("W" * 30, f"{'w' * 60}@example.org", PASSWORD)
    page = visit("about:blank", player, **PHONE)
    for path in ("settings", "password_change", "email", "delete", "logout"):
        assert page.goto(f"/accounts/{path}/").ok
        assert_fits_and_is_accessible(page)


def test_a_double_click_sends_a_form_once(visit, player):
    page = visit("/accounts/password_change/", player)
    for field in page.locator("input[type=password]").all():
        field.fill(PASSWORD)
    sent = page.locator("form.panel").evaluate("""form => {
        const sent = [];
        addEventListener("submit", event => {
            sent.push(!event.defaultPrevented);
            event.preventDefault();
        });
        form.requestSubmit();
        form.requestSubmit();
        return sent;
    }""")
    assert sent == [True, False]


@with_and_without_axe
def test_the_admin_works_under_the_content_security_policy(visit, player, check):
    Player.objects.create_superuser("Root", password=PASSWORD)
    page = visit("/admin/")
    check(page)
    page.get_by_label("Name").fill("root")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Players", exact=True).click()
    page.get_by_role("row", name="Ada").get_by_role("checkbox").check()
    page.get_by_label("Action:").select_option("suspend")
    page.locator("button[name=index]").click()
    expect(page.get_by_text("Suspended 1 player.")).to_be_visible()
    check(page)


@pytest.mark.sweep
def test_the_admins_forms_keep_to_the_policy_and_are_accessible(visit, player):
    root = Player.objects.create_superuser("Root")
    page = visit("about:blank", root)
    # On form pages axe inlines an imported style sheet, which is itself a breach of the policy.
    scanned = visit("about:blank", root, bypass_csp=True)
    for path in (
        "",
        "accounts/player/add/",
        *(f"accounts/player/{player.pk}/{part}/" for part in ("change", "password", "delete")),
        "auth/group/add/",
    ):
        assert page.goto(f"/admin/{path}").ok
        scanned.goto(page.url)
        assert_accessible(scanned)


def test_the_globe_chooses_a_language_on_a_small_phone(visit):
    page = visit("/classic/", **PHONE | {"viewport": {"width": 320, "height": 568}})
    page.get_by_role("button", name="Language").tap()
    for button in page.locator("#languages button").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.get_by_role("button", name="Deutsch").tap()
    expect(page.locator("html")).to_have_attribute("lang", "de")
