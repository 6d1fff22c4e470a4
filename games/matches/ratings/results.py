"""Applies a rated match's result, in the transaction that ends the match."""

from typing import Any

from django.dispatch import receiver
from openskill.models import PlackettLuce

from games.matches.models import Match
from games.matches.ratings.models import START, START_SIGMA, Rating
from games.matches.signals import match_ended
from games.rules.results import Reason

# With this beta a gap means about what it does in chess: 200 points ahead wins three in four.
# Tau keeps an old rating able to move.
_MODEL = PlackettLuce(mu=START, sigma=START_SIGMA, beta=125, tau=8)


@receiver(match_ended)
def _rate(match: Match, **kwargs: Any) -> None:
    if not match.rated or match.reason == Reason.CALLED_OFF:
        return
    accounts = match.seats.filter(player__is_guest=False).order_by("number")
    seated = list(accounts.values_list("player", flat=True))
    if len(seated) < 2:
        return
    # Made and locked in one order everywhere, so that two endings can't deadlock.
    Rating.objects.bulk_create([Rating(pk=pk) for pk in sorted(seated)], ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(pk__in=seated).order_by("pk")
    ratings = sorted(locked, key=lambda rating: seated.index(rating.pk))
    if match.rating_changes.exists():
        return
    teams = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings],
        scores=[float(match.winner == seat) for seat in (0, 1)],
    )
    for rating, [new] in zip(ratings, teams, strict=True):
        before = rating.shown
        rating.mu, rating.sigma, rating.shown = new.mu, new.sigma, round(new.mu)
        rating.matches += 1
        rating.save()
        match.rating_changes.create(
            player_id=rating.pk, before=before, after=rating.shown, number=rating.matches
        )
