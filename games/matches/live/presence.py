"""Tells a match when one of its players has it open, and when their last socket has gone."""

from typing import Any

from django.dispatch import receiver

from games.matches.models import Match, Seat
from games.matches.play import changes, writer
from games.realtime.presence import is_present
from games.realtime.signals import presence_changed


@receiver(presence_changed)
def _update_seat(topic: str, player_id: int, last_heard_at: int | None, **kwargs: Any) -> None:
    seat = Seat.objects.filter(match=topic, player=player_id).first()
    if seat is None:
        return
    # If one tab opens as another closes, this lock makes the later change see the earlier one.
    if not Match.objects.select_for_update(no_key=True).filter(pk=topic).values_list("pk"):
        return
    if not is_present(player_id, topic):
        # If the connection was lost, the player left when they were last heard from.
        writer.change(topic, changes.leave, seat.number, at=last_heard_at)
        return
    writer.change(topic, changes.arrive, seat.number)
    if not seat.opened:
        Seat.objects.filter(pk=seat.pk).update(opened=True)
