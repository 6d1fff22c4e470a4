"""Everything that can move a player in the rankings. Each runs in its sender's transaction."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games.matches.ratings.models import Rating
from games.records.models.rankings import Kind
from games.records.rankings import keeper
from games.solo.models import Run
from games.solo.signals import run_finished


@receiver(run_finished)
def _enter_run(run: Run, **kwargs: Any) -> None:
    if run.counts and run.mode in Kind.values:
        keeper.refresh(run.player_id, [run.mode])


@receiver(post_save, sender=Rating)
def _enter_rating(instance: Rating, raw: bool, **kwargs: Any) -> None:
    if not raw:
        keeper.refresh(instance.player_id, [Kind.RATING])


@receiver(post_save, sender=Player)
def _follow_standing(
    instance: Player, created: bool, raw: bool, update_fields: Any, **kwargs: Any
) -> None:
    """A guest may have signed up, or a suspension begun or ended."""
    if not (created or raw) and (not update_fields or {"is_guest", "is_active"} & update_fields):
        keeper.refresh(instance.pk)


# These two must run after the solo and match apps' own, and do by the order of INSTALLED_APPS.


@receiver(guest_merging)
def _enter_guests_runs(player: Player, **kwargs: Any) -> None:
    keeper.refresh(player.pk)


@receiver(pre_delete, sender=Player)
def _withdraw(instance: Player, **kwargs: Any) -> None:
    if not instance.is_guest:
        keeper.withdraw(instance.pk)
