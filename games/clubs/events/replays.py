"""A host may watch the game behind each result of their club's members, and no other."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from games.clubs.models import Member, Result, Status
from games.records.signals import Listing, find_listing
from games.solo.models import Run


@receiver(find_listing)
def _as_club_result(run: Run, viewer: Player, **kwargs: Any) -> Listing | None:
    hosted = Member.objects.hosts().filter(player=viewer).values("club")
    results = Result.objects.filter(run=run, member__club__in=hosted, member__status=Status.IN)
    result = results.select_related("member", "event").order_by("pk").first()
    return Listing(result.member.name, result.event.get_absolute_url()) if result else None
