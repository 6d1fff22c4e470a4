"""Helpers for the tests of clubs."""

from accounts.models import Player
from games.clubs.members import writer


def start_club(player, name="Class 7b"):
    """Returns its host."""
    return writer.start(player, name, str(player))


def join(club, name, player=None):
    """Returns the member, who is a new guest unless a player is given."""
    return writer.join(club.key, player or Player.objects.create_guest(), name)
