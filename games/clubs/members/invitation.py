"""How others find a club: its link, its QR code and its code."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse

from games.clubs.models import Club
from games.races.joining import finding, invitation


def context(request: HttpRequest, club: Club) -> dict[str, Any]:
    """For the template `clubs/members/invitation.html`."""
    return invitation.context(request, club.join_path, reverse("clubs:front"))


@finding.finder
def find_club(key_or_code: Q) -> str | None:
    club = Club.objects.filter(key_or_code).first()
    return club.join_path if club else None
