"""Who may play what, and the board that it opens with.

A run is saved by its first move. Until then the page holds a signed ticket for its opening.
"""

from dataclasses import replace
from datetime import date, datetime

from django.core import signing
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.crypto import salted_hmac

from accounts.models import Player
from games.rules import daily
from games.rules.chance import opening_board
from games.rules.runs import opening
from games.rules.terms import Terms
from games.solo import progress, tutorial
from games.solo.models import Almanac, Mode, Round, Run, Slot, Weekday
from games.solo.models.rounds import new_seed
from games.solo.models.runs import THROWAWAY

_SALT = "games.solo.ticket"


def current_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """What a slot's page shows: the run in progress, the day's one attempt, or a fresh board."""
    if slot.mode in THROWAWAY:
        return fresh_run(slot, player, now)
    runs = progress.runs_of(player).in_slot(slot)
    resumed = (runs if slot.mode == Mode.DAILY else runs.in_progress()).first()
    return resumed or fresh_run(slot, player, now)


def fresh_run(slot: Slot, player: Player | None, now: datetime) -> Run:
    """An unsaved run, if the slot is open to the player."""
    terms, seed = _terms_and_seed(slot, player, now)
    run = _unsaved(slot, terms, seed, now)
    if player:
        run.player = player
    return run


def _unsaved(slot: Slot, terms: Terms, seed: str, now: datetime) -> Run:
    return Run(
        **slot._asdict(),
        stored_terms=terms.dump(),
        seed=seed,
        cells=list(opening(terms, seed).cells),
        counts=slot.mode not in (Mode.PRACTICE, *THROWAWAY),
        started_at=now,
    )


def _terms_and_seed(slot: Slot, player: Player | None, now: datetime) -> tuple[Terms, str]:
    if slot.day:
        _check_day(slot.mode, slot.day, player, now)
        secret = Almanac.objects.get().daily_secret
        return Weekday.terms_on(slot.day), daily.seed_for(slot.day, secret)
    if slot.mode in (Mode.ROUND_TRIAL, Mode.WEEKDAY_TRIAL) and not (player and player.is_staff):
        raise PermissionDenied("Only the site’s staff can try out a board.")
    match slot.mode:
        case Mode.CLASSIC | Mode.EASY:
            side = 4 if slot.mode == Mode.CLASSIC else 5
            return Terms(side, opening=opening_board(side, new_seed())), new_seed()
        case Mode.TUTORIAL:
            if slot.number not in tutorial.LESSONS:
                raise Http404
            return tutorial.LESSONS[slot.number].terms, tutorial.SEED
        case Mode.WEEKDAY_TRIAL:
            return get_object_or_404(Weekday, number=slot.number).terms, "trial"
    round_ = get_object_or_404(Round, number=slot.number)
    numbers = Round.objects.values_list("number", flat=True)
    last_open = progress.last_open_round(progress.stars_by_round(player), numbers)
    if slot.mode == Mode.ROUND and slot.number > last_open:
        raise PermissionDenied(f"Round {slot.number} opens when you clear the one before it.")
    return round_.terms, round_.seed


def _check_day(mode: str, day: date, player: Player | None, now: datetime) -> None:
    today = daily.day_of(now)
    if day > today:
        raise PermissionDenied("That day hasn’t come yet. Each board opens at midnight UTC.")
    if mode == Mode.DAILY and day < today:
        raise PermissionDenied("That day is over. Its board joins the archive at 02:00 UTC.")
    if mode == Mode.PRACTICE and not daily.is_archived(day, now):
        attempt = progress.runs_of(player).in_slot(Slot(Mode.DAILY, day=day))
        if not attempt.on_record().exists():
            raise PermissionDenied("This board can still count, so it isn’t open for practice yet.")


def ticket_for(run: Run) -> str:
    day = run.day and run.day.isoformat()
    return signing.dumps([run.mode, run.number, day, run.cells, _digest(run)], salt=_SALT)


class Ticket:
    """The fresh board that a page showed."""

    def __init__(self, signed: str) -> None:
        try:
            mode, number, day, self._cells, self._digest = signing.loads(signed, salt=_SALT)
        except (signing.BadSignature, ValueError):
            raise BadRequest("This board wasn’t dealt here. Reload the page.") from None
        self.slot = Slot(mode, number, day and date.fromisoformat(day))

    def redeem(self, player: Player | None, now: datetime) -> Run | None:
        """The run that the page showed; None if an admin has changed its round since."""
        run = fresh_run(self.slot, player, now)
        if run.is_endless:
            # The seed is new, so that a saved ticket can't be used to play one seed twice.
            return _unsaved(self.slot, replace(run.terms, opening=self._cells), run.seed, now)
        return run if _digest(run) == self._digest else None


def _digest(run: Run) -> str:
    return "" if run.is_endless else salted_hmac(_SALT, f"{run.terms}{run.seed}").hexdigest()[:12]
