from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from accounts.security.limits import Limit
from games.matches.game import Game
from games.matches.models import Match, is_beginner
from games.matches.page import ending, parts, whole_log
from games.matches.page.snapshots import snapshot_of
from games.matches.play import changes, writer
from games.matches.table.snapshot import near_and_far
from games.realtime.process import this_process
from games.rules.seats import other

_LOG_LIMIT = Limit(
    "whole logs", count=30, seconds=60, message=gettext_lazy("Too many looks at the log.")
)


@require_safe
def match(request: HttpRequest, game: Game, match_id: str) -> HttpResponse:
    player = known_player(request)
    match = get_object_or_404(Match.objects.for_lists(), pk=match_id, game=game.key)
    if not match.is_open_to(player):
        raise PermissionDenied(_("This match is private. Only its players can open it."))
    seat, state, now = match.seat_of(player), writer.read(match_id), this_process().clock.now()
    if seat is not None:
        # Draw the player as present. That is saved in a moment, when the page's socket opens.
        state = changes.arrive(state, now, seat)
    snapshot = snapshot_of(state, seat, ending.names_in(match), now)
    near, far = (match.seats.all()[number] for number in near_and_far(seat))
    context = {
        "match": match,
        "seat": seat,
        "link": request.build_absolute_uri(match.get_absolute_url()),
        "near": near,
        "far": far,
        "is_practice": bool(state.bot),
        "warning_ms": state.time_control.warning_ms,
        "is_beginner": seat is not None and is_beginner(player, game.key),
        "parts": parts.draw(snapshot, ending.draw(match, snapshot) if snapshot.result else None),
    }
    return render(request, game.table.page_template, context)


@require_safe
def log(request: HttpRequest, game: Game, match_id: str) -> HttpResponse:
    """A page of the whole log. It ends at the action in `?before=`, or else at the latest."""
    player = known_player(request)
    match = get_object_or_404(Match.objects.for_lists().defer(None), pk=match_id, game=game.key)
    seat = match.seat_of(player)
    if player is None or seat is None or not match.open_scores:
        raise PermissionDenied(_("Only your own practice with open scores has a whole log."))
    before = request.GET.get("before", str(match.version))
    if not before.isdecimal() or len(before) > 9:
        raise BadRequest(_("A move is given by its number, counted from 0."))
    _LOG_LIMIT.spend(player.pk)
    context = {
        "match": match,
        "page": whole_log.page_of(match, seat, int(before)),
        "bot": match.seats.all()[other(seat)],
    }
    return render(request, "matches/practice/log.html", context)
