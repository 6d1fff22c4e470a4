"""Making a race and starting it: for everyone together, or open for each racer to begin."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from games.inbox import blocks
from games.races.models import Entry, Phase, Race, Series, Start, Status
from games.races.signals import race_opened, race_repeated
from games.races.writer import attempts, phases
from games.races.writer.locking import changing
from games.realtime.process import this_process
from games.rules.refusals import Refused
from games.solo.models import Run

COUNTDOWN_MS = 3_000
LAPSE_MS = 24 * 60 * 60 * 1000
"""A race that nobody starts lapses after this long."""
CHALLENGE_LASTS = timedelta(weeks=1)


@transaction.atomic
def host(player: Player, side: int, minutes: int) -> Series:
    lock_players(player.pk)
    series = new_series(host=player)
    add_race(series, side=side, minutes=minutes)
    return series


def set_terms(series_id: int, **terms: int) -> None:
    with changing(series_id) as race:
        if not Race.objects.filter(pk=race.pk, phase=Phase.WAITING).update(**terms):
            raise Refused("under_way")


def start(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.LAPSED:
            raise Refused("lapsed")
        if race.phase == Phase.WAITING:
            if not race.series.racers.filter(status=Status.IN).exists():
                raise Refused("nobody_in")
            phases.enter(race, Phase.COUNTDOWN, _now() + COUNTDOWN_MS)


def race_again(series_id: int) -> None:
    with changing(series_id) as race:
        if race.phase == Phase.OVER and race.start == Start.COMMON:
            terms = {"side": race.side, "minutes": race.minutes}
            race_repeated.send(Race, race=add_race(race.series, number=race.number + 1, **terms))


@transaction.atomic
def host_open_race(player: Player, side: int, minutes: int, closes_at: datetime) -> Race:
    lock_players(player.pk)
    return add_open_race(new_series(host=player), side=side, minutes=minutes, closes_at=closes_at)


@transaction.atomic
def challenge(run: Run, name: str) -> Race:
    """An open race on a finished run's tiles, with that run as its first entry.

    If the player has made one from this run, or has one open on its seed, that one is returned.
    """
    if not (run.ending and run.solo_mode.is_endless):
        raise Refused("not_a_result")
    lock_players(run.player_id)
    on_same_tiles = Q(seed=run.seed, phase=Phase.OPEN) | Q(entries__run=run)
    if race := Race.objects.filter(on_same_tiles, series__host=run.player_id).first():
        return race
    series = new_series(host=run.player)
    sender = series.racers.create(player=run.player, name=name)
    race = add_open_race(
        series,
        side=run.terms.side,
        stored_terms=run.stored_terms,
        seed=run.seed,
        sender=sender,
        closes_at=timezone.now() + CHALLENGE_LASTS,
    )
    # An unranked run may have gone back into a finished one, with tiles that its browser knew.
    had_browser_tiles = run.is_unranked or run.terms.browser_tiles is not None
    race.entries.update(
        run=run,
        had_undo=not (run.counts or run.is_coached),
        had_coach=run.is_coached,
        had_browser_tiles=had_browser_tiles,
    )
    attempts.finish(race.entries.all())
    return race


@transaction.atomic
def open_next(race: Race, player: Player, **terms: Any) -> Race:
    """The open race after this one, with the same people and new tiles. It is made only once.

    A racer challenges back with no `terms`. A host gives `side`, `minutes` and `closes_at`.
    """
    lock_players(player.pk)
    with changing(race.series_id) as latest:
        series = latest.series
        if latest.number > race.number:
            return series.races.get(number=race.number + 1)
        if not terms:
            own = _entry_to_challenge_back_from(latest, player)
            closes_at = timezone.now() + CHALLENGE_LASTS
            terms = {"side": race.side, "sender": own.racer, "closes_at": closes_at}
        blocks.count_challenge(player.pk)
        return add_open_race(series, number=race.number + 1, **terms)


def _entry_to_challenge_back_from(race: Race, player: Player) -> Entry:
    """Someone else must have played too, so that nobody can send challenge after challenge."""
    results = race.entries.results()
    own = results.filter(racer__player=player, racer__status=Status.IN).first()
    if not (race.is_challenge and own and results.exclude(pk=own.pk).exists()):
        raise Refused("nobody_to_challenge")
    return own


def add_race(series: Series, **fields: Any) -> Race:
    return series.races.create(deadline=_now() + LAPSE_MS, **fields)


def add_open_race(series: Series, **fields: Any) -> Race:
    race = series.races.create(start=Start.OPEN, phase=Phase.OPEN, **fields)
    attempts.add_entries(race, series.racers.filter(status=Status.IN).order_by("pk"))
    race_opened.send(Race, race=race)
    return race


def new_series(**fields: Any) -> Series:
    while True:
        with suppress(IntegrityError), transaction.atomic():  # The code may be taken.
            return Series.objects.create(**fields)


def _now() -> int:
    return this_process().clock.now()
