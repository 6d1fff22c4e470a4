"""What becomes of blocks and push subscriptions when a player logs in or out."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from accounts.security.cookies import session_key_in
from accounts.signals import guest_merged, guest_merging, session_key_changed
from games.inbox import notices, waiting
from games.inbox.models import Block, Subscription
from games.inbox.push import subscriptions


@receiver(guest_merging)
def _move_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    """A block that the account has already, or that is between the two, goes with the guest."""
    made = Block.objects.filter(player=guest).exclude(blocked=player)
    made.exclude(blocked__in=player.blocks.values("blocked")).update(player=player)
    received = Block.objects.filter(blocked=guest).exclude(player=player)
    blockers = Block.objects.filter(blocked=player).values("player")
    received.exclude(player__in=blockers).update(blocked=player)
    guest.push_subscriptions.update(player=player)
    waiting.changed(player.pk)


@receiver(guest_merged)
def _warn_in_every_browser(player: Player, **kwargs: Any) -> None:
    """The account's browsers know nothing of the guest's clocks, nor the guest's of its."""
    notices.plan_warnings(player.pk)


@receiver(user_logged_in)
def _carry_push_over(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    """A guest keeps push on signing up or logging in. Anyone else who was here before loses it."""
    if old_key := session_key_in(request.COOKIES):
        subscriptions.move_to_new_session(old_key, request.session, user)


@receiver(session_key_changed)
def _follow_session(old_key: str, new_key: str, **kwargs: Any) -> None:
    Subscription.objects.filter(session_key=old_key).update(session_key=new_key)


@receiver(user_logged_out)
def _end_push(request: HttpRequest, **kwargs: Any) -> None:
    subscriptions.switch_off(request.session)
