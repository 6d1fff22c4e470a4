"""“Play from here”: an unranked run from a solo replay, or practice from a match’s."""

from django import forms
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.guests import known_player, player_for
from accounts.security.limits import Limit
from games.coach.rounds.prover import stars_for
from games.matches import registry
from games.matches.models import Match
from games.matches.play import from_here as match_from_here
from games.matches.play.pairing import PRACTICE_LIMIT
from games.matches.table import words
from games.records.replays import access
from games.rules.refusals import Refused
from games.solo.models import Round, Run
from games.solo.play import from_here
from games.solo.rounds import solutions
from games.solo.views.refusals import as_http_errors

RUN_LIMIT = Limit(
    "runs from replays",
    count=60,
    seconds=600,
    message=gettext_lazy("You have started too many runs from replays."),
)
# PRACTICE_LIMIT alone allows a burst, and copying many matches at once would slow live play.
_MATCH_LIMIT = Limit(
    "matches from replays",
    count=10,
    seconds=60,
    message=gettext_lazy("You have started too many matches from replays."),
)


class _RunForm(forms.Form):
    move = forms.IntegerField(min_value=0)
    """How many moves to keep."""


class _MatchForm(forms.Form):
    version = forms.IntegerField(min_value=0)
    seat = forms.IntegerField(min_value=0, max_value=1, required=False)
    level = forms.CharField(required=False)


@require_POST
def play_from_here(request: HttpRequest, **address: str) -> HttpResponse:
    game = access.game_at(known_player(request), **address)
    return _play_from(request, game) if isinstance(game, Run) else _practise_from(request, game)


@require_POST
def play_from_solution(request: HttpRequest, number: str) -> HttpResponse:
    round_ = get_object_or_404(Round, number=number)
    is_solved = stars_for(round_.solution, round_.terms, round_.seed)
    if not (is_solved and solutions.is_open(known_player(request), round_)):
        raise PermissionDenied(_("No solution to this round is open to you."))
    return _play_from(request, from_here.solution_as_run(round_, timezone.now()))


@as_http_errors()
def _play_from(request: HttpRequest, source: Run) -> HttpResponse:
    form = _RunForm(request.POST)
    viewer = known_player(request)
    if access.withheld_until(source, viewer) and not access.is_own(source, viewer):
        raise PermissionDenied(_("The replay opens once this board can no longer count."))
    if not form.is_valid():
        raise BadRequest(_("A move is given by its number, counted from 0."))
    move = form.cleaned_data["move"]
    from_here.check_moment(source, move)  # First, so that a refusal makes no guest.
    player = player_for(request)
    RUN_LIMIT.spend(player.pk)
    return redirect(from_here.start(source, move, player, timezone.now()).slot.url)


def _practise_from(request: HttpRequest, source: Match) -> HttpResponse:
    form = _MatchForm(request.POST)
    if not form.is_valid():
        raise BadRequest(_("Choose a moment of the match, and one of its two seats."))
    chosen = form.cleaned_data
    level = chosen["level"] or "medium"
    if level not in registry.get(source.game).bots:
        raise BadRequest(_("There is no such bot."))
    try:
        match_from_here.check_moment(source, chosen["version"])  # A refusal must make no guest.
    except Refused as refused:
        raise BadRequest(words.explain(refused.refusal)) from None
    player = player_for(request)
    with _MATCH_LIMIT.spending(player.pk):
        PRACTICE_LIMIT.spend(player.pk)
    match = match_from_here.start(source, chosen["version"], player, level, seat=chosen["seat"])
    return redirect(match)
