"""The page that a series' host and racers stay on, and the results of its races."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import known_player, require_admission
from accounts.models import Player
from games.races import access, boards, writer
from games.races.joining import invitation
from games.races.models import Entry, Phase, Race, Start
from games.races.screen import parts, results
from games.races.screen.snapshot import snapshot_of
from games.races.views.joining import join_page
from games.races.views.refusals import explains_refusals, find_open_race, find_series
from games.realtime.process import this_process


@require_safe
@explains_refusals
def series_page(request: HttpRequest, key: str) -> HttpResponse:
    require_admission(request)
    latest = find_series(key).latest_race()
    if latest.start == Start.OPEN:
        return redirect(_open_race_for(known_player(request), latest))
    return _page_of(request, latest, "races/series.html")


@require_safe
@explains_refusals
def open_race_page(request: HttpRequest, key: str, number: str) -> HttpResponse:
    require_admission(request)
    race, player = find_open_race(key, number), known_player(request)
    if player and "in" not in request.GET:  # A hidden page asks too, when its socket has failed.
        writer.mark_seen(race, player)
    if "seen" in request.GET:  # The page has been sent a new result through its socket.
        return HttpResponse(status=204)
    return _page_of(request, race, "races/open_races/page.html")


def _open_race_for(player: Player | None, latest: Race) -> Race:
    """The first race of the series that waits for the player, or else the latest."""
    waiting = Entry.objects.filter(
        race__series=latest.series, race__phase=Phase.OPEN, finished_at=None
    )
    entry = player and waiting.filter(racer__player=player).order_by("race__number").first()
    return entry.race if entry else latest


def _page_of(request: HttpRequest, race: Race, template: str) -> HttpResponse:
    series, player = race.series, known_player(request)
    snapshot = snapshot_of(race) if player else None
    viewer = snapshot and player and snapshot.viewer(player.pk, "watch" in request.GET)
    if not (snapshot and player and viewer):
        if "in" in request.GET:  # A page whose socket keeps failing asks if it is still in.
            raise PermissionDenied(_("You are out of this race"))
        if race.is_closing and (still_open := series.races.filter(closes_at__gt=timezone.now())):
            return redirect(still_open.earliest("number"))
        return join_page(request, race)
    row = viewer.played_row
    clock = snapshot.clock(this_process().clock.now(), row.entry_id if row else None)
    # In an open race, a racer's clock shows its full time until their first move.
    ms_shown = (race.minutes or 0) * 60_000 if clock.phase == Phase.OPEN else clock.ms_left
    context = {
        "series": series,
        "race": race,
        "viewer": viewer,
        "player": player,
        "parts": parts.page(snapshot, viewer).whole(),
        "clock": clock,
        "time_left": f"{ms_shown // 60_000}:{ms_shown // 1000 % 60:02}",
    }
    if row:
        context["board"] = boards.partials(race, {row.entry_id})[row.entry_id]
    elif race.start == Start.OPEN:
        context["last_entry"] = _own_results(player).filter(race=race).last()
    else:
        context["last_entry"] = _own_results(player).filter(race__series=series).last()
    if viewer.is_host or race.start == Start.OPEN:
        context |= invitation.context(request, race.get_absolute_url(), reverse("races:front"))
    return render(request, template, context)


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
    has_own_page = found == latest or found.start == Start.OPEN
    if found.phase != Phase.OVER or (has_own_page and is_in):
        return redirect(found)
    is_host = player.pk in found.series.host_ids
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
