"""Who is playing: an account, a guest, or a visitor who has no row yet."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.limits import Limit, address_of
from accounts.models import Player
from accounts.sessions import start_session
from accounts.signals import guest_merging

_NEW_GUESTS = Limit("new guests from your address", count=300, seconds=3600)


class GuestsAreOff(Exception):
    """A visitor tried to play where an account is needed. The reply leads to the log-in page."""


def known_player(request: HttpRequest) -> Player | None:
    """The account or guest behind a request. It creates nothing, so a GET may call it."""
    return request.user if isinstance(request.user, Player) else None


def may_play(player: Player) -> bool:
    return player.is_active and (settings.TILEDECK_GUESTS or not player.is_guest)


def require_admission(request: HttpRequest) -> None:
    """Refuse whoever has no account, on a site without guests."""
    if not settings.TILEDECK_GUESTS:
        player = known_player(request)
        if player is None or not may_play(player):
            raise GuestsAreOff


def player_for(request: HttpRequest) -> Player:
    """The player behind a POST. A visitor becomes a guest."""
    require_admission(request)
    if player := known_player(request):
        return player
    _NEW_GUESTS.spend(address_of(request))
    guest = Player.objects.create_guest()
    csrf_secret = request.META.get("CSRF_COOKIE")
    start_session(request, guest)
    # The visitor gained no rights, and the forms on their open pages must go on working.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def hold(player_id: int, *other_ids: int) -> None:
    """Lock players' rows until the transaction ends, before making rows that belong to them.

    Since the request began, a log-in in another tab may have deleted its guest.
    """
    players = Player.objects.filter(pk__in=[player_id, *other_ids], is_active=True).order_by("pk")
    if player_id not in players.select_for_update(no_key=True).values_list("pk", flat=True):
        raise PermissionDenied("Your session has changed since this page opened. Reload the page.")


@transaction.atomic
def open_account(request: HttpRequest, draft: Player) -> Player:
    """Save a new account. A guest's own row becomes it, so that nothing has to move."""
    player = _lock_guest(request)
    if player is None:
        draft.save()
        return draft
    player.username, player.password, player.email = draft.username, draft.password, draft.email
    player.is_guest, player.date_joined = False, timezone.now()
    player.save()
    return player


@transaction.atomic
def merge_guest(request: HttpRequest, player: Player) -> None:
    """Give an account what this browser's guest has earned, if there is one.

    Call it before logging in: should it fail, the guest still has their session.
    """
    if (guest := _lock_guest(request)) and guest != player:
        # Two guests who join one account at once must take turns.
        hold(player.pk)
        guest_merging.send(Player, guest=guest, player=player)
        guest.delete()


def _lock_guest(request: HttpRequest) -> Player | None:
    """The request's guest, unless a request sent at the same time has dealt with them."""
    guests = Player.objects.select_for_update().filter(is_guest=True)
    player = known_player(request)
    return guests.filter(pk=player.pk).first() if player else None
