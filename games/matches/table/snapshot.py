"""What one viewer may see of a match at one moment, as plain data with no words or HTML."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from games.rules.board import Cells
from games.rules.refusals import Refusal
from games.rules.results import Result
from games.rules.seats import LoggedAction, PerSeat

Phase = Literal["waiting", "running", "paused", "over"]


class GameSnapshot(NamedTuple):
    """The share of a snapshot that comes from the game's own view."""

    scores: PerSeat[int | None] = PerSeat(None, None)
    """None where the viewer may not know."""
    slides: tuple[tuple[str, Refusal | None], ...] = ()
    """Each direction, with the reason why the viewer can't slide that way, if any."""
    step: str = ""
    """What the viewer would most likely do next. It picks a beginner's prompt."""
    details: Any = None
    """Whatever else the game's own parts show."""


class Snapshot(NamedTuple):
    game: str
    seat: int | None
    """The viewer's; None for a spectator."""
    names: Sequence[str]
    version: int
    phase: Phase
    turn: int
    board: Cells
    last: LoggedAction | None
    times: dict[str, Any]
    is_here: PerSeat[bool]
    is_practice: bool
    can_call_off: bool
    why_not_act: Refusal | None
    result: Result | None
    blamed: int | None
    rematch_by: int | None
    rematch_declined_by: int | None
    rematch: str
    play: GameSnapshot


def near_and_far(viewer: int | None) -> tuple[int, int]:
    """The seats in the order shown: a player's own comes first."""
    return (1, 0) if viewer == 1 else (0, 1)
