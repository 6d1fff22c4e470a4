"""What a host changes about the club itself: its name, its door and its link. Also deleting it."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.clubs.members import writer
from games.clubs.members.forms import ClubForm
from games.clubs.members.roster import CHANGES
from games.clubs.models import Club, Member


@require_http_methods(["GET", "HEAD", "POST"])
def settings_page(request: HttpRequest, viewer: Member) -> HttpResponse:
    club = viewer.club
    form = ClubForm(request.POST if "name" in request.POST else None, initial={"name": club.name})
    if request.method == "POST" and not form.errors:
        CHANGES.spend(viewer.player_id)
        messages.success(request, _change(club, request.POST.dict(), form))
        return redirect(club)
    context, status = {"club": club, "form": form}, 400 if form.errors else 200
    return render(request, "clubs/members/settings.html", context, status=status)


def _change(club: Club, posted: dict[str, str], form: ClubForm) -> str:
    """Returns a sentence that says what was done."""
    row = Club.objects.filter(pk=club.pk)
    match posted:
        case {"name": str()}:
            row.update(name=form.cleaned_data["name"])
            return _("The club has its new name.")
        case {"door": "open"}:
            row.update(is_open=True)
            return _("The door is open.")
        case {"door": "closed"}:
            row.update(is_open=False)
            return _("The door is closed. Members stay in, and nobody else can join.")
        case {"renew": str(old_key)}:
            writer.renew_link(club, old_key)
            return _("The club has a new link and code. The old ones no longer work.")
    raise BadRequest


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, viewer: Member) -> HttpResponse:
    club = viewer.club
    if request.method != "POST":
        return render(request, "clubs/members/delete.html", {"club": club})
    writer.delete(club)
    messages.success(request, _("%(club)s has been deleted.") % {"club": club.name})
    return redirect("clubs:front")
