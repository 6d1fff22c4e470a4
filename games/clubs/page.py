"""A club's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.clubs.events import listing
from games.clubs.members import invitation, roster
from games.clubs.models import Member


@require_safe
def club_page(request: HttpRequest, viewer: Member) -> HttpResponse:
    context = {"club": viewer.club, "viewer": viewer} | listing.section(viewer)
    if viewer.is_host:
        context |= invitation.context(request, viewer.club) | roster.newest_context(viewer.club)
    return render(request, "clubs/club.html", context)
