"""Finding a race, joining it and leaving it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import known_player, player_for, require_admission
from accounts.models import Player
from accounts.security.limits import Limit
from games.races import access, names, organiser, writer
from games.races.joining import door, finding
from games.races.joining.forms import NameForm
from games.races.models import DEFAULT_TERMS, MINUTES, SIDES, Phase, Race, Series, Start, Status
from games.races.open_races import preview
from games.races.views.refusals import explains_refusals, find_open_race, find_series
from games.rules.refusals import Refused

JOINS = Limit(
    "joins", count=10, seconds=300, message=_("You have joined or changed your name too often.")
)

_RECENT = 5


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    own = Race.objects.filter(series__in=access.series_open_to(known_player(request)))
    recent = own.exclude(phase=Phase.LAPSED).select_related("series").order_by("-pk")[:_RECENT]
    context = {"sides": SIDES, "minutes": MINUTES, "chosen": DEFAULT_TERMS, "recent": recent}
    return render(request, "races/joining/front.html", context)


@require_safe
@explains_refusals
def by_code(request: HttpRequest, typed: str = "") -> HttpResponse:
    typed = typed or request.GET.get("code", "")
    if path := finding.path_for(request, typed, first=finding.find_series):
        return redirect(path)
    raise Refused("unknown")


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def join(request: HttpRequest, key: str, number: str = "") -> HttpResponse:
    race = find_open_race(key, number) if number else find_series(key).latest_race()
    return join_page(request, race)


def join_page(request: HttpRequest, race: Race) -> HttpResponse:
    require_admission(request)
    player, series = known_player(request), race.series
    if series.club_url:
        return redirect(organiser.get().page_of(race.pk) or series.club_url)
    racer = series.racers.filter(player=player).first() if player else None
    # The writer checks again under its lock. This check saves making a guest who can't join.
    door.check(race, racer, bool(player) and series.host == player)
    if request.method != "POST":
        name = names.without_number(racer.name) if racer else suggested_name(player, series)
        form = NameForm(initial={"name": name})
    elif (form := NameForm(request.POST)).is_valid():
        player = player_for(request)
        JOINS.spend(f"{player.pk} in {series.pk}")
        writer.join(series.pk, player, form.cleaned_data["name"])
        return redirect(race)
    is_in = racer and racer.status == Status.IN
    link = race.get_absolute_url()
    context = {"series": series, "race": race, "form": form, "is_in": is_in, "return_to": link}
    template = "races/joining/join.html"
    if race.start == Start.OPEN:
        template, context = "races/open_races/join.html", context | preview.context(race)
    return render(request, template, context, status=400 if form.errors else 200)


@require_POST
@explains_refusals
def leave(request: HttpRequest, key: str) -> HttpResponse:
    series, player = find_series(key), known_player(request)
    if player:
        writer.leave(series.pk, player)
    if player and player.pk in series.host_ids:
        return redirect(series)
    return redirect(series.club_url or "races:front")


def suggested_name(player: Player | None, series: Series | None = None) -> str:
    if player and not player.is_guest:
        return player.username
    if player and (earlier := player.racers.order_by("pk").last()):
        return names.without_number(earlier.name)
    return names.suggest(series.racers.values_list("name", flat=True) if series else ())
