"""The page that a series' host and racers stay on, and the results of its races."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import known_player, require_admission
from accounts.models import Player
from games.races import access, boards
from games.races.joining import invitation
from games.races.models import Entry, Phase, Race
from games.races.screen import parts, results
from games.races.screen.snapshot import snapshot_of
from games.races.views.joining import join_page
from games.races.views.refusals import explains_refusals, find_series
from games.realtime.process import this_process


@require_safe
@explains_refusals
def series_page(request: HttpRequest, key: str) -> HttpResponse:
    require_admission(request)
    series, player = find_series(key), known_player(request)
    snapshot = snapshot_of(series.latest_race()) if player else None
    viewer = snapshot and player and snapshot.viewer(player.pk, "watch" in request.GET)
    if not (snapshot and player and viewer):
        if "in" in request.GET:  # A page whose socket keeps failing asks if it is still in.
            raise PermissionDenied(_("You are out of this race"))
        return join_page(request, series)
    ms_left = snapshot.ms_left(this_process().clock.now())
    context = {
        "series": series,
        "race": snapshot.race,
        "viewer": viewer,
        "player": player,
        "parts": parts.page(snapshot, viewer).whole(),
        "ms_left": ms_left,
        "time_left": f"{ms_left // 60_000}:{ms_left // 1000 % 60:02}",
    }
    if row := viewer.played_row:
        context["board"] = boards.partials(snapshot.race, {row.entry_id})[row.entry_id]
    else:
        context["last_entry"] = _own_results(player).filter(race__series=series).last()
    if viewer.is_host:
        context |= invitation.context(request, series)
    return render(request, "races/series.html", context)


@require_safe
def race(request: HttpRequest, race_id: str) -> HttpResponse:
    """One race's results. While it is the series' latest, the series' own page shows it."""
    player = known_player(request)
    races = Race.objects.filter(series__in=access.series_open_to(player))
    found = races.select_related("series").filter(pk=race_id).first()
    if not (found and player):
        raise PermissionDenied(
            _("Only its host and its racers can see a race. If you were in, log in.")
        )
    snapshot, latest = snapshot_of(found), found.series.latest_race()
    is_in = snapshot.viewer(player.pk) is not None
    if found.phase != Phase.OVER or (found == latest and is_in):
        return redirect(found.series)
    is_host = found.series.host_id == player.pk
    named = (each for each in snapshot.removed if str(each.racer_id) == request.GET.get("removed"))
    context = {
        "race": found,
        "series": found.series,
        "is_host": is_host,
        "last_entry": _own_results(player).filter(race=found).last(),
        "just_removed": next(named, None) if is_host else None,
        "results": results.field(snapshot, is_host).whole()["field"],
    }
    return render(request, "races/past.html", context)


def _own_results(player: Player) -> QuerySet[Entry]:
    own = Entry.objects.results().filter(racer__player=player)
    return own.select_related("race", "run").defer("run__moves")
