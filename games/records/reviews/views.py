"""A review's page. Opening it creates nothing: the page asks for the review with a POST."""

from typing import Any, NamedTuple

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.coach.review import Moment
from games.records.models import Review
from games.records.replays.access import is_own
from games.records.replays.words import DIRECTIONS
from games.records.reviews import queue, words
from games.rules.board import Cells, slide
from games.solo.models import Run


class _ShownMoment(NamedTuple):
    moment: Moment
    reason: str
    played: str
    better: str
    after_played: Cells
    after_better: Cells


@require_http_methods(["GET", "HEAD", "POST"])
def run_review(request: HttpRequest, run_id: str) -> HttpResponse:
    run, is_partial = _reviewable(request, run_id), bool(HtmxDetails(request))
    if request.method == "POST":
        queue.ask_for(run)
        if not is_partial:
            return redirect("records:run_review", run.pk)
    template = "records/reviews/state.html" if is_partial else "records/reviews/review.html"
    return render(request, template, {"run": run, "is_partial": is_partial} | _state(run))


def _reviewable(request: HttpRequest, run_id: str) -> Run:
    run = get_object_or_404(Run.objects.defer("moves"), pk=run_id)
    if not is_own(run, known_player(request)):
        raise PermissionDenied(
            _("Only a game’s player can open its review. If it is yours, log in.")
        )
    if not run.is_endless:
        raise BadRequest(_("The coach reviews Classic and Easy games only."))
    if not run.finished_at:
        raise PermissionDenied(_("The coach reviews a game once it is finished."))
    return run


def _state(run: Run) -> dict[str, Any]:
    review = Review.objects.filter(run=run).first()
    if review is None:
        return {}
    if review.status != Review.Status.DONE:
        return {"review": review, "waiting": queue.waiting_before(review)}
    moments = [_shown(moment) for moment in review.moments]
    return {"review": review, "moments": moments, "own_moves": run.moves_made - run.inherited}


def _shown(moment: Moment) -> _ShownMoment:
    played, better = slide(moment.cells, moment.played), slide(moment.cells, moment.better)
    names = str(DIRECTIONS[moment.played]), str(DIRECTIONS[moment.better])
    return _ShownMoment(moment, words.reason_for(moment), *names, played.cells, better.cells)
