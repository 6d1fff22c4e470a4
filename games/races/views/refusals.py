"""Turns a refusal into a response."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from games.races.models import MOST_RACERS, Race, Series, Start
from games.rules.refusals import Refused

_View = Callable[..., HttpResponse]


def explains_refusals(view: _View) -> _View:
    """Answer a Refused with a page that says what to do. An htmx request gets one sentence."""

    @wraps(view)
    def explaining(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except Refused as refused:
            status, title, reason = explain(refused.code)
            if HtmxDetails(request):
                return HttpResponse(reason, "text/plain; charset=utf-8", status)
            context = {"refusal": refused.code, "title": title, "reason": reason} | route
            if refused.code == "removed":
                context["series"] = Series.objects.filter(key=route["key"]).first()
            return render(request, "races/joining/refused.html", context, status=status)

    return explaining


def find_series(key: str) -> Series:
    if series := Series.objects.filter(key=key).first():
        return series
    raise Refused("unknown")


def find_open_race(key: str, number: str) -> Race:
    races = Race.objects.select_related("series").filter(series__key=key, start=Start.OPEN)
    if race := races.filter(number=number).first():
        return race
    raise Refused("unknown")


def explain(refusal: str) -> tuple[int, str, str]:
    """The reply's status, its title and its reason."""
    explanations = {
        "unknown": (
            404,
            _("No race has that code"),
            _("Check it against the host’s screen, and try again."),
        ),
        "lapsed": (
            410,
            _("This race has lapsed"),
            _("Nobody started it within a day. Ask the host for a new code."),
        ),
        "finished": (
            410,
            _("This race is over"),
            _("It ended more than a day ago. Ask the host for a new code."),
        ),
        "past_closing": (
            410,
            _("This race has closed"),
            _("Its closing date has passed. Ask whoever sent it for a new one."),
        ),
        "not_a_result": (
            400,
            _("This game can’t be a challenge"),
            _("Finish an endless game, such as Classic, and challenge a friend from there."),
        ),
        "nobody_to_challenge": (
            409,
            _("Too early for that"),
            _("You can challenge back once you and someone else have played this race."),
        ),
        "closed": (
            403,
            _("The door is closed"),
            _("The host has closed this race. Ask them to open the door."),
        ),
        "full": (
            403,
            _("This race is full"),
            _("A race takes %(most)s racers, and this one has them all.") % {"most": MOST_RACERS},
        ),
        "removed": (
            403,
            _("You are out of this race"),
            _("The host has removed you, and can let you back in."),
        ),
        "nobody_in": (409, _("Nobody is in yet"), _("A race needs a racer to start.")),
        "under_way": (409, _("Too late for that"), _("The race has started.")),
    }
    return explanations[refusal]
