"""A league's results follow from its matches. One that began before the close still counts."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import Player
from games.clubs import signals
from games.clubs.events.results import derive
from games.clubs.locks import lock_season, lock_seasons
from games.clubs.models import Event, Fixture, League, Member, Stage
from games.matches.models import Match
from games.matches.signals import match_ended, may_watch
from games.rules.leagues import records
from games.rules.results import Reason


@receiver(match_ended)
def _note_result(match: Match, **kwargs: Any) -> None:
    if not match.league_url:
        return
    fixture = Fixture.objects.filter(match=match)
    if match.reason == Reason.CALLED_OFF:
        fixture.update(stage=Stage.CALLED_OFF)
    elif event := Event.objects.filter(league__fixtures__match=match).first():
        lock_season(event.season_id)
        if fixture.update(stage=Stage.PLAYED, winner=match.winner):
            derive(event)


@receiver([signals.member_joined, signals.members_merged])
def _count_matches_left(member: Member, **kwargs: Any) -> None:
    """Someone who comes back has lost the matches that they left, or leaving would undo a loss."""
    if not member.is_present:
        return
    as_loser = Q(first__member=member, winner=1) | Q(second__member=member, winner=0)
    left = Fixture.objects.filter(as_loser, stage=Stage.CALLED_OFF)
    if events := list(Event.objects.filter(pk__in=left.values("league"))):
        lock_seasons(member.club_id)
        left.update(stage=Stage.PLAYED)
        for event in events:
            derive(event)


def scores(league: League) -> dict[int, int]:
    """The league points of each member who has finished a match, by their id."""
    table = records(fixture.played for fixture in league.fixtures.filter(stage=Stage.PLAYED))
    entrants = league.entrants.filter(pk__in=table, member__isnull=False)
    return {member_id: table[pk].points for pk, member_id in entrants.values_list("pk", "member")}


@receiver(may_watch)
def _is_in_the_club(match: Match, player: Player | None, **kwargs: Any) -> bool:
    club = Fixture.objects.filter(match=match).values("league__event__club")
    members = Member.objects.present().filter(club__in=club)
    return player is not None and members.filter(player=player).exists()
