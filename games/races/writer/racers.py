"""Who is in a series. Each change is harmless when it is sent twice."""

from django.db import transaction
from django.utils import timezone

from accounts.guests import lock_players
from accounts.models import Player
from games.races import names
from games.races.joining import door
from games.races.models import Entry, Phase, Racer, Series, Status
from games.races.signals import removals_changed
from games.races.writer import attempts
from games.races.writer.locking import changing


@transaction.atomic
def join(series_id: int, player: Player, name: str) -> Racer:
    """Let a player in, or rename one who is in already.

    A race keeps its names from its common start or, if it is an open race, from when it closes.
    """
    lock_players(player.pk)
    with changing(series_id) as race:
        series = race.series
        racer = series.racers.filter(player=player).first()
        door.check(race, racer, player.pk in series.host_ids)
        racer = racer or Racer(series=series, player=player)
        racer.name, racer.status = names.told_apart(name, _other_names(racer)), Status.IN
        racer.save()
        attempts.let_play(racer)
        racer.entries.filter(race__phase=Phase.OPEN).update(name=racer.name)
        return racer


def leave(series_id: int, player: Player) -> None:
    """The racer's results stay, and so does their score in a race that is still being played."""
    own = Racer.objects.filter(series=series_id, player=player, status=Status.IN)
    if not own.exists():  # Leaving has no rate limit, so a repeat must not update every page.
        return
    with changing(series_id):
        if racer := own.first():
            own.update(status=Status.LEFT)
            attempts.stop_play(racer)


def set_door(series_id: int, is_open: bool) -> None:
    with changing(series_id):
        Series.objects.filter(pk=series_id).update(is_open=is_open)


def remove(series_id: int, racer_id: int) -> None:
    """Take a racer out of every race of the series, past ones too. No result is deleted."""
    with changing(series_id) as race:
        racer = race.series.racers.exclude(status=Status.REMOVED).filter(pk=racer_id).first()
        if racer and racer.player_id not in race.series.host_ids:
            racer.had_left = racer.status == Status.LEFT
            racer.status, racer.removed_at = Status.REMOVED, timezone.now()
            racer.save(update_fields=["status", "removed_at", "had_left"])
            attempts.stop_play(racer)
            removals_changed.send(Series, series=race.series)


def let_back_in(series_id: int, racer_id: int) -> None:
    """Restore their results. They also race again, unless they had left or the race is full."""
    with changing(series_id) as race:
        racer = race.series.racers.filter(pk=racer_id, status=Status.REMOVED).first()
        if racer is None:
            return
        if racer.player_id and not (racer.had_left or door.is_full(race)):
            racer.name, racer.status = names.told_apart(racer.name, _other_names(racer)), Status.IN
            attempts.let_play(racer)
        else:
            racer.status = Status.LEFT
        racer.removed_at, racer.had_left = None, False
        racer.save(update_fields=["name", "status", "removed_at", "had_left"])
        removals_changed.send(Series, series=race.series)


def _other_names(racer: Racer) -> set[str]:
    """The names that could appear beside this racer's, in the next race or in past results."""
    if racer.series.club_url:
        return set()  # The club has told its members apart.
    others = Racer.objects.filter(series=racer.series_id).exclude(pk=racer.pk)
    present = others.filter(status=Status.IN).values_list("name", flat=True)
    raced = Entry.objects.filter(racer__in=others).values_list("name", flat=True)
    return set(present.union(raced))
