"""The work that SQLite does for a page, counted in its own steps, on a site and on a larger one."""

import random

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from games.matches.ratings.models import Rating
from games.records.rankings.writer import rebuild
from games.solo.models import Run
from games.solo.modes import Mode, Slot
from games.solo.play import openings
from tests.records.careers import attempted, duel, scored

PAGES = ("/rankings/", "/rankings/?period=week", "/rankings/?of=rating", "/profile/", "/daily/")


def add_players(numbers):
    chance, now = random.Random(1), timezone.now()
    players = Player.objects.bulk_create(Player(username=n, name_key=n) for n in map(str, numbers))
    Rating.objects.bulk_create(
        Rating(player=p, shown=chance.randrange(1600, 1700)) for p in players
    )
    for slot in (Slot(Mode.CLASSIC), Slot(Mode.DAILY, day=now.date())):
        fresh = openings.fresh_run(slot, None, now)
        same = {"stored_terms": fresh.stored_terms, "cells": fresh.cells, **slot._asdict()}
        same |= {"ending": "over", "finished_at": now, "stars": 1, "moves_made": 70}
        Run.objects.bulk_create(
            Run(player=player, score=chance.randrange(2048, 2500), **same) for player in players
        )
    rebuild()


def steps_for(client, path):
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(None), 1)
    try:
        assert client.get(path).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.slow
def test_the_last_players_pages_take_no_more_work_with_ten_times_the_players(client, player, rival):
    if connection.vendor != "sqlite":
        pytest.skip("It counts the steps of SQLite's virtual machine.")
    scored(player, 4)
    attempted(player)
    duel(rival, player)
    client.force_login(player)
    add_players(range(100))
    small = {path: steps_for(client, path) for path in PAGES}
    add_players(range(100, 1000))
    for path in PAGES:
        assert steps_for(client, path) < 1.1 * small[path], path
