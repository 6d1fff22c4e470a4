from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.matches import changes, writer
from games.matches.models import Match, Outcome
from games.matches.table import snapshot
from games.realtime.process import this_process


@require_safe
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    player = known_player(request)
    match = get_object_or_404(Match.objects.for_lists(), pk=match_id)
    if not match.is_open_to(player):
        raise PermissionDenied("This match is private. Only its players can open it.")
    seat, state, now = match.seat_of(player), writer.read(match_id), this_process().clock.now()
    is_beginner = False
    if player and seat is not None:
        # Drawn as it will be in a moment, when the page's socket has opened.
        state = changes.arrive(state, now, seat)
        played = player.seats.filter(outcome__in=[Outcome.WON, Outcome.LOST, Outcome.DREW])
        is_beginner = not played.exists()
    parts = snapshot.parts(state, seat, snapshot.names_in(match), now)
    if state.is_over:
        parts["ending"] = snapshot.ending(match, state, seat)
    seats = list(match.seats.all())
    context = {
        "match": match,
        "seat": seat,
        "near": seats[seat or 0],
        "far": seats[1 - (seat or 0)],
        "is_beginner": is_beginner,
        "parts": {name: SafeString(html) for name, html in parts.items()},
    }
    return render(request, "matches/match.html", context)
