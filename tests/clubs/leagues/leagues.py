"""Leagues in a known state."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from games.clubs.events import writer
from games.clubs.leagues import fixtures
from games.clubs.models import KINDS
from games.rules.time_controls import DAY_MINUTES
from tests.matches.lobbies import client_of, resign


def set_league(host, *players, game="versus", minutes=DAY_MINUTES, name=""):
    chosen = {"game": game, "minutes": minutes, "name": name}
    chosen["players"] = [member.pk for member in players]
    chosen["closes_at"] = timezone.now() + timedelta(weeks=1)
    return writer.create(host.club_id, KINDS["league"], chosen).league


def meet(league, one, other):
    """Begin the match of two members, whatever the clock."""
    return fixtures.play(league, one.pk, other.pk) or fixtures.play(league, other.pk, one.pk)


def beat(league, winner, loser):
    match = meet(league, winner, loser)
    resign(match, match.seat_of(loser.player))
    return match


def press(member, name, league, other=None):
    """Press one of the league's buttons, and return the page that it leads to."""
    path = reverse(f"clubs:{name}", args=[member.club_id, league.pk])
    return client_of(member.player).post(path, {"member": other.pk} if other else {}, follow=True)


def scores(league):
    return {str(result.member): result.score for result in league.event.results.all()}
