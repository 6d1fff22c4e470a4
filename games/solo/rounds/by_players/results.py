"""Everyone's best result in a player's round. It is read from their runs."""

from typing import NamedTuple

from django.db.models import Count, F, IntegerField, Min, Q
from django.db.models.functions import Cast

from accounts.models import Player
from games.solo.models import Ending, PlayerRound, Run

MOST_LISTED = 100

_STAR = 100_000
"""More than any round's moves, so that stars count before moves."""


class Result(NamedTuple):
    place: int | None
    """None for a player who hasn't cleared it. Equal results share a place."""
    player: Player
    stars: int
    moves: int
    attempts: int


class Table(NamedTuple):
    results: list[Result]
    """The best ones, and the viewer's."""
    players: int


def table_for(round_: PlayerRound, viewer: Player | None) -> Table | None:
    """None unless the viewer has made the round or played it."""
    runs = Run.objects.in_slot(round_.slot)
    if viewer is None or not (round_.maker_id == viewer.pk or runs.filter(player=viewer).exists()):
        return None
    best = Min(
        Cast(3 - F("stars"), IntegerField()) * _STAR + F("moves_made"),
        filter=Q(ending=Ending.CLEARED),
    )
    rows = list(
        runs.filter(finished_at__isnull=False, player__is_active=True)
        .values_list("player")
        .annotate(best=best, attempts=Count("pk"))
        .order_by(F("best").asc(nulls_last=True), "attempts", "player")
    )
    places: dict[int, int] = {}
    for place, (_, key, _) in enumerate(rows, 1):
        places.setdefault(key, place)
    listed = rows[:MOST_LISTED] + [row for row in rows[MOST_LISTED:] if row[0] == viewer.pk]
    players = Player.objects.in_bulk([row[0] for row in listed])
    results = [
        Result(places[key], players[pk], 3 - key // _STAR, key % _STAR, attempts)
        if key
        else Result(None, players[pk], 0, 0, attempts)
        for pk, key, attempts in listed
        if pk in players
    ]
    return Table(results, len(rows))
