"""What becomes of a player's clubs when a guest logs in to an account, or a player is deleted."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games.clubs.members import writer
from games.clubs.models import Member, Status


@receiver(guest_merging)
def _move_to_account(guest: Player, player: Player, **kwargs: Any) -> None:
    for of_guest in guest.memberships.order_by("club"):
        if of_account := player.memberships.filter(club=of_guest.club_id).first():
            _merge(of_account, of_guest)
    guest.memberships.update(player=player)


def _merge(of_account: Member, of_guest: Member) -> None:
    """A player can be only one member of a club. Logging in must not undo a removal."""
    if of_account.is_present and of_guest.status == Status.REMOVED:
        # The account stays in, but gains nothing from the guest whom a host removed.
        Member.objects.filter(pk=of_guest.pk).update(player=None, name="")
        return
    leading = max(of_account, of_guest, key=_precedence)
    writer.make_one(of_account, of_guest, leading.name, leading.status)


def _precedence(member: Member) -> tuple[bool, ...]:
    """Whose name and status hold. Between equals, it is the account's."""
    return member.is_host, member.status == Status.REMOVED, member.is_present


@receiver(pre_delete, sender=Player)
def _player_deleted(instance: Player, **kwargs: Any) -> None:
    """Their results stay without their name, so the others' points don't change."""
    for member in Member.objects.present().filter(player=instance).order_by("club"):
        writer.take_out(member, Status.LEFT)
    instance.memberships.update(player=None, name="")
