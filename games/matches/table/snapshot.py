"""What one viewer may see of a match at one moment, as plain data with no words or HTML."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from games.matches import registry
from games.matches.state import CLAIM_MS, State
from games.rules.board import Cells
from games.rules.refusals import MATCH_OVER, NOT_YOUR_TURN, WATCHING, Refusal
from games.rules.results import Result
from games.rules.seats import LoggedAction, PerSeat, other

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


def snapshot_of(state: State, seat: int | None, names: Sequence[str], now: int) -> Snapshot:
    why_not_act = _why_not_act(state, seat)
    play = registry.get(state.game).table.snapshot(state.view(seat), why_not_act)
    if state.open_scores:
        play = play._replace(scores=PerSeat(*state.rules.scores(state.position)))
    first_left_at, second_left_at = state.away_since
    return Snapshot(
        game=state.game,
        seat=seat,
        names=names,
        version=state.version,
        phase=_phase(state),
        turn=state.turn,
        board=state.position.board,
        last=state.recent[-1] if state.recent else None,
        times=times(state, seat, now),
        is_here=PerSeat(first_left_at is None, second_left_at is None),
        is_practice=bool(state.bot),
        can_call_off=not all(state.acted),
        why_not_act=why_not_act,
        result=state.result,
        blamed=state.blamed,
        rematch_by=state.rematch_by,
        rematch_declined_by=state.rematch_declined_by,
        rematch=state.rematch,
        play=play,
    )


def times(state: State, seat: int | None, now: int) -> dict[str, Any]:
    """What the browser counts down, in milliseconds from now."""
    calls_off_at = state.calls_off_at
    left_at = state.away_since[other(seat)] if seat is not None and state.is_running else None
    return {
        "clocks": state.clocks_at(now),
        "running": state.turn if state.is_running else None,
        "call_off": None if calls_off_at is None else max(0, calls_off_at - now),
        "claim": None if left_at is None else max(0, left_at + CLAIM_MS - now),
    }


def near_and_far(viewer: int | None) -> tuple[int, int]:
    """The seats in the order shown: a player's own comes first."""
    return (1, 0) if viewer == 1 else (0, 1)


def _phase(state: State) -> Phase:
    if state.is_over:
        return "over"
    if state.is_running:
        return "running"
    return "paused" if state.is_paused else "waiting"


def _why_not_act(state: State, seat: int | None) -> Refusal | None:
    if state.is_over:
        return MATCH_OVER
    if seat is None:
        return WATCHING
    if not state.is_running:
        return Refusal("not_started")
    return None if seat == state.turn else NOT_YOUR_TURN
