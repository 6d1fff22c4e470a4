"""Tells a match when one of its players has it open, and when their last socket has gone."""

from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games.matches import changes, writer
from games.matches.models import Match, Seat
from games.realtime.models import Connection
from games.realtime.presence import is_present
from games.realtime.signals import presence_changed


@receiver(presence_changed)
def _presence_changed(topic: str, player_id: int, **kwargs: Any) -> None:
    _update_seat(topic, player_id)


@transaction.atomic
def drop_silent_connection(connection: Connection, last_sign_at: int) -> None:
    """Unless they have another socket on the match, its player left at their last sign."""
    Connection.objects.filter(pk=connection.pk).delete()
    _update_seat(connection.topic, connection.player_id, left_at=last_sign_at)


def _update_seat(match_id: str, player_id: int, left_at: int | None = None) -> None:
    seat = Seat.objects.filter(match=match_id, player=player_id).first()
    if seat is None:
        return
    # Of two tabs that open and close at once, the second waits here and then counts them both.
    if not Match.objects.select_for_update(no_key=True).filter(pk=match_id).values_list("pk"):
        return
    if not is_present(player_id, match_id):
        writer.change(match_id, partial(changes.leave, seat=seat.number), at=left_at)
        return
    writer.change(match_id, partial(changes.arrive, seat=seat.number))
    if not seat.opened:
        Seat.objects.filter(pk=seat.pk).update(opened=True)
