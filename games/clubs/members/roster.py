"""The list of a club's members, and what a host does about one of them."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from accounts.names import name_key
from accounts.security.limits import Limit
from games.clubs.members import words, writer
from games.clubs.members.forms import HandOverForm, NameForm
from games.clubs.models import Club, Fixture, Member, Stage
from games.rules.refusals import Refused

CHANGES = Limit(
    "changes to clubs",
    count=120,
    seconds=60,
    message=gettext_lazy("That is too many changes at once."),
)
_NEWEST = 40


@require_safe
def members(request: HttpRequest, viewer: Member) -> HttpResponse:
    named = viewer.club.members.exclude(name="")
    listed = sorted(named, key=lambda member: (not member.is_host, name_key(member.name)))
    context = {
        "club": viewer.club,
        "viewer": viewer,
        "present": [member for member in listed if member.is_present],
        "removed": [member for member in listed if viewer.is_host and not member.is_present],
    }
    return render(request, "clubs/members/members.html", context)


def newest_context(club: Club) -> dict[str, Any]:
    """For the template `clubs/members/newest.html`. Its `stamp` changes when someone joins."""
    present = Member.objects.present().filter(club=club)
    totals = present.aggregate(count=Count("pk"), last=Max("joined_at"))
    return {
        "member_count": totals["count"],
        "stamp": f"{totals['count']}-{totals['last']:%Y%m%d%H%M%S}" if totals["last"] else "",
        "newest": present.order_by("-joined_at", "-pk").values_list("pk", "name")[:_NEWEST],
        "has_more": totals["count"] > _NEWEST,
    }


@require_safe
def newest(request: HttpRequest, viewer: Member) -> HttpResponse:
    """A host's page asks for this every few seconds, to show people as they join."""
    context = {"club": viewer.club} | newest_context(viewer.club)
    if request.GET.get("stamp") == context["stamp"]:
        return HttpResponse(status=204)
    return render(request, "clubs/members/newest.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def member_page(request: HttpRequest, viewer: Member, member_id: str) -> HttpResponse:
    member = get_object_or_404(viewer.club.members.exclude(name=""), pk=member_id)
    do = request.POST.get("do")
    form = NameForm(request.POST if do == "rename" else None, initial={"name": member.name})
    if request.method == "POST" and not form.errors:
        CHANGES.spend(viewer.player_id)
        try:
            messages.success(request, _change(member, do, form, viewer))
        except Refused as refused:
            messages.error(request, words.explain(refused.code)[2])
        return redirect("clubs:members", viewer.club_id)
    context = {"club": viewer.club, "viewer": viewer, "member": member, "form": form}
    return render(request, "clubs/members/member.html", context, status=400 if form.errors else 200)


def _change(member: Member, do: str | None, form: NameForm, viewer: Member) -> str:
    """Returns a sentence that says what was done."""
    match do:
        case "rename":
            writer.rename(member, form.cleaned_data["name"])
            done = _("The name is now %(name)s.")
        case "remove" if member != viewer:
            writer.remove(member)
            done = _("They are removed, and their name is out of every table.")
        case "let_in":
            writer.let_back_in(member)
            done = _("%(name)s is back in.")
        case "appoint":
            writer.set_host(member, True)
            done = _("%(name)s is a host now.")
        case "stand_down":
            writer.set_host(member, False)
            done = _("%(name)s is no longer a host.")
        case _:
            raise BadRequest
    return done % {"name": member.name}


@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: HttpRequest, viewer: Member) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = HandOverForm(viewer, data, request.GET.get("member", ""))
    if form.is_repeat:
        messages.info(request, _("That place has been handed over already, or has been given up."))
        return redirect("clubs:members", viewer.club_id)
    if form.is_valid():
        CHANGES.spend(viewer.player_id)
        try:
            writer.hand_over(form.lost, form.found)
        except Refused as refused:
            messages.error(request, words.explain(refused.code)[2])
        else:
            messages.success(
                request, _("%(name)s has their place back.") % {"name": form.found.name}
            )
        return redirect("clubs:members", viewer.club_id)
    context, status = {"club": viewer.club, "form": form}, 400 if form.errors else 200
    return render(request, "clubs/members/hand_over.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def leave(request: HttpRequest, viewer: Member) -> HttpResponse:
    club = viewer.club
    if request.method == "POST":
        with suppress(Refused):  # The club has just been deleted.
            writer.leave(viewer)
        messages.success(request, _("You have left %(club)s.") % {"club": club.name})
        return redirect("clubs:front")
    heir = writer.next_host(viewer) if viewer.is_host else None
    playing = Fixture.objects.of(*viewer.league_places.all()).filter(stage=Stage.PLAYING)
    context = {"club": club, "viewer": viewer, "heir": heir, "is_playing": playing.exists()}
    return render(request, "clubs/members/leave.html", context)
