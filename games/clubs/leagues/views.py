"""The buttons on a league's page, and the part of it that refreshes."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts.security.limits import Limit
from games.clubs import refreshing
from games.clubs.leagues import entrants, fixtures, page, words
from games.clubs.models import League, Member
from games.matches.models import Match
from games.rules.refusals import Refused

_CHANGES = Limit(
    "league changes",
    count=60,
    seconds=60,
    message=gettext_lazy("That is too many changes at once."),
)


@require_safe
def matches(request: HttpRequest, viewer: Member, league_id: str) -> HttpResponse:
    return refreshing.reply(request, page.context(_find(viewer, league_id), viewer))


def _find(viewer: Member, league_id: str) -> League:
    leagues = League.objects.filter(event__club=viewer.club_id).select_related("event")
    return get_object_or_404(leagues, pk=league_id)


def _button(
    view: Callable[[HttpRequest, Member, League], Match | None],
) -> Callable[..., HttpResponse]:
    """The browser goes to the match that the view returns, or else back to the league."""

    @require_POST
    @wraps(view)
    def respond(request: HttpRequest, viewer: Member, league_id: str) -> HttpResponse:
        league = _find(viewer, league_id)
        _CHANGES.spend(viewer.player_id)
        try:
            return redirect(view(request, viewer, league) or league.event)
        except Refused as refused:
            messages.error(request, words.explain(refused))
            return redirect(league.event)

    return respond


@_button
def enter(request: HttpRequest, viewer: Member, league: League) -> None:
    entrants.enter(league, viewer.pk)


@_button
def withdraw(request: HttpRequest, viewer: Member, league: League) -> None:
    entrants.withdraw(league, viewer.pk)


@_button
def add(request: HttpRequest, viewer: Member, league: League) -> None:
    entrants.enter(league, _member_id(request))


@_button
def take_out(request: HttpRequest, viewer: Member, league: League) -> None:
    entrants.withdraw(league, _member_id(request))


@_button
def play(request: HttpRequest, viewer: Member, league: League) -> Match | None:
    return fixtures.play(league, viewer.pk, _member_id(request))


@_button
def drop_request(request: HttpRequest, viewer: Member, league: League) -> None:
    fixtures.drop_request(league, viewer.pk, _member_id(request))


def _member_id(request: HttpRequest) -> int:
    text = request.POST.get("member", "")
    if not (text.isascii() and text.isdecimal() and len(text) <= 18):
        raise BadRequest(gettext("Choose a member."))
    return int(text)
