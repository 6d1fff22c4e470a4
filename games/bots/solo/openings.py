"""Choose a Daily Board's opening, so that it needs thought and three stars are possible.

The work is bounded by counts and not by the clock, so one seed always gives one opening.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice

from games.bots.solo.deal import Deal
from games.bots.solo.players import Style
from games.bots.solo.prover import prove
from games.bots.solo.simulation import on_seed, play
from games.rules.board import Cells, side_of, with_tile
from games.rules.chance import OPENING_TILES, new_tile, rolls, shuffled
from games.rules.terms import Terms

_BOULDERS = (512, 2048, 8192, 32768, 1024, 4096, 16384)
"""Tiles that are too large to merge. They take away the room that mindless play relies on."""
_BOULDER_COUNTS = {4: (3, 2), 5: (7, 5)}

_MINDLESS_GAMES = {Style.HINT: 1, Style.CORNER: 16, Style.CIRCLE: 8, Style.PATTERN: 16}
_BEAM = (12,)
_MOST_CANDIDATES = 12
_MOST_CHECKS = 4
_CANDIDATE_BUDGET = 7_000
_CHECK_BUDGET = 4_500
"""In moves times cells, so that a longer or larger game gets fewer tries and takes no longer."""


@lru_cache(maxsize=8)
def choose_opening(
    terms: Terms, seed: str, layouts: tuple[Cells, ...], *, is_hurried: bool = False
) -> Cells:
    """One of the layouts, turned or mirrored, with two dealt tiles; without any, some boulders.

    In a hurry it only looks for three stars, and trusts the layouts for the rest.
    """
    size = terms.limit * terms.side**2
    candidates = _candidates(terms, seed, layouts)
    if not is_hurried:
        tries = min(_CANDIDATE_BUDGET // size, _MOST_CANDIDATES)
        candidates = _least_mindless_first(islice(candidates, tries), seed)
    proved = []
    for candidate in islice(candidates, min(_CHECK_BUDGET // size, _MOST_CHECKS)):
        if prove(candidate, seed, widths=_BEAM).stars == 3:
            if is_hurried or play(Style.GOOD, 0, candidate, Deal(candidate, seed)):
                return candidate.opening
            proved.append(candidate.opening)
    if proved:
        return proved[0]
    # The terms may be too hard already, so nothing is put in the way.
    return next(_candidates(terms, seed, layouts or ((0,) * terms.side**2,))).opening


def _candidates(terms: Terms, seed: str, layouts: Sequence[Cells]) -> Iterator[Terms]:
    for attempt in count():
        own_seed = f"{seed}/opening/{attempt}"
        which, way = rolls(own_seed, "layout", 2)
        if layouts:
            cells = _turned(layouts[which % len(layouts)], way % 8)
        else:
            cells = _boulders(terms, own_seed, _BOULDER_COUNTS[terms.side][attempt % 2])
        for number in range(OPENING_TILES):
            cells = with_tile(cells, *new_tile(cells, own_seed, number))
        yield replace(terms, opening=cells)


def _boulders(terms: Terms, seed: str, most: int) -> Cells:
    """Scattered on an empty board. A tile that counts towards the goal is no boulder."""
    goal = terms.goal
    assert goal
    tiles = [t for t in _BOULDERS if t > goal.tile and not goal.progress((t,), 0, 0)][:most]
    return shuffled(tiles + [0] * (terms.side**2 - len(tiles)), seed, "boulders")


def _turned(cells: Cells, way: int) -> Cells:
    """One of the eight ways to turn and mirror a board."""
    side = side_of(cells)
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    for _ in range(way % 4):
        rows = list(zip(*reversed(rows), strict=True))
    return tuple(value for row in (rows if way < 4 else reversed(rows)) for value in row)


def _least_mindless_first(candidates: Iterator[Terms], seed: str) -> Iterator[Terms]:
    """One that no mindless game clears comes at once, so the rest are seldom tried."""
    beaten = []
    for terms in candidates:
        results = on_seed(terms, seed, _MINDLESS_GAMES).values()
        if odds := sum(r.share_with(1, terms) + 10 * r.share_with(3, terms) for r in results):
            beaten.append((odds, terms))
        else:
            yield terms
    yield from (terms for _, terms in sorted(beaten, key=lambda pair: pair[0]))
