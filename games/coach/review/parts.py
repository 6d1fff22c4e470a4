"""The work of a review, in parts that take about a second each."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from games.coach import luck
from games.coach.advice import Figure
from games.coach.review import habits
from games.coach.review.judging import Judgement, judge_all
from games.coach.review.moments import Mark, Moment, Survival
from games.rules import runs
from games.rules.terms import Terms

MOST_MOVES = 100_000
"""Of a longer run, only so many last moves are judged. A 131072 tile takes about 60,000."""
_MOVES_IN_PART = 250


class Part(NamedTuple):
    """What a stretch of moves showed. The two strings and `outlook` have an item for each move."""

    start: int
    """The moves before the first."""
    figure: Figure
    marks: str
    better: str
    """The letters of the coach's own moves."""
    outlook: list[int]
    """Before each move, the points still to be expected, or with the heuristic the empty cells."""
    accuracy: float
    """The sum over the moves that weren't forced."""
    luck: tuple[float, float]
    """The total and the variance of a `Luck`."""
    habits: Mapping[str, int]
    moments: list[Moment]


def plan(moves_made: int, skipped: int = 0) -> list[tuple[int, int]]:
    """The moves made at each part's start and end. The first `skipped` aren't the player's own."""
    first = max(skipped, moves_made - MOST_MOVES)
    return list(pairwise([*range(first, moves_made, _MOVES_IN_PART), moves_made]))


def examine(letters: str, terms: Terms, seed: str, start: runs.Position) -> Part:
    """Judge one or more moves that were made from `start`. Call this in a worker process."""
    steps = runs.replay(letters, terms, seed, start)
    judged = judge_all([(step.before.cells, step.direction) for step in steps])
    tiles = luck.after_moves(luck.Luck(), letters, terms, seed, start)
    numbered = enumerate(judged, start.moves_made)
    return Part(
        start=start.moves_made,
        figure=judged[0].opinion.figure,
        marks="".join(move.mark for move in judged),
        better=runs.to_letters(move.better for move in judged),
        outlook=[_outlook(move) for move in judged],
        accuracy=sum(move.accuracy for move in judged if move.mark is not Mark.FORCED),
        luck=(tiles.total, tiles.variance),
        habits=dict(habits.count(judged)),
        moments=[_moment(moves_made, move) for moves_made, move in numbered if move.is_flagged],
    )


def _outlook(move: Judgement) -> int:
    # The heuristic's ratings of two boards can't be compared.
    if move.opinion.figure is Figure.RATING:
        return move.cells.count(0)
    return round(move.opinion.values[move.better])


def _moment(moves_made: int, move: Judgement) -> Moment:
    survival = move.survival and Survival(*(round(share, 2) for share in move.survival))
    loss = round(move.loss, 3)
    return Moment(moves_made, move.cells, move.played, move.better, loss, move.reason, survival)
