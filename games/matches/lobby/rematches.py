"""Answering, from the lobby, a rematch that the other player has offered at the table."""

from functools import partial

from accounts.models import Player
from games.matches.models import Match, Seat
from games.matches.play import changes, pairing, writer
from games.rules.refusals import Refused


def accept(match_id: str, player: Player) -> Match:
    seat = Seat.objects.filter(match=match_id, player=player).first()
    if seat is None:
        raise Refused("rematch_gone")
    state = pairing.ask_for_rematch(match_id, seat.number, may_offer=False)
    if not state.rematch:
        raise Refused("rematch_gone")
    return Match.objects.get(pk=state.rematch)


def decline(match_id: str, player: Player) -> None:
    if seat := Seat.objects.filter(match=match_id, player=player, rematch_offered=True).first():
        writer.change(match_id, partial(changes.drop_rematch, seat=seat.number))
