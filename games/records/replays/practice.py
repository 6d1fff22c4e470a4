"""“Play from here” in a finished match: it starts practice against a bot."""

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.guests import known_player, player_for
from games.matches import registry
from games.matches.pairing import PRACTICE_LIMIT, start_practice_from
from games.records.models import ReplayLink
from games.records.replays import access


class _Choices(forms.Form):
    version = forms.IntegerField(min_value=0)
    seat = forms.IntegerField(min_value=0, max_value=1, required=False)
    level = forms.CharField(required=False)
    token = forms.CharField(required=False)
    """Of a shared replay, whose viewer may not open the match by its id."""


@require_POST
def practise_from(request: HttpRequest, match_id: str) -> HttpResponse:
    form = _Choices(request.POST)
    if not form.is_valid():
        raise BadRequest("Choose a moment of the match, and one of its two seats.")
    chosen = form.cleaned_data
    if chosen["token"]:
        get_object_or_404(ReplayLink, token=chosen["token"], match=match_id)
        source = access.finished_match(match_id)
    else:
        source = access.match_by_id(match_id, known_player(request))
    level = chosen["level"] or "medium"
    if level not in registry.get(source.game).bots:
        raise BadRequest("There is no such bot.")
    player = player_for(request)
    PRACTICE_LIMIT.spend(player.pk)
    try:
        match = start_practice_from(source, chosen["version"], player, level, seat=chosen["seat"])
    except ValueError as error:
        raise BadRequest(str(error)) from None
    return redirect(match)
