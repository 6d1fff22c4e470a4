"""Makes and withdraws the links that open a private game to others."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.matches.models import Match
from games.records.models import ReplayLink
from games.records.replays import access
from games.solo.models import Run


@require_POST
def share_run(request: HttpRequest, run_id: str) -> HttpResponse:
    player = known_player(request)
    run = access.run_by_id(run_id, player)
    if not access.is_own(run, player):
        raise PermissionDenied(_("Only its player can share a game."))
    return _share(request, run, reverse("records:run_replay", args=[run.pk]))


@require_POST
def share_match(request: HttpRequest, match_id: str) -> HttpResponse:
    player = known_player(request)
    match = access.match_by_id(match_id, player)
    if match.seat_of(player) is None:
        raise PermissionDenied(_("Only its players can share a match."))
    return _share(request, match, reverse("records:match_replay", args=[match.pk]))


def dialog(request: HttpRequest, game: Run | Match) -> dict[str, Any]:
    link = ReplayLink.objects.filter(**_key(game)).first()
    return {
        "is_sharing": True,
        "link": link and request.build_absolute_uri(link.get_absolute_url()),
        "opens_at": isinstance(game, Run) and access.withheld_until(game, timezone.now()),
    }


def _share(request: HttpRequest, game: Run | Match, replay_url: str) -> HttpResponse:
    if "withdraw" in request.POST:
        ReplayLink.objects.filter(**_key(game)).delete()
    else:
        ReplayLink.objects.get_or_create(**_key(game))
    if not HtmxDetails(request):
        # Without scripts, the replay's page comes back with the dialog open.
        return redirect(f"{replay_url}?shared")
    context = dialog(request, game) | {"share_url": request.path}
    return render(request, "records/replays/share_dialog.html", context)


def _key(game: Run | Match) -> dict[str, Any]:
    return {"run" if isinstance(game, Run) else "match": game}
