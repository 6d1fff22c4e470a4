"""Switches push on and off for a session.

The session remembers the player's choice. So if a push service drops a subscription, the next
page in that browser makes a new one without asking again.
"""

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from accounts.guests import lock_players, may_play
from accounts.models import Player
from accounts.sessions import player_of
from games.inbox import notices
from games.inbox.models import Notice, Subscription

MOST_PER_PLAYER = 10

_WANTED = "wants_push"
_signer = signing.Signer(salt=__name__)


def is_wanted(session: SessionBase) -> bool:
    return _WANTED in session


def of_session(session: SessionBase) -> Subscription | None:
    if not is_wanted(session):
        return None
    return Subscription.objects.filter(session_key=session.session_key).first()


def switch_on(session: SessionBase, subscription: Subscription) -> None:
    """Save a new subscription in place of any that this browser had, for whichever player."""
    subscription.session_key = str(session.session_key)
    with transaction.atomic():
        lock_players(subscription.player_id)
        same_browser = Q(session_key=session.session_key) | Q(endpoint=subscription.endpoint)
        Subscription.objects.filter(same_browser).delete()
        subscription.save()
        own = Subscription.objects.filter(player=subscription.player_id)
        newest = own.order_by("-pk").values_list("pk", flat=True)[:MOST_PER_PLAYER]
        own.exclude(pk__in=list(newest)).delete()
    notices.plan_warnings(subscription.player_id)
    session[_WANTED] = True


def switch_off(session: SessionBase) -> None:
    Subscription.objects.filter(session_key=session.session_key).delete()
    session.pop(_WANTED, None)


def move_to_new_session(old_key: str, session: SessionBase, player: Player) -> None:
    """After a log-in, keep the old session's subscription only if it is this player's."""
    # The key comes from a cookie, and PostgreSQL would raise an error at a NUL in it.
    old = Subscription.objects.filter(session_key=old_key if old_key.isalnum() else "")
    if not (subscription := old.first()):
        return
    if subscription.player_id != player.pk:
        old.delete()
        return
    session[_WANTED] = True
    session.save()  # A new session has no key until it is saved.
    old.update(session_key=session.session_key)


def is_logged_in(subscription: Subscription) -> bool:
    """False once its session has ended, as by a new password, a suspension or sheer age."""
    player = player_of({settings.SESSION_COOKIE_NAME: subscription.session_key})
    return player is not None and player.pk == subscription.player_id and may_play(player)


def check_url(subscription: Subscription) -> str:
    """Where a browser asks whether it may still show a notice. It needs no cookie."""
    return reverse("inbox:push_check", args=[_signer.sign(str(subscription.pk))])


def is_still_on(token: str) -> bool:
    """For the token in a `check_url`. Raises BadSignature."""
    subscription = Subscription.objects.filter(pk=_signer.unsign(token)).first()
    return subscription is not None and is_logged_in(subscription)


def clear_leftovers() -> None:
    """Delete the subscriptions whose session is gone, and notices whose subscription is."""
    Subscription.objects.exclude(session_key__in=Session.objects.values("pk")).delete()
    Notice.objects.exclude(subscription__in=Subscription.objects.values("pk")).delete()
