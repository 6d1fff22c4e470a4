"""The 3×3 board as one integer, for searching: four bits a cell, holding the tile's exponent.

Four bits are enough. Multiply stops at 128, and nine cells can't build more than 32768 from that.
"""

from itertools import pairwise

from games.rules.board import Cells, slide
from games.rules.ex.cards import LARGEST_TO_MULTIPLY

Grid = int

_LOW_BITS = 0x111111111


def pack(cells: Cells) -> Grid:
    return sum((value.bit_length() - 1) << 4 * cell for cell, value in enumerate(cells) if value)


def exponents(grid: Grid) -> list[int]:
    return [grid >> shift & 15 for shift in range(0, 36, 4)]


def _tables() -> tuple[list[int], list[int], list[int], list[int]]:
    left, right, points, doubled = [], [], [], []
    for row in range(4096):
        cells = tuple(1 << exponent if exponent else 0 for exponent in exponents(row))
        slid = slide(cells, "left")
        left.append(pack(slid.cells) & 0xFFF)
        right.append(pack(slide(cells, "right").cells) & 0xFFF)
        points.append(slid.points)
        pairs = map(sorted, pairwise(value for value in cells if value))
        merges = (4 * a for a, b in pairs if b == 2 * a and a <= LARGEST_TO_MULTIPLY)
        doubled.append(max(merges, default=0))
    return left, right, points, doubled


_LEFT, _RIGHT, _POINTS, _DOUBLED = _tables()
"""For each packed row: the row slid each way, its points, and its best merge after a Multiply."""


def _flip(grid: Grid) -> Grid:
    """Exchange rows and columns."""
    return (
        grid & 0xF000F000F
        | (grid & 0x000F000F0) << 8
        | (grid & 0x0F000F000) >> 8
        | (grid & 0x000000F00) << 16
        | (grid & 0x00F000000) >> 16
    )


def slides(grid: Grid) -> list[tuple[str, Grid, int]]:
    """Each legal slide: its action, the grid after it and its points."""
    found = []
    a, b, c = grid & 0xFFF, grid >> 12 & 0xFFF, grid >> 24
    points = _POINTS[a] + _POINTS[b] + _POINTS[c]
    if (after := _LEFT[a] | _LEFT[b] << 12 | _LEFT[c] << 24) != grid:
        found.append(("slide left", after, points))
    if (after := _RIGHT[a] | _RIGHT[b] << 12 | _RIGHT[c] << 24) != grid:
        found.append(("slide right", after, points))
    flipped = _flip(grid)
    a, b, c = flipped & 0xFFF, flipped >> 12 & 0xFFF, flipped >> 24
    points = _POINTS[a] + _POINTS[b] + _POINTS[c]
    if (after := _LEFT[a] | _LEFT[b] << 12 | _LEFT[c] << 24) != flipped:
        found.append(("slide up", _flip(after), points))
    if (after := _RIGHT[a] | _RIGHT[b] << 12 | _RIGHT[c] << 24) != flipped:
        found.append(("slide down", _flip(after), points))
    return found


def best_merges(grid: Grid) -> tuple[int, int]:
    """The points of the best slide, and of the best merge that one Multiply would set up."""
    flipped = _flip(grid)
    a, b, c = grid & 0xFFF, grid >> 12 & 0xFFF, grid >> 24
    d, e, f = flipped & 0xFFF, flipped >> 12 & 0xFFF, flipped >> 24
    return (
        max(_POINTS[a] + _POINTS[b] + _POINTS[c], _POINTS[d] + _POINTS[e] + _POINTS[f]),
        max(_DOUBLED[a], _DOUBLED[b], _DOUBLED[c], _DOUBLED[d], _DOUBLED[e], _DOUBLED[f]),
    )


def count_empty(grid: Grid) -> int:
    taken = (grid | grid >> 1 | grid >> 2 | grid >> 3) & _LOW_BITS
    return 9 - taken % 15  # Modulo 15, a number equals the sum of its hexadecimal digits.
