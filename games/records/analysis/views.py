"""The analysis board's page. Its script asks the same address for the coach's part alone."""

from contextlib import suppress
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player, require_admission
from accounts.security.limits import Limit, LimitReached
from games.coach.advice import engine_knows
from games.coach.analysis import analyse
from games.html.drawing import commas
from games.realtime.work import workers
from games.records.analysis.fairness import stakes_in
from games.records.analysis.moves import moves_in
from games.rules.board import Cells, Direction, is_locked, side_of, slide, with_tile
from games.rules.chance import new_tile
from games.solo.models.rounds import new_seed
from games.solo.notation import read_any_board, write_board
from games.solo.play import writer

_BOARD_LIMIT = Limit(
    "boards analysed",
    count=600,
    seconds=60,
    message=gettext_lazy("Too many boards have been analysed from your address."),
)
_SURVIVAL_LIMIT = Limit("chances of survival", count=120, seconds=60, message=_BOARD_LIMIT.message)

_EMPTY_BOARD: Cells = (0,) * 16
_LARGEST_TILE = 2**20
"""A game on a large board can go beyond the largest tile that a round may open with."""
_RARE_TILE = 32768
"""The engine has seldom seen this tile in training, and never a larger one."""


@require_http_methods(["GET", "HEAD", "POST"])
def analysis(request: HttpRequest) -> HttpResponse:
    """`cells` is the position. `board` is pasted text to replace it, and `slide` a move to make."""
    require_admission(request)
    cells, text = _EMPTY_BOARD, request.GET.get("cells", "")
    try:
        cells = read_any_board(text, side_of(cells), _LARGEST_TILE) or cells
        if "board" in request.GET:
            text = request.GET["board"]
            return _go_to(request, _read_pasted(text, side_of(cells)))
    except ValidationError as error:
        state = "unweighed" if any(cells) else "empty"
        unreadable = {"state": state, "pasted": text, "is_unreadable": True}
        return _refuse(request, 400, error.messages[0], cells=cells, **unreadable)
    if request.method == "POST":
        _mark_coached(request, cells)
        return _go_to(request, cells)
    if (direction := request.GET.get("slide", "")) in list(Direction):
        return _go_to(request, _after_move(cells, direction))
    try:
        context = _opinion(request, cells)
    except LimitReached as limit:
        response = _refuse(request, 429, str(limit), cells=cells, state="failed")
        response["Retry-After"] = limit.retry_after
        return response
    except workers.Busy as busy:
        return _refuse(request, 503, str(busy), cells=cells, state="failed")
    if HtmxDetails(request):
        return render(request, "records/analysis/opinion.html", context | {"cells": cells})
    return _page(request, cells=cells, **context)


def _read_pasted(text: str, usual_side: int) -> Cells:
    if cells := read_any_board(text, usual_side, _LARGEST_TILE):
        return cells
    raise ValidationError(_("Type or paste a board first."))


def _after_move(cells: Cells, direction: str) -> Cells:
    slid = slide(cells, direction)
    return with_tile(slid.cells, *new_tile(slid.cells, new_seed(), 0)) if slid.moved else cells


def _mark_coached(request: HttpRequest, cells: Cells) -> None:
    """Only the runs that the viewer was asked about, and only if they still stand at this board."""
    stakes = stakes_in(cells, known_player(request), timezone.now())
    for run in stakes.runs:
        if str(run.pk) in request.POST.getlist("run") and not stakes.contest:
            with suppress(writer.Stale):  # It has just ended, so its board is open to analysis.
                writer.mark_coached(run)


def _opinion(request: HttpRequest, cells: Cells) -> dict[str, Any]:
    if not any(cells):
        return {"state": "empty"}
    if is_locked(cells):
        return {"state": "locked"}
    _BOARD_LIMIT.spend_at_address(request)
    stakes = stakes_in(cells, known_player(request), timezone.now())
    if stakes.contest or stakes.runs:
        return {"state": "refused" if stakes.contest else "asking", "stakes": stakes}
    # The script asks for the quick figures first, and for survival once the board stands still.
    with_survival = engine_knows(cells) and request.GET.get("survival") != "later"
    if with_survival:
        _SURVIVAL_LIMIT.spend_at_address(request)
    found = workers.advice.wait_for(partial(analyse, cells, with_survival=with_survival))
    moves = moves_in(found)
    return {
        "state": "weighed" if with_survival or not engine_knows(cells) else "partial",
        "figure": found.opinion.figure.value,
        "moves": moves,
        "best": next(move for move in moves if move.is_best),
        "has_rare_tile": max(cells) >= _RARE_TILE,
    }


def _address(cells: Cells) -> str:
    return f"{reverse('records:analysis')}?cells={commas(cells)}"


def _go_to(request: HttpRequest, cells: Cells) -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponse(commas(cells), "text/plain")
    return redirect(_address(cells))


def _refuse(request: HttpRequest, status: int, reason: str, **context: Any) -> HttpResponse:
    """The page keeps the board and whatever was pasted."""
    if HtmxDetails(request):
        return HttpResponse(reason, "text/plain; charset=utf-8", status)
    return _page(request, status, reason=reason, **context)


def _page(request: HttpRequest, status: int = 200, *, cells: Cells, **context: Any) -> HttpResponse:
    context |= {
        "cells": cells,
        "link": request.build_absolute_uri(_address(cells)),
        "example": write_board((0, 0, 2, 0, 4, 0, 0, 0, 16, 8, 2, 0, 128, 64, 32, 4)),
    }
    return render(request, "records/analysis/page.html", context, status=status)
