"""Making open races, from a finished run or as a host, and their buttons."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.guests import known_player, player_for, require_admission
from accounts.models import Player
from accounts.sessions import require_player
from games.races import access, writer
from games.races.joining.forms import OpenRaceForm
from games.races.models import DEFAULT_TERMS, Race
from games.races.views.hosting import COMMANDS, NEW_RACES, hosted_series
from games.races.views.joining import suggested_name
from games.races.views.refusals import explains_refusals, find_open_race
from games.rules.refusals import Refused

_USUAL_TIME_OPEN = timedelta(weeks=1)


class _RunForm(forms.Form):
    run = forms.IntegerField(min_value=1, max_value=2**63 - 1)


@require_POST
@explains_refusals
def challenge(request: HttpRequest) -> HttpResponse:
    """“Challenge a friend”, on the end screen of the run that the form names."""
    require_admission(request)
    player, form = require_player(request), _RunForm(request.POST)
    if not form.is_valid():
        raise BadRequest(_("That post names no board. Reload the page."))
    run = player.runs.defer("moves").filter(pk=form.cleaned_data["run"]).first()
    if run is None:
        raise PermissionDenied(_("That game isn’t yours, or is gone. Reload the page."))
    NEW_RACES.spend(player.pk)
    race = writer.challenge(run, suggested_name(player))
    if race.is_closing:
        messages.info(request, _("This game’s challenge has closed. Play a new game to send one."))
    elif not race.entries.filter(run=run).exists():
        messages.info(request, _("You have already sent these tiles, so that score stands."))
    return redirect(race)


@require_POST
@explains_refusals
def challenge_back(request: HttpRequest, key: str, number: str) -> HttpResponse:
    race, player = _race_and_member(request, key, number)
    NEW_RACES.spend(player.pk)
    return redirect(writer.open_next(race, player))


@require_POST
@explains_refusals
def finish(request: HttpRequest, key: str, number: str) -> HttpResponse:
    race, player = _race_and_member(request, key, number)
    writer.finish_early(race, player)
    return redirect(race)


@require_http_methods(["GET", "HEAD", "POST"])
def host(request: HttpRequest) -> HttpResponse:
    require_admission(request)
    form = _terms_form(request, **DEFAULT_TERMS)
    if not form.is_valid():
        return _form_page(request, form)
    player = player_for(request)
    NEW_RACES.spend(player.pk)
    return redirect(writer.host_open_race(player, **form.terms))


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def host_again(request: HttpRequest, key: str, number: str) -> HttpResponse:
    series, race = hosted_series(request, key), find_open_race(key, number)
    if race.minutes is None:
        raise Refused("unknown")
    if series.club_url:  # Its hosts set the next race there.
        return redirect(series.club_url)
    form = _terms_form(request, race.side, race.minutes)
    if not form.is_valid():
        return _form_page(request, form, race.number + 1)
    NEW_RACES.spend(series.host_id)
    return redirect(writer.open_next(race, require_player(request), **form.terms))


@require_POST
@explains_refusals
def close(request: HttpRequest, key: str, number: str) -> HttpResponse:
    hosted_series(request, key)
    race = find_open_race(key, number)
    COMMANDS.spend(request.user.pk)
    writer.close(race)
    return redirect(race)


def _race_and_member(request: HttpRequest, key: str, number: str) -> tuple[Race, Player]:
    require_admission(request)
    race, player = find_open_race(key, number), known_player(request)
    if not (player and access.series_open_to(player).filter(pk=race.series_id).exists()):
        raise PermissionDenied(
            _("Only its host and its racers can see a race. If you were in, log in.")
        )
    return race, player


def _terms_form(request: HttpRequest, side: int, minutes: int) -> OpenRaceForm:
    if request.method == "POST":
        return OpenRaceForm(request.POST)
    last_day = (timezone.now() + _USUAL_TIME_OPEN).date()
    return OpenRaceForm(initial={"side": side, "minutes": minutes, "last_day": last_day})


def _form_page(request: HttpRequest, form: OpenRaceForm, number: int = 1) -> HttpResponse:
    context = {"form": form, "number": number}
    return render(
        request, "races/open_races/host.html", context, status=400 if form.errors else 200
    )
