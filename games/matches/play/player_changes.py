"""What becomes of a player's matches when they log in, are renamed, suspended or deleted."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext, ngettext

from accounts.locks import Step, lock_rows, locker
from accounts.models import Player
from accounts.signals import guest_merging
from games.matches.models import Match, Seat
from games.matches.play import changes, in_leagues, writer
from games.realtime.models import Connection
from games.rules.refusals import Refused
from games.rules.seats import other
from games.rules.time_controls import CLOCKS_BY_DAYS


@locker(Step.MATCHES)
def _lock_matches(player_ids: Collection[int]) -> None:
    seats = Seat.objects.filter(player__in=player_ids)
    lock_rows(Match.objects.filter(pk__in=seats.values("match")))


@receiver(guest_merging)
def _annul_matches_between(guest: Player, player: Player, **kwargs: Any) -> list[str]:
    """A match by days between the two can't go on, and neither has earned a win from it."""
    unfinished = Seat.objects.filter(ended_at=None, match__minutes__in=CLOCKS_BY_DAYS)
    seats = list(unfinished.filter(player=player, match__seats__player=guest).order_by("match"))
    for seat in seats:
        with suppress(Refused):  # It has just ended by itself.
            writer.change(seat.match_id, changes.annul, seat.number)
    sentence = gettext("Any match by days between the guest and this account was called off.")
    return [sentence] if seats else []


@receiver(guest_merging)
def _move_seats(guest: Player, player: Player, **kwargs: Any) -> list[str]:
    # If the guest played the account, that seat isn't moved, since nobody can play themselves.
    seats = Seat.objects.filter(player=guest).exclude(match__seats__player=player)
    if Seat.objects.filter(player=player, engaged=True).exists():
        # A player may have only one engaged seat. Clearing the flag keeps both live matches.
        moved = seats.update(player=player, engaged=False)
    else:
        moved = seats.update(player=player)
    if not moved:
        return []
    _redraw_tables(player)
    sentence = ngettext(
        "%(count)d match was added to your account.",
        "%(count)d matches were added to your account.",
        moved,
    )
    return [sentence % {"count": moved}]


@receiver(post_save, sender=Player)
def _player_saved(instance: Player, created: bool, update_fields: Any, **kwargs: Any) -> None:
    if not instance.is_active:
        resign_everywhere(instance)
        _withdraw_rematches(instance)
    if not created and (not update_fields or update_fields & {"username", "is_active"}):
        _redraw_tables(instance)


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    """Delete the player's matches, except those whose opponent is a person who remains."""
    seats = Seat.objects.filter(player=instance)
    others = Seat.objects.filter(match=OuterRef("match"), player__isnull=False)
    alone = seats.exclude(Exists(others.exclude(player=instance)))
    Match.objects.filter(pk__in=alone.values("match")).only("pk").delete()
    # A resignation would change the other players' places in the league.
    for seat in seats.filter(has_alias=True, ended_at=None).order_by("match"):
        in_leagues.annul(seat.match_id, seat.number)
    resign_everywhere(instance)
    _withdraw_rematches(instance)
    for seat in _seats_maybe_open(instance):
        writer.change(seat.match_id, changes.leave_for_good, seat.number)
    _redraw_tables(instance)
    # SET_NULL comes too late: an opponent deleted in the same query must find these seats empty.
    seats.update(player=None, alias="")


def resign_everywhere(player: Player) -> None:
    for seat in Seat.objects.filter(player=player, ended_at=None):
        with suppress(Refused):  # It has just ended by itself.
            writer.change(seat.match_id, changes.resign, seat.number)


def _withdraw_rematches(player: Player) -> None:
    """In a match by days an offer outlasts its player's visit, so it must be taken back."""
    offered = Seat.objects.filter(rematch_offered=True, match__seats__player=player)
    for seat in offered.exclude(player=player).order_by("match"):
        writer.change(seat.match_id, changes.drop_rematch, other(seat.number))


def _redraw_tables(player: Player) -> None:
    for seat in _seats_maybe_open(player):
        writer.change(seat.match_id, changes.note_player_change)


def _seats_maybe_open(player: Player) -> list[Seat]:
    """The player's seats in matches that someone may have open.

    A visitor's socket has no Connection row, so any match that a visitor can watch is included.
    """
    is_open = Q(match__in=Connection.objects.values("topic"))
    is_watchable = Q(ended_at=None) & (Q(match__private=False) | Q(match__watchable=True))
    return list(Seat.objects.filter(is_open | is_watchable, player=player).order_by("match"))
