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


class Explanation(NamedTuple):
    """Why a move or a turn was a mistake. A review stores this, and its page finds the words."""

    code: str
    params: Mapping[str, Any]


def explain(cells: Cells, played: Direction, better: Direction) -> Explanation | None:
    """The first reason that holds, or None where there is no plain one."""
    bad, good = slide(cells, played), slide(cells, better)
    return next(filter(None, (check(cells, bad, good) for check in _CHECKS)), None)


def _because(code: Mistake, **params: int) -> Explanation:
    return Explanation(code, params)


def _could_lock(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    risk = _lock_risk(bad.cells, 0)
    if risk - _lock_risk(good.cells, 0) < _NOTABLE_RISK:
        return None
    if risk > 0.999:
        return _because(Mistake.CERTAIN_LOCK)
    return _because(Mistake.RISKED_LOCK, percent=round(100 * risk))


def _left_corner(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if is_cornered(bad.cells) or not is_cornered(good.cells):
        return None
    if not is_cornered(cells):
        return _because(Mistake.MISSED_CORNER, tile=max(good.cells))
    if max(bad.cells) > max(cells):
        return _because(Mistake.MERGED_OUTSIDE_CORNER, tile=max(bad.cells))
    return _because(Mistake.LEFT_CORNER, tile=max(cells))


def _could_lock_soon(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if _lock_risk(bad.cells, 2) - _lock_risk(good.cells, 2) < _NOTABLE_RISK:
        return None
    return _because(Mistake.RISKED_LOCK_SOON)


def _could_be_forced_out(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if not (is_cornered(bad.cells) and is_cornered(good.cells)):
        return None
    if _forced_out_risk(bad.cells) - _forced_out_risk(good.cells) < _NOTABLE_RISK:
        return None
    return _because(Mistake.RISKED_CORNER, tile=max(bad.cells))


def _missed_way_to_corner(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if is_cornered(bad.cells) or is_cornered(good.cells):
        return None
    if not _is_easier_to_reach(is_cornered, bad.cells, good.cells):
        return None
    return _because(Mistake.MISSED_WAY_TO_CORNER, tile=max(good.cells))


def _missed_merge(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    made = max(good.fusions, default=0)
    if made < _NOTABLE_TILE or made <= max(bad.fusions, default=0):
        return None
    return _because(Mistake.MISSED_MERGE, tile=made // 2)


def _parted_large_tiles(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    largest, second = sorted(cells, reverse=True)[:2]
    before, parted, kept = (touch(c, largest, second) for c in (cells, bad.cells, good.cells))
    if not (before and kept) or parted or max(bad.cells) != largest or second not in bad.cells:
        return None
    if largest == second:
        return _because(Mistake.PARTED_EQUAL_TILES, tile=largest)
    return _because(Mistake.PARTED_LARGEST_TILES, tile=largest, second=second)


def _crowded(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    left, room = bad.cells.count(0), good.cells.count(0)
    if left > _CROWDED or room < left + 2:
        return None
    return _because(Mistake.CROWDED, room=room, left=left)


def _merged_too_soon(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if max(bad.cells) <= max(good.cells) or is_cornered(bad.cells):
        return None
    return _because(Mistake.MERGED_TOO_SOON, tile=max(bad.cells), second=max(good.cells))


def _out_of_order(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    lines, fewer = shapes.lines_out_of_order(bad.cells), shapes.lines_out_of_order(good.cells)
    return _because(Mistake.OUT_OF_ORDER, lines=lines, fewer=fewer) if fewer < lines else None


def _misplaced_large_tile(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    """Larger tiles matter more to the search, so they are checked first."""
    large = sorted({tile for tile in good.cells if tile >= _NOTABLE_TILE}, reverse=True)
    found = (
        check(tile, bad.cells, good.cells)
        for tile in large[:_LARGE_TILES]
        if tile in bad.cells
        for check in _TILE_CHECKS
    )
    return next(filter(None, found), None)


def _is_single(tile: int, bad: Cells, good: Cells) -> bool:
    return bad.count(tile) == good.count(tile) == 1


def _away_from_walls(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    if not _is_single(tile, bad, good) or is_at_wall(bad, tile) or not is_at_wall(good, tile):
        return None
    return _because(Mistake.AWAY_FROM_WALLS, tile=tile)


def _blocked(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    blocked, otherwise = shapes.is_blocked(bad, tile), shapes.is_blocked(good, tile)
    if not _is_single(tile, bad, good) or sum(blocked) <= sum(otherwise):
        return None
    is_row = blocked[0] and not otherwise[0]
    return _because(Mistake.BLOCKED_IN_ROW if is_row else Mistake.BLOCKED_IN_COLUMN, tile=tile)


def _missed_way_to_wall(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    if not _is_single(tile, bad, good) or is_at_wall(bad, tile) or is_at_wall(good, tile):
        return None
    if not _is_easier_to_reach(partial(is_at_wall, tile=tile), bad, good):
        return None
    return _because(Mistake.MISSED_WAY_TO_WALL, tile=tile)


def _missed_line_up(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    if bad.count(2 * tile) > good.count(2 * tile) or can_merge(bad, tile):
        return None
    return _because(Mistake.MISSED_LINE_UP, tile=tile) if can_merge(good, tile) else None


def _wedged_beside(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    anyway = {wedge[:2] for wedge in shapes.wedged(good)}
    for large, second, small in sorted(shapes.wedged(bad), reverse=True):
        is_notable = second >= max(_NOTABLE_TILE, 4 * small)
        if large == tile and is_notable and (large, second) not in anyway:
            return _because(Mistake.WEDGED_TILE, tile=tile, second=second, small=small)
    return None


def _missed_neighbour(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    second = max((other for other in good if other < tile), default=0)
    if second < _NOTABLE_TILE or bad.count(second) != good.count(second):
        return None
    if (
        bad.count(tile) != good.count(tile)
        or touch(bad, tile, second)
        or not touch(good, tile, second)
    ):
        return None
    return _because(Mistake.MISSED_NEIGHBOUR, tile=tile, second=second)


def _far_from_corner(tile: int, bad: Cells, good: Cells) -> Explanation | None:
    if tile != max(good) or not _is_single(tile, bad, good):
        return None
    if shapes.steps_to_corner(bad, tile) <= shapes.steps_to_corner(good, tile):
        return None
    return _because(Mistake.FAR_FROM_CORNER, tile=tile)


_TILE_CHECKS: tuple[Callable[[int, Cells, Cells], Explanation | None], ...] = (
    _missed_line_up,
    _away_from_walls,
    _blocked,
    _far_from_corner,
    _missed_way_to_wall,
    _missed_neighbour,
    _wedged_beside,
)

_CHECKS: tuple[Callable[[Cells, Slide, Slide], Explanation | None], ...] = (
    _could_lock,
    _left_corner,
    _could_lock_soon,
    _could_be_forced_out,
    _missed_way_to_corner,
    _missed_merge,
    _parted_large_tiles,
    _crowded,
    _merged_too_soon,
    _misplaced_large_tile,
    _out_of_order,
)


def _replies_by_new_tile(cells: Cells) -> Iterator[tuple[float, list[Cells]]]:
    """For each possible new tile: its chance, and the boards that a reply can leave."""
    empty = [cell for cell, value in enumerate(cells) if not value]
    for cell in empty:
        for value, chance in _NEW_TILES:
            replies = legal_slides(with_tile(cells, cell, value)).values()
            yield chance / len(empty), [reply.cells for reply in replies]


def _lock_risk(cells: Cells, moves: int) -> float:
    """The chance of a lock within `moves` more moves, if the safest move is made each time."""
    if cells.count(0) > moves + 1:
        return 0
    return sum(
        chance * min((_lock_risk(reply, moves - 1) for reply in replies), default=1)
        for chance, replies in _replies_by_new_tile(cells)
    )


def _forced_out_risk(cells: Cells) -> float:
    return sum(
        chance
        for chance, replies in _replies_by_new_tile(cells)
        if replies and not any(map(is_cornered, replies))
    )


def _is_easier_to_reach(is_wanted: Callable[[Cells], bool], bad: Cells, good: Cells) -> bool:
    return _chance_to_reach(good, is_wanted) - _chance_to_reach(bad, is_wanted) >= _NOTABLE_CHANCE


def _chance_to_reach(cells: Cells, is_wanted: Callable[[Cells], bool]) -> float:
    """The chance that the next move can leave such a board."""
    return sum(
        chance for chance, replies in _replies_by_new_tile(cells) if any(map(is_wanted, replies))
    )
