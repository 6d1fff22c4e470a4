"""Everything that can happen to a match, as pure functions from a state and the time.

Each raises IllegalAction with the code of its reason. The writer applies `settle` first.
"""

from games.matches import history
from games.matches.state import BOT_SEAT, CLAIM_MS, Cause, State
from games.rules.ex import IllegalAction
from games.rules.ex.views import Entry, last_two_turns, next_free_card

PLAY_FREE = "play free"
"""Stands for every free energy, move and draw card, including those that they draw."""


def settle(state: State, now: int) -> State:
    """End the match if one of its times has run out."""
    if state.is_over:
        return state
    turn = state.position.turn
    if state.calls_off_at is not None and now >= state.calls_off_at:
        if state.is_running:
            return _call_off(state, turn, Cause.IDLE, state.calls_off_at)
        return _call_off(state, int(state.away_since[0] is None), Cause.LAPSED, now)
    if not state.clocks(now)[turn]:
        return _record(state, turn, history.TIMEOUT, now)
    return state


def act(state: State, now: int, seat: int, action: str, version: int) -> State:
    _require_live(state)
    if not state.is_running:
        raise IllegalAction("not_started")
    if version != state.version:
        raise IllegalAction("stale")
    if seat != state.position.turn:
        raise IllegalAction("not_your_turn")
    if action in (history.RESIGN, history.TIMEOUT, history.CALL_OFF):
        raise IllegalAction("not_an_action")
    if action != PLAY_FREE:
        return _play(state, seat, action, now)
    while card := next_free_card(state.position.players[seat].hand):
        state = _play(state, seat, f"play {card}", now)
    if state.version == version:
        raise IllegalAction("no_free_card")
    return state


def resign(state: State, now: int, seat: int) -> State:
    _require_live(state)
    return _record(state, seat, history.RESIGN, now)


def call_off(state: State, now: int, seat: int) -> State:
    _require_live(state)
    if all(state.acted):
        raise IllegalAction("too_late_to_call_off")
    return _call_off(state, seat, Cause.WITHDREW, now)


def claim(state: State, now: int, seat: int) -> State:
    """Win against an opponent who has left, as if they had resigned."""
    _require_live(state)
    if not state.is_running:
        raise IllegalAction("not_started")
    left_at = state.away_since[1 - seat]
    if left_at is None or now < left_at + CLAIM_MS:
        raise IllegalAction("too_soon_to_claim")
    return resign(state, now, 1 - seat)._replace(cause=Cause.CLAIMED, blamed=1 - seat)


def arrive(state: State, now: int, seat: int) -> State:
    state = _with_absence(state, seat, None)
    if state.running_since is None and not state.is_over and state.away_since == (None, None):
        return state._replace(running_since=now)
    return state


def leave(state: State, now: int, seat: int) -> State:
    if state.away_since[seat] is not None:
        return state
    state = _with_absence(state, seat, now)
    return state._replace(rematch_by=None) if state.rematch_by == seat else state


def offer_rematch(state: State, now: int, seat: int) -> State:
    if not state.is_over:
        raise IllegalAction("not_over")
    return state._replace(rematch_by=seat)


def agrees_to_rematch(state: State, seat: int) -> bool:
    """Whether the other side is ready for one. A bot always is."""
    wanted = state.rematch_by == 1 - seat or (bool(state.bot) and seat != BOT_SEAT)
    return state.is_over and wanted


def drop_rematch(state: State, now: int, seat: int) -> State:
    """Withdraw an offer, or decline one."""
    return state._replace(rematch_by=None)


def _require_live(state: State) -> None:
    if state.is_over:
        raise IllegalAction("match_over")


def _with_absence(state: State, seat: int, since: int | None) -> State:
    first, second = state.away_since
    return state._replace(away_since=(first, since) if seat else (since, second))


def _call_off(state: State, seat: int, cause: Cause, now: int) -> State:
    return _record(state, seat, history.CALL_OFF, now)._replace(cause=cause, blamed=seat)


def _play(state: State, seat: int, action: str, now: int) -> State:
    recent = (*state.recent, Entry(seat, state.position.board, action))
    first, second = state.acted
    return _record(state, seat, action, now)._replace(
        recent=last_two_turns(recent) if action == "end" else recent,
        acted=(first, True) if seat else (True, second),
    )


def _record(state: State, seat: int, action: str, now: int) -> State:
    position, since = state.position, state.running_since
    elapsed = min(state.elapsed(now), position.players[position.turn].clock_ms)
    return state._replace(
        position=history.advance(position, elapsed, seat, action),
        version=state.version + 1,
        running_since=None if since is None else since + elapsed,
        unsaved=state.unsaved + history.line(elapsed, seat, action),
    )
