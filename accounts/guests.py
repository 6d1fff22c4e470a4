"""Who is playing: an account, a guest, or a visitor who has no row yet."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest

from accounts.limits import Limit
from accounts.models import Player

_NEW_GUESTS = Limit("new guests from your address", count=300, seconds=3600)


class GuestsAreOff(Exception):
    """A visitor tried to play where an account is needed. The reply leads to the log-in page."""


def known_player(request: HttpRequest) -> Player | None:
    """The account or guest behind a request. It creates nothing, so a GET may call it."""
    return request.user if isinstance(request.user, Player) else None


def require_admission(request: HttpRequest) -> None:
    """Refuse whoever has no account, on a site without guests."""
    if not settings.TILEDECK_GUESTS:
        player = known_player(request)
        if player is None or player.is_guest:
            raise GuestsAreOff


def player_for(request: HttpRequest) -> Player:
    """The player behind a POST. A visitor becomes a guest."""
    require_admission(request)
    if player := known_player(request):
        return player
    _NEW_GUESTS.spend(request.META.get("REMOTE_ADDR", ""))
    guest = Player.objects.create_guest()
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    # The visitor gained no rights, and the forms on their open pages must go on working.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest
