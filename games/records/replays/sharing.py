"""Makes and withdraws the links that open a private game to others."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.matches.models import Match
from games.records.models import ReplayLink
from games.records.replays import access
from games.solo.models import Run


@require_POST
def share(request: HttpRequest, **address: Any) -> HttpResponse:
    player = known_player(request)
    game = access.game_at(player, **address)
    if isinstance(game, Run) and not access.is_own(game, player):
        raise PermissionDenied(_("Only its player can share a game."))
    if isinstance(game, Match) and game.seat_of(player) is None:
        raise PermissionDenied(_("Only its players can share a match."))
    if "withdraw" in request.POST:
        ReplayLink.objects.filter(**address).delete()
    else:
        ReplayLink.objects.get_or_create(**address)
    if not HtmxDetails(request):
        # Without scripts, the replay's page comes back with the dialog open.
        return redirect(request.path.removesuffix("share/") + "?shared")
    context = dialog(request, game) | {"share_url": request.path}
    return render(request, "records/replays/share_dialog.html", context)


def dialog(request: HttpRequest, game: Run | Match) -> dict[str, Any]:
    link = getattr(game, "link", None)
    return {
        "is_sharing": True,
        "link": link and request.build_absolute_uri(link.get_absolute_url()),
        "opens_at": isinstance(game, Run) and access.withheld_until(game),
    }
