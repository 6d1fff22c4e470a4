"""Who plays in a league. Matches are played in any order, so a member can enter late."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.locks import lock_player_rows, lock_rows
from games.clubs.leagues import news
from games.clubs.locks import lock_club
from games.clubs.models import Entrant, Fixture, League, Member, Stage
from games.inbox import waiting
from games.matches.models import Match
from games.matches.play import in_leagues
from games.rules.leagues import MOST_PLAYERS
from games.rules.refusals import Refused
from games.rules.seats import other


@transaction.atomic
def enter(league: League, member_id: int) -> None:
    lock_club(league.event.club_id)
    require_open(league)
    if not Member.objects.present().filter(pk=member_id, club=league.event.club_id).exists():
        raise Refused("not_in_the_club")
    if league.entrants.filter(member=member_id).exists():
        return
    if league.places_taken().count() >= MOST_PLAYERS:
        raise Refused("league_is_full", most=MOST_PLAYERS)
    league.entrants.create(member_id=member_id)
    news.announce(league, [member_id])


@transaction.atomic
def withdraw(league: League, member_id: int) -> None:
    """Free a member's place, unless they have begun a match."""
    players = lock_player_rows(
        *Member.objects.filter(pk=member_id).values_list("player", flat=True)
    )
    lock_club(league.event.club_id)
    for entrant in lock_matches(league.entrants.filter(member=member_id)):
        if Fixture.objects.of(entrant).begun().exists():
            raise Refused("has_played", name=str(entrant))
        retire(entrant)
        waiting.changed(*players)


def retire(entrant: Entrant, *, has_left_club: bool = False) -> None:
    """Take an entrant's name out of their matches, and call off those that are unfinished.

    The finished ones go on counting. If there are none, the place is free for someone else.
    One who has left the club keeps it, if they left a match that is lost should they come back.
    """
    fixtures = Fixture.objects.of(entrant)
    fixtures.filter(stage=Stage.ASKED).delete()
    keeps_place = False
    for match_id, seat, is_playing in seats(entrant):
        in_leagues.rename(match_id, seat, "")
        if is_playing and in_leagues.annul(match_id, seat) and has_left_club:
            fixtures.filter(match=match_id).update(winner=other(seat))
            keeps_place = True
    if not fixtures.exists():
        entrant.delete()
    elif not (keeps_place or fixtures.begun().exists()):
        Entrant.objects.filter(pk=entrant.pk).update(member=None)


def lock_matches(entrants: QuerySet[Entrant]) -> list[Entrant]:
    """Lock the matches of these entrants, and return the entrants."""
    found = list(entrants.order_by("pk"))
    if found:
        lock_rows(Match.objects.filter(pk__in=Fixture.objects.of(*found).values("match")))
    return found


def seats(entrant: Entrant) -> Iterator[tuple[str, int, bool]]:
    """For each of the entrant's matches: its id, their seat, and whether it is being played."""
    for fixture in Fixture.objects.of(entrant):
        if fixture.match_id:
            seat = fixture.entrant_ids.index(entrant.pk)
            yield fixture.match_id, seat, fixture.stage == Stage.PLAYING


def require_open(league: League) -> None:
    if not League.objects.filter(pk=league.pk, event__closes_at__gt=timezone.now()).exists():
        raise Refused("league_is_closed")
