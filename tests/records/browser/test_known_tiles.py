"""The test for known tiles, done by a real server's workers."""

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from games.records.models import RemovedScore
from tests.races import racing
from tests.records.browser.test_records import assert_presentable
from tests.records.careers import scored
from tests.records.known_tiles import played, race_with_a_reader
from tests.support.browsers import PHONE
from tests.support.servers import wait_until

pytestmark = pytest.mark.sweep


def test_a_player_is_told_and_a_moderator_puts_the_run_back(server, visit, player):
    scored(player, 40)
    run = played(player)
    wait_until(RemovedScore.objects.exists)
    page = visit("/rankings/", player, **PHONE)
    expect(page.locator("#removed-score")).to_contain_text("isn’t ranked")
    expect(page.locator(".result-figure")).to_have_text("40")
    assert_presentable(page)

    admin = visit("/admin/records/removedscore/", Player.objects.create_superuser("Mod"))
    admin.locator("[name=_selected_action]").check()
    admin.locator("[name=action]").select_option("put_back")
    admin.get_by_role("button", name="Go").click()
    expect(admin.get_by_text("Put 1 score back")).to_be_visible()
    page.reload()
    expect(page.locator(".result-figure")).to_have_text(f"{run.score:,}")


def test_the_mark_reaches_the_open_page_of_a_races_host(server, visit):
    series = race_with_a_reader()
    host = visit(series.get_absolute_url(), series.host, **PHONE)
    racing.run_out(series)
    marked = host.locator("#standings li", has=host.locator("[data-mark=too-lucky]"))
    expect(marked).to_contain_text("Sam")
    expect(host.locator("#too-lucky")).to_be_visible()
    assert_presentable(host)
