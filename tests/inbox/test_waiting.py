"""The list, the badge and the way to the next item."""

import re
from datetime import timedelta

import pytest

from games.inbox import waiting, words
from games.inbox.waiting import Kind
from tests.races.racing import client_of

pytestmark = pytest.mark.django_db


def badge_in(page):
    """The number that it shows, or None while it is hidden."""
    hidden, count = re.search(r'"waiting-badge"[^>]*?( hidden)?>.*?<b>(\d+)', page, re.S).groups()
    return None if hidden else int(count)


def test_turns_come_first_and_the_one_with_least_time_leads(source, player, rival):
    source.add(player, "/result/", Kind.RESULT)
    source.add(player, "/challenge/", Kind.CHALLENGE, time_left=timedelta(hours=1))
    source.add(player, "/later/", time_left=timedelta(days=3))
    source.add(player, "/sooner/", time_left=timedelta(days=1))
    source.add(rival, "/theirs/")
    urls = [item.url for item in waiting.items_of(player.pk)]
    assert urls == ["/sooner/", "/later/", "/challenge/", "/result/"]


def test_the_home_page_has_a_marked_link_for_each_turn(source, player):
    source.add(player, "/one/", title="<b>Bo</b>", detail="<i>")
    source.add(player, "/two/")
    source.add(player, "/result/", Kind.RESULT)
    page = client_of(player).get("/").text
    assert re.findall(r'<a href="([^"]+)" data-your-turn', page) == ["/one/", "/two/"]
    assert 'href="/result/"' in page
    assert "&lt;b&gt;Bo&lt;/b&gt;" in page
    assert "&lt;i&gt;" in page
    assert badge_in(page) == 3


def test_the_badge_leaves_out_the_page_that_it_is_on(source, player):
    source.add(player, "/classic/")
    client = client_of(player)
    assert badge_in(client.get("/easy/").text) == 1
    assert badge_in(client.get("/classic/").text) is None


def test_a_source_can_narrow_the_players_in_plain_sql(player, rival):
    sql = "SELECT id FROM accounts_player WHERE id IN ({ids}) AND username = %s"
    assert waiting.players_in(sql, [player.pk, rival.pk], "Bo") == {rival.pk}
    assert waiting.players_in(sql, [player.pk], "Bo") == waiting.players_in(sql, [], "Bo") == set()


def test_a_page_asks_each_source_once(monkeypatch, player):
    calls = []
    monkeypatch.setattr(waiting, "_sources", [lambda ids: calls.append(ids) or []])
    client_of(player).get("/")
    assert calls == [[player.pk]]


@pytest.mark.parametrize("path", ["/", "/classic/"])
def test_a_visitor_gets_nothing_of_the_inbox(client, path):
    assert not re.search("inbox|waiting-badge|say-push", client.get(path).text)


def test_next_leads_to_another_item_or_else_home(source, player, client):
    own = client_of(player)
    source.add(player, "/a/")
    assert own.get("/inbox/next/").url == "/a/"
    assert own.get("/inbox/next/?after=/a/").url == "/"
    source.add(player, "/b/", Kind.RESULT)
    assert own.get("/inbox/next/?after=/a/").url == "/b/"
    assert own.get("/inbox/next/", headers={"Referer": "http://testserver/a/?x"}).url == "/b/"
    assert client.get("/inbox/next/").url == "/"


@pytest.mark.parametrize(
    ("left", "text"),
    [
        (timedelta(days=3, seconds=-5), "3 days left"),
        (timedelta(days=2, hours=20), "2 days left"),
        (timedelta(hours=47), "47 hours left"),
        (timedelta(minutes=110), "1 hour left"),
        (timedelta(minutes=58, seconds=30), "58 minutes left"),
        (timedelta(), "1 minute left"),
    ],
)
def test_the_time_left_is_worded_in_one_unit(left, text):
    assert words.time_left(left) == text
