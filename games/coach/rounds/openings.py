"""Choose a Daily Board's opening, so that it needs thought and three stars are possible.

Candidates are drawn from the seed, and the first to pass three checks is taken: the prover finds
three stars, mindless play hardly ever clears it, and the good player does. If none passes them
all, it takes the one that mindless play cleared least, among those with a three-star proof.

The work is bounded by counts and not by the clock, so one seed always gives one opening.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice

from games.coach.rounds.deal import Deal
from games.coach.rounds.players import Style
from games.coach.rounds.prover import prove
from games.coach.rounds.simulation import on_seed, play
from games.rules.board import Cells, side_of
from games.rules.chance import opening_board, rolls, shuffled
from games.rules.terms import Terms

_BOULDERS = (512, 2048, 8192, 32768, 1024, 4096, 16384)
"""Tiles that are too large to merge. They take away the room that mindless play relies on."""
_BOULDER_COUNTS = {4: (3, 2), 5: (7, 5)}

_MINDLESS_GAMES = {Style.HINT: 1, Style.CORNER: 16, Style.CIRCLE: 8, Style.PATTERN: 16}
_TOLERATED_EASE = 1 / 16
"""One of the 16 pattern or corner games may clear, since that happens on nearly every board."""
_BEAM = (12,)

# Each check spends moves × cells of its budget, so a longer or larger game gets fewer tries.
_PROOF_BUDGET = 9_000
_MINDLESS_BUDGET = 9_000
_GOOD_BUDGET = 3_500
_MOST_TRIES = 16


@lru_cache(maxsize=8)
def choose_opening(
    terms: Terms, seed: str, layouts: tuple[Cells, ...], *, is_hurried: bool = False
) -> Cells:
    """A layout, turned or mirrored, plus two dealt tiles. Without layouts it scatters boulders.

    A hurried choice only checks that three stars are possible.
    """

    def within(budget: int, moves: int, candidates: Iterator[Terms]) -> Iterator[Terms]:
        return islice(candidates, min(budget // (moves * terms.side**2), _MOST_TRIES))

    three_star_moves = max(terms.limit - terms.three_stars, 1)
    proved: Iterator[Terms] = (
        candidate
        for candidate in within(_PROOF_BUDGET, three_star_moves, _candidates(terms, seed, layouts))
        if prove(replace(candidate, limit=three_star_moves), seed, widths=_BEAM).stars
    )
    if not is_hurried:
        proved = _hardest_for_mindless_first(within(_MINDLESS_BUDGET, terms.limit, proved), seed)
    tried = []
    for candidate in within(_GOOD_BUDGET, terms.limit, proved):
        if is_hurried or play(Style.GOOD, 0, Deal(candidate, seed)):
            return candidate.opening
        tried.append(candidate)
    # If none was proved, the terms may be too hard already, so no boulder is put in the way.
    tried.append(next(_candidates(terms, seed, layouts or ((0,) * terms.side**2,))))
    return tried[0].opening


def _candidates(terms: Terms, seed: str, layouts: Sequence[Cells]) -> Iterator[Terms]:
    for attempt in count():
        own_seed = f"{seed}/opening/{attempt}"
        which, way = rolls(own_seed, "layout", 2)
        if layouts:
            cells = _turned(layouts[which % len(layouts)], way % 8)
        else:
            cells = _boulders(terms, own_seed, _BOULDER_COUNTS[terms.side][attempt % 2])
        yield replace(terms, opening=opening_board(terms.side, own_seed, cells))


def _boulders(terms: Terms, seed: str, most: int) -> Cells:
    """Boulders scattered on an empty board, except any that would count towards the goal."""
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


def _hardest_for_mindless_first(candidates: Iterator[Terms], seed: str) -> Iterator[Terms]:
    """Yield a candidate at once if mindless play hardly ever clears it, and the others last."""
    too_easy = []
    for terms in candidates:
        results = on_seed(terms, seed, _MINDLESS_GAMES).values()
        ease = sum(r.share_with(1, terms) + 10 * r.share_with(3, terms) for r in results)
        if ease <= _TOLERATED_EASE:
            yield terms
        else:
            too_easy.append((ease, terms))
    yield from (terms for _, terms in sorted(too_easy, key=lambda pair: pair[0]))
