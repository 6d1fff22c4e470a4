import pytest
from playwright.sync_api import expect

from tests.clubs.leagues.leagues import set_league
from tests.matches.browser.pages import expect_online


@pytest.mark.sweep
def test_two_members_meet_live_with_no_link_and_come_back_to_the_table(visit, host, ann, bob):
    path = set_league(host, ann, bob, minutes=5).event.get_absolute_url()
    projector = visit(f"{host.club.get_absolute_url()}projector/", host.player)
    of_ann, of_bob = (visit(path, member.player) for member in (ann, bob))
    of_ann.get_by_role("button", name="Play", exact=True).click()
    expect(of_ann.get_by_text("Waiting for them to press Play")).to_be_visible()
    expect(of_bob.get_by_text("Is ready to play you now")).to_be_visible()
    of_bob.get_by_role("button", name="Play", exact=True).click()
    for page in (of_ann, of_bob):
        expect(page.locator("#board")).to_be_visible()
    expect_online(of_bob)
    of_bob.get_by_role("button", name="Resign", exact=True).click()
    of_bob.get_by_role("button", name="Yes, resign").click()
    of_ann.get_by_role("link", name="Back to the league").click()
    expect(of_ann.locator("#league [data-score='2']")).to_contain_text("Ann")
    expect(projector.locator("#season [data-points='10']")).to_contain_text("Ann")
