"""What open races put in the inbox, and who is sent a notice."""

from datetime import timedelta

import pytest
from django.db import connection

from games.inbox import blocks, notices, waiting
from games.races import writer
from games.races.open_races import news
from tests.races.open_races.challenging import (
    attempt,
    challenged,
    entry_of,
    inbox,
    joined,
    keep_time,
    screen,
    set_by,
)
from tests.races.racing import client_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def told(monkeypatch):
    player_ids = []
    monkeypatch.setattr(notices, "send", lambda ids, url: player_ids.extend(ids))
    return player_ids


def test_the_sender_hears_once_of_results_until_they_look(player, told):
    race = challenged(player)
    bob = joined(race, "Bob")
    score = entry_of(race, player).score
    assert (inbox(player), inbox(bob)) == ([], [f"Beat Ann’s score of {score:,}"])
    attempt(race, bob, 8)
    assert (inbox(player), inbox(bob)) == (["Bob didn’t beat your score"], [])
    attempt(race, joined(race, "Cy"), 100_000)
    assert inbox(player) == inbox(bob) == ["Cy beat your score"]
    assert told == [player.pk, bob.pk]
    client_of(player).head(f"{race.get_absolute_url()}?in")
    assert inbox(player), "A page that is only reconnecting has shown nothing."
    screen(race, player)
    assert (inbox(player), len(inbox(bob))) == ([], 1)


def test_a_challenge_back_waits_for_its_score_and_can_be_blocked(player, told):
    first = challenged(player)
    bob = joined(first, "Bob")
    attempt(first, bob, 8)
    screen(first, player)
    told.clear()
    second = writer.open_next(first, bob)
    assert (inbox(player), inbox(bob), told) == ([], ["Play your open race"], [])
    attempt(second, bob, 1200)
    assert (inbox(player), told) == (["Beat Bob’s score of 1,200"], [player.pk])
    assert waiting.items_of(player.pk)[0].sender_name == "Bob"
    blocks.block(player.pk, bob.pk)
    assert inbox(player) == []


def test_a_blocked_racers_result_is_no_news_and_hides_nobody_elses(player, told):
    race = challenged(player)
    bob, cy = joined(race, "Bob"), joined(race, "Cy")
    blocks.block(player.pk, bob.pk)
    blocks.block(cy.pk, bob.pk)
    attempt(race, bob, 100_000)
    assert (inbox(player), told) == ([], [])
    assert inbox(cy)[0].startswith("Beat Ann’s score")
    attempt(race, cy, 50_000)
    assert (inbox(player), player.pk in told) == (["Cy beat your score"], True)


def test_in_a_hosts_race_only_a_better_score_is_news(player, told):
    race = set_by(player)
    bob, cy, di = (joined(race, name) for name in ("Bob", "Cy", "Di"))
    assert inbox(bob) == ["Play your open race"]
    for racer, score in [(bob, 80), (cy, 8), (di, 40)]:
        attempt(race, racer, score)
    assert (inbox(bob), inbox(cy), told) == ([], ["Di beat your score"], [cy.pk])
    writer.remove(race.series_id, entry_of(race, di).racer_id)
    assert inbox(cy) == []


def test_a_closed_race_waits_for_nobody_and_its_results_fade(player, time_machine):
    race = challenged(player)
    cy = joined(race, "Cy")
    attempt(race, joined(race, "Bob"), 100_000)
    time_machine.move_to(race.closes_at)
    keep_time()
    assert (inbox(player), inbox(cy)) == (["Bob beat your score"], [])
    time_machine.shift(timedelta(days=8))
    assert inbox(player) == []


def test_the_items_take_two_queries_and_one_for_a_player_in_no_race(
    player, rival, django_assert_num_queries
):
    race = challenged(player)
    cy = joined(race, "Cy")
    attempt(race, joined(race, "Bob"), 8)
    with django_assert_num_queries(1):
        assert list(news._items([rival.pk])) == []
    with django_assert_num_queries(2):
        assert len(list(news._items([player.pk, cy.pk]))) == 2


def test_results_are_listed_on_a_connection_that_met_a_lock_while_it_looked_for_json(
    player, monkeypatch
):
    race = challenged(player)
    attempt(race, joined(race, "Bob"), 8)
    monkeypatch.setattr(connection.features, "supports_json_field", False)
    assert inbox(player) == ["Bob didn’t beat your score"]
