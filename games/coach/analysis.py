"""All that the coach can say about one board, for the analysis board. Call it in a worker."""

from typing import NamedTuple

from games.coach import advice, reasons
from games.coach.engine import positions
from games.rules.board import Cells, Direction


class Analysis(NamedTuple):
    opinion: advice.Opinion
    reasons: dict[Direction, reasons.Explanation]
    """Why a move is worse than the best, where there is a plain reason."""
    survival: dict[Direction, float]
    """Empty unless it was asked for."""


def analyse(cells: Cells, *, with_survival: bool) -> Analysis:
    """The board must have a move. Survival is known only on 4×4, and takes most of the time."""
    opinion = advice.weigh(cells)
    best = opinion.best
    assert best
    found = {way: reasons.explain(cells, way, best) for way in opinion.values if way != best}
    return Analysis(
        opinion,
        {way: reason for way, reason in found.items() if reason},
        positions.survival(cells) if with_survival else {},
    )
