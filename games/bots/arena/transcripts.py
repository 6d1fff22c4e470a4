"""Games as text."""

from games.rules.board import Cells, side_of


def board_lines(cells: Cells) -> list[str]:
    side, width = side_of(cells), max(5, len(str(max(cells))) + 1)
    rows = (cells[start : start + side] for start in range(0, len(cells), side))
    return ["".join(f"{value or '.':>{width}}" for value in row) for row in rows]
