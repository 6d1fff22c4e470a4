"""The coach for solo play: the engine and its trainer, reviews, and the searches for rounds."""

from collections.abc import Sequence

from games.rules.board import Direction, is_tile


def values(cells: Sequence[int]) -> dict[Direction, float]:
    """Each legal move on a 4×4 board, and the points to be expected after it.

    `cells` are the 16 tiles row by row, with 0 for an empty cell. A move's own merges count.
    """
    # Imported here, so that the bots, which use other parts of the coach, start without NumPy.
    from games.coach.engine import positions

    if len(cells) != 16:
        raise ValueError(f"The engine takes the 16 cells of a 4×4 board, not {len(cells)}.")
    if wrong := [value for value in cells if value and not is_tile(value)]:
        raise ValueError(f"{wrong[0]} is not a tile. A tile is 2, 4, 8 and so on, or 0 for none.")
    return positions.values(tuple(cells))
