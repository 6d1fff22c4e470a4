"""Where a card can be played, and what it does to the board."""

from itertools import combinations

from games.rules.board import Cells, is_locked, with_tile
from games.rules.ex.actions import Aim
from games.rules.ex.cards import LARGEST_TO_MULTIPLY, Card, Target
from games.rules.refusals import Refusal, refusal

_CELLS = tuple((cell,) for cell in range(9))
_AIMS: dict[Target, tuple[Aim, ...]] = {
    Target.NONE: ((),),
    Target.EMPTY: _CELLS,
    Target.TILE: _CELLS,
    Target.PAIR: tuple(combinations(range(9), 2)),
}

# Made once, since a bot's search tries every cell of every card.
_CELL_TAKEN = refusal("cell_taken")
_NO_TILE = refusal("no_tile_there")
_TOO_LARGE = refusal("too_large_to_double", largest=LARGEST_TO_MULTIPLY)
_TOO_SMALL = refusal("too_small_to_halve")
_EQUAL_TILES = refusal("equal_tiles")


def why_not_there(board: Cells, card: Card, cells: Aim) -> Refusal | None:
    if card.target is Target.NONE:
        return None
    first, last = board[cells[0]], board[cells[-1]]
    if card.target is Target.EMPTY:
        return _CELL_TAKEN if first else None
    if not (first and last):
        return _NO_TILE
    if card.id == "multiply" and first > LARGEST_TO_MULTIPLY:
        return _TOO_LARGE
    if card.id == "divide" and first == 2:
        return _TOO_SMALL
    if card.id == "swap" and first == last:
        return _EQUAL_TILES
    return None


def targets(board: Cells, card: Card) -> list[Aim]:
    """Every legal aim: `[()]` for a card that needs none, and each pair once, lower cell first."""
    return [cells for cells in _AIMS[card.target] if not why_not_there(board, card, cells)]


def locking_targets(board: Cells, card: Card) -> list[Aim]:
    """The legal aims that would end the match."""
    if board.count(0) > 1:
        return []
    return [cells for cells in targets(board, card) if is_locked(board_after(board, card, cells))]


def board_after(board: Cells, card: Card, cells: Aim) -> Cells:
    """The board once the card is played on a legal aim."""
    match card.id, cells:
        case "swap", (one, other):
            return with_tile(with_tile(board, one, board[other]), other, board[one])
        case "multiply", (cell,):
            return with_tile(board, cell, board[cell] * 2)
        case "divide", (cell,):
            return with_tile(board, cell, board[cell] // 2)
        case "remove", (cell,):
            return with_tile(board, cell, 0)
        case _, (cell,):
            return with_tile(board, cell, card.tile)
    return board
