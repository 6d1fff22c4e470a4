"""The hint: the best move by a rule that a player could follow by eye. It knows no coming tile."""

from collections.abc import Mapping, Sequence
from math import isqrt

from games.rules.board import Direction, Slide, is_locked, legal_slides, with_tile
from games.rules.bounds import may_meet_goal
from games.rules.runs import Outcome, Position, outcome
from games.rules.terms import Terms

_PREFERENCE = (Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP)
_TENTHS_BY_NEW_TILE = {2: 9, 4: 1}


def hint(cells: Sequence[int]) -> Direction | None:
    """The hint in an endless game; None if there is no move."""
    return hint_in_run(Position(tuple(cells)), Terms(isqrt(len(cells))))


def hint_in_run(position: Position, terms: Terms) -> Direction | None:
    """Of the moves that are least likely to lose at once, the one that merges the most."""
    slides = legal_slides(position.cells)
    return min(
        _by_merges(slides), key=lambda way: _risk(position, slides[way], terms), default=None
    )


def merges_most(cells: Sequence[int]) -> Direction | None:
    """The hint without its caution. Dailies' openings are chosen by it, so it must never change."""
    return next(iter(_by_merges(legal_slides(cells))), None)


def _by_merges(slides: Mapping[Direction, Slide]) -> list[Direction]:
    """The moves that score most come first, and then those that leave most empty cells."""
    return sorted(
        (way for way in _PREFERENCE if way in slides),
        key=lambda way: (-slides[way].points, -slides[way].cells.count(0)),
    )


def _risk(position: Position, slid: Slide, terms: Terms) -> tuple[int, int]:
    """The chances, in tenths, that a move loses in any way, and that it locks the board."""
    score, moves_made = position.score + slid.points, position.moves_made + 1
    tally = position.tally + (terms.goal.tally(slid.fusions) if terms.goal else 0)
    loses = locks = 0
    for value, tenths in _TENTHS_BY_NEW_TILE.items():
        # The cell matters only if it is the last one.
        after = Position(
            with_tile(slid.cells, slid.cells.index(0), value), score, moves_made, tally
        )
        ending = outcome(after, terms)
        if ending is not Outcome.CLEARED:
            loses += tenths * bool(ending or not may_meet_goal(after, terms))
            locks += tenths * is_locked(after.cells)
    return loses, locks
