"""Everything that can happen to a match, as pure functions from a state and the time.

Each raises Refused if it can't be done. The writer always applies `end_if_overdue` first.
"""

from games.matches import history
from games.matches.state import State
from games.rules.refusals import Refused
from games.rules.results import Reason, Result
from games.rules.seats import LoggedAction, other


def end_if_overdue(state: State, now: int) -> State:
    if state.is_over:
        has_lapsed = state.rematch_lapses_at is not None and now >= state.rematch_lapses_at
        return state._replace(rematch_by=None) if has_lapsed else state
    if state.calls_off_at is not None and now >= state.calls_off_at:
        if state.is_running:
            return _call_off(state, state.calls_off_at, state.turn, Reason.IDLE)
        if state.is_paused:
            return _call_off(state, now, other(state.bot_seat), Reason.ABANDONED)
        absent = 1 if state.away_since[0] is None else 0
        return _call_off(state, now, absent, Reason.LAPSED)
    if not state.clocks_at(now)[state.turn]:
        return _record(state, now, state.turn, history.TIMEOUT)
    return state


def act(state: State, now: int, seat: int, action: str, version: int) -> State:
    _require_running(state)
    if version != state.version:
        raise Refused("stale")
    if seat != state.turn:
        raise Refused("not_your_turn")
    if action in history.ENDINGS:
        raise Refused("not_an_action")
    for single in state.rules.expand(state.position, action):
        state = _play(state, now, seat, single)
        if state.version >= history.MAX_ACTIONS and not state.is_over:
            return _record(state, now, seat, history.TOO_LONG)
    return state


def resign(state: State, now: int, seat: int) -> State:
    _require_live(state)
    return _record(state, now, seat, history.RESIGN)


def call_off(state: State, now: int, seat: int) -> State:
    _require_live(state)
    if all(state.acted):
        raise Refused("too_late_to_call_off")
    return _call_off(state, now, seat, Reason.CALLED_OFF)


def discard(state: State, now: int, seat: int) -> State:
    """Call off a practice match, however far it has got."""
    _require_live(state)
    if not state.bot:
        raise Refused("too_late_to_call_off")
    return _call_off(state, now, seat, Reason.CALLED_OFF)


def annul(state: State, now: int, seat: int) -> State:
    """Call off a match, however far it has got, because of the player in this seat.

    They have left its league, or have turned out to be their own opponent.
    """
    _require_live(state)
    return see_result(_call_off(state, now, seat, Reason.CALLED_OFF), now, seat)


def claim(state: State, now: int, seat: int) -> State:
    """Win against an opponent who has left, as if they had resigned."""
    _require_running(state)
    leaver, claimable_at = other(seat), state.claimable_at(seat)
    if claimable_at is None or now < claimable_at:
        raise Refused("too_soon_to_claim")
    return resign(state, now, leaver)._replace(result=Result(seat, Reason.LEFT), blamed=leaver)


def arrive(state: State, now: int, seat: int) -> State:
    """The seat's player has opened the match. It starts or resumes once both seats are present."""
    if state.away_since[seat] is None:
        return state
    arrived = state._replace(away_since=state.away_since.with_seat(seat, None))
    if arrived.away_since == (None, None) and not (state.is_running or state.is_over):
        return arrived._replace(running_since=now - state.elapsed(now))
    return arrived


def leave(state: State, now: int, seat: int) -> State:
    """The seat's player has closed the match, or lost their connection."""
    if state.away_since[seat] is not None:
        return state
    return state._replace(away_since=state.away_since.with_seat(seat, now))


def leave_for_good(state: State, now: int, seat: int) -> State:
    """The seat's player can't come back, so any rematch that they offered is withdrawn."""
    state = leave(state, now, seat)
    return state._replace(rematch_by=None) if state.rematch_by == seat else state


def see_result(state: State, now: int, seat: int) -> State:
    if not state.has_unseen_result(seat):
        return state
    return state._replace(result_seen_by=(*state.result_seen_by, seat))


def note_pings(state: State, now: int) -> State:
    return state if state.is_pinged else state._replace(is_pinged=True)


def note_player_change(state: State, now: int) -> State:
    return state._replace(player_changes=state.player_changes + 1)


def offer_rematch(state: State, now: int, seat: int) -> State:
    if not state.is_over:
        raise Refused("not_over")
    return state._replace(rematch_by=seat, rematch_declined_by=None)


def opponent_wants_rematch(state: State, seat: int) -> bool:
    """Whether the seat's opponent has offered a rematch, or is a bot, which always agrees."""
    wanted = state.rematch_by == other(seat) or (bool(state.bot) and seat != state.bot_seat)
    return state.is_over and wanted


def drop_rematch(state: State, now: int, seat: int) -> State:
    """Withdraw the seat's own offer, or decline the other's."""
    if state.rematch_by is None:
        return state
    declined_by = None if state.rematch_by == seat else seat
    return state._replace(rematch_by=None, rematch_declined_by=declined_by)


def _require_live(state: State) -> None:
    if state.is_over:
        raise Refused("match_over")


def _require_running(state: State) -> None:
    _require_live(state)
    if not state.is_running:
        raise Refused("not_started")


def _call_off(state: State, now: int, seat: int, reason: Reason) -> State:
    called_off = _record(state, now, seat, history.CALL_OFF)
    return called_off._replace(result=Result(None, reason), blamed=seat)


def _play(state: State, now: int, seat: int, action: str) -> State:
    recent, turns = (*state.recent, LoggedAction(seat, state.position.board, action)), state.turns
    after = _record(state, now, seat, action)
    if after.turn != seat:
        recent = tuple(entry for entry in recent if entry.seat == seat)
        turns = turns.with_seat(seat, turns[seat] + 1)
    return after._replace(recent=recent, turns=turns, acted=state.acted.with_seat(seat, True))


def _record(state: State, now: int, seat: int, action: str) -> State:
    """Charge the running clock, and add a line to the history."""
    elapsed, since = state.elapsed(now), state.running_since
    step = history.advance(
        state.rules, state.position, state.clocks, elapsed, seat, action, state.time_control.turn_ms
    )
    if since is not None:
        since = since + elapsed if state.has_clock else now
    return state._replace(
        position=step.position,
        clocks=step.clocks,
        result=step.position.result,
        version=state.version + 1,
        running_since=since,
        unsaved=state.unsaved + step.line,
    )
