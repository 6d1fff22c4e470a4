"""Hard plays for its chance to win, so it locks the board when ahead and not when behind."""

from math import tanh
from random import Random

from games.bots.versus.search import Objective, Search
from games.bots.versus.simple import best_of
from games.coach.lines import Board
from games.rules.board import Cells, Direction, slide
from games.rules.versus.turns import ACTIONS
from games.rules.versus.views import View

_LEAST_DEPTH, _MOST_DEPTH = 3, 7
_MOST_BOARDS = 2500
"""The search goes one slide deeper if that is likely to visit no more boards than this."""


def _open_board_value(board: Board, lead: float) -> float:
    """From -1, a loss, to 1, a win. A lead is safer on a crowded board of small tiles."""
    tiles = sum(1 << rank for rank in board if rank)
    return tanh(lead / (4 + tiles * (0.1 + 0.04 * board.count(0))))


WINNING = Objective(locked=lambda lead: (lead > 0) - (lead < 0), open=_open_board_value)


def _searches(cells: Cells, lead: int, boards: int) -> dict[int, dict[Direction, float]]:
    """Each slide's value at each depth searched.

    The search is bounded by size and not by time, so a busy server doesn't weaken it.
    """
    by_depth, last_size = {}, 1
    for depth in range(_LEAST_DEPTH - 1, _MOST_DEPTH + 1):
        search = Search(WINNING)
        by_depth[depth] = search.values(cells, lead, depth)
        # Each extra slide multiplies the size by about the same factor.
        if depth >= _LEAST_DEPTH and search.size**2 / last_size > boards:
            break
        last_size = search.size
    return by_depth


def chances(cells: Cells, lead: int, boards: int = _MOST_BOARDS) -> dict[Direction, float]:
    """For each legal slide, the chance that whoever makes it wins, with a draw as a half."""
    *_, deepest = _searches(cells, lead, boards).values()
    return {way: (1 + value) / 2 for way, value in deepest.items()}


def lead_in(view: View) -> int:
    """Both scores follow from the slides, which everyone has seen."""
    return sum(
        slide(board, ACTIONS[action]).points * (1 if seat == view.seat else -1)
        for seat, board, action in view.history
    )


def hard(view: View, rng: Random) -> list[str]:
    by_depth = _searches(view.board, lead_in(view), _MOST_BOARDS)
    depth = max(by_depth)
    values = by_depth[depth]
    # A search that ends on the opponent's slide counts their last merge and not the answer to it.
    # That makes Hard too cautious, so it is mixed with the search that ends on Hard's own slide.
    if depth % 2 == 0:
        own_last = by_depth[depth - 1]
        values = {way: 0.4 * values[way] + 0.6 * own_last[way] for way in values}
    return best_of(values, rng)
