"""What a seat or a spectator may see. Templates and bots get this, never the position."""

from collections.abc import Iterable
from typing import NamedTuple

from games.rules.board import Cells, Slide, legal_slides, slide
from games.rules.chance import NewTile
from games.rules.results import Result
from games.rules.seats import UNTIMED, Clocks, LoggedAction, PerSeat
from games.rules.versus.turns import ACTIONS, Position


class View(NamedTuple):
    seat: int | None
    """None for a spectator, who sees neither score."""
    turn: int
    board: Cells
    score: int | None
    clock_ms: Clocks
    history: tuple[LoggedAction, ...]
    result: Result | None
    scores: PerSeat[int] | None
    """Both scores, once the match is over."""

    def legal_actions(self) -> list[str]:
        if self.result or self.seat != self.turn:
            return []
        return [f"slide {direction}" for direction in legal_slides(self.board)]


def slide_between(before: Cells, action: str, after: Cells) -> tuple[Slide, NewTile]:
    """The slide and the new tile that led from one board to the next."""
    slid = slide(before, ACTIONS[action])
    cell = next(i for i, value in enumerate(after) if value != slid.cells[i])
    return slid, NewTile(cell, after[cell])


def view_of(
    position: Position,
    seat: int | None,
    clocks: Clocks = UNTIMED,
    history: Iterable[LoggedAction] = (),
) -> View:
    return View(
        seat=seat,
        turn=position.turn,
        board=position.board,
        score=None if seat is None else position.scores[seat],
        clock_ms=clocks,
        history=tuple(history),
        result=position.result,
        scores=position.scores if position.result else None,
    )
