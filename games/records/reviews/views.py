"""The page of a review. Opening it creates nothing: the page asks for the review with a POST."""

from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.matches import registry
from games.matches.models import Match, Seat
from games.realtime.work import queue
from games.records.models import MatchReview, Review
from games.records.replays.access import is_own
from games.records.reviews import goals
from games.records.reviews.findings import match_findings
from games.records.reviews.runs import run_findings
from games.rules.results import Reason
from games.rules.seats import other
from games.solo.models import Run


@require_http_methods(["GET", "HEAD", "POST"])
def run_review(request: HttpRequest, run_id: str) -> HttpResponse:
    run = get_object_or_404(Run.objects.defer("moves"), pk=run_id)
    if not is_own(run, known_player(request)):
        raise PermissionDenied(
            _("Only a game’s player can open its review. If it is yours, log in.")
        )
    if not run.finished_at:
        raise PermissionDenied(_("The coach reviews a game once it is finished."))
    if run.is_endless:
        return _review_page(request, run, "records/reviews/run.html", {"run": run})
    goals.check_reviewable(run)
    context = {"run": run, "can_retry": run.solo_mode.can_be_retried(run.slot)}
    return _review_page(request, run, "records/reviews/goal.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def match_review(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.for_lists(), pk=match_id)
    game, number = registry.get(match.game), match.seat_of(known_player(request))
    if number is None:
        raise PermissionDenied(_("Only a match’s players can review it. If it is yours, log in."))
    if not match.ended_at:
        raise PermissionDenied(_("The coach reviews a match once it is finished."))
    if match.reason == Reason.CALLED_OFF:
        raise BadRequest(_("This match was called off, so there is nothing to review."))
    if not game.reviewer:
        raise BadRequest(_("The coach doesn’t review this game."))
    seats = list(match.seats.all())
    context = {"match": match, "game": game, "own": seats[number], "rival": seats[other(number)]}
    return _review_page(request, seats[number], f"matches/{game.key}/review.html", context)


def _review_page(
    request: HttpRequest, subject: Run | Seat, page: str, context: dict[str, Any]
) -> HttpResponse:
    """Answer with the whole page, or with the part of it that htmx polls."""
    is_partial = bool(HtmxDetails(request))
    if request.method == "POST":
        kind = Review if isinstance(subject, Run) else MatchReview
        kind.ask_for(subject)
        if not is_partial:
            return redirect(request.path)
    review = getattr(subject, "review", None)
    context |= {"review": review, "is_partial": is_partial}
    if review and review.status == review.Status.DONE:
        context |= _findings(review)
    elif review:
        context["waiting"] = queue.waiting_before(review)
        if isinstance(review, Review) and review.is_outdated and review.may_be_asked_for:
            context |= run_findings(review)
    return render(request, "records/reviews/state.html" if is_partial else page, context)


def _findings(review: Review | MatchReview) -> dict[str, Any]:
    if isinstance(review, MatchReview):
        return match_findings(review)
    verdict = review.goal_verdict
    return goals.goal_findings(verdict, review.run) if verdict else run_findings(review)
