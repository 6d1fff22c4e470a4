"""The ways into a club: starting one, and joining one by its link or its code."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import known_account, known_player, player_for, require_admission
from accounts.security.limits import Limit
from games.clubs.members import invitation, words, writer
from games.clubs.members.forms import ClubForm, NameForm
from games.clubs.models import Club, Member
from games.races.joining import finding
from games.rules.refusals import Refused

_NEW_CLUBS = Limit("clubs", count=30, seconds=3600, message=_("You have started too many clubs."))
_JOINS = Limit("club joins", count=10, seconds=300, message=_("You have joined too often."))


@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    form = ClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        player = player_for(request)
        _NEW_CLUBS.spend(player.pk)
        # Translators: The name in a club of a guest who starts it, until they choose another.
        host_name = pgettext("a name", "Host") if player.is_guest else player.username
        return redirect(writer.start(player, form.cleaned_data["name"], host_name).club)
    context = {"form": form, "memberships": Member.objects.of(known_player(request))}
    return render(request, "clubs/members/front.html", context, status=400 if form.errors else 200)


@require_safe
def by_code(request: HttpRequest, typed: str = "") -> HttpResponse:
    typed = typed or request.GET.get("code", "")
    if path := finding.path_for(request, typed, first=invitation.find_club):
        return redirect(path)
    return _refuse(request, "unknown", typed=typed)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, key: str) -> HttpResponse:
    try:
        return _join(request, key)
    except Refused as refused:
        return _refuse(request, refused.code)


def _join(request: HttpRequest, key: str) -> HttpResponse:
    club, player = Club.objects.filter(key=key).first(), known_player(request)
    if club is None:
        raise Refused("unknown")
    require_admission(request)
    member = club.members.filter(player=player).first() if player else None
    if member and member.is_present:
        return redirect(club)
    # The writer checks again under its lock. This check saves making a guest who can't join.
    writer.check_door(club, member)
    if request.method != "POST":
        account = known_account(request)
        form = NameForm(initial={"name": account.username if account else ""})
    elif (form := NameForm(request.POST)).is_valid():
        player, name = player_for(request), form.cleaned_data["name"]
        _JOINS.spend(f"{player.pk} in {club.pk}")
        messages.success(request, _welcome(writer.join(key, player, name), name))
        return redirect(club)
    preview = {"title": club.name, "description": gettext("Join this club to play 2048 together.")}
    context = {"club": club, "form": form, "preview": preview}
    return render(request, "clubs/members/join.html", context, status=400 if form.errors else 200)


def _welcome(member: Member, typed: str) -> str:
    if member.name == typed:
        return gettext("You’re in, %(name)s.") % {"name": member.name}
    return gettext(
        "That name is taken, so you are %(name)s. If it was you in another browser, ask a host to "
        "give you your old place."
    ) % {"name": member.name}


def _refuse(request: HttpRequest, refusal: str, typed: str = "") -> HttpResponse:
    status, title, reason = words.explain(refusal)
    context = {"refusal": refusal, "title": title, "reason": reason, "typed": typed}
    return render(request, "clubs/members/refused.html", context, status=status)
