"""Why one move is worse than another. Each reason is a fact that is checked on the boards."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from games.coach import shapes
from games.coach.shapes import can_merge, is_at_wall, is_cornered, touch
from games.rules.board import Cells, Direction, Slide, legal_slides, slide, with_tile

_NEW_TILES = ((2, 0.9), (4, 0.1))
_CROWDED = 3
_NOTABLE_RISK = 0.05
_NOTABLE_CHANCE = 0.3
_NOTABLE_TILE = 32
_LARGE_TILES = 4


class Mistake(StrEnum):
    """Reviews store these values."""

    CERTAIN_LOCK = "certain_lock"
    RISKED_LOCK = "risked_lock"
    RISKED_LOCK_SOON = "risked_lock_soon"
    MISSED_CORNER = "missed_corner"
    MERGED_OUTSIDE_CORNER = "merged_outside_corner"
    LEFT_CORNER = "left_corner"
    RISKED_CORNER = "risked_corner"
    MISSED_WAY_TO_CORNER = "missed_way_to_corner"
    MISSED_MERGE = "missed_merge"
    PARTED_EQUAL_TILES = "parted_equal_tiles"
    PARTED_LARGEST_TILES = "parted_largest_tiles"
    CROWDED = "crowded"
    AWAY_FROM_WALLS = "away_from_walls"
    BLOCKED_IN_ROW = "blocked_in_row"
    BLOCKED_IN_COLUMN = "blocked_in_column"
    MISSED_LINE_UP = "missed_line_up"
    WEDGED_TILE = "wedged_tile"
    MISSED_NEIGHBOUR = "missed_neighbour"
    FAR_FROM_CORNER = "far_from_corner"
    MISSED_WAY_TO_WALL = "missed_way_to_wall"
    MERGED_TOO_SOON = "merged_too_soon"
    OUT_OF_ORDER = "out_of_order"


LOCKS = (Mistake.CERTAIN_LOCK, Mistake.RISKED_LOCK, Mistake.RISKED_LOCK_SOON)


class Explanation(NamedTuple):
    """Why a move or a turn was a mistake. A review stores this, and its page finds the words."""

    code: str
    params: Mapping[str, Any]


def explain(cells: Cells, played: Direction, better: Direction) -> Explanation | None:
    """The first reason that holds, or None where there is no plain one."""
    return next(_reasons(cells, slide(cells, played), slide(cells, better)), None)


def _because(code: Mistake, **params: int) -> Explanation:
    return Explanation(code, params)


def _reasons(cells: Cells, played: Slide, better: Slide) -> Iterator[Explanation]:
    """The reasons that hold, gravest first. `bad` and `good` are the boards after the two moves."""
    bad, good = played.cells, better.cells
    yield from _about_locks_and_corners(cells, bad, good)

    made = max(better.fusions, default=0)
    if made >= _NOTABLE_TILE and made > max(played.fusions, default=0):
        yield _because(Mistake.MISSED_MERGE, tile=made // 2)

    largest, second = sorted(cells, reverse=True)[:2]
    touched, still_touch, could_touch = (touch(c, largest, second) for c in (cells, bad, good))
    if touched and could_touch and not still_touch and max(bad) == largest and second in bad:
        if largest == second:
            yield _because(Mistake.PARTED_EQUAL_TILES, tile=largest)
        else:
            yield _because(Mistake.PARTED_LARGEST_TILES, tile=largest, second=second)

    left, room = bad.count(0), good.count(0)
    if left <= _CROWDED and room >= left + 2:
        yield _because(Mistake.CROWDED, room=room, left=left)

    if max(bad) > max(good) and not is_cornered(bad):
        yield _because(Mistake.MERGED_TOO_SOON, tile=max(bad), second=max(good))

    # Larger tiles matter more to the search, so they are checked first.
    large = sorted({tile for tile in good if tile >= _NOTABLE_TILE}, reverse=True)
    for tile in large[:_LARGE_TILES]:
        if tile in bad:
            yield from _about_large_tile(tile, bad, good)

    lines, fewer = shapes.lines_out_of_order(bad), shapes.lines_out_of_order(good)
    if fewer < lines:
        yield _because(Mistake.OUT_OF_ORDER, lines=lines, fewer=fewer)


def _about_locks_and_corners(cells: Cells, bad: Cells, good: Cells) -> Iterator[Explanation]:
    risk = lock_risk(bad, 0)
    if risk - lock_risk(good, 0) >= _NOTABLE_RISK:
        if risk > 0.999:
            yield _because(Mistake.CERTAIN_LOCK)
        else:
            yield _because(Mistake.RISKED_LOCK, percent=round(100 * risk))

    if is_cornered(good) and not is_cornered(bad):
        if not is_cornered(cells):
            yield _because(Mistake.MISSED_CORNER, tile=max(good))
        elif max(bad) > max(cells):
            yield _because(Mistake.MERGED_OUTSIDE_CORNER, tile=max(bad))
        else:
            yield _because(Mistake.LEFT_CORNER, tile=max(cells))

    if lock_risk(bad, 2) - lock_risk(good, 2) >= _NOTABLE_RISK:
        yield _because(Mistake.RISKED_LOCK_SOON)

    both_cornered = is_cornered(bad) and is_cornered(good)
    if both_cornered and _forced_out_risk(bad) - _forced_out_risk(good) >= _NOTABLE_RISK:
        yield _because(Mistake.RISKED_CORNER, tile=max(bad))

    if _is_easier_to_reach(is_cornered, bad, good):
        yield _because(Mistake.MISSED_WAY_TO_CORNER, tile=max(good))


def _about_large_tile(tile: int, bad: Cells, good: Cells) -> Iterator[Explanation]:
    has_merged = bad.count(2 * tile) > good.count(2 * tile)
    if can_merge(good, tile) and not (can_merge(bad, tile) or has_merged):
        yield _because(Mistake.MISSED_LINE_UP, tile=tile)

    if bad.count(tile) == good.count(tile) == 1:
        yield from _about_single_tile(tile, bad, good)

    second = max((other for other in good if other < tile), default=0)
    same_counts = all(bad.count(value) == good.count(value) for value in (tile, second))
    could_touch = touch(good, tile, second) and not touch(bad, tile, second)
    if second >= _NOTABLE_TILE and same_counts and could_touch:
        yield _because(Mistake.MISSED_NEIGHBOUR, tile=tile, second=second)

    wedged_in_good = {wedge[:2] for wedge in shapes.wedged(good)}
    for large, second, small in sorted(shapes.wedged(bad), reverse=True):
        is_notable = second >= max(_NOTABLE_TILE, 4 * small)
        if large == tile and is_notable and (large, second) not in wedged_in_good:
            yield _because(Mistake.WEDGED_TILE, tile=tile, second=second, small=small)


def _about_single_tile(tile: int, bad: Cells, good: Cells) -> Iterator[Explanation]:
    """Where a tile stands can be compared only if each board has just one of its value."""
    if is_at_wall(good, tile) and not is_at_wall(bad, tile):
        yield _because(Mistake.AWAY_FROM_WALLS, tile=tile)

    blocked, blocked_in_good = shapes.is_blocked(bad, tile), shapes.is_blocked(good, tile)
    if sum(blocked) > sum(blocked_in_good):
        is_row = blocked[0] and not blocked_in_good[0]
        yield _because(Mistake.BLOCKED_IN_ROW if is_row else Mistake.BLOCKED_IN_COLUMN, tile=tile)

    if tile == max(good) and shapes.steps_to_corner(bad, tile) > shapes.steps_to_corner(good, tile):
        yield _because(Mistake.FAR_FROM_CORNER, tile=tile)

    if _is_easier_to_reach(partial(is_at_wall, tile=tile), bad, good):
        yield _because(Mistake.MISSED_WAY_TO_WALL, tile=tile)


def _replies_by_new_tile(cells: Cells) -> Iterator[tuple[float, list[Cells]]]:
    """For each possible new tile: its chance, and the boards that a reply can leave."""
    empty = [cell for cell, value in enumerate(cells) if not value]
    for cell in empty:
        for value, chance in _NEW_TILES:
            replies = legal_slides(with_tile(cells, cell, value)).values()
            yield chance / len(empty), [reply.cells for reply in replies]


def lock_risk(cells: Cells, moves: int) -> float:
    """The chance of a lock within `moves` more moves, if the safest move is made each time."""
    if cells.count(0) > moves + 1:
        return 0
    return sum(
        chance * min((lock_risk(reply, moves - 1) for reply in replies), default=1)
        for chance, replies in _replies_by_new_tile(cells)
    )


def _forced_out_risk(cells: Cells) -> float:
    return sum(
        chance
        for chance, replies in _replies_by_new_tile(cells)
        if replies and not any(map(is_cornered, replies))
    )


def _is_easier_to_reach(is_wanted: Callable[[Cells], bool], bad: Cells, good: Cells) -> bool:
    """Whether both boards fail `is_wanted`, but `good` is likelier to pass after one more move."""
    if is_wanted(bad) or is_wanted(good):
        return False
    return _chance_to_reach(good, is_wanted) - _chance_to_reach(bad, is_wanted) >= _NOTABLE_CHANCE


def _chance_to_reach(cells: Cells, is_wanted: Callable[[Cells], bool]) -> float:
    """The chance that the next move can leave a board that passes `is_wanted`."""
    return sum(
        chance for chance, replies in _replies_by_new_tile(cells) if any(map(is_wanted, replies))
    )
