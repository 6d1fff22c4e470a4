"""What one viewer may see of a match at one moment, as plain data with no words or HTML."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.rules.board import Cells
from games.rules.refusals import Refusal
from games.rules.results import Result
from games.rules.seats import LoggedAction, PerSeat


class GameSnapshot(NamedTuple):
    """The part of a snapshot that the game makes from the viewer's view."""

    scores: PerSeat[int | None] = PerSeat(None, None)
    """None for a score that is hidden from the viewer."""
    slides: tuple[tuple[str, Refusal | None], ...] = ()
    """Each direction, with the reason why the viewer can't slide that way, if any."""
    step: str = ""
    """What the viewer would most likely do next. It decides which prompt a beginner sees."""
    details: Any = None
    """Whatever else the game's own parts show."""


class Snapshot(NamedTuple):
    game: str
    seat: int | None
    """The viewer's; None for a spectator."""
    names: Sequence[str]
    version: int
    has_started: bool
    is_paused: bool
    turn: int
    board: Cells
    last: LoggedAction | None
    days: int
    """The days for each turn, or 0 if it is not a match by days."""
    opponents_turn: tuple[LoggedAction, ...]
    """In a match by days, what the opponent has done since the viewer last acted."""
    times: dict[str, Any]
    """What the browser counts down, in milliseconds from now."""
    is_here: PerSeat[bool]
    can_call_off: bool
    why_not_act: Refusal | None
    result: Result | None
    is_result_unseen: bool
    """Whether the viewer's page must say when it has shown the result."""
    blamed: int | None
    rematch_by: int | None
    rematch_declined_by: int | None
    rematch: str
    play: GameSnapshot


def near_and_far(viewer: int | None) -> tuple[int, int]:
    """The seat on the viewer's side of the table, and then the one opposite."""
    return (1, 0) if viewer == 1 else (0, 1)
