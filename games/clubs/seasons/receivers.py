"""These are connected last, so that a recount finds every result where it belongs."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games.clubs.models import Club, Member
from games.clubs.seasons import dates, points
from games.clubs.signals import club_started, members_merged


@receiver(club_started)
def _start_first_season(club: Club, **kwargs: Any) -> None:
    dates.season_for(club.pk, timezone.localdate())


@receiver(members_merged)
def _recount_after_merge(member: Member, **kwargs: Any) -> None:
    points.recount(member.club_id)
