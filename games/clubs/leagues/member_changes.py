"""What becomes of a member's league matches when they are renamed, go or are merged.

These receivers lock matches, so they must be connected before any that locks a season.
"""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.clubs import signals
from games.clubs.events.results import derive
from games.clubs.leagues import entrants
from games.clubs.locks import lock_seasons
from games.clubs.models import Entrant, Fixture, League, Member, Result, Status
from games.matches.play import in_leagues


@receiver([signals.member_renamed, signals.member_joined])
def _rename(member: Member, **kwargs: Any) -> None:
    for entrant in entrants.lock_matches(member.league_places.all()):
        for match_id, seat, _ in entrants.seats(entrant):
            in_leagues.rename(match_id, seat, member.name)


@receiver(signals.member_gone)
def _take_out(member: Member, **kwargs: Any) -> None:
    """Finished matches go on counting for their opponents, and the others are called off."""
    for entrant in entrants.lock_matches(member.league_places.all()):
        entrants.retire(entrant, has_left_club=member.status == Status.LEFT)


@receiver(signals.members_merging)
def _move_places(kept: Member, dropped: Member, **kwargs: Any) -> None:
    """Of two places in one league, the one with more matches stays."""
    by_league: dict[int, list[Entrant]] = {}
    for entrant in entrants.lock_matches(Entrant.objects.filter(member__in=[kept, dropped])):
        by_league.setdefault(entrant.league_id, []).append(entrant)
    for places in by_league.values():
        best = max(places, key=lambda place: Fixture.objects.of(place).begun().count())
        Fixture.objects.filter(first__in=places, second__in=places).delete()
        for entrant in places:
            if entrant != best:
                Entrant.objects.filter(pk=entrant.pk).update(member=None)
                entrants.retire(entrant)
        Entrant.objects.filter(pk=best.pk).update(member=kept)


@receiver(signals.members_merged)
def _follow_merge(member: Member, **kwargs: Any) -> None:
    """The member carries on their matches, even those begun in a browser that they have lost."""
    assert member.player
    for entrant in entrants.lock_matches(member.league_places.all()):
        for match_id, seat, is_playing in entrants.seats(entrant):
            if is_playing:
                in_leagues.hand_over(match_id, seat, member.player)
    lock_seasons(member.club_id)
    own = Q(entrants__member=member) | Q(pk__in=member.results.values("event"))
    for league in League.objects.filter(own).distinct():
        Result.objects.filter(event=league.pk).delete()
        derive(league.event)


@receiver(pre_delete, sender=Fixture)
def _release_match(instance: Fixture, **kwargs: Any) -> None:
    """It waits for the commit, since whoever deletes a league may have locked its season."""
    if instance.match_id:
        transaction.on_commit(partial(in_leagues.release, instance.match_id))
