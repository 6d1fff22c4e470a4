"""How many of the coming tiles a page may know, by every route to a board."""

import re
from html import unescape

import pytest
from django.core import signing
from django.test import Client

from games.rules.runs import tile_after
from games.solo.models import Round, Run
from games.solo.play import lookahead
from tests.solo.playing import Screen

pytestmark = pytest.mark.django_db

RANKED = ["/classic/", "/easy/", "/daily/"]


def tiles_in(html, run):
    """The numbers of the run's tiles that occur anywhere in a page, counting from its last move."""
    coming = (tile_after(run.moves_made + n, run.terms, run.seed) for n in range(100))
    return [n for n, tile in enumerate(coming) if lookahead.as_text([tile]) in html]


@pytest.mark.slow
@pytest.mark.parametrize("allowed", [8, 3, 0])
@pytest.mark.parametrize("path", RANKED)
def test_no_route_reveals_more_of_a_ranked_run_than_the_setting(
    client, player, settings, path, allowed
):
    settings.TILEDECK_LOOKAHEAD = allowed
    client.force_login(player)
    screen, fresh_tab = Screen(client, path), Screen(client, path)
    first = screen.fields | {"moves": screen["hint"], "token": "first"}
    screen.post(**first)
    stale_tab = Screen(client, path)
    second = screen.fields | {"moves": screen["hint"], "token": "second"}
    screen.post(**second)
    run = screen.run

    pages = [
        screen.html,
        fresh_tab.html,
        stale_tab.html,
        screen.post(**second).text,
        screen.post(**first).text,
        stale_tab.move(token="stale").text,
        fresh_tab.move(token="fresh").text,
        screen.post(moves="left", version=run.version + 50, token="second").text,
        screen.post(do="keep going").text,
        client.post("/play/", second, follow=True).text,
        client.get(path).text,
        client.get(f"{run.slot.url}?run={run.pk}").text,
        client.get(f"/daily/{run.day}/practice/").text,
        client.get("/").text,
        Client().get(path).text,
    ]

    assert Run.objects.get().version == 2
    assert tiles_in(screen.html, run) == list(range(allowed))
    for page in pages:
        assert set(tiles_in(page, run)) <= set(range(allowed))
        assert run.seed not in page
        assert all(len(t.split()) <= allowed for t in re.findall('data-tiles="(.*?)"', page))


@pytest.mark.parametrize("path", ["/classic/", "/easy/"])
def test_an_endless_run_reveals_nothing_before_its_first_move(client, path):
    screen = Screen(client, path)
    assert screen["tiles"] == ""
    screen.move()
    screen.post(do="restart")
    assert screen["tiles"] == ""


def test_a_ticket_holds_no_tile_and_no_seed(client):
    screen = Screen(client, "/daily/")
    ticket = signing.loads(unescape(screen.fields["ticket"]), salt="games.solo.ticket")
    screen.move()
    mode, number, day, cells, digest = ticket
    assert (mode, number, day) == ("daily", 0, str(screen.run.day))
    assert len(cells) == 16
    assert len(digest) == 12
    assert digest not in screen.run.seed


def test_an_undo_lifts_the_limit_since_the_run_no_longer_counts(client, settings):
    settings.TILEDECK_LOOKAHEAD = 0
    screen = Screen(client, "/classic/")
    screen.move()
    screen.post(do="undo")
    assert tiles_in(screen.html, screen.run) == list(range(64))


def test_a_round_names_its_tiles_up_to_its_limit(client):
    screen = Screen(client, "/rounds/1/")
    assert len(screen["tiles"].split()) == Round.objects.get(number=1).limit


def test_an_ended_run_names_none(client):
    assert Screen(client, "/classic/").finish()["tiles"] == ""
