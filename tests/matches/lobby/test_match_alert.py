"""The rest of the site tells a player that a person is waiting for them."""

import pytest

from games.matches.play import changes
from games.matches.play.pairing import start_practice
from tests.matches.tables import begin, do


@pytest.mark.parametrize("path", ["/", "/classic/", "/rounds/", "/rankings/", "/ex/guide/"])
def test_a_live_match_is_one_click_away_until_it_ends(client, player, rival, path):
    client.force_login(player)
    match = begin(player, rival)
    page = client.get(path).text
    assert f"Your match with <bdi>{rival}</bdi> is on" in page
    assert f'href="{match.get_absolute_url()}"' in page
    do(match, changes.resign, 0)
    assert "Your match with" not in client.get(path).text


def test_a_match_against_a_bot_raises_no_alert(client, player):
    client.force_login(player)
    start_practice(player, "easy", game="ex")
    assert "Your match with" not in client.get("/").text


def test_the_matchs_own_page_has_no_alert(client, player, rival):
    client.force_login(player)
    assert "Your match with" not in client.get(begin(player, rival).get_absolute_url()).text
