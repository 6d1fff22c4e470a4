"""Takes a snapshot of a match's state for one viewer."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from games.matches import registry
from games.matches.state import State
from games.matches.table.snapshot import Snapshot
from games.rules.refusals import MATCH_OVER, NOT_YOUR_TURN, WATCHING, Refusal
from games.rules.seats import LoggedAction, PerSeat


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
        has_started=state.running_since is not None,
        is_paused=state.is_paused,
        turn=state.turn,
        board=state.position.board,
        last=state.recent[-1] if state.recent else None,
        days=state.days,
        opponents_turn=_opponents_turn(state, seat),
        times=times(state, seat, now),
        is_here=PerSeat(first_left_at is None, second_left_at is None),
        can_call_off=not all(state.acted),
        why_not_act=why_not_act,
        result=state.result,
        is_result_unseen=seat is not None and state.has_unseen_result(seat),
        blamed=state.blamed,
        rematch_by=state.rematch_by,
        rematch_declined_by=state.rematch_declined_by,
        rematch=state.rematch,
        play=play,
    )


def times(state: State, seat: int | None, now: int) -> dict[str, Any]:
    """The clocks, and the milliseconds until the match is called off or can be claimed."""
    calls_off_at = state.calls_off_at
    claimable_at = None if seat is None else state.claimable_at(seat)
    return {
        "clocks": state.clocks_at(now),
        "running": state.turn if state.is_running else None,
        "call_off": None if calls_off_at is None else max(0, calls_off_at - now),
        "claim": None if claimable_at is None else max(0, claimable_at - now),
    }


def _opponents_turn(state: State, seat: int | None) -> tuple[LoggedAction, ...]:
    if not state.days or seat is None:
        return ()
    latest_first = takewhile(lambda logged: logged.seat != seat, reversed(state.recent))
    return tuple(latest_first)[::-1]


def _why_not_act(state: State, seat: int | None) -> Refusal | None:
    if state.is_over:
        return MATCH_OVER
    if seat is None:
        return WATCHING
    if not state.is_running:
        return Refusal("not_started")
    return None if seat == state.turn else NOT_YOUR_TURN
