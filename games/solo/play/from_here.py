"""“Play from here”: an unranked run that goes on from a moment of a replay.

It copies the moves up to that moment, so it replays like any other run.
"""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from django.db import transaction

from accounts.guests import lock_players
from accounts.models import Player
from games.rules import daily, runs
from games.rules.board import Direction
from games.rules.chance import NewTile
from games.rules.refusals import Refused
from games.rules.terms import Terms
from games.solo.models import Round, Run
from games.solo.models.rounds import new_seed
from games.solo.modes import Mode, Origin, Slot, slot_contesting
from games.solo.play import history, openings, writer

MOST_SET_ASIDE = 3
"""How many unfinished runs may wait in the history to be resumed. Older ones are ended."""

_SLOT = Slot(Mode.FROM_HERE)


class FirstMove(NamedTuple):
    """A legal move that is made for the player, and the tile that follows it."""

    direction: Direction
    tile: NewTile


def solution_as_run(round_: Round, now: datetime) -> Run:
    """An unsaved run of a round's solution, which `start` takes as its source."""
    slot = Slot(Mode.ROUND, round_.number)
    return moves_as_run(round_.solution, slot, round_.terms, round_.seed, now)


def moves_as_run(letters: str, slot: Slot, terms: Terms, seed: str, now: datetime) -> Run:
    """An unsaved, finished run."""
    run = openings.unsaved_run(slot, terms, seed, now)
    run.moves, run.finished_at = letters, now
    vars(run).update(history.position_after(run, len(letters))._asdict())
    return run


def check_moment(source: Run, moves_made: int) -> None:
    if not source.finished_at or source.deadline is not None:
        raise Refused("still_played")
    is_over = runs.outcome(source.position, source.terms) is not None
    if not 0 <= moves_made <= source.moves_made - is_over:
        raise Refused("no_such_moment")


def start(
    source: Run, moves_made: int, player: Player, now: datetime, first: FirstMove | None = None
) -> Run:
    """With a `first` move, the tiles after it are new."""
    check_moment(source, moves_made)
    origin = source.origin or Origin(source.slot)
    terms, seed, letters = source.terms, source.seed, source.moves[:moves_made]
    if contested := slot_contesting(seed):
        origin = origin._replace(slot=contested)  # The copied moves are a secret from its players.
    is_secret = contested or _tiles_are_secret(origin.slot, player, now)
    if first or (is_secret and not origin.has_new_tiles):
        # The terms record the tiles so far, so that the moves still replay on the new seed.
        shown = tuple(step.tile for step in runs.replay(letters, terms, seed))
        if first:
            shown += (first.tile,)
        terms = replace(
            terms, opening=runs.opening(terms, seed).cells, first_tiles=shown, browser_tiles=None
        )
        seed, origin = new_seed(), origin._replace(has_new_tiles=True)
    run = openings.unsaved_run(_SLOT, terms, seed, now)
    run.player, run.moves, run.is_coached = player, letters, source.is_coached
    run.stored_origin = origin._replace(moves_made=moves_made).dump()
    position = history.position_after(source, moves_made)
    run.kept_going = position.has_won
    with transaction.atomic():
        lock_players(player.pk)
        # Locked, so that a run which looks unplayed can't take a move meanwhile.
        in_progress = player.runs.in_slot(_SLOT).in_progress().select_for_update(no_key=True)
        if current := in_progress.first():
            if _is_same_start(current, run, first):  # The button was pressed twice.
                return current
            writer.set_aside(current)
        _end_oldest_set_aside(player, now)
        writer.start_at(run, position, source)
        if first:
            writer.move(run, writer.steps_for(run, [first.direction]), now)
    return run


def _tiles_are_secret(slot: Slot, player: Player, now: datetime) -> bool:
    """Whether the slot is a Daily Board that can still count, or isn't open to the player."""
    if slot.day:
        return not daily.is_archived(slot.day, now)
    if slot.solo_mode.secret_until(slot, None):
        return True
    try:
        slot.solo_mode.check_open(slot, player, now)
    except Refused:
        return True
    return False


def _is_same_start(one: Run, other: Run, first: FirstMove | None) -> bool:
    """Runs with new tiles each get a seed of their own, so their seeds aren't compared."""
    has_new_tiles = bool(one.origin and one.origin.has_new_tiles)
    return (
        (one.stored_origin, one.stored_terms) == (other.stored_origin, other.stored_terms)
        and one.moves == other.moves + runs.to_letters([first.direction] if first else [])
        and (has_new_tiles or one.seed == other.seed)
    )


def _end_oldest_set_aside(player: Player, now: datetime) -> None:
    waiting = player.runs.in_slot(_SLOT).set_aside().defer("moves")
    for run in waiting.order_by("-moved_at")[MOST_SET_ASIDE:]:
        writer.give_up(run, now)
