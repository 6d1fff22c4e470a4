"""The engine's answers about one 4×4 board, given as the rules' cells."""

from collections.abc import Collection, Sequence

import numpy as np

from games.coach.engine import playouts
from games.coach.engine.bitboards import DIRECTIONS, HIGHEST_RANK, Boards, from_ranks, slides
from games.coach.engine.search import ILLEGAL, move_values
from games.coach.lines import pack
from games.rules.board import Cells, Direction, slide

_DEEPEST = 6
_MOST_OUTCOMES = 1_500
"""This sets the depth of a review: mostly three moves ahead, and more on a crowded board."""


def values(cells: Cells) -> dict[Direction, float]:
    """Each legal move, and the points to be expected after it, its own merges included."""
    board = _bitboard(cells)
    found = move_values(board, _DEEPEST, _MOST_OUTCOMES)[:, 0].tolist()
    values = {way: value for way, value in zip(DIRECTIONS, found, strict=True) if value > ILLEGAL}
    if max(cells) >= 2**HIGHEST_RANK:
        # The search counted the merges of the lowered tiles.
        counted = dict(zip(DIRECTIONS, slides(board)[1], strict=True))
        for way in values:
            values[way] += slide(cells, way).points - counted[way].item()
    return values


def survival(
    cells: Cells, directions: Collection[Direction] = DIRECTIONS, games: int = 400
) -> dict[Direction, float]:
    """For each of these moves that is legal, the chance that 40 more moves can follow it.

    The coach plays so many games on from each. A board always gets the same answer.
    """
    board = _bitboard(cells)
    slid = dict(zip(DIRECTIONS, slides(board)[0], strict=True))
    legal = [way for way in directions if slid[way] != board]
    if not legal:
        return {}
    rng = np.random.default_rng(list(pack(cells)))
    shares = playouts.survival(np.concatenate([slid[way] for way in legal]), games, rng)
    return dict(zip(legal, shares, strict=True))


def survival_of_moves(
    moves: Sequence[tuple[Cells, Direction]], games: int, lasting: int = playouts.SURVIVAL_MOVES
) -> list[float]:
    """As `survival`, for legal moves on many boards. That is quicker than a board at a time."""
    slid = np.concatenate(
        [slides(_bitboard(cells))[0][DIRECTIONS.index(way)] for cells, way in moves]
    )
    rng = np.random.default_rng([games, *pack(moves[0][0])])
    return playouts.survival(slid, games, rng, moves=lasting)


def _bitboard(cells: Cells) -> Boards:
    """The network has seldom seen a 32768, so such a board's largest tiles are lowered.

    All the tiles above a missing size go down by one, which changes nothing about which can merge.
    This is the tile downgrading of Guei, Chen and Wu (2021).
    """
    ranks = list(pack(cells))
    while max(ranks) >= HIGHEST_RANK and (missing := set(range(1, max(ranks))) - set(ranks)):
        ranks = [rank - (rank > max(missing)) for rank in ranks]
    # Only a locked board has 16 different tiles, and it has no move to weigh.
    return from_ranks(ranks if max(ranks) <= HIGHEST_RANK else [0] * 16)
