"""The admin log's entries about a player. Deleting the player removes the name from them."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player


def entries_about(player: Player) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(
        content_type__app_label="accounts", content_type__model="player", object_id=str(player.pk)
    )


@receiver(pre_delete, sender=Player)
def _forget_name(instance: Player, **kwargs: Any) -> None:
    entries_about(instance).update(object_repr=f"Former player {instance.pk}")
