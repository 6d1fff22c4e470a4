"""What a board offers to whoever plays on it next: points, and a chance to lock it."""

from functools import lru_cache
from itertools import product
from math import prod

from games.bots.ex.grid import Grid, best_merges, count_empty, exponents, slides
from games.bots.ex.hard.odds import Odds

_NEIGHBOURS = [(i, i + 1) for i in range(9) if i % 3 < 2] + [(i, i + 3) for i in range(6)]
_MOST_TO_FILL = 3


class Threats:
    """The most points that can be scored from a board.

    `one`, `two` and `three` are for that many slides. `doubled_one` and `doubled_two` allow a
    Multiply as well, and `swap_merge` is the largest merge that a Swap could set up.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.cells = exponents(grid)
        self.one, doubled = best_merges(grid)
        self.two = self.three = self.one
        self.doubled_one = self.doubled_two = max(self.one, doubled)
        self.slid = slides(grid)
        for _, after, points in self.slid:
            merge, doubled = best_merges(after)
            self.two = max(self.two, points + merge)
            self.doubled_two = max(self.doubled_two, points + max(merge, doubled))
            for _, later, more in slides(after):
                self.three = max(self.three, points + more + best_merges(later)[0])
        self.swap_merge = max(
            [2 << e for e in self.cells if e and self.cells.count(e) > 1], default=0
        )

    def points(self, odds: Odds) -> float:
        """What a hand with these odds can expect to score from the tiles that are there."""
        one, two, three = odds.moves[1], odds.moves[2], odds.moves[3]
        plain = one * self.one + two * (self.two - self.one) + three * (self.three - self.two)
        doubled = one * self.doubled_one + two * (self.doubled_two - self.doubled_one)
        swapped = odds.swap * max(0.0, one * self.swap_merge - plain)
        return plain + odds.multiply * max(0.0, doubled - plain) + swapped

    def lock(self, odds: Odds) -> float:
        """Roughly the chance that such a hand can lock the board, with one slide at most."""
        if self.cells.count(0) > _MOST_TO_FILL + 1:
            return 0.0
        direct = _fill_chance(self.grid, odds)
        slid = max([_fill_chance(after, odds) for _, after, _ in self.slid], default=0.0)
        return direct + odds.moves[1] * max(0.0, slid - direct)


def _fill_chance(grid: Grid, odds: Odds) -> float:
    """Roughly the chance that a hand can lock this board by filling it with tile cards."""
    empty = count_empty(grid)
    enough = odds.tiles[empty] if empty < len(odds.tiles) else 0.0
    if enough < 0.005:
        return 0.0
    if empty > _MOST_TO_FILL:
        miss = 1 - enough / 3
    else:
        twos, fours, eights = odds.of_tile
        miss = prod(1 - twos[a] * fours[b] * eights[c] for a, b, c in _fillings(grid))
    plain = min(enough, 1 - miss)
    trick = 1 - (1 - odds.multiply) * (1 - odds.swap)  # Either can break up a last pair.
    return plain + 0.8 * trick * (enough - plain)


@lru_cache(maxsize=8192)
def _fillings(grid: Grid) -> list[tuple[int, int, int]]:
    """The numbers of 2s, 4s and 8s that would lock the board if placed on its empty cells."""
    cells = exponents(grid)
    if any(cells[a] and cells[a] == cells[b] for a, b in _NEIGHBOURS):
        return []
    gaps = [cell for cell in range(9) if not cells[cell]]
    open_pairs = [(a, b) for a, b in _NEIGHBOURS if not (cells[a] and cells[b])]
    found = set()
    for tiles in product((1, 2, 3), repeat=len(gaps)):
        for index, cell in enumerate(gaps):
            cells[cell] = tiles[index]
        if all(cells[a] != cells[b] for a, b in open_pairs):
            found.add((tiles.count(1), tiles.count(2), tiles.count(3)))
    return sorted(found)
