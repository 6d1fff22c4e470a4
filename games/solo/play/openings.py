"""Who may play what, and the board that it opens with."""

from collections.abc import Callable
from datetime import date, datetime

from accounts.models import Player
from games.rules import daily
from games.rules.chance import opening_board
from games.rules.refusals import Refused
from games.rules.runs import opening
from games.rules.terms import Terms
from games.solo import progress
from games.solo.daily import dailies
from games.solo.models import Ending, Round, Run, Weekday
from games.solo.models.rounds import new_seed
from games.solo.modes import Mode, Slot, Source
from games.solo.rounds import tutorial

DEALERS: dict[Source, Callable[[Slot, Player | None, datetime], Run]] = {}
"""An app that builds on solo play, as races do, adds the function that makes its fresh runs."""


def current_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """What a slot's page shows: the run in progress, the day's one attempt, or a fresh board."""
    mode = slot.solo_mode
    if not mode.is_on_record:
        return fresh_run(slot, player, now)
    runs = progress.runs_of(player).in_slot(slot)
    resumed = (runs if mode.has_one_attempt else runs.in_progress()).first()
    if (
        not resumed and mode.source is Source.REPLAY
    ):  # It has no fresh board, so its last end shows.
        resumed = runs.on_record().filter(is_set_aside=False).order_by("finished_at").last()
    if not resumed and mode.source is Source.RACE:  # A racer gets one board, even once it locks.
        resumed = runs.exclude(ending__in=["", Ending.TIME_UP]).order_by("score").last()
    return resumed or fresh_run(slot, player, now)


def fresh_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """An unsaved run, if the slot is open to the player. Its first move saves it."""
    if deal := DEALERS.get(slot.solo_mode.source):
        return deal(slot, player, now)
    check_open(slot, player, now)
    run = unsaved_run(slot, *_TERMS_AND_SEED[slot.solo_mode.source](slot), now)
    if player:
        run.player = player
    return run


def unsaved_run(slot: Slot, terms: Terms, seed: str, now: datetime) -> Run:
    return Run(
        **slot._asdict(),
        stored_terms=terms.dump(),
        seed=seed,
        cells=list(opening(terms, seed).cells),
        counts=slot.solo_mode.counts,
        started_at=now,
    )


def check_open(slot: Slot, player: Player | None, now: datetime) -> None:
    mode = slot.solo_mode
    if mode.is_for_staff and not (player and player.is_staff):
        raise Refused("staff_only")
    if mode.is_on_map:
        numbers = list(Round.objects.values_list("number", flat=True))
        last_open = progress.last_open_round(player, progress.stars_by_round(player), numbers)
        if slot.number in numbers and slot.number > last_open:
            raise Refused("round_locked", number=slot.number)
    if slot.day:
        _check_day(slot.day, mode.has_one_attempt, player, now)


def _check_day(day: date, is_attempt: bool, player: Player | None, now: datetime) -> None:
    today = daily.day_of(now)
    if day > today:
        raise Refused("day_to_come")
    if is_attempt:
        if day < today:
            raise Refused("day_over")
    elif not daily.is_archived(day, now):
        attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=day))
        if not attempt.on_record().exists():
            raise Refused("day_still_counts", day=day)


def _by_chance(slot: Slot) -> tuple[Terms, str]:
    side = slot.solo_mode.side
    return Terms(side, opening=opening_board(side, new_seed())), new_seed()


def _of_round(slot: Slot) -> tuple[Terms, str]:
    if round_ := Round.objects.filter(number=slot.number).first():
        return round_.terms, round_.seed
    raise Refused("no_such_board")


def _of_date(slot: Slot) -> tuple[Terms, str]:
    assert slot.day
    return dailies.terms_and_seed(slot.day)


def _of_weekday(slot: Slot) -> tuple[Terms, str]:
    if weekday := Weekday.objects.filter(number=slot.number).first():
        return dailies.trial(weekday)
    raise Refused("no_such_board")


def _of_lesson(slot: Slot) -> tuple[Terms, str]:
    if lesson := tutorial.LESSONS.get(slot.number):
        return lesson.terms, tutorial.SEED
    raise Refused("no_such_board")


def _of_race(slot: Slot) -> tuple[Terms, str]:
    raise Refused("not_yours")


def _of_replay(slot: Slot) -> tuple[Terms, str]:
    raise Refused("no_moment_chosen")


_TERMS_AND_SEED: dict[Source, Callable[[Slot], tuple[Terms, str]]] = {
    Source.CHANCE: _by_chance,
    Source.ROUND: _of_round,
    Source.DATE: _of_date,
    Source.WEEKDAY: _of_weekday,
    Source.LESSON: _of_lesson,
    Source.RACE: _of_race,
    Source.REPLAY: _of_replay,
}
