"""The inbox's page, the way to the next item, and blocking."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import known_player
from accounts.models import Player
from accounts.sessions import require_player
from games.inbox import blocks, waiting


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    own = player.blocks.select_related("blocked").order_by("-created_at") if player else []
    return render(request, "inbox/overview.html", {"blocks": own})


@require_safe
def next_item(request: HttpRequest) -> HttpResponse:
    """Leads to the most pressing item, apart from that of the page which the player is leaving."""
    player = known_player(request)
    leaving = request.GET.get("after") or request.headers.get("Referer", "").partition("?")[0]
    items = waiting.items_of(player.pk) if player else []
    return redirect(next((item.url for item in items if not leaving.endswith(item.url)), "home"))


@require_http_methods(["GET", "HEAD", "POST"])
def block(request: HttpRequest, token: str) -> HttpResponse:
    """A GET asks for confirmation, and a POST blocks."""
    player = require_player(request)
    try:
        other_id, name = blocks.read_token(token)
    except BadSignature:
        raise Http404 from None
    other = get_object_or_404(Player.objects.exclude(pk=player.pk), pk=other_id)
    if request.method != "POST":
        return render(request, "inbox/block.html", {"name": name or str(other)})
    blocks.block(player.pk, other.pk, name)
    messages.success(request, gettext("%(name)s is blocked.") % {"name": name or other})
    return redirect("inbox:overview")


@require_POST
def unblock(request: HttpRequest) -> HttpResponse:
    player = require_player(request)
    try:
        other_id = int(request.POST.get("player", ""))
    except ValueError:
        raise BadRequest from None
    if other_id in player.blocks.values_list("blocked", flat=True):
        blocks.lift(player.pk, other_id)
        messages.success(request, gettext("The block is lifted."))
    return redirect("inbox:overview")
