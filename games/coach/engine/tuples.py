"""The groups of cells that the network looks at, and how each numbers the tiles in it.

These are the four 6-tuples of Yeh and others (2016), each read on all eight turns and mirror
images of a board:

    x x x x     . . . .     x x x .     . . . .
    x x . .     x x x x     x x x .     x x x .
    . . . .     x x . .     . . . .     x x x .
"""

from games.coach.engine.bitboards import Boards, flipped, mirrored, transposed

TUPLES = 4
SYMMETRIES = 8
PATTERNS = TUPLES << 24
"""A pattern is one of the tuples with a rank in each of its cells."""
DEFAULTS = TUPLES << 16
"""Rare patterns share a default weight with those that begin with the same four tiles."""


def symmetries(boards: Boards) -> tuple[Boards, ...]:
    a, b = boards, mirrored(boards)
    c, d = flipped(a), flipped(b)
    return a, b, c, d, transposed(a), transposed(b), transposed(c), transposed(d)


def patterns(boards: Boards) -> tuple[Boards, ...]:
    """The number of each tuple's pattern: its six ranks, and above them the tuple's own number."""
    lower = boards >> 16
    return (
        boards & 0xFFFFFF,
        lower & 0xFFFFFF | 1 << 24,
        boards & 0xFFF | boards >> 4 & 0xFFF000 | 2 << 24,
        lower & 0xFFF | lower >> 4 & 0xFFF000 | 3 << 24,
    )


def default_of(pattern: Boards) -> Boards:
    return pattern >> 24 << 16 | pattern & 0xFFFF
