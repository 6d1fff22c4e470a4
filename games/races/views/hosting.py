"""What a host does: make a series, send it commands, and download its results."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, player_for
from accounts.security.limits import Limit
from games.html import workbooks
from games.races import spreadsheet, writer
from games.races.joining.forms import TermsForm
from games.races.models import DEFAULT_TERMS, Series
from games.races.views.refusals import explains_refusals, find_series

NEW_RACES = Limit("races", count=30, seconds=600, message=_("You have hosted too many races."))
COMMANDS = Limit(
    "race commands", count=60, seconds=60, message=_("That is too many changes at once.")
)
_DOWNLOADS = Limit(
    "race downloads", count=30, seconds=600, message=_("You have downloaded too many results.")
)

_DOWNLOAD_FORMATS = {
    "csv": (spreadsheet.csv_text, "text/csv; charset=utf-8"),
    "xlsx": (spreadsheet.workbook, workbooks.CONTENT_TYPE),
}


@require_POST
def host(request: HttpRequest) -> HttpResponse:
    terms = DEFAULT_TERMS | _terms_in(request)
    player = player_for(request)
    NEW_RACES.spend(player.pk)
    return redirect(writer.host(player, **terms))


@require_POST
@explains_refusals
def command(request: HttpRequest, key: str) -> HttpResponse:
    """A button on the host's page. The page learns the outcome through its socket."""
    series = hosted_series(request, key)
    COMMANDS.spend(request.user.pk)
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
        case _ if terms := _terms_in(request):
            writer.set_terms(series.pk, **terms)
        case _:
            raise BadRequest(_("A race has no such command."))
    return HttpResponse(status=204) if HtmxDetails(request) else _redirect_back(request, series)


@require_safe
@explains_refusals
def download(request: HttpRequest, key: str, suffix: str) -> HttpResponse:
    series = hosted_series(request, key)
    _DOWNLOADS.spend(request.user.pk)
    write, content_type = _DOWNLOAD_FORMATS[suffix]
    disposition = content_disposition_header(True, f"race-{series.code}.{suffix}")
    return HttpResponse(write(series), content_type, headers={"Content-Disposition": disposition})


def hosted_series(request: HttpRequest, key: str) -> Series:
    series, player = find_series(key), known_player(request)
    if player is None or player.pk not in series.host_ids:
        raise PermissionDenied(_("Only the race’s host can do that."))
    return series


def _terms_in(request: HttpRequest) -> dict[str, int]:
    form = TermsForm(request.POST)
    if not form.is_valid():
        raise BadRequest(_("A race is 4×4 or 5×5, and takes 1, 3, 5 or 10 minutes."))
    return {name: value for name, value in form.cleaned_data.items() if value}


def _redirect_back(request: HttpRequest, series: Series) -> HttpResponse:
    """Redirect to the series' page, or to the past results that the command was sent from.

    A page of past results has no socket, so its address says whom the command removed.
    """
    race_id = request.POST.get("results")
    race = None if race_id is None else series.races.filter(pk=_id(race_id)).first()
    if race is None:
        return redirect(series)
    removed = request.POST.get("remove")
    return redirect(f"{race.slot.url}?removed={_id(removed)}" if removed else race.slot.url)


def _id(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 18):
        raise BadRequest(_("That names no racer."))
    return int(text)
