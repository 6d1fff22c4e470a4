"""The buttons on a series' page. The page learns the outcome through its socket."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from accounts.security.limits import Limit
from games.races import writer
from games.races.models import Series
from games.races.views.joining import terms_in
from games.races.views.refusals import explains_refusals, find_series

_COMMANDS = Limit(
    "race commands", count=60, seconds=60, message=gettext_lazy("That is too many changes at once.")
)


def hosted_series(request: HttpRequest, key: str) -> Series:
    series, player = find_series(key), known_player(request)
    if player is None or series.host_id != player.pk:
        raise PermissionDenied(_("Only the race’s host can do that."))
    return series


@require_POST
@explains_refusals
def command(request: HttpRequest, key: str) -> HttpResponse:
    series = hosted_series(request, key)
    _COMMANDS.spend(series.host_id)
    match request.POST.dict():
        case {"do": "start"}:
            writer.start(series.pk)
        case {"do": "again"}:
            writer.race_again(series.pk)
        case {"door": "open" | "closed" as door}:
            writer.set_door(series.pk, door == "open")
        case {"remove": str(racer_id)}:
            writer.remove(series.pk, _id(racer_id))
        case {"let_in": str(racer_id)}:
            writer.let_back_in(series.pk, _id(racer_id))
        case _ if terms := terms_in(request):
            writer.set_terms(series.pk, **terms)
        case _:
            raise BadRequest(_("A race has no such command."))
    return HttpResponse(status=204) if HtmxDetails(request) else _redirect_back(request, series)


def _redirect_back(request: HttpRequest, series: Series) -> HttpResponse:
    """To the series' page, or to the earlier results that the command was sent from.

    Those have no socket, so their address says whom the command removed.
    """
    race_id = request.POST.get("results")
    race = None if race_id is None else series.races.filter(pk=_id(race_id)).first()
    if race is None:
        return redirect(series)
    removed = request.POST.get("remove")
    return redirect(f"{race.slot.url}?removed={_id(removed)}" if removed else race.slot.url)


@require_POST
@explains_refusals
def leave(request: HttpRequest, key: str) -> HttpResponse:
    series, player = find_series(key), known_player(request)
    if player:
        writer.leave(series.pk, player)
    return redirect(series if player and series.host_id == player.pk else "races:front")


def _id(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 18):
        raise BadRequest(_("That names no racer."))
    return int(text)
