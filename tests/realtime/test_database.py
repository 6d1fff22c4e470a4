from games.races.models import Series
from games.realtime import database


def test_revisions_are_read_in_batches_and_a_missing_row_is_left_out(db, monkeypatch):
    monkeypatch.setattr(database, "_IDS_PER_QUERY", 2)
    revisions = {Series.objects.create(revision=number).pk: number for number in range(3)}
    assert database.revisions_of(Series, [0, *revisions]) == revisions
