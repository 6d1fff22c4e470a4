"""The coming tiles that a run's page may know, so that it can show a move before the reply.

A cheat could read them, so a run that competes with others gets only a few. Whoever uses those
steadily is found afterwards, by `games.coach.known_tiles`.
"""

from string import ascii_letters

from django.conf import settings

from games.rules.chance import ComingTile
from games.rules.runs import tile_after
from games.solo.models import Run
from games.solo.modes import slot_contesting

UNRANKED = 64
"""How many tiles an unranked run gets. It can be rehearsed anyway, so they are no secret."""

_CELL_LETTERS = bytes.maketrans(bytes(range(len(ascii_letters))), ascii_letters.encode())
"""The first 26 cells are a to z, and the rest of a 6×6 board goes on from A."""


def coming_tiles(run: Run) -> list[ComingTile]:
    # An endless run has no seed before its first move, so that nobody can reload for a good one.
    if run.ending or (run.is_endless and run.pk is None):
        return []
    terms, mode = run.terms, run.solo_mode
    is_copy = run.is_endless and (run.copied_from or run.stored_origin or run.is_unranked)
    is_contested = mode.shares_tiles or run.is_ranked or (is_copy and slot_contesting(run.seed))
    count = settings.TILEDECK_LOOKAHEAD if is_contested else UNRANKED
    stop = min(run.moves_made + count, terms.limit) if terms.goal else run.moves_made + count
    return [tile_after(made, terms, run.seed) for made in range(run.moves_made, stop)]


def as_text(tiles: list[ComingTile]) -> str:
    """For `data-tiles`: each value, then its cells by preference as letters, as in "2dcab…"."""
    return " ".join(
        f"{value}{bytes(ranking).translate(_CELL_LETTERS).decode()}" for value, ranking in tiles
    )
