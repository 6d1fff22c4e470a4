"""A club's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.clubs.members import invitation
from games.clubs.models import Member


@require_safe
def club_page(request: HttpRequest, viewer: Member) -> HttpResponse:
    context = {"club": viewer.club, "viewer": viewer} | invitation.context(request, viewer.club)
    return render(request, "clubs/club.html", context)
