"""Decides whether a match is rated, and applies its result in the transaction that ends it."""

from typing import Any

from django.dispatch import receiver
from openskill.models import PlackettLuce

from games.matches.models import Match
from games.matches.ratings import limits
from games.matches.ratings.limits import Unrated
from games.matches.ratings.models import START, START_SIGMA, Rating
from games.matches.ratings.signals import ratings_changed
from games.matches.signals import match_ended, match_started
from games.rules.results import Reason

# With this beta a gap means about what it does in chess: 200 points ahead wins three in four.
# Tau keeps an old rating able to move.
_MODEL = PlackettLuce(mu=START, sigma=START_SIGMA, beta=125, tau=8)


@receiver(match_started)
def _apply_daily_limit(match: Match, **kwargs: Any) -> None:
    if match.rated:
        one, other = match.seats.values_list("player", flat=True)
        if limits.rated_today(one, other, match.game) >= limits.DAILY_MATCHES:
            _make_unrated(match, Unrated.DAILY_LIMIT)


@receiver(match_ended)
def _rate_if_long_enough(match: Match, **kwargs: Any) -> None:
    if not match.rated or match.reason == Reason.CALLED_OFF:
        return
    if min(match.turns_finished) < limits.TURNS_TO_COUNT:
        _make_unrated(match, Unrated.TOO_SHORT)
    else:
        _rate(match)


def _make_unrated(match: Match, because: Unrated) -> None:
    match.rated, match.unrated_because = False, because
    match.save(update_fields=["rated", "unrated_because"])


def _rate(match: Match) -> None:
    accounts = match.seats.filter(player__is_guest=False).order_by("number")
    seated = list(accounts.values_list("player", flat=True))
    if len(seated) < 2:
        return
    # Made and locked in one order everywhere, so that two endings can't deadlock.
    missing = [Rating(player_id=player_id, game=match.game) for player_id in sorted(seated)]
    Rating.objects.bulk_create(missing, ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(player__in=seated, game=match.game)
    ratings = sorted(locked.order_by("player"), key=lambda rating: seated.index(rating.player_id))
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
            player_id=rating.player_id,
            game=match.game,
            before=before,
            after=rating.shown,
            number=rating.matches,
        )
    ratings_changed.send(Rating, player_ids=seated)
