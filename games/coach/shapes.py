"""Where tiles stand on a board, in the terms that the coach's reasons use."""

from collections.abc import Iterator
from itertools import pairwise

from games.rules.board import Cells, side_of


def _lines_of(cells: Cells) -> list[Cells]:
    """The rows, then the columns."""
    side = side_of(cells)
    rows = [cells[start : start + side] for start in range(0, len(cells), side)]
    return rows + [cells[start::side] for start in range(side)]


def is_cornered(cells: Cells) -> bool:
    """Whether a largest tile is in a corner."""
    side = side_of(cells)
    return max(cells) in (cells[0], cells[side - 1], cells[-side], cells[-1])


def is_at_wall(cells: Cells, tile: int) -> bool:
    return any(tile in (line[0], line[-1]) for line in _lines_of(cells))


def steps_to_corner(cells: Cells, tile: int) -> int:
    side = side_of(cells)
    return sum(min(place, side - 1 - place) for place in divmod(cells.index(tile), side))


def touch(cells: Cells, one: int, other: int) -> bool:
    return any({a, b} == {one, other} for line in _lines_of(cells) for a, b in pairwise(line))


def can_merge(cells: Cells, tile: int) -> bool:
    """Whether two such tiles share a line with no other between them."""
    return any(a == b == tile for line in _lines_without_gaps(cells) for a, b in pairwise(line))


def wedged(cells: Cells) -> Iterator[tuple[int, int, int]]:
    """Each tile between two larger ones, as (larger neighbour, smaller neighbour, tile)."""
    for line in _lines_of(cells):
        for before, tile, after in zip(line, line[1:], line[2:], strict=False):
            if 0 < tile < min(before, after):
                yield max(before, after), min(before, after), tile


def is_blocked(cells: Cells, tile: int) -> tuple[bool, bool]:
    """Whether a tile is the largest of its row, and of its column, with others on both sides."""
    blocked = [tile in line[1:-1] and tile == max(line) for line in _lines_without_gaps(cells)]
    side = side_of(cells)
    return any(blocked[:side]), any(blocked[side:])


def lines_out_of_order(cells: Cells) -> int:
    """The rows and columns whose tiles neither rise nor fall all the way along."""
    return sum(sorted(line) not in (line, line[::-1]) for line in _lines_without_gaps(cells))


def _lines_without_gaps(cells: Cells) -> Iterator[list[int]]:
    return ([tile for tile in line if tile] for line in _lines_of(cells))
