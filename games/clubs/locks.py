"""A club has two locks, at either end of the order in `accounts.locks`.

The club's row covers its members and its list of events, and is locked before any game. A season's
row covers its results and its table. It is locked last, since a result comes from a locked game.
"""

from collections.abc import Collection

from django.db.models import QuerySet

from accounts.locks import Step, lock_rows, locker
from games.clubs.models import Club, Member, Season


def lock_club(club_id: int) -> bool:
    """Lock a club until the transaction ends. False if it has been deleted."""
    return bool(lock_rows(Club.objects.filter(pk=club_id)))


def lock_season(season_id: int) -> None:
    """Lock a season until the transaction ends, before writing any of its results."""
    lock_rows(Season.objects.filter(pk=season_id))


def lock_seasons(club_id: int) -> None:
    lock_rows(Season.objects.filter(club=club_id))


@locker(Step.CLUBS)
def _lock_clubs(player_ids: Collection[int]) -> None:
    lock_rows(_clubs_of(player_ids))


@locker(Step.SEASONS)
def _lock_seasons(player_ids: Collection[int]) -> None:
    lock_rows(Season.objects.filter(club__in=_clubs_of(player_ids)))


def _clubs_of(player_ids: Collection[int]) -> QuerySet[Club]:
    return Club.objects.filter(pk__in=Member.objects.filter(player__in=player_ids).values("club"))
