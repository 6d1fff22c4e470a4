"""A host starts a club, and watches a phone join it."""

import pytest
from playwright.sync_api import expect


@pytest.mark.sweep
def test_a_host_starts_a_club_sees_a_phone_join_and_removes_it(visit):
    host = visit("/clubs/")
    host.get_by_label("Club name").fill("Class 7b")
    host.get_by_role("button", name="Start a club").click()
    expect(host.locator("#season")).to_be_attached()

    phone = visit("about:blank")
    phone.goto(host.locator("#club-link").inner_text())
    phone.get_by_label("Name").fill("Rude")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("heading", name="Class 7b")).to_be_visible()

    host.locator("#newest").get_by_role("link", name="Rude").click()
    host.get_by_role("button", name="Remove").click()
    expect(host.get_by_role("heading", name="1 member")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("A host has removed you")).to_be_visible()

    host.get_by_role("link", name="Leave the club").click()
    host.wait_for_url("**/leave/")
    sent = host.locator("#leaving").evaluate(
        "form => [1, 2].map(() => form.dispatchEvent(new Event('submit', {cancelable: true})))"
    )
    assert sent == [True, False]
