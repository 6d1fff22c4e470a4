from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.guests import known_player
from games.inbox import waiting


@require_safe
def next_item(request: HttpRequest) -> HttpResponse:
    """Leads to the most pressing item, apart from the one whose address is in `after`."""
    player = known_player(request)
    items = waiting.items_of(player.pk) if player else []
    urls = (item.url for item in items if item.url != request.GET.get("after"))
    return redirect(next(urls, "home"))
