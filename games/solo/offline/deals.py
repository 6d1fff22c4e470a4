"""A deal is a slot's board, signed by the site, that a browser can play offline and send back.

It holds the terms, so a game ends under those it began with, whatever an admin has edited since.
A daily's deal is given out only on its own date, and so proves that it was fetched then.
"""

from datetime import date, datetime

from django.core import signing

from games.rules import daily
from games.rules.refusals import Refused
from games.rules.terms import Terms
from games.solo.daily import dailies
from games.solo.models import Installation, Run
from games.solo.modes import Slot
from games.solo.play import openings


def deal_for(run: Run) -> str:
    """The browser can read a deal, so it holds a seed only if that is no secret."""
    slot = [run.mode, run.number, run.day and run.day.isoformat()]
    terms = Terms(run.terms.side) if run.is_endless else run.terms
    return _signer().sign_object([slot, terms.dump(), open_seed(run)], compress=True)


def open_seed(run: Run) -> str:
    """The seed of a round or a lesson, which deals the same tiles at every attempt."""
    return "" if run.is_endless or run.day else run.seed


def run_from(deal: str, now: datetime) -> Run:
    """An unsaved run of the deal's board. An endless one still needs an opening and a seed."""
    try:
        (mode, number, day), terms, seed = _signer().unsign_object(deal)
    except signing.BadSignature:
        raise Refused("bad_deal") from None
    slot = Slot(mode, number, day and date.fromisoformat(day))
    if slot.day:
        # A server whose clock was ahead may have given out a board that is now in the future.
        if slot.day > daily.day_of(now):
            raise Refused("day_to_come")
        _, seed = dailies.terms_and_seed(slot.day)
    return openings.unsaved_run(slot, Terms.load(terms), seed, now)


def _signer() -> signing.Signer:
    # This key is in the database, so games that wait in browsers outlive a change of SECRET_KEY.
    key = Installation.objects.get().daily_secret
    return signing.Signer(key=key, fallback_keys=[], salt="games.solo.deal")
