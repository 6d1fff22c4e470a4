"""Keeps one person from pestering another: blocks, and the limits on challenges."""

from collections.abc import Collection

from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.guests import lock_players
from accounts.models import Player
from accounts.security.limits import Limit
from games.inbox import waiting
from games.inbox.models import Block

_CHALLENGES = Limit("direct challenges", count=60, seconds=3600, message=_("Too many challenges."))
_CHALLENGES_TO_ONE = Limit(
    "challenges to one person",
    count=10,
    seconds=3600,
    message=_("Too many challenges to this player."),
)

_signer = signing.Signer(salt=__name__)


def is_blocked(sender_id: int, *, by: int) -> bool:
    return Block.objects.filter(player=by, blocked=sender_id).exists()


def blockers_of(sender_id: int, among: Collection[int]) -> set[int]:
    """The ids of those players who have blocked the sender."""
    blocks = Block.objects.filter(player__in=among, blocked=sender_id)
    return set(blocks.values_list("player", flat=True))


def count_challenge(sender_id: int, receiver_id: int | None = None) -> None:
    """Count a challenge that needs no link, or raise LimitReached. A group has no receiver."""
    with _CHALLENGES.spending(sender_id):
        if receiver_id:
            _CHALLENGES_TO_ONE.spend(f"{sender_id} to {receiver_id}")


@transaction.atomic
def block(player_id: int, other_id: int, name: str = "") -> None:
    lock_players(player_id, other_id)
    if player_id != other_id and Player.objects.filter(pk=other_id).exists():
        Block.objects.get_or_create(
            player_id=player_id, blocked_id=other_id, defaults={"name": name}
        )
        waiting.changed(player_id)


def lift(player_id: int, other_id: int) -> None:
    Block.objects.filter(player=player_id, blocked=other_id).delete()
    waiting.changed(player_id)


def page_for(other_id: int, name: str = "") -> str:
    """The address of the page that offers to block someone.

    It is signed, or anyone could read every player's name by counting through the ids.
    """
    return reverse("inbox:block", args=[_signer.sign_object([other_id, name])])


def read_token(token: str) -> tuple[int, str]:
    """The arguments that `page_for` was given. Raises BadSignature."""
    other_id, name = _signer.unsign_object(token)
    return other_id, name
