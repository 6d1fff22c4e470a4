"""The admin's "prove": a search in the process pool, with one deadline for the whole request."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils.dateformat import format as format_date

from games.coach.rounds import standards
from games.coach.rounds.assessment import Assessment, Candidate, assess_all
from games.realtime.work import workers
from games.solo import reports
from games.solo.daily import dailies
from games.solo.models import Round, Weekday
from games.solo.rounds.roadmap import tier_of

_SECONDS = 20
_GRACE = 5
_MOST_LISTED = 7

_waiting = threading.Lock()
"""Requests share a few threads, so only one of them at a time may wait for a search."""


def prove_rounds(request: HttpRequest, rounds: Sequence[Round]) -> None:
    candidates = {
        str(r): Candidate(r.terms, r.seed, standards.for_tier(tier_of(r.number).number), r.solution)
        for r in rounds
    }
    for round_, assessment in zip(rounds, _assess(request, candidates), strict=False):
        if assessment.proof.moves != round_.solution:
            _store(round_, assessment.proof.moves)


def prove_weekdays(request: HttpRequest, weekdays: Sequence[Weekday]) -> None:
    """A weekday has new tiles each week, so this proves the next board that its terms apply to."""
    terms = {dailies.next_date(weekday.number): weekday.terms for weekday in weekdays}
    candidates = {
        format_date(day, "l j F"): Candidate(*dailies.preview(terms[day], day), standards.DAILY)
        for day in terms
    }
    _assess(request, candidates)


def _assess(request: HttpRequest, candidates: dict[str, Candidate]) -> list[Assessment]:
    """Tell the admin what is found about each titled board. Nothing is, if the server is busy."""
    if not _waiting.acquire(blocking=False):
        messages.error(request, "Another proof is running. Try again in half a minute.")
        return []
    try:
        job = workers.analysis.submit(assess_all, [*candidates.values()], time.time() + _SECONDS)
        assessments = job.result(_SECONDS + _GRACE)
    except (TimeoutError, BrokenExecutor):
        job.cancel()
        messages.error(request, "The server is too busy to search just now. Try again shortly.")
        return []
    finally:
        _waiting.release()
    _report(request, dict(zip(candidates, assessments, strict=True)))
    return assessments


@transaction.atomic
def _store(round_: Round, solution: str) -> None:
    """Keep the solution, unless the round was edited during the search."""
    current = Round.objects.select_for_update().filter(pk=round_.pk).first()
    if current and (current.terms, current.seed) == (round_.terms, round_.seed):
        current.solution = solution
        current.save(update_fields=["solution"])


def _report(request: HttpRequest, assessments: dict[str, Assessment]) -> None:
    """Of many boards, only those that fall short are listed."""
    is_brief = len(assessments) > _MOST_LISTED
    if is_brief and (perfect := sum(a.proof.stars == 3 for a in assessments.values())):
        total = len(assessments)
        messages.success(request, f"{perfect} of {total} can be cleared with three stars.")
    for title, (candidate, proof, results) in assessments.items():
        if proof.stars < 3 or not is_brief:
            level = {3: messages.SUCCESS, 0: messages.ERROR}.get(proof.stars, messages.WARNING)
            messages.add_message(request, level, f"{title}: {reports.proof(proof)}")
        if not results:
            continue
        if not is_brief:
            messages.info(request, f"{title}: {reports.shares(results, candidate.terms)}")
        if styles := candidate.standard.beaten_by(results, candidate.terms):
            warning = reports.won_blind(styles, results, candidate.terms)
            messages.warning(request, f"{title}: {warning}")
    if skipped := sum(a.proof.stars > 0 and not a.results for a in assessments.values()):
        messages.warning(
            request, f"Boards left unsimulated for lack of time: {skipped}. Select fewer at once."
        )
