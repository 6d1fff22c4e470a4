"""Races that release 1.1.0 stored. The sample database is edited to add the rarer cases."""

import pytest

from games.races import standings, writer
from games.races.models import Race, Racer
from tests.races.racing import placings
from tests.support.samples import restore

# In race 1, Zoë was removed at the end and Zoë (2) tied with the winner. A fourth racer was deleted
# in mid-race, and a fifth, deleted since, has a result. The winner's name is an email address.
EDITS = """
UPDATE races_racer SET status = 'removed' WHERE id = 1;
UPDATE races_entry SET place = NULL, score = 0, largest_tile = 0 WHERE id = 1;
UPDATE races_entry SET place = 2, score = 6476 WHERE id = 3;
INSERT INTO races_racer VALUES (4, '', 'left', NULL, 1), (5, '', 'left', NULL, 1);
INSERT INTO races_entry VALUES (7, NULL, 0, 0, NULL, 1, 4), (8, 3, 40, 8, NULL, 1, 5);
UPDATE races_racer SET name = 'zoë.m@example.org' WHERE id = 2;
"""


@pytest.mark.sweep
def test_stored_races_open_with_shared_places_and_a_removed_racers_score(site, look_at, tmp_path):
    restore("1.1.0", tmp_path / "tiledeck.sqlite3", EDITS)
    look_at(site()).run("migrate")
    over, running = Race.objects.order_by("number")
    assert placings(over) == [(1, "zoë (3)", 6476), (1, "Zoë (2)", 6476), (3, "", 40)]
    assert [(total.place, total.wins) for total in standings.totals(over)] == [
        (1, 1),
        (1, 1),
        (3, 0),
    ]
    assert Racer.objects.get(pk=2).name == "zoë (3)"

    writer.let_back_in(over.series_id, 1)
    assert placings(over)[2:] == [(3, "Zoë", 84), (4, "", 40)]
    assert {name for _, name, _ in placings(running)} == {"Zoë", "Zoë (2)", "zoë (3)"}
