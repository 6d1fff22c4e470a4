"""Why one move is worse than another. Each reason is a fact that is checked on the boards."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from games.rules.board import Cells, Direction, Slide, legal_slides, side_of, slide, with_tile

_NEW_TILES = ((2, 0.9), (4, 0.1))
_CROWDED = 3
_NOTABLE_RISK = 0.05
_LIKELY = 0.3
_NOTABLE_TILE = 32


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


class Explanation(NamedTuple):
    code: Mistake
    params: Mapping[str, int]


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
    if _is_cornered(bad.cells) or not _is_cornered(good.cells):
        return None
    if not _is_cornered(cells):
        return _because(Mistake.MISSED_CORNER, tile=max(good.cells))
    if max(bad.cells) > max(cells):
        return _because(Mistake.MERGED_OUTSIDE_CORNER, tile=max(bad.cells))
    return _because(Mistake.LEFT_CORNER, tile=max(cells))


def _could_lock_soon(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if _lock_risk(bad.cells, 2) - _lock_risk(good.cells, 2) < _NOTABLE_RISK:
        return None
    return _because(Mistake.RISKED_LOCK_SOON)


def _could_be_forced_out(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if not (_is_cornered(bad.cells) and _is_cornered(good.cells)):
        return None
    if _forced_out_risk(bad.cells) - _forced_out_risk(good.cells) < _NOTABLE_RISK:
        return None
    return _because(Mistake.RISKED_CORNER, tile=max(bad.cells))


def _missed_way_to_corner(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    if _is_cornered(bad.cells) or _is_cornered(good.cells):
        return None
    if _corner_chance(good.cells) - _corner_chance(bad.cells) < _LIKELY:
        return None
    return _because(Mistake.MISSED_WAY_TO_CORNER, tile=max(good.cells))


def _missed_merge(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    made = max(good.fusions, default=0)
    if made < _NOTABLE_TILE or made <= max(bad.fusions, default=0):
        return None
    return _because(Mistake.MISSED_MERGE, tile=made // 2)


def _parted_large_tiles(cells: Cells, bad: Slide, good: Slide) -> Explanation | None:
    largest, second = sorted(cells, reverse=True)[:2]
    before, parted, kept = (_touch(c, largest, second) for c in (cells, bad.cells, good.cells))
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


_CHECKS: tuple[Callable[[Cells, Slide, Slide], Explanation | None], ...] = (
    _could_lock,
    _left_corner,
    _could_lock_soon,
    _could_be_forced_out,
    _missed_way_to_corner,
    _missed_merge,
    _parted_large_tiles,
    _crowded,
)


def _is_cornered(cells: Cells) -> bool:
    side = side_of(cells)
    return max(cells) in (cells[0], cells[side - 1], cells[-side], cells[-1])


def _touch(cells: Cells, one: int, other: int) -> bool:
    side = side_of(cells)
    across = [(i, i + 1) for i in range(len(cells)) if (i + 1) % side]
    down = [(i, i + side) for i in range(len(cells) - side)]
    return any({cells[a], cells[b]} == {one, other} for a, b in across + down)


def _replies_by_new_tile(cells: Cells) -> Iterator[tuple[float, list[Cells]]]:
    """For each possible new tile: its chance, and the boards that a reply can leave."""
    empty = [cell for cell, value in enumerate(cells) if not value]
    for cell in empty:
        for value, chance in _NEW_TILES:
            replies = legal_slides(with_tile(cells, cell, value)).values()
            yield chance / len(empty), [reply.cells for reply in replies]


def _lock_risk(cells: Cells, moves: int) -> float:
    """The chance of a lock within `moves` more moves, each the safest there is."""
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
        if replies and not any(map(_is_cornered, replies))
    )


def _corner_chance(cells: Cells) -> float:
    return sum(
        chance for chance, replies in _replies_by_new_tile(cells) if any(map(_is_cornered, replies))
    )
