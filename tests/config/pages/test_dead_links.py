"""A link that leads nowhere says what may have happened, and gives nothing away."""

import re

import pytest
from django.test import Client

from games.records.models import ReplayLink
from tests.records.replayed import HTMX, long_run, url


def shown(response):
    assert response.status_code == 404
    return re.search(r"<main.*</main>", response.text, re.DOTALL)[0]


def test_a_replay_is_gone_in_the_same_words_whatever_the_cause(client, player, rival):
    withdrawn, deleted, suspended = (
        ReplayLink.objects.create(run=long_run(each, 3)) for each in (player, player, rival)
    )
    paths = [link.get_absolute_url() for link in (withdrawn, deleted, suspended)]
    assert [Client().get(path).status_code for path in paths] == [200] * 3
    client.force_login(player)
    client.post(url("share_run", withdrawn.run_id), {"withdraw": ""})
    deleted.run.delete()
    rival.is_active = False
    rival.save()

    cut_short, never_made = paths[0][:-9], url("shared_replay", "0" * 32)
    [page] = {shown(Client().get(path)) for path in (*paths, cut_short, never_made)}
    assert "Ask whoever sent it for a new link." in page
    assert shown(Client().post(url("play_from_here", withdrawn.token), {"move": 1})) == page
    assert "stopped sharing" in Client().get(paths[0], headers=HTMX).text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "thing", "onward"),
    [
        ("/replays/runs/404/", "replay", "/profile/#history"),
        ("/replays/matches/abcdefghijkl/", "replay", "/profile/#history"),
        ("/reviews/404/", "review", "/profile/#history"),
        ("/reviews/matches/abcdefghijkl/", "review", "/profile/#history"),
        ("/versus/abcdefghijkl/", "match", "/versus/"),
        ("/ex/abcdef", "match", "/ex/"),
        ("/races/results/404/cut", "race", "/races/"),
    ],
)
def test_each_kind_of_link_says_where_to_go(client, path, thing, onward):
    page = shown(client.get(path))
    assert f"This {thing} isn’t available" in page
    assert f'href="{onward}"' in page


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/nowhere/", "/nowhere/else/", "/replays/"])
def test_other_addresses_are_just_empty(client, path):
    assert "There is nothing at this address." in shown(client.get(path))
