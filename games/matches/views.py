from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.matches.models import Match


@require_safe
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.for_lists(), pk=match_id)
    if not match.is_open_to(known_player(request)):
        raise PermissionDenied("This match is private. Only its players can open it.")
    return render(request, "base.html")
