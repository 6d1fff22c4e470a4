"""A solo run: from the opening board, move by move, to its outcome."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from games.rules.board import Cells, Direction, Slide, is_locked, slide, with_tile
from games.rules.chance import OPENING_TILES, ComingTile, NewTile, coming_tile, opening_board
from games.rules.terms import Terms

WINNING_TILE = 2048

_BY_LETTER = {direction[0]: direction for direction in Direction}


class Outcome(StrEnum):
    """A run with a goal ends as cleared or lost, and an endless one as won or over."""

    CLEARED = "cleared"
    LOST = "lost"
    WON = "won"
    OVER = "over"


class Position(NamedTuple):
    cells: Cells
    score: int = 0
    moves_made: int = 0
    tally: int = 0
    """The merges or combos made so far, where the goal counts them."""

    @property
    def has_won(self) -> bool:
        return max(self.cells) >= WINNING_TILE


class Step(NamedTuple):
    """One move, with all that it takes to animate it."""

    before: Position
    direction: Direction
    slide: Slide
    tile: NewTile
    after: Position


def opening(terms: Terms, seed: str) -> Position:
    return Position(terms.opening or opening_board(terms.side, seed))


def advance(position: Position, direction: Direction, terms: Terms, seed: str) -> Step | None:
    """Make a move and add its tile. None if nothing would slide, which is no move."""
    slid = slide(position.cells, direction)
    if not slid.moved:
        return None
    tile = tile_after(position.moves_made, terms, seed).on(slid.cells)
    after = Position(
        cells=with_tile(slid.cells, *tile),
        score=position.score + slid.points,
        moves_made=position.moves_made + 1,
        tally=position.tally + (terms.goal.tally(slid.fusions) if terms.goal else 0),
    )
    return Step(position, direction, slid, tile, after)


def tile_after(moves_made: int, terms: Terms, seed: str) -> ComingTile:
    """The tile that follows the next move. A fixed tile lands on its own cell if that is free."""
    if terms.browser_tiles and moves_made >= terms.browser_tiles.after:
        seed = terms.browser_tiles.seed
    drawn = coming_tile(terms.side**2, seed, OPENING_TILES + moves_made)
    if moves_made >= len(terms.first_tiles):
        return drawn
    fixed = terms.first_tiles[moves_made]
    return ComingTile(fixed.value, (fixed.cell, *drawn.ranking))


def progress(position: Position, terms: Terms) -> int:
    return terms.goal.progress(position.cells, position.score, position.tally) if terms.goal else 0


def outcome(position: Position, terms: Terms) -> Outcome | None:
    """None while the run goes on. Meeting the goal clears it, even on a last or locking move."""
    if terms.goal is None:
        if not is_locked(position.cells):
            return None
        return Outcome.WON if position.has_won else Outcome.OVER
    if progress(position, terms) >= terms.goal.target:
        return Outcome.CLEARED
    if position.moves_made >= terms.limit or is_locked(position.cells):
        return Outcome.LOST
    return None


def replay(letters: str, terms: Terms, seed: str, start: Position | None = None) -> Iterator[Step]:
    """Play stored moves again, from the opening or from `start`."""
    position = start or opening(terms, seed)
    for direction in from_letters(letters):
        step = advance(position, direction, terms, seed)
        if step is None:
            raise ValueError(f"Move {position.moves_made + 1}, {direction}, slides nothing.")
        yield step
        position = step.after


def play_through(
    letters: str, terms: Terms, seed: str, start: Position, every: int
) -> list[Position] | None:
    """Check moves that can't be trusted. None if one slides nothing, or comes after the end.

    Otherwise the position after every so many moves of the run, and lastly the one at the end.
    """
    position, kept = start, []
    for direction in from_letters(letters):
        step = None if outcome(position, terms) else advance(position, direction, terms, seed)
        if step is None:
            return None
        position = step.after
        if position.moves_made % every == 0:
            kept.append(position)
    return [*kept, position]


def to_letters(directions: Iterable[Direction]) -> str:
    """Moves as they are stored: u, r, d or l for each."""
    return "".join(direction[0] for direction in directions)


def from_letters(letters: str) -> Iterator[Direction]:
    return (_BY_LETTER[letter] for letter in letters)
