import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.matches.lobby import offers
from games.matches.lobby.models import Offer
from games.matches.models import Match
from games.matches.play.pairing import ask_for_rematch, start_match
from games.realtime.models import Connection
from tests.config.browser.pages import sampled, wait_for_routes, wake, with_and_without_axe
from tests.matches.lobbies import account, resign
from tests.support.browsers import LAPTOP, PHONE, assert_accessible
from tests.support.servers import wait_until

MATCH = re.compile(r"/ex/[a-z2-9]{12}/$")


def button(page, name):
    return page.get_by_role("button", name=name)


def assert_in_one_match(*pages):
    for page in pages:
        expect(page).to_have_url(MATCH)
        assert page.url.endswith(Match.objects.get().get_absolute_url())


def challenge(visit):
    sender = visit("/ex/")
    button(sender, "Challenge a friend").click()
    return sender, sender.locator("#challenge-link").inner_text()


@with_and_without_axe
def test_two_visitors_meet_by_a_link_in_one_click_each(visit, check):
    sender, link = challenge(visit)
    friend = visit(link, **PHONE)
    check(sender)
    check(friend)
    button(friend, "Accept").dblclick()
    assert_in_one_match(sender, friend)
    assert (Match.objects.get().minutes, Player.objects.count()) == (10, 2)


@pytest.mark.sweep
@pytest.mark.parametrize("comes_back_to", ["the link", "the lobby"])
def test_a_sender_who_left_is_taken_to_the_match_on_return(visit, comes_back_to):
    sender, link = challenge(visit)
    sender.goto("about:blank")
    friend = visit(link)
    button(friend, "Accept").click()
    expect(friend).to_have_url(MATCH)
    # The page may leave for the match before it has finished loading.
    sender.goto(link if comes_back_to == "the link" else "/ex/", wait_until="commit")
    assert_in_one_match(sender, friend)


@pytest.mark.sweep
def test_a_sender_on_a_solo_page_is_taken_to_their_friend_and_can_find_the_way_back(visit):
    sender, link = challenge(visit)
    sender.goto("/classic/")
    wait_until(lambda: not Connection.objects.exists())  # The server knows that the sender left.
    friend = visit(link)
    button(friend, "Accept").click()
    assert_in_one_match(sender, friend)
    sender.goto("/classic/")
    expect(sender.locator("#board")).to_be_in_viewport(ratio=1)
    assert_accessible(sender)
    sender.get_by_role("link", name="Go to it").click()
    expect(sender).to_have_url(friend.url)


@pytest.mark.sweep
def test_an_offer_is_listed_until_it_is_cancelled_or_accepted(visit):
    watcher, host = visit("/ex/"), visit("/ex/", **PHONE)
    listed = watcher.locator("#offers li")
    host.get_by_label("30 min").check()
    button(host, "Post an offer").click()
    expect(listed).to_contain_text("30 min")
    button(host, "Cancel").click()
    expect(listed).to_have_count(0)
    expect(button(host, "Cancel")).to_have_count(0)
    button(host, "Post an offer").click()
    button(watcher, "Accept").click()
    assert_in_one_match(host, watcher)
    assert Match.objects.get().minutes == 30


@pytest.mark.sweep
def test_an_open_tab_renews_its_offer_and_a_closed_one_loses_it(visit, player):
    watcher, host = visit("/ex/"), visit("/ex/", player)
    button(host, "Post an offer").click()
    expect(watcher.locator("#offers")).to_contain_text("Ada")
    first_expiry = Offer.objects.get().expires_at
    Offer.objects.update(expires_at=first_expiry - timedelta(seconds=5))
    renewed = Offer.objects.filter(expires_at__gte=first_expiry)
    # The page renews at each of the server's ticks, and waking asks for one at once.
    wait_until(lambda: wake(host) or renewed.exists())
    host.close()
    expect(watcher.locator("#offers")).not_to_contain_text("Ada", timeout=30_000)


@pytest.mark.sweep
def test_two_accounts_get_a_rated_quick_match(visit, player, rival):
    pages = visit("/ex/", player), visit("/ex/", rival)
    for page in pages:
        button(page, "Quick match").click()
    assert_in_one_match(*pages)
    assert Match.objects.get().rated


def test_whoever_loses_the_race_for_an_offer_is_told(visit, player, rival):
    offer = offers.post(player, 10, game="ex")
    late, held = visit("/ex/"), []
    late.route("**/accept/", lambda route: held.append(route))
    with late.expect_request("**/accept/"):
        button(late, "Accept").click()
    offers.accept(offer.token, rival)
    expect(button(late, "Accept")).to_have_count(0)
    wait_for_routes(late, lambda: held)[0].continue_()
    expect(late.locator("#notice")).to_have_text("That offer has just been taken or withdrawn.")


def test_a_bot_is_suggested_while_waiting(visit):
    page = visit("/ex/")
    button(page, "Quick match").click()
    button(page, "Play a bot instead").click()
    assert_in_one_match(page)
    assert not Offer.objects.exists()


