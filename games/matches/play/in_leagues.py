"""A league's matches are ordinary ones, whose players go by the names that the league gives."""

from collections.abc import Sequence

from django.db import transaction

from accounts.locks import lock_rows
from accounts.models import Player
from games.inbox import waiting
from games.matches.models import Match, Seat
from games.matches.play import changes, pairing, writer
from games.rules.refusals import Refused
from games.rules.seats import SEATS


@transaction.atomic
def start(
    players: Sequence[Player], aliases: Sequence[str], url: str, *, game: str, minutes: int
) -> Match:
    """Start a private, unrated match, in which the first of the two players begins."""
    match = pairing.start_match(*players, game=game, minutes=minutes, private=True, first=0)
    match.league_url = url
    match.save(update_fields=["league_url"])
    for number, alias in enumerate(aliases):
        match.seats.filter(number=number).update(has_alias=True, alias=alias)
    return match


@transaction.atomic
def rename(match_id: str, seat: int, alias: str) -> None:
    """With an empty alias, the seat shows a former player."""
    lock_rows(Match.objects.filter(pk=match_id))
    if Seat.objects.filter(match=match_id, number=seat).exclude(alias=alias).update(alias=alias):
        writer.change(match_id, changes.note_player_change)


def hand_over(match_id: str, seat: int, player: Player) -> None:
    """Seat another player in an unfinished match. Both it and the player must be locked."""
    seats = Seat.objects.filter(match=match_id)
    if seats.filter(player=player).exists():
        return
    # A player may have only one engaged seat, and this one may have another.
    seats.filter(number=seat).update(player=player, engaged=False)
    writer.change(match_id, changes.note_player_change)
    waiting.changed(player.pk)


@transaction.atomic
def release(match_id: str) -> None:
    """The league has no more use for the match, which loses its names and ends if it hasn't."""
    if Match.objects.filter(pk=match_id).update(league_url=""):
        for seat in SEATS:
            rename(match_id, seat, "")
        annul(match_id, 0)


def annul(match_id: str, seat: int) -> bool:
    """Call off a match. True if it had got too far for its players to do so themselves."""
    try:
        return all(writer.change(match_id, changes.annul, seat).acted)
    except (Refused, Match.DoesNotExist):  # It has just ended, or gone with its players.
        return False
