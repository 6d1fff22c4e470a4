"""Everything that can move a player in the rankings. Each runs in its sender's transaction."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merged
from games.matches.play import player_changes
from games.matches.signals import ratings_changed
from games.records.models.rankings import Kind
from games.records.rankings import writer
from games.solo.models import Run
from games.solo.signals import run_finished


@receiver(run_finished)
def _enter_run(run: Run, **kwargs: Any) -> None:
    if run.is_ranked:
        writer.refresh(run.player_id, [run.mode])


@receiver(ratings_changed)
def _enter_ratings(player_ids: list[int], **kwargs: Any) -> None:
    # Each refresh locks its player, so a fixed order prevents deadlocks.
    for player_id in sorted(player_ids):
        writer.refresh(player_id, [Kind.RATING])


@receiver(post_save, sender=Player)
def _enter_or_leave(
    instance: Player, created: bool, raw: bool, update_fields: Any, **kwargs: Any
) -> None:
    """A guest may have signed up, or a suspension begun or ended."""
    if not (created or raw) and (not update_fields or {"is_guest", "is_active"} & update_fields):
        writer.refresh(instance.pk)


@receiver(guest_merged)
def _enter_guests_runs(player: Player, **kwargs: Any) -> None:
    writer.refresh(player.pk)


@receiver(pre_delete, sender=Player)
def _withdraw(instance: Player, **kwargs: Any) -> None:
    if not instance.is_guest:
        # Resign first, or a rated match that ended later would put the player back.
        player_changes.resign_everywhere(instance)
        writer.withdraw(instance.pk)
