"""A position, and what a turn does to it."""

from typing import Any, NamedTuple

from games.rules.board import Cells, Direction, is_locked, slide, with_tile
from games.rules.chance import OPENING_TILES, new_tile, opening_board
from games.rules.refusals import MATCH_OVER, IllegalAction
from games.rules.results import Reason, Result, leader
from games.rules.seats import PerSeat, other

SIDE = 4

ACTIONS = {f"slide {direction}": direction for direction in Direction}

_FORMAT = 1


class Position(NamedTuple):
    seed: str
    board: Cells
    turn: int
    scores: PerSeat[int] = PerSeat(0, 0)
    slides_made: int = 0
    result: Result | None = None


def deal(seed: str, first: int = 0) -> Position:
    return Position(seed, opening_board(SIDE, seed), first)


def apply(position: Position, action: str) -> Position:
    """The slide scores for the seat on turn, a new tile follows, and the turn passes."""
    if position.result:
        raise IllegalAction(MATCH_OVER.code)
    if not isinstance(action, str) or action not in ACTIONS:
        raise IllegalAction("not_a_slide")
    slid = slide(position.board, ACTIONS[action])
    if not slid.moved:
        raise IllegalAction("nothing_slides")
    seat = position.turn
    tile = new_tile(slid.cells, position.seed, OPENING_TILES + position.slides_made)
    after = position._replace(
        board=with_tile(slid.cells, *tile),
        turn=other(seat),
        scores=position.scores.with_seat(seat, position.scores[seat] + slid.points),
        slides_made=position.slides_made + 1,
    )
    return finish(after, Reason.LOCKED, None) if is_locked(after.board) else after


def finish(position: Position, reason: Reason, winner: int | None) -> Position:
    """With no winner named, the scores decide."""
    winner = leader(*position.scores) if winner is None else winner
    return position._replace(result=Result(winner, reason))


def dump(position: Position) -> dict[str, Any]:
    result = position.result
    return position._asdict() | {
        "format": _FORMAT,
        "board": list(position.board),
        "scores": list(position.scores),
        "result": result and {"winner": result.winner, "reason": result.reason.value},
    }


def load(stored: dict[str, Any]) -> Position:
    if stored["format"] != _FORMAT:
        raise ValueError(f"A position in format {stored['format']} needs a newer Tiledeck.")
    result = stored["result"]
    return Position(
        seed=stored["seed"],
        board=tuple(stored["board"]),
        turn=stored["turn"],
        scores=PerSeat(*stored["scores"]),
        slides_made=stored["slides_made"],
        result=result and Result(result["winner"], Reason(result["reason"])),
    )
