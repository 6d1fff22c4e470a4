"""The one writer of rankings. It works out a player's entries afresh, so repeating it is safe."""

from collections import Counter
from collections.abc import Collection

from django.db import connection, transaction
from django.utils import timezone

from accounts.locks import Step, locker
from accounts.models import Player
from games.records.models.rankings import Band, Entry, Kind, Ranking, RemovedScore
from games.records.models.tile_checks import TileCheck
from games.records.rankings.results import entered_runs, open_rankings, results_for
from games.solo.models import Run

_REBUILD_LOCK = 0x711EDEC0 << 32
"""The key of an advisory lock on PostgreSQL. Each player's key is this plus their id."""

_Entries = dict[Ranking, tuple[int, int | None]]
"""The value and the run in each ranking."""


@transaction.atomic
def refresh(player_id: int, kinds: Collection[str] = tuple(Kind)) -> None:
    """Bring a player's entries in line with their games, and drop those of past weeks and days."""
    _lock_player(player_id)
    wanted: _Entries = {}
    if Player.objects.filter(pk=player_id, is_guest=False, is_active=True).exists():
        for ranking in open_rankings(timezone.now()):
            if ranking.kind in kinds:
                for _, value, run_id in results_for(ranking, player=player_id)[:1]:
                    wanted[ranking] = value, run_id
    if any(ranking.kind != Kind.RATING for ranking in _store(player_id, kinds, wanted)):
        TileCheck.ask_for(entered_runs(player=player_id))


@transaction.atomic
def withdraw(player_id: int) -> None:
    _lock_player(player_id)
    _store(player_id, tuple(Kind), {})


@transaction.atomic
def take_off(run: Run, *, is_too_lucky: bool = False) -> None:
    RemovedScore.objects.get_or_create(run=run, defaults={"is_too_lucky": is_too_lucky})
    refresh(run.player_id, [run.mode])


@transaction.atomic
def put_back(run: Run) -> None:
    RemovedScore.objects.filter(run=run).delete()
    refresh(run.player_id, [run.mode])


@transaction.atomic
def rebuild() -> int:
    """Work out every ranking from the games, and return the number of entries."""
    _lock("SELECT pg_advisory_xact_lock(%s)", _REBUILD_LOCK)
    Entry.objects.all().delete()
    Band.objects.all().delete()
    for ranking in open_rankings(timezone.now()):
        best: dict[int, Entry] = {}
        results = results_for(ranking, player__is_guest=False, player__is_active=True)
        for player_id, value, run_id in results.iterator():
            if player_id not in best:
                best[player_id] = Entry(
                    ranking=ranking.key, player_id=player_id, value=value, run_id=run_id
                )
        floors = Counter(ranking.band_of(entry.value).start for entry in best.values())
        Entry.objects.bulk_create(best.values(), batch_size=5000)
        Band.objects.bulk_create(
            Band(ranking=ranking.key, floor=floor, entries=count) for floor, count in floors.items()
        )
    failed = TileCheck.objects.filter(status=TileCheck.Status.FAILED)
    failed.update(status=TileCheck.Status.PENDING, tries=0)
    TileCheck.ask_for(entered_runs())
    return Entry.objects.count()


@locker(Step.RANKINGS)
def _wait_for_rebuild(player_ids: Collection[int]) -> None:
    """No rebuild runs until this transaction ends. `refresh` locks each player later."""
    _lock("SELECT pg_advisory_xact_lock_shared(%s)", _REBUILD_LOCK)


def _lock_player(player_id: int) -> None:
    """Wait for other writers of this player's entries, and for a rebuild."""
    query = "SELECT pg_advisory_xact_lock_shared(%s), pg_advisory_xact_lock(%s)"
    _lock(query, _REBUILD_LOCK, _REBUILD_LOCK + player_id)


def _lock(query: str, *keys: int) -> None:
    # SQLite needs no lock, since it has only one writer at a time.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(query, keys)


def _store(player_id: int, kinds: Collection[str], wanted: _Entries) -> Collection[Ranking]:
    """Returns the rankings in which the player has a new entry."""
    for entry in Entry.objects.filter(player=player_id):
        ranking = Ranking.from_key(entry.ranking)
        if wanted.get(ranking) == (entry.value, entry.run_id):
            del wanted[ranking]
        elif ranking.kind in kinds:
            entry.delete()
            _add_to_band(ranking, entry.value, -1)
    for ranking, (value, run_id) in wanted.items():
        Entry.objects.create(ranking=ranking.key, player_id=player_id, value=value, run_id=run_id)
        _add_to_band(ranking, value, +1)
    return wanted.keys()


def _add_to_band(ranking: Ranking, value: int, change: int) -> None:
    """Change the count of the value's band, without waiting for another writer."""
    floor = ranking.band_of(value).start
    rows = Band.objects.filter(ranking=ranking.key, floor=floor)
    row = rows.select_for_update(skip_locked=True).first()
    if row is None:
        Band.objects.create(ranking=ranking.key, floor=floor, entries=change)
    elif row.entries + change:
        row.entries += change
        row.save(update_fields=["entries"])
    else:
        row.delete()
