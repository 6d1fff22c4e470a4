"""Keeps the analysis board from giving advice that "Ask the coach" would charge for or refuse."""

from collections.abc import Iterator
from datetime import datetime
from math import isqrt
from typing import Any, NamedTuple

from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from games.races import boards as race_boards
from games.races.models import Entry, Race, Status
from games.rules import daily
from games.rules.board import Cells, legal_slides
from games.rules.refusals import Refused
from games.solo import progress
from games.solo.models import DailyOpening, Run, Weekday
from games.solo.modes import Mode, Slot
from games.solo.signals import coach_asked


class Stakes(NamedTuple):
    """The viewer's games that stand at a board, or one move before it."""

    contest: Slot | None
    """A Daily Board or a race, in which no advice is given."""
    runs: list[Run]
    """Those that must be marked as coached first."""


def stakes_in(cells: Cells, player: Player | None, now: datetime) -> Stakes:
    alike = set(_turned_and_mirrored(cells))
    unfinished = progress.runs_of(player).filter(finished_at=None).defer("moves")
    runs = [run for run in unfinished if _leads_to(tuple(run.cells), alike)]
    contests = [run.slot for run in runs if _is_contested(run, now)]
    not_begun = _contests_not_begun(player, now)
    contests += [slot for slot, opening in not_begun if _leads_to(opening, alike)]
    return Stakes(next(iter(contests), None), list(filter(_has_something_to_lose, runs)))


@receiver(coach_asked)
def _refuse_copy_of_contest(run: Run, player: Player, **kwargs: Any) -> None:
    """Anyone can publish the board of their Daily Board or race as a round."""
    mode = run.origin.slot.mode if run.origin else run.mode
    if mode == Mode.PLAYER_ROUND and stakes_in(tuple(run.cells), player, timezone.now()).contest:
        raise Refused("no_coach")


def _leads_to(current: Cells, boards: set[Cells]) -> bool:
    """Whether one of the boards is the current one, or follows it by a move.

    Sliding each way and comparing the figures would give the current board's advice.
    """
    slides = legal_slides(current).values()
    return current in boards or any(_follows(s.cells, board) for s in slides for board in boards)


def _follows(slid: Cells, board: Cells) -> bool:
    """Whether the board is the one that a slide left, with or without a new tile."""
    if len(slid) != len(board):
        return False
    changes = [pair for pair in zip(slid, board, strict=True) if pair[0] != pair[1]]
    return changes in ([], [(0, 2)], [(0, 4)])


def _turned_and_mirrored(cells: Cells) -> Iterator[Cells]:
    side = isqrt(len(cells))
    for _ in range(4):
        columns = [cells[column::side] for column in range(side)]
        yield tuple(value for column in columns for value in column)
        cells = tuple(value for column in columns for value in reversed(column))
        yield cells


def _is_contested(run: Run, now: datetime) -> bool:
    is_on_open_day = run.day is not None and not daily.is_archived(run.day, now)
    return not run.may_be_coached and (run.solo_mode.shares_tiles or is_on_open_day)


def _has_something_to_lose(run: Run) -> bool:
    earns = run.counts if run.is_endless else run.solo_mode.is_on_record
    return earns and run.may_be_coached and not run.is_coached


def _contests_not_begun(player: Player | None, now: datetime) -> Iterator[tuple[Slot, Cells]]:
    """Each with its opening board. No run is saved for it until the first move."""
    day = daily.day_of(now)
    if not progress.runs_of(player).in_slot(slot := Slot(Mode.DAILY, day=day)).exists():
        # An opening that isn't stored yet hasn't been shown to anyone.
        stored = DailyOpening.objects.filter(day=day).first()
        if opening := tuple(stored.cells) if stored else Weekday.terms_on(day).opening:
            yield slot, opening
    if player:
        entries = Entry.objects.not_begun().filter(racer__player=player, racer__status=Status.IN)
        for race in Race.objects.in_play().filter(entries__in=entries):
            yield race.slot, race_boards.opening_cells(race)
