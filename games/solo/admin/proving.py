"""The admin's "prove": a search in the process pool, with one deadline for the whole request."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from datetime import date, timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.dateformat import format as format_date

from games import workers
from games.bots.solo import Proof, prove_all, stars_for
from games.rules import daily
from games.rules.terms import Terms
from games.solo.models import Installation, Round, Weekday

_SECONDS = 20
_GRACE = 5
_MOST_LISTED = 7

_waiting = threading.Lock()
"""Requests share a few threads, so only one of them at a time may wait for a search."""


def prove_rounds(request: HttpRequest, rounds: Sequence[Round]) -> None:
    """A stored solution that still earns three stars is proof, so the time goes to the others."""
    proofs = {r: Proof(r.solution, stars_for(r.solution, r.terms, r.seed), 3) for r in rounds}
    if unproved := [round_ for round_ in rounds if proofs[round_].stars < 3]:
        found = _search(request, [(round_.terms, round_.seed) for round_ in unproved])
        if not found:
            return
        for round_, proof in zip(unproved, found, strict=True):
            known = proofs[round_]._replace(most_stars=proof.most_stars)
            proofs[round_] = known if known.stars >= proof.stars else _store(round_, proof)
    _report(request, {str(round_): proof for round_, proof in proofs.items()})


def prove_weekdays(request: HttpRequest, weekdays: Sequence[Weekday]) -> None:
    """A weekday has new tiles each week, so this proves the next board that its terms apply to."""
    secret = Installation.objects.get().daily_secret
    terms = {next_date(weekday): weekday.terms for weekday in weekdays}
    if proofs := _search(request, [(terms[day], daily.seed_for(day, secret)) for day in terms]):
        titles = (format_date(day, "l j F") for day in terms)
        _report(request, dict(zip(titles, proofs, strict=True)))


def next_date(weekday: Weekday) -> date:
    tomorrow = daily.day_of(timezone.now()) + timedelta(days=1)
    return tomorrow + timedelta(days=(weekday.number - tomorrow.weekday()) % 7)


def _search(request: HttpRequest, boards: list[tuple[Terms, str]]) -> list[Proof]:
    if not _waiting.acquire(blocking=False):
        messages.error(request, "Another proof is running. Try again in half a minute.")
        return []
    try:
        search = workers.analysis.submit(prove_all, boards, time.time() + _SECONDS)
        return search.result(_SECONDS + _GRACE)
    except (TimeoutError, BrokenExecutor):
        search.cancel()
        messages.error(request, "The server is too busy to search just now. Try again shortly.")
        return []
    finally:
        _waiting.release()


@transaction.atomic
def _store(round_: Round, proof: Proof) -> Proof:
    """Keep the solution, unless the round was edited during the search."""
    current = Round.objects.select_for_update().filter(pk=round_.pk).first()
    if current and (current.terms, current.seed) == (round_.terms, round_.seed):
        current.solution = proof.moves
        current.save(update_fields=["solution"])
    return proof


def _report(request: HttpRequest, proofs: dict[str, Proof]) -> None:
    perfect = sum(proof.stars == 3 for proof in proofs.values())
    if perfect > _MOST_LISTED:
        messages.success(request, f"{perfect} of {len(proofs)} can be cleared with three stars.")
        proofs = {title: proof for title, proof in proofs.items() if proof.stars < 3}
    for title, proof in proofs.items():
        level = {3: messages.SUCCESS, 0: messages.ERROR}.get(proof.stars, messages.WARNING)
        messages.add_message(request, level, f"{title}: {proof}")