def test_a_double_click_starts_one_match_against_a_bot(visit):
    page = visit("/ex/")
    page.get_by_label("Clock against a bot").select_option("5")
    button(page, "Hard bot").dblclick()
    assert_in_one_match(page)
    match = Match.objects.get()
    assert (match.minutes, match.seats.get(player=None).bot) == (5, "hard")


def test_the_form_is_remembered_and_a_rated_offer_asks_whoever_cleared_rated(visit, player, rival):
    page = visit("/ex/", player)
    page.get_by_label("30 min").check()
    page.get_by_label("Rated, when").uncheck()
    offer = offers.post(rival, 5, game="ex", rated=True)
    Offer.objects.update(expires_at=offer.expires_at + timedelta(hours=1))
    for path in ("/ex/waiting/", "/ex/"):
        page.goto(path)
        button(page, "Accept").click()
        expect(page.get_by_role("dialog")).to_contain_text("Play a rated match?")
        button(page, "Cancel").click()
    expect(page.get_by_label("30 min")).to_be_checked()
    expect(page.get_by_label("Rated, when")).not_to_be_checked()
    assert not Match.objects.exists()
    button(page, "Accept").click()
    button(page, "Yes, play rated").click()
    assert_in_one_match(page)
    assert Match.objects.get().rated


COUNT_NOTES = """const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  sessionStorage.notes = `${sessionStorage.notes ?? ""} ${location.pathname}`;
  start.call(this, when);
};"""


@pytest.mark.sweep
@pytest.mark.parametrize("way", ["Post an offer", "Challenge a friend"])
def test_the_page_that_was_clicked_sounds_before_it_leaves(visit, player, rival, way):
    page = visit("about:blank", player)
    page.add_init_script(COUNT_NOTES)
    page.goto("/ex/")
    button(page, way).click()
    expect(button(page, "Cancel")).to_be_visible()
    page.get_by_role("heading", level=1).click()
    waiting_at = page.evaluate("location.pathname")
    offers.accept(Offer.objects.get().token, rival)
    assert_in_one_match(page)
    assert waiting_at in page.evaluate("sessionStorage.notes").split()


@pytest.mark.sweep
def test_a_rematch_offer_reaches_the_lobby(visit, player, rival):
    resign(match := start_match(player, rival, game="ex"), 0)
    page = visit("/ex/", player)
    ask_for_rematch(match.id, 1)
    button(page, "Decline").click()
    expect(page.locator("#own")).not_to_contain_text("rematch")
    ask_for_rematch(match.id, 1)
    expect(page.locator("#own")).to_contain_text("Bo offers a rematch")
    button(page, "Accept the rematch").click()
    expect(page).to_have_url(MATCH)
    assert page.url.endswith(Match.objects.live().get().get_absolute_url())


@pytest.mark.sweep
def test_a_lobby_without_a_connection_says_so_through_other_notices(visit, player):
    page = visit("/ex/", player)
    button(page, "Post an offer").click()
    expect(page.get_by_text("Waiting for an opponent")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("Your offer is on hold")).to_be_visible()
    expect(page.get_by_text("Waiting for an opponent")).to_be_hidden()
    button(page, "Quick match").click()
    expect(page.locator("#notice")).to_contain_text("can’t be reached")
    expect(page.locator("#notice")).to_contain_text("Connection lost")
    Offer.objects.all().delete()
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_contain_text("Your offer ran out")
    expect(page.locator("#notice")).not_to_contain_text("Connection lost")


@pytest.mark.sweep
def test_the_keyboards_place_survives_changes_to_the_list(visit, player, rival):
    offers.post(player, 10, game="ex")
    offers.post(rival, 5, game="ex")
    page = visit("/ex/")
    accept = page.locator("#offers li", has_text="Bo").get_by_role("button")
    accept.focus()
    offers.withdraw(player)
    offers.post(account("Cy"), 15, game="ex")
    expect(page.locator("#offers bdi")).to_have_text(["Bo", "Cy"])
    expect(accept).to_be_focused()


@pytest.mark.parametrize("path", sampled("/ex/", "/ex/guide/", "/ex/challenge/0/"))
@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_a_page_is_accessible_and_no_wider_than_the_screen(visit, player, screen, path):
    start_match(account("W" * 30), account("Cy"), game="ex", rated=True)
    offers.post(account("M" * 30), 5, game="ex", rated=True)
    offers.post(player, 10, game="ex")
    page = visit(path, player, **screen)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]


@pytest.mark.parametrize("screen", sampled(PHONE, LAPTOP), ids=["phone", "laptop"])
def test_every_way_to_start_is_on_the_first_screen_below_its_title(visit, screen):
    page = visit("/ex/", **screen)
    for title, names in [
        ("Play a person", ["Quick match", "Challenge a friend", "Post an offer"]),
        ("Play a bot", ["Easy bot", "Medium bot", "Hard bot"]),
    ]:
        top = page.get_by_role("heading", name=title).bounding_box()["y"]
        for name in names:
            expect(button(page, name)).to_be_in_viewport(ratio=1)
            assert button(page, name).bounding_box()["y"] > top
