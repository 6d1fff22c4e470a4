"""Review an endless run for the few moves that cost the most.

The work comes in pieces that pickle, so that a process pool can do it and show progress:

    chunks = plan(letters, terms, seed)
    moments = costliest(moment for chunk in chunks for moment in examine(chunk))
"""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from games.coach.expectimax import REVIEW, THOROUGH, Depth, Search, misplacement_cost
from games.coach.lines import Board, pack, unpack
from games.coach.reasons import Explanation, explain
from games.rules import runs
from games.rules.board import Cells, Direction
from games.rules.terms import Terms

_MOST_MOMENTS = 5
_MOVES_IN_CHUNK = 100
_MOST_SEARCHED = 3_000
_ENDING = 500
"""The last moves of a run, which are searched however long it is."""
_MOST_REPLAYED = 200_000
"""About three times the moves that a 131072 tile takes."""
_LEAST_GAP = 8
"""Of mistakes fewer than this many moves apart, only the worst is shown."""
_LARGE_LOSS = 0.15
"""A move is a mistake if it loses this share of the penalty for misplacing the largest tile."""
_LEAST_RANK = 8
"""Little is at stake before a 256 is built, so losses are measured as if there were one."""


class _Move(NamedTuple):
    number: int
    board: Board
    played: Direction


Chunk = tuple[_Move, ...]


class Moment(NamedTuple):
    moves_made: int
    """The moves before this one, which is also its index in the run's letters."""
    cells: Cells
    """The board before the move."""
    played: Direction
    better: Direction
    loss: float
    """Only for comparing the moments of one run."""
    reason: Explanation | None = None


def plan(letters: str, terms: Terms, seed: str, skipped: int = 0) -> list[Chunk]:
    """Choose the moves to search: at most 30 chunks, however long the run.

    In a longer run, it chooses the ending and the earlier moves that look worst without a
    search. The first `skipped` moves aren't the player's own.

    This replays the whole run, so call it in a worker process.
    """
    letters = letters[:_MOST_REPLAYED]
    moves = (
        _Move(step.before.moves_made, pack(step.before.cells), step.direction)
        for step in islice(runs.replay(letters, terms, seed), skipped, None)
    )
    chosen = []
    if len(letters) - skipped > _MOST_SEARCHED:
        earlier = islice(moves, len(letters) - skipped - _ENDING)
        chosen = sorted(nlargest(_MOST_SEARCHED - _ENDING, earlier, key=_loss_without_search))
    chosen += moves
    starts = range(0, len(chosen), _MOVES_IN_CHUNK)
    return [tuple(chosen[start : start + _MOVES_IN_CHUNK]) for start in starts]


def examine(chunk: Chunk) -> list[Moment]:
    """The large losses in one chunk. Each is confirmed by a second, wider search."""
    candidates = costliest(_large_losses(chunk, REVIEW))
    moves = (_Move(moment.moves_made, pack(moment.cells), moment.played) for moment in candidates)
    return [
        moment._replace(reason=explain(moment.cells, moment.played, moment.better))
        for moment in _large_losses(moves, THOROUGH)
    ]


def costliest(moments: Iterable[Moment]) -> list[Moment]:
    """The worst few that aren't close together, in the order of play."""
    kept: list[Moment] = []
    for moment in sorted(moments, key=lambda moment: (-moment.loss, moment.moves_made)):
        if all(abs(moment.moves_made - other.moves_made) >= _LEAST_GAP for other in kept):
            kept.append(moment)
    return sorted(kept[:_MOST_MOMENTS])


def _large_losses(moves: Iterable[_Move], depth: Depth) -> Iterator[Moment]:
    for number, board, played in moves:
        values = Search(board, depth).values()
        better = max(values, key=values.__getitem__)
        loss = values[better] - values[played]
        if loss >= _LARGE_LOSS * misplacement_cost(max(*board, _LEAST_RANK)):
            yield Moment(number, unpack(board), played, better, loss)


def _loss_without_search(move: _Move) -> float:
    values = Search(move.board, ()).values()
    return max(values.values()) - values[move.played]
