"""A session lasts for as long as its player keeps coming back. It is all that a guest has."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.contrib.auth import login
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import Player

_View = Callable[[HttpRequest], HttpResponse]

_RENEWED = "renewed"


def start_session(request: HttpRequest, player: Player) -> None:
    login(request, player, backend="django.contrib.auth.backends.ModelBackend")


def note_log_in(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    _renew(request, user)


def keep_alive(get_response: _View) -> _View:
    """Middleware that renews a session on its first use each day, and costs no query otherwise."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.accessed and response.status_code < 400:
            renewed = request.session.get(_RENEWED)
            if renewed and renewed != _today() and isinstance(request.user, Player):
                # On a full disk the page is still good, and the next request tries again.
                with suppress(DatabaseError):
                    _renew(request, request.user)
        return response

    return middleware


def _renew(request: HttpRequest, player: Player) -> None:
    today = timezone.now().date()
    if player.last_seen != today:
        Player.objects.filter(pk=player.pk).update(last_seen=today)
    # Any change makes Django save the session and send its cookie, each with a new expiry.
    request.session[_RENEWED] = _today()


def _today() -> str:
    return timezone.now().date().isoformat()
