"""What a page shows so that others can join the club."""

from typing import Any

from django.http import HttpRequest

from games.clubs.models import Club
from games.races.joining import invitation


def context(request: HttpRequest, club: Club) -> dict[str, Any]:
    """For the template `clubs/members/invitation.html`."""
    return invitation.context(request, club.join_path, "/clubs/")
