"""Who is told that a match or a race has begun, and who is taken to it."""

import pytest

from config.alerts.finding import Alert, alerts_of
from games.matches.models import Seat
from games.matches.play.pairing import start_match, start_practice
from games.races import writer
from games.races.models import Status
from games.realtime.models import Connection
from tests.matches.lobbies import call_off
from tests.races.racing import hosted, racer, run_out

pytestmark = pytest.mark.django_db


def alerts_for(player):
    return alerts_of({player.pk}).get(player.pk, [])


def test_a_match_is_urgent_until_it_is_opened_and_gone_once_over(player, rival):
    match = start_match(player, rival, game="ex")
    alert = Alert("match", match.get_absolute_url(), is_urgent=True, opponent=str(rival))
    assert alerts_of({player.pk}) == {player.pk: [alert]}
    Seat.objects.filter(player=player).update(opened=True)
    assert alerts_for(player) == [alert._replace(is_urgent=False)]
    call_off(match)
    assert alerts_for(player) == []


@pytest.mark.parametrize("topic", ["lobby", "challenge"])
def test_a_page_that_is_waiting_for_the_match_is_left_to_open_it(player, rival, topic):
    start_match(player, rival, game="ex")
    Connection.objects.create(id="1", player_id=player.pk, topic=topic)
    assert [alerts_for(who)[0].is_urgent for who in (player, rival)] == [False, True]


def test_a_bot_can_wait(player):
    start_practice(player, "easy", game="ex")
    assert alerts_for(player) == []


def test_a_race_is_urgent_for_racers_who_are_elsewhere():
    series = hosted("Away", "Here", "Gone")
    away, here, gone = (racer(series, name).player for name in ("Away", "Here", "Gone"))
    series.racers.filter(player=gone).update(status=Status.LEFT)
    Connection.objects.create(id="1", player_id=here.pk, topic=f"series {series.pk}")
    assert alerts_for(away) == []

    writer.start(series.pk)
    calm = Alert("race", series.get_absolute_url(), is_urgent=False)
    assert alerts_of({away.pk, here.pk, gone.pk}) == {
        away.pk: [calm._replace(is_urgent=True)],
        here.pk: [calm],
    }
    run_out(series)
    assert alerts_for(here) == [calm._replace(is_under_way=True)]
    run_out(series)
    assert alerts_for(away) == []


def test_a_crowd_costs_no_more_queries_than_one_player(player, rival, django_assert_num_queries):
    series = hosted(*"ABCDEF")
    writer.start(series.pk)
    start_match(player, rival, game="ex")
    everyone = {player.pk, rival.pk, *series.racers.values_list("player", flat=True)}
    with django_assert_num_queries(3):
        assert set(alerts_of(everyone)) == everyone


def test_only_a_player_loads_the_script(client, player):
    script = '<script type="module" src="/static/js/config/alerts'
    assert script not in client.get("/classic/").text
    client.force_login(player)
    assert script in client.get("/classic/").text
