"""The one writer of matches: load, change, save if nobody else has, commit, then publish.

People, bots and the timekeeper all come through `act` or `change`.
"""

from collections.abc import Callable
from typing import TypeVarTuple

from django.db import connection, transaction
from django.utils import timezone

from games.matches.models import Match, Outcome, Seat
from games.matches.play import changes, waiting
from games.matches.signals import match_ended, refresh_lobby
from games.matches.state import State, from_json, to_json
from games.realtime.database import update
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.rules.results import Result
from games.rules.seats import SEATS, other

_Args = TypeVarTuple("_Args")

# Plain SQL, because building these two with the ORM costs more than all the rest of an action.
_LOAD = "SELECT state FROM matches_match WHERE id = %s"
_SAVE = (
    "UPDATE matches_match SET state = %s, actions = actions || %s, version = %s, deadline = %s,"
    " revision = revision + 1 WHERE id = %s AND revision = %s"
)


def read(match_id: str) -> State:
    with connection.cursor() as cursor:
        cursor.execute(_LOAD, [match_id])
        row = cursor.fetchone()
    if row is None:
        raise Match.DoesNotExist
    return from_json(row[0])


def change(
    match_id: str, how: Callable[[State, int, *_Args], State], *args: *_Args, at: int | None = None
) -> State:
    """Save and return `how(state, now, *args)`. A match that is overdue ends first.

    If someone else saves first, the state is read again and `how` is called again.
    `at` backdates a change that the server learns of late, such as a lost connection.
    """
    while True:
        before = read(match_id)
        now = this_process().clock.now() if at is None else at
        ended = changes.end_if_overdue(before, now)
        if ended is not before:
            _save(before, ended)
            continue
        after = how(before, now, *args)
        if after is before:
            return before
        if saved := _save(before, after):
            return saved


def end_if_overdue(match_id: str) -> State:
    return change(match_id, lambda state, now: state)


def act(match_id: str, seat: int, action: str, version: int, known: State | None = None) -> State:
    """`known` is a committed state that the caller has. If it is the latest, nothing is read."""
    saved = known and _try_action(known, seat, action, version)
    return saved or change(match_id, changes.act, seat, action, version)


def _try_action(state: State, seat: int, action: str, version: int) -> State | None:
    now = this_process().clock.now()
    if changes.end_if_overdue(state, now) is not state:
        return None
    try:
        acted = changes.act(state, now, seat, action, version)
    except Refused:  # The latest state may allow what this one doesn't.
        return None
    return _save(state, acted)


def _save(before: State, after: State) -> State | None:
    """Save the state and the rows that follow from it. None if someone else has saved first."""
    person = other(after.bot_seat)
    is_first_play = bool(after.bot) and after.acted[person] and not before.acted[person]
    has_ended = after.result != before.result
    has_offer_changed = after.rematch_by != before.rematch_by
    has_waiting_changed = bool(after.days) and waiting.has_changed(before, after)
    if not (is_first_play or has_ended or has_offer_changed or has_waiting_changed):
        return _write(after)  # Most changes need only this one statement, and no transaction.
    with transaction.atomic():
        saved = _write(after)
        if saved is None:
            return None
        if is_first_play:
            Match.objects.filter(pk=saved.id, unplayed=True).update(unplayed=False)
        if saved.result and not before.result:
            _end(saved, saved.result)
        elif has_offer_changed:
            _list_rematch_offer(saved)
        if has_waiting_changed:
            waiting.update(before, saved)
        return saved


def _write(state: State) -> State | None:
    saved = state._replace(revision=state.revision + 1, unsaved="")
    text = to_json(saved)
    values = (text, state.unsaved, state.version, state.deadline, state.id, state.revision)
    if not update(_SAVE, *values):
        return None
    this_process().hub.publish(state.id, text, parsed=saved)
    return saved


def _end(state: State, result: Result) -> None:
    """The one place where a match ends. What it earns is awarded by receivers of the signal."""
    ended_at, scores = timezone.now(), state.rules.scores(state.position)
    Match.objects.filter(pk=state.id).update(
        ended_at=ended_at, reason=result.reason.broad.value, winner=result.winner
    )
    for seat in SEATS:
        Seat.objects.filter(match=state.id, number=seat).update(
            engaged=False,
            ended_at=ended_at,
            outcome=_outcome(result, seat),
            score=None if result.is_called_off else scores[seat],
        )
    match_ended.send(Match, match=Match.objects.defer("actions").get(pk=state.id))
    refresh_lobby()


def _outcome(result: Result, seat: int) -> Outcome:
    if result.is_called_off:
        return Outcome.CALLED_OFF
    if result.winner is None:
        return Outcome.DREW
    return Outcome.WON if result.winner == seat else Outcome.LOST


def _list_rematch_offer(state: State) -> None:
    """Mark the seat that is offered a rematch, so that the lobby can show the offer too."""
    seats = Seat.objects.filter(match=state.id)
    seats.update(rematch_offered=False)
    if state.rematch_by is not None:
        seats.filter(number=other(state.rematch_by)).update(rematch_offered=True)
    refresh_lobby()
