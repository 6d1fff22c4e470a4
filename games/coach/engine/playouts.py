"""Play-outs: many short games from one board with random tiles, all played side by side."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.coach.engine.bitboards import CHANCE_OF_FOUR, Boards, ranks_of, slides
from games.coach.engine.search import ILLEGAL, move_values

SURVIVAL_MOVES = 40


class Care(NamedTuple):
    """How well the play-outs are played."""

    empty_cells: int
    """With so many empty cells or fewer, a move is searched. Otherwise the network alone picks."""
    depth: int


QUICK = Care(empty_cells=2, depth=2)


def survival(
    slid: Boards,
    games: int,
    rng: np.random.Generator,
    care: Care = QUICK,
    moves: int = SURVIVAL_MOVES,
) -> list[float]:
    """For each board that awaits its new tile, the share of games that last so many moves."""
    boards, owners = slid.repeat(games), np.arange(len(slid)).repeat(games)
    for _ in range(moves):
        boards, empty = with_new_tiles(boards, rng)
        values = np.empty((4, len(boards)))
        is_crowded = empty <= care.empty_cells
        values[:, is_crowded] = move_values(boards[is_crowded], care.depth)
        values[:, ~is_crowded] = move_values(boards[~is_crowded], 1)
        goes_on = values.max(axis=0) > ILLEGAL
        boards, owners = values.argmax(axis=0).choose(slides(boards)[0])[goes_on], owners[goes_on]
    return [count / games for count in np.bincount(owners, minlength=len(slid)).tolist()]


def with_new_tiles(slid: Boards, rng: np.random.Generator) -> tuple[Boards, NDArray[np.int64]]:
    """Each board with a random new tile, and the empty cells that it has left."""
    empty_so_far = (ranks_of(slid) == 0).cumsum(axis=1)
    empty = empty_so_far[:, -1]
    cells = (empty_so_far > rng.integers(empty)[:, None]).argmax(axis=1)
    ranks = 1 + (rng.random(len(slid)) < CHANCE_OF_FOUR)
    return slid | ranks << 4 * cells, empty - 1
