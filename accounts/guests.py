"""Who is playing: an account, a guest, or a visitor who has no row yet.

Opening a page stores nothing. A visitor's first post makes them a guest. Signing up turns the
guest's row into an account, and logging in merges the guest's games into an existing account.
"""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_rows, lock_with_games
from accounts.models import Player
from accounts.security.browsers import Browser, identities_in
from accounts.security.cookies import session_key_in
from accounts.security.limits import Limit, address_of
from accounts.sessions import start_session
from accounts.signals import guest_merged, guest_merging

_NEW_GUESTS = Limit(
    "new guests", count=300, seconds=3600, message=_("Too many new guests from your address.")
)
# For this long, a browser can still find its new guest without the session's cookie.
_TIME_TO_FIND_NEW_GUEST = timedelta(minutes=2)


class GuestsAreOff(Exception):
    """A visitor tried to play where an account is needed. The reply leads to the log-in page."""


def known_player(request: HttpRequest) -> Player | None:
    """The account or guest behind a request. It creates nothing, so a GET may call it."""
    return request.user if isinstance(request.user, Player) else None


def known_account(request: HttpRequest) -> Player | None:
    player = known_player(request)
    return player if player and not player.is_guest else None


def may_play(player: Player) -> bool:
    return player.is_active and (settings.TILEDECK_GUESTS or not player.is_guest)


def require_admission(request: HttpRequest) -> None:
    """Refuse whoever has no account, on a site without guests."""
    if not (settings.TILEDECK_GUESTS or known_account(request)):
        raise GuestsAreOff


def player_for(request: HttpRequest) -> Player:
    """The player behind a POST. A visitor becomes a guest. Call it outside a transaction."""
    require_admission(request)
    if player := known_player(request):
        return player
    guest = _find_or_create_guest(request)
    csrf_secret = request.META.get("CSRF_COOKIE")
    start_session(request, guest)
    # Logging in replaces the CSRF secret. A guest has gained no rights, so the old one is put
    # back, and the forms on their open pages go on working.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def _find_or_create_guest(request: HttpRequest) -> Player:
    """Make one guest for a browser, even if it sends several posts before it has a session.

    A second tab may post before the first reply arrives, and a post whose reply was lost is sent
    again. All of them work out the same username, which the database keeps unique.
    """
    usernames = [_username(request, browser) for browser in identities_in(request.COOKIES)]
    just_made = Player.objects.filter(
        username__in=usernames,
        is_guest=True,
        is_active=True,
        date_joined__gt=timezone.now() - _TIME_TO_FIND_NEW_GUEST,
    )
    if guest := just_made.first():
        return guest
    _NEW_GUESTS.spend_at_address(request)
    try:
        with transaction.atomic():
            return Player.objects.create_guest(usernames[0] if usernames else "")
    except IntegrityError:
        return just_made.first() or Player.objects.create_guest()


def _username(request: HttpRequest, browser: Browser) -> str:
    # The address is included so that a cookie copied to or from another machine finds no guest.
    # The old session's key is included so that an ended session doesn't lead back to its guest.
    sender = f"{browser.id}/{address_of(request)}/{session_key_in(request.COOKIES)}"
    return "guest-" + salted_hmac(__name__, sender, algorithm="sha256").hexdigest()[:24]


def lock_players(player_id: int, *other_ids: int) -> None:
    """Lock players' rows until the transaction ends, before making rows that belong to them.

    It answers 403 if the first player has gone, as a guest does after a log-in in another tab.
    """
    players = Player.objects.filter(pk__in=[player_id, *other_ids], is_active=True)
    if player_id not in lock_rows(players):
        raise PermissionDenied(
            _("Your session has changed since this page opened. Reload the page.")
        )


@transaction.atomic
def open_account(request: HttpRequest, draft: Player) -> Player:
    """Save a new account. A guest's row becomes the account, so that no game has to move."""
    player = _lock_guest(request)
    if player is None:
        draft.save()
        return draft
    player.username, player.password, player.email = draft.username, draft.password, draft.email
    player.is_guest, player.date_joined = False, timezone.now()
    player.save()
    return player


@transaction.atomic
def merge_guest(request: HttpRequest, player: Player) -> list[str]:
    """Give an account what this browser's guest has earned, and return sentences that say so.

    Call it before logging in: should it fail, the guest still has their session.
    """
    guest = _lock_guest(request, player.pk)
    if guest is None or guest == player:
        return []
    lock_players(player.pk)  # It refuses an account that has just been deleted or suspended.
    replies = guest_merging.send(Player, guest=guest, player=player)
    guest_merged.send(Player, player=player)
    guest.delete()
    details = [sentence for _, sentences in replies for sentence in sentences or ()]
    return [gettext("What you played as a guest is in your account now."), *map(str, details)]


def _lock_guest(request: HttpRequest, *other_ids: int) -> Player | None:
    """Lock the request's guest. None if another request has just merged them or signed them up.

    The other players are locked in the same query, to keep to the order of locks.
    """
    player = known_player(request)
    if player is None or not player.is_guest:
        return None
    lock_with_games(player.pk, *other_ids)
    return Player.objects.filter(pk=player.pk, is_guest=True).first()
