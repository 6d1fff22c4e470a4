"""What becomes of drafts and rounds when their maker logs in or is deleted."""

from typing import Any

from django.db.models import Exists, OuterRef
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.signals import guest_merging
from games.solo.models import PlayerRound, Run
from games.solo.modes import Mode


@receiver(guest_merging)
def _merge_rounds(guest: Player, player: Player, **kwargs: Any) -> list[str]:
    guest.proposals.update(player=player)
    moved = guest.drafts.update(maker=player) + guest.player_rounds.update(maker=player)
    return [_("The rounds that you made were added.")] if moved else []


@receiver(pre_delete, sender=Player)
def _forget_maker(instance: Player, **kwargs: Any) -> None:
    """A round that others have played stays for them, without the words that its maker typed."""
    runs = Run.objects.filter(mode=Mode.PLAYER_ROUND)
    by_others = Exists(runs.filter(number=OuterRef("pk")).exclude(player=instance))
    instance.player_rounds.exclude(by_others).delete()
    instance.player_rounds.update(name="", idea="")
    # This player may be the last who had played a round whose maker went earlier.
    played = runs.filter(player=instance).values("number")
    PlayerRound.objects.filter(maker=None, pk__in=played).exclude(by_others).delete()
