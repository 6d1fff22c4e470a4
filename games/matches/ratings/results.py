"""Decides whether a match is rated, and applies its result in the transaction that ends it."""

from typing import Any

from django.dispatch import receiver
from openskill.models import PlackettLuce

from accounts.models import Player
from games.matches.models import Match, Unrated
from games.matches.ratings import limits
from games.matches.ratings.models import START, START_SIGMA, Rating
from games.matches.signals import match_ended, match_started, ratings_changed
from games.rules.results import Reason
from games.rules.seats import SEATS, other

# With this beta, ratings read as in chess: a player who is 200 points ahead wins three matches
# in four. Tau adds a little uncertainty with each match, so that an old rating can still move.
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
    accounts = match.seats.filter(player__is_guest=False).select_related("player")
    players = [seat.player for seat in accounts.order_by("number") if seat.player]
    if len(players) < 2:
        return
    affected = list(SEATS)
    if limits.has_ended_early(match):
        match.ended_early = True
        match.save(update_fields=["ended_early"])
        affected = [seat for seat in SEATS if seat != match.winner]
    ratings = _lock_ratings(players, [players[seat] for seat in affected], match.game)
    if match.rating_changes.exists():  # The result has been applied already.
        return
    teams = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings],
        scores=[float(match.winner == seat) for seat in SEATS],
    )
    for seat in affected:
        [new] = teams[seat]
        is_new_opponent = limits.is_new_opponent(match, players[seat], players[other(seat)])
        _store(ratings[seat], match, new.mu, new.sigma, is_new_opponent)
    ratings_changed.send(Rating, player_ids=[players[seat].pk for seat in affected])


def _lock_ratings(players: list[Player], affected: list[Player], game: str) -> list[Rating]:
    """Lock and return each player's rating. A missing row is created only if it will change."""
    # Rows are created and locked in order of player id, so that two endings can't deadlock.
    missing = [Rating(player_id=pk, game=game) for pk in sorted(player.pk for player in affected)]
    Rating.objects.bulk_create(missing, ignore_conflicts=True)
    locked = Rating.objects.select_for_update(no_key=True).filter(player__in=players, game=game)
    stored = {rating.player_id: rating for rating in locked.order_by("player")}
    return [stored.get(player.pk, Rating(game=game)) for player in players]


def _store(rating: Rating, match: Match, mu: float, sigma: float, is_new_opponent: bool) -> None:
    before = rating.shown
    rating.mu, rating.sigma, rating.shown = mu, sigma, round(mu)
    rating.matches += 1
    rating.opponents += is_new_opponent
    rating.save()
    match.rating_changes.create(
        player_id=rating.player_id,
        game=match.game,
        before=before,
        after=rating.shown,
        number=rating.matches,
        new_opponent=is_new_opponent,
    )
