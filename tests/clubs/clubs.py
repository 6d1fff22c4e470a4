"""Helpers for the tests of clubs."""

from accounts.models import Player
from games.clubs import signals
from games.clubs.models import Club, Member


def start_club(player, name="Class 7b"):
    """Returns its host."""
    club = Club.objects.create(name=name)
    host = Member.objects.create(club=club, player=player, name=str(player), is_host=True)
    signals.club_started.send(Club, club=club)
    return host


def join(club, name, player=None):
    """Returns the member, who is a new guest unless a player is given."""
    player = player or Player.objects.create_guest()
    member = Member.objects.create(club=club, player=player, name=name)
    signals.member_joined.send(Member, member=member)
    return member
