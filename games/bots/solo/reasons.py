"""Why one move is worse than another, in a player's words. Each reason is a checked fact."""

from collections.abc import Callable, Iterator

from games.rules.board import Cells, Direction, Slide, legal_slides, side_of, slide, with_tile

_NEW_TILES = ((2, 0.9), (4, 0.1))
_CROWDED = 3
_NOTABLE_RISK = 0.05
_LIKELY = 0.3
_NOTABLE_TILE = 32


def explain(cells: Cells, played: Direction, better: Direction) -> str:
    """A sentence, or an empty string where there is no plain reason."""
    bad, good = slide(cells, played), slide(cells, better)
    reasons = (reason(cells, bad, good) for reason in _REASONS)
    return next(filter(None, reasons), "").format(better=better.capitalize())


def _could_lock(cells: Cells, bad: Slide, good: Slide) -> str:
    risk = _lock_risk(bad.cells, 0)
    if risk - _lock_risk(good.cells, 0) < _NOTABLE_RISK:
        return ""
    if risk > 0.999:
        return "Any new tile would lock the board after this move."
    return f"The next tile could lock the board: the chance was {risk:.0%}."


def _left_corner(cells: Cells, bad: Slide, good: Slide) -> str:
    if _is_cornered(bad.cells) or not _is_cornered(good.cells):
        return ""
    if not _is_cornered(cells):
        return f"{{better}} would have put your largest tile, the {max(good.cells)}, in a corner."
    if max(bad.cells) > max(cells):
        return f"Your new largest tile, the {max(bad.cells)}, was made away from the corner."
    return f"Your largest tile, the {max(cells)}, left its corner."


def _could_lock_soon(cells: Cells, bad: Slide, good: Slide) -> str:
    if _lock_risk(bad.cells, 2) - _lock_risk(good.cells, 2) < _NOTABLE_RISK:
        return ""
    return "The board could lock within two more moves, however well you played them."


def _could_be_forced_out(cells: Cells, bad: Slide, good: Slide) -> str:
    if not (_is_cornered(bad.cells) and _is_cornered(good.cells)):
        return ""
    if _eviction_risk(bad.cells) - _eviction_risk(good.cells) < _NOTABLE_RISK:
        return ""
    return f"The next tile could force your {max(bad.cells)} out of its corner."


def _way_back(cells: Cells, bad: Slide, good: Slide) -> str:
    if _is_cornered(bad.cells) or _is_cornered(good.cells):
        return ""
    if _corner_chance(good.cells) - _corner_chance(bad.cells) < _LIKELY:
        return ""
    return f"{{better}} would have opened a way for your {max(good.cells)} to reach a corner."


def _missed_merge(cells: Cells, bad: Slide, good: Slide) -> str:
    made = max(good.fusions, default=0)
    if made < _NOTABLE_TILE or made <= max(bad.fusions, default=0):
        return ""
    return f"{{better}} would have merged your two {made // 2}s."


def _parted_large_tiles(cells: Cells, bad: Slide, good: Slide) -> str:
    largest, second = sorted(cells, reverse=True)[:2]
    before, parted, kept = (_touch(c, largest, second) for c in (cells, bad.cells, good.cells))
    if not (before and kept) or parted or not {largest, second} <= set(bad.cells):
        return ""
    pair = f"two {largest}s" if largest == second else f"{largest} and your {second}"
    return f"This move parted your {pair}." if max(bad.cells) == largest else ""


def _crowded(cells: Cells, bad: Slide, good: Slide) -> str:
    left, room = bad.cells.count(0), good.cells.count(0)
    if left > _CROWDED or room < left + 2:
        return ""
    return f"The board was filling up. {{better}} would have left {room} empty cells, not {left}."


_REASONS: tuple[Callable[[Cells, Slide, Slide], str], ...] = (
    _could_lock,
    _left_corner,
    _could_lock_soon,
    _could_be_forced_out,
    _way_back,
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


def _arrivals(cells: Cells) -> Iterator[tuple[float, list[Cells]]]:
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
        for chance, replies in _arrivals(cells)
    )


def _eviction_risk(cells: Cells) -> float:
    return sum(
        chance
        for chance, replies in _arrivals(cells)
        if replies and not any(map(_is_cornered, replies))
    )


def _corner_chance(cells: Cells) -> float:
    return sum(chance for chance, replies in _arrivals(cells) if any(map(_is_cornered, replies)))
