"""The post behind “Ask the coach”. static/js/solo/coach.js reads its answers."""

from datetime import datetime

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.guests import known_player, player_for, require_admission
from accounts.models import Player
from accounts.sessions import require_player
from games.realtime.work import workers
from games.rules.board import Direction
from games.rules.refusals import Refused
from games.solo.play import coaching, commands, screen, writer
from games.solo.play.commands import Command
from games.solo.views.play import board_in, plain, refuse
from games.solo.views.refusals import sentence

_ADVICE = {
    Direction.LEFT: _("The coach would slide left."),
    Direction.RIGHT: _("The coach would slide right."),
    Direction.UP: _("The coach would slide up."),
    Direction.DOWN: _("The coach would slide down."),
}


@require_POST
def ask(request: HttpRequest) -> HttpResponse:
    """The best move on the page's board. If that has a cost, a dialog until `agreed` is sent."""
    require_admission(request)
    command = board_in(request.POST)
    has_player = command.run_id or command.player_id
    player = require_player(request) if has_player else known_player(request)
    try:
        return _answer(request, command, player, timezone.now())
    except writer.Stale as stale:
        return plain(sentence(stale.code), 409)
    except Refused as refused:
        return refuse(request, refused)
    except workers.Busy as busy:
        return plain(str(busy), 503)


def _answer(
    request: HttpRequest, command: Command, player: Player | None, now: datetime
) -> JsonResponse:
    run = commands.run_as_shown(command, player, now)
    if (cost := coaching.cost_of_asking(run)) and not request.POST.get("agreed"):
        context = screen.partial(run, player, now) | {"cost": cost}
        return JsonResponse({"dialog": render_to_string("solo/play/coach_dialog.html", context)})
    player = player_for(request)
    run, best = coaching.advise(command, player, now)
    board = screen.draw(run, player, now)
    return JsonResponse({"direction": best, "words": _ADVICE[best], "board": board})
