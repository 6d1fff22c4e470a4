"""Turns a refusal into a response."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.middleware import HtmxDetails

from games.races import words
from games.races.models import Series
from games.rules.refusals import Refused

_View = Callable[..., HttpResponse]


def explains_refusals(view: _View) -> _View:
    """Answer a Refused with a page that says what to do. An htmx request gets one sentence."""

    @wraps(view)
    def explaining(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except Refused as refused:
            status, title, reason = words.explain(refused.code)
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
