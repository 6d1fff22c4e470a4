"""The hint: the best move by a rule that a player could follow by eye."""

from collections.abc import Sequence

from games.rules.board import Direction, legal_slides

_PREFERENCE = (Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP)


def hint(cells: Sequence[int]) -> Direction | None:
    """The move that scores most, then leaves most empty cells; None if there is no move."""
    slides = legal_slides(cells)
    return max(
        (way for way in _PREFERENCE if way in slides),
        key=lambda way: (slides[way].points, slides[way].cells.count(0)),
        default=None,
    )
