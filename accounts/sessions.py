"""Sessions. One lasts as long as its player keeps coming back, since a guest has no password."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import middleware as auth_middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions import middleware as session_middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from accounts.models import Player
from accounts.row_query import RowQuery
from accounts.security import known_browsers, logged_out
from accounts.security.cookies import session_key_in, set_private_cookie
from accounts.security.logged_out import Cause
from accounts.signals import session_key_changed

_RENEWED = "renewed"
_PLAYER_BY_ID = RowQuery(Player, "id = %s")
_LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    """Uses plain SQL, as every move loads a session. Keep the class's name: it salts signatures."""

    def load(self) -> dict[str, Any]:
        row = None
        # The key comes from a cookie, and PostgreSQL would raise an error at a NUL in it.
        if self.session_key and self.session_key.isalnum():
            with connection.cursor() as cursor:
                now = cursor.db.ops.adapt_datetimefield_value(timezone.now())
                cursor.execute(_LOAD, [self.session_key, now])
                row = cursor.fetchone()
        if row is None:
            self._session_key = None  # Otherwise a client could choose its new session's key.
            return {}
        return self.decode(row[0])

    def cycle_key(self) -> None:
        old_key = self.session_key
        super().cycle_key()
        if old_key:
            session_key_changed.send(SessionStore, old_key=old_key, new_key=self.session_key)


def start_session(request: HttpRequest, player: Player) -> None:
    # Sessions store this path, and Django's own look-up needs it in AUTHENTICATION_BACKENDS.
    auth.login(request, player, backend="django.contrib.auth.backends.ModelBackend")


@receiver(auth.user_logged_in)
def _mark_as_renewed(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    """Record that the player and their session were used today."""
    today = timezone.now().date()
    if user.last_seen != today:
        Player.objects.filter(pk=user.pk).update(last_seen=today)
    request.session[_RENEWED] = today.isoformat()


@receiver(auth.user_logged_out)
def _note_log_out(request: HttpRequest, user: Player | None, **kwargs: Any) -> None:
    if user:
        logged_out.note(request, Cause.LOGGED_OUT if _owner(request.session) else Cause.DELETED)


def require_player(request: HttpRequest) -> Player:
    """The player behind a request. Without one, a 403 that says what became of their session."""
    if isinstance(request.user, Player):
        return request.user
    raise PermissionDenied(logged_out.why(request, default=Cause.LOGGED_OUT))


def player_of(cookies: Mapping[str, str]) -> Player | None:
    """The player behind a socket's cookies.

    Django's own look-up would delete an ended session, and the next page couldn't say why it ended.
    """
    return _logged_in(SessionStore(session_key_in(cookies)))


def changed_since_loaded(players: Sequence[Player]) -> list[Player]:
    """Which of these players have since been renamed, logged out everywhere or deleted.

    Servers poll this, since a command such as `changepassword` has no way to notify them.
    """
    fields = ("pk", "username", "password", "is_active", "session_epoch")
    stored = Player.objects.filter(pk__in={player.pk for player in players})
    rows = set(stored.values_list(*fields))
    return [player for player in players if attrgetter(*fields)(player) not in rows]


def _logged_in(session: SessionBase) -> Player | None:
    player = _owner(session)
    if player is None or not player.is_active:
        return None
    stored_hash = session.get(auth.HASH_SESSION_KEY, "")
    return player if constant_time_compare(stored_hash, player.get_session_auth_hash()) else None


class SessionMiddleware(session_middleware.SessionMiddleware):
    """Django's, which also reads the cookie's old names and renews a session once a day."""

    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(session_key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, name = request.session, settings.SESSION_COOKIE_NAME
        response = super().process_response(request, response)
        if not session.accessed:
            return response
        has_only_old_name = request.method == "GET" and name not in request.COOKIES
        if session.is_empty():
            # Django deletes a cookie whose session doesn't exist. But another tab may log in
            # before this reply arrives, and the browser would then lose the new cookie.
            if not session.modified:
                response.cookies.pop(name, None)
        elif response.status_code < 400 and (
            session.modified or _renew_daily(request) or has_only_old_name
        ):
            set_private_cookie(response, name, str(session.session_key), session.get_expiry_age())
            if isinstance(request.user, Player) and not request.user.is_guest:
                known_browsers.remember(request, response, request.user)
        return response


class AuthenticationMiddleware(auth_middleware.AuthenticationMiddleware):
    """Django's, which also tells a player on their next page why their session has ended."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _authenticate_or_explain(request))  # type: ignore[assignment]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        logged_out.update_cookie(request, response)
        return response


def _authenticate_or_explain(request: HttpRequest) -> Player | AnonymousUser:
    if player := _logged_in(request.session):
        return player
    # Django's slower look-up also renews a session that was signed with the site's old key.
    stored = dict(request.session.items())  # Django empties a session that it refuses.
    user = auth.get_user(request)
    if auth.SESSION_KEY in stored and not user.is_authenticated:
        cause = _why_ended(stored)
        logged_out.note(request, cause)
        messages.warning(request, logged_out.SENTENCES[cause], fail_silently=True)
        request.session.flush()
        # Leave the cookie alone. By now a sign-up in another tab may have given it a new session.
        request.session.modified = False
    return user


def _why_ended(stored: dict[str, Any]) -> Cause:
    player = _owner(stored)
    if player is None:
        return Cause.DELETED
    if not player.is_active:
        return Cause.SUSPENDED
    stored_hash = stored.get(auth.HASH_SESSION_KEY, "")
    has_same_password = stored_hash.startswith(player.password_fingerprint())
    return Cause.REINSTATED if has_same_password else Cause.NEW_PASSWORD


def _owner(session: SessionBase | dict[str, Any]) -> Player | None:
    player_id = session.get(auth.SESSION_KEY)
    return _PLAYER_BY_ID.first(int(player_id)) if player_id else None


def _renew_daily(request: HttpRequest) -> bool:
    """Extend the session if that hasn't been done today, and return whether it was extended."""
    is_due = request.session.get(_RENEWED) not in (None, timezone.now().date().isoformat())
    if is_due and isinstance(request.user, Player):
        # With a full disk or a locked database the page is still good. The next one tries again.
        with suppress(DatabaseError, UpdateError):
            _mark_as_renewed(request, request.user)
            request.session.save()
            return True
    return False
