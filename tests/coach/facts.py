"""What each of the coach's sentences claims, checked without the coach's code or the rules'.

A board here is a dict from (row, column) to a tile, with no entry for an empty cell.
"""

from math import isqrt

WAYS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


class Case:
    """One flagged move. Each public method is named after a reason, and says whether it holds."""

    def __init__(self, cells, played, better):
        self._side = isqrt(len(cells))
        self._places = [divmod(cell, self._side) for cell in range(len(cells))]
        self._before = {at: tile for at, tile in zip(self._places, cells, strict=True) if tile}
        self._bad, self._bad_merges = self._slid(self._before, played)
        self._good, self._good_merges = self._slid(self._before, better)

    def certain_lock(self):
        return self._lock_chance(self._bad, 0) > 0.9999 > self._lock_chance(self._good, 0)

    def risked_lock(self, percent):
        chance = self._lock_chance(self._bad, 0)
        return abs(100 * chance - percent) <= 0.5 and chance > self._lock_chance(self._good, 0)

    def risked_lock_soon(self):
        return self._lock_chance(self._bad, 2) > self._lock_chance(self._good, 2)

    def missed_corner(self, tile):
        is_largest = tile == max(self._good.values())
        return is_largest and self._only_after_better(self._in_corner, tile)

    def merged_outside_corner(self, tile):
        is_new = tile == max(self._bad.values()) > max(self._before.values())
        return is_new and not self._in_corner(self._bad, tile)

    def left_corner(self, tile):
        was_there = tile == max(self._before.values()) and self._in_corner(self._before, tile)
        return was_there and not self._in_corner(self._bad, tile)

    def risked_corner(self, tile):
        def is_lost(replies):
            return replies and not any(self._in_corner(b, max(b.values())) for b in replies)

        could = any(is_lost(replies) for _, replies in self._futures(self._bad))
        return self._in_corner(self._bad, tile) and could

    def missed_way_to_corner(self, tile):
        def is_there(board):
            return self._in_corner(board, max(board.values()))

        return tile == max(self._good.values()) and self._is_much_likelier(is_there)

    def missed_way_to_wall(self, tile):
        return self._is_much_likelier(lambda board: self._at_wall(board, tile))

    def missed_merge(self, tile):
        return tile in self._good_merges and tile not in self._bad_merges

    def parted_equal_tiles(self, tile):
        return self.parted_largest_tiles(tile, tile)

    def parted_largest_tiles(self, tile, second):
        are_left = {tile, second} <= set(self._bad.values())
        touched = self._touch(self._before, tile, second)
        return are_left and touched and self._only_after_better(self._touch, tile, second)

    def crowded(self, room, left):
        cells = len(self._places)
        return cells - len(self._good) == room > left == cells - len(self._bad)

    def merged_too_soon(self, tile, second):
        is_saved = len(self._where(self._good, second)) >= 2 and tile == 2 * second
        return is_saved and second in self._bad_merges and not self._in_corner(self._bad, tile)

    def missed_line_up(self, tile):
        def can_merge(board):
            return any(tile in self._slid(board, way)[1] for way in WAYS)

        return self._only_after_better(can_merge)

    def away_from_walls(self, tile):
        return tile in self._bad.values() and self._only_after_better(self._at_wall, tile)

    def blocked_in_row(self, tile):
        return self._only_after_better(self._is_free, tile, "left", "right")

    def blocked_in_column(self, tile):
        return self._only_after_better(self._is_free, tile, "up", "down")

    def far_from_corner(self, tile):
        def distance(board):
            ((row, column),) = self._where(board, tile)
            return min(abs(row - r) + abs(column - c) for r, c in self._corners())

        return tile == max(self._good.values()) and distance(self._good) < distance(self._bad)

    def missed_neighbour(self, tile, second):
        are_left = {tile, second} <= set(self._bad.values())
        return are_left and self._only_after_better(self._touch, tile, second)

    def wedged_tile(self, tile, second, small):
        def is_clear(board):
            return not any(
                (board.get((row + r, column + c)), board.get((row - r, column - c)))
                == (tile, second)
                for row, column in self._where(board, small)
                for r, c in WAYS.values()
            )

        return small < second <= tile and self._only_after_better(is_clear)

    def out_of_order(self, lines, fewer):
        def count(board):
            every = [
                [board[at] for at in self._places if at in board and at[axis] == number]
                for axis in (0, 1)
                for number in range(self._side)
            ]
            return sum(line not in (sorted(line), sorted(line, reverse=True)) for line in every)

        return count(self._bad) == lines > fewer == count(self._good)

    def _only_after_better(self, holds, *facts):
        return holds(self._good, *facts) and not holds(self._bad, *facts)

    def _is_much_likelier(self, holds):
        bad, good = (
            sum(chance for chance, replies in self._futures(board) if any(map(holds, replies)))
            for board in (self._bad, self._good)
        )
        return good - bad > 0.25

    def _where(self, board, tile):
        return [at for at, value in board.items() if value == tile]

    def _corners(self):
        return [(row, column) for row in (0, self._side - 1) for column in (0, self._side - 1)]

    def _in_corner(self, board, tile):
        return any(board.get(corner) == tile for corner in self._corners())

    def _at_wall(self, board, tile):
        return any(0 in at or self._side - 1 in at for at in self._where(board, tile))

    def _touch(self, board, one, other):
        ones, others = self._where(board, one), self._where(board, other)
        return any(abs(a - c) + abs(b - d) == 1 for a, b in ones for c, d in others)

    def _is_free(self, board, tile, *ways):
        """Unless there are tiles in both of these directions from it, all of them smaller."""
        ((row, column),) = self._where(board, tile)
        sides = (
            [board.get((row + n * r, column + n * c), 0) for n in range(1, self._side)]
            for r, c in map(WAYS.get, ways)
        )
        return not all(0 < max(side) < tile for side in sides)

    def _slid(self, board, way):
        """The board after a slide, and the value of each pair that merged."""
        r, c = WAYS[way]
        after, merged = {}, {}
        for at in sorted(board, key=lambda at: -(at[0] * r + at[1] * c)):
            tile = board[at]
            while (ahead := (at[0] + r, at[1] + c)) in self._places and ahead not in after:
                at = ahead
            if after.get(ahead) == tile and ahead not in merged:
                after[ahead], merged[ahead] = 2 * tile, tile
            else:
                after[at] = tile
        return after, list(merged.values())

    def _futures(self, board):
        """Each new tile's chance, with the boards that a move can then leave."""
        empty = [at for at in self._places if at not in board]
        for at in empty:
            for tile, chance in [(2, 0.9), (4, 0.1)]:
                dealt = board | {at: tile}
                slid = (self._slid(dealt, way)[0] for way in WAYS)
                yield chance / len(empty), [after for after in slid if after != dealt]

    def _lock_chance(self, board, moves):
        return sum(
            chance * min((moves and self._lock_chance(b, moves - 1) for b in replies), default=1)
            for chance, replies in self._futures(board)
        )
