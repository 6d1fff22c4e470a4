"""The page of a match's review. Opening it creates nothing: the page asks with a POST."""

from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.matches import registry
from games.matches.models import Match, Outcome, Seat
from games.matches.review import Reviewer
from games.records.models import MatchReview
from games.records.reviews import chances, queue
from games.records.reviews.flagged import flagged_turn
from games.rules.results import Reason
from games.rules.seats import other

_RESULTS: dict[str, float] = {Outcome.WON: 1, Outcome.DREW: 0.5, Outcome.LOST: 0}
_CUT_SHORT = (Reason.RESIGNED, Reason.TIMEOUT, Reason.LEFT, Reason.TOO_LONG)


@require_http_methods(["GET", "HEAD", "POST"])
def match_review(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.for_lists(), pk=match_id)
    game, seat = registry.get(match.game), match.seat_of(known_player(request))
    if seat is None:
        raise PermissionDenied(_("Only a match’s players can review it. If it is yours, log in."))
    if not match.ended_at:
        raise PermissionDenied(_("The coach reviews a match once it is finished."))
    if match.reason == Reason.CALLED_OFF:
        raise BadRequest(_("This match was called off, so there is nothing to review."))
    if not game.reviewer:
        raise BadRequest(_("The coach doesn’t review this game."))
    seats, is_partial = list(match.seats.all()), bool(HtmxDetails(request))
    if request.method == "POST":
        queue.ask_for_seat(seats[seat])
        if not is_partial:
            return redirect("records:match_review", match.pk)
    context = {"match": match, "game": game, "own": seats[seat], "rival": seats[other(seat)]}
    context |= _state(seats[seat], game.reviewer) | {"is_partial": is_partial}
    page = "records/reviews/match_state.html" if is_partial else f"matches/{game.key}/review.html"
    return render(request, page, context)


def _state(seat: Seat, reviewer: Reviewer) -> dict[str, Any]:
    review = MatchReview.objects.filter(seat=seat).first()
    if review is None:
        return {}
    if review.status != MatchReview.Status.DONE:
        return {"review": review, "waiting": queue.waiting_before(review)}
    verdicts = review.verdicts
    is_cut_short = seat.match.reason in _CUT_SHORT
    result, inherited = _RESULTS[seat.outcome], seat.match.inherited
    return {
        "review": review,
        "chart": chances.draw(verdicts, result, is_cut_short=is_cut_short, inherited=inherited),
        "is_cut_short": is_cut_short,
        "turns_studied": len(verdicts),
        "turns": verdicts[-1].turn if verdicts else 0,
        "flagged": [flagged_turn(verdict, reviewer) for verdict in verdicts if verdict.mistake],
    }
