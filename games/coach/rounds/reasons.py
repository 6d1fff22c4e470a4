"""Why one move serves a goal worse than another. Each reason is a fact that is checked."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import permutations

from games.coach import reasons, shapes
from games.coach.reasons import LOCKS, Explanation, Mistake
from games.coach.rounds.advice import clears, leaves_enough
from games.rules import runs
from games.rules.board import Cells, Direction, Slide, legal_slides, side_of, slide
from games.rules.goals import Goal, GoalKind
from games.rules.terms import Terms

_NOTABLE_TILE = 8
_CROWDED = 3


class GoalMistake(StrEnum):
    """The reasons that only a goal gives. Reviews store these values, and those of `Mistake`."""

    MISSED_CLEAR = "missed_clear"
    MERGED_GOAL_TILES = "merged_goal_tiles"
    TOO_FEW_MOVES = "too_few_moves"
    MISSED_COMBO = "missed_combo"
    NO_COMBO_READY = "no_combo_ready"
    LONE_MERGE = "lone_merge"
    FEWER_MERGES = "fewer_merges"
    EQUALS_APART = "equals_apart"
    TILES_APART = "tiles_apart"


def explain(
    position: runs.Position, played: Direction, better: Direction, terms: Terms
) -> Explanation | None:
    """The gravest reason that holds, or None where there is no plain one."""
    return next(_reasons(position, played, better, terms), None)


def _reasons(
    position: runs.Position, played: Direction, better: Direction, terms: Terms
) -> Iterator[Explanation]:
    goal, bad, good = terms.goal, slide(position.cells, played), slide(position.cells, better)
    assert goal
    if clears(position, better, terms):
        yield Explanation(GoalMistake.MISSED_CLEAR, {})
    too_large = 2 * goal.tile
    if goal.kind is GoalKind.TILES and bad.fusions.count(too_large) > good.fusions.count(too_large):
        yield Explanation(GoalMistake.MERGED_GOAL_TILES, {"tile": goal.tile, "second": too_large})
    if (general := reasons.explain(position.cells, played, better)) and general.code in LOCKS:
        yield general
    if goal.kind is GoalKind.COMBO:
        yield from _about_combos(bad, good)
    else:
        yield from _about_merges(goal, bad, good)
    left, room = bad.cells.count(0), good.cells.count(0)
    if left <= _CROWDED and room >= left + 2:
        yield Explanation(Mistake.CROWDED, {"room": room, "left": left})
    if not leaves_enough(position, played, terms):
        yield Explanation(GoalMistake.TOO_FEW_MOVES, {})


def _about_combos(bad: Slide, good: Slide) -> Iterator[Explanation]:
    if len(bad.fusions) < 2 <= len(good.fusions):
        yield Explanation(GoalMistake.MISSED_COMBO, {})
    if len(bad.fusions) == 1 and not good.fusions:
        yield Explanation(GoalMistake.LONE_MERGE, {"tile": bad.fusions[0] // 2})
    if _has_combo(good.cells) and not _has_combo(bad.cells):
        yield Explanation(GoalMistake.NO_COMBO_READY, {})


def _has_combo(cells: Cells) -> bool:
    return any(len(slid.fusions) >= 2 for slid in legal_slides(cells).values())


def _about_merges(goal: Goal, bad: Slide, good: Slide) -> Iterator[Explanation]:
    """Only about tiles whose merging serves the goal, the largest first."""
    largest = {GoalKind.SCORE: max(good.cells), GoalKind.MERGES: goal.tile}
    top = largest.get(goal.kind, goal.tile // 2)
    for tile in (1 << rank for rank in reversed(range(1, top.bit_length()))):
        gained = good.fusions.count(2 * tile) - bad.fusions.count(2 * tile)
        if gained < 0:
            return  # The played move did more with this tile, so smaller ones explain nothing.
        if gained:
            yield Explanation(GoalMistake.FEWER_MERGES, {"tile": tile})
        if tile >= _NOTABLE_TILE:
            yield from _about_places(tile, bad.cells, good.cells)


def _about_places(tile: int, bad: Cells, good: Cells) -> Iterator[Explanation]:
    if shapes.can_merge(good, tile) and not shapes.can_merge(bad, tile):
        yield Explanation(Mistake.MISSED_LINE_UP, {"tile": tile})
    # A tile waits for its equal, or else for the next smaller tile to grow into one.
    second = tile if good.count(tile) > 1 else max(other for other in good if other < tile)
    are_on_both = all(0 < bad.count(each) == good.count(each) for each in (tile, second))
    if are_on_both and second >= _NOTABLE_TILE:
        apart, nearer = (_steps_between(cells, tile, second) for cells in (bad, good))
        if nearer < apart:
            code = GoalMistake.EQUALS_APART if second == tile else GoalMistake.TILES_APART
            yield Explanation(code, {"tile": tile, "second": second})


def _steps_between(cells: Cells, one: int, other: int) -> int:
    places = [(value, *divmod(cell, side_of(cells))) for cell, value in enumerate(cells)]
    return min(
        abs(row - other_row) + abs(column - other_column)
        for (a, row, column), (b, other_row, other_column) in permutations(places, 2)
        if (a, b) == (one, other)
    )
