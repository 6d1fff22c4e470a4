"""Who may see and do what in a club."""

from collections.abc import Callable
from enum import Enum, auto
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseForbidden
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from accounts.guests import known_player
from games.clubs.models import Member, Status


class Role(Enum):
    HOST = auto()
    MEMBER = auto()
    LEFT = auto()
    REMOVED = auto()
    OUTSIDER = auto()
    """Anyone else: a visitor, a player, a host of another club or the site's staff."""


HOSTS = frozenset({Role.HOST})
MEMBERS = HOSTS | {Role.MEMBER}

WHO_MAY: dict[str, frozenset[Role]] = {
    # The club and its members
    "club": MEMBERS,
    "members": MEMBERS,
    "leave": MEMBERS,
    "newest": HOSTS,
    "member": HOSTS,
    "hand_over": HOSTS,
    "settings": HOSTS,
    "delete": HOSTS,
    # Events
    "events": MEMBERS,
    "event": MEMBERS,
    "enter": MEMBERS,
    "new_event": HOSTS,
    "change_event": HOSTS,
    "count_daily": HOSTS,
    # Seasons
    "season": MEMBERS,
    "edit_season": HOSTS,
    "next_season": HOSTS,
    "delete_season": HOSTS,
    "grid": HOSTS,
    "spreadsheet": HOSTS,
    "projector": HOSTS,
    # Leagues
    "league_matches": MEMBERS,
    "enter_league": MEMBERS,
    "leave_league": MEMBERS,
    "play_in_league": MEMBERS,
    "drop_league_request": MEMBERS,
    "add_to_league": HOSTS,
    "take_out_of_league": HOSTS,
}
"""Each address under /clubs/ID/, by its name in `urls.py`."""

_View = Callable[..., HttpResponseBase]


def role_of(member: Member | None) -> Role:
    if member is None:
        return Role.OUTSIDER
    if member.is_present:
        return Role.HOST if member.is_host else Role.MEMBER
    return Role.REMOVED if member.status == Status.REMOVED else Role.LEFT


def guarded(view: _View, name: str) -> _View:
    """Let only those whom the table allows reach a view, which gets their `Member` as `viewer`.

    The view must look up any other id in its address within `viewer.club`.
    """
    allowed = WHO_MAY[name]

    @wraps(view)
    def guarding(request: HttpRequest, club_id: str, **route: Any) -> HttpResponseBase:
        player = known_player(request)
        members = Member.objects.select_related("club").filter(club=int(club_id))
        viewer = members.filter(player=player).first() if player else None
        if (role := role_of(viewer)) not in allowed:
            if request.method == "GET" and HtmxDetails(request):
                # An open page would go on asking for news. Once reloaded, it says what happened.
                return HttpResponseForbidden(headers={"HX-Refresh": "true"})
            raise PermissionDenied(_why_not(role))
        return view(request, viewer, **route)

    return guarding


def _why_not(role: Role) -> str:
    """An outsider isn't told whether the club exists."""
    match role:
        case Role.MEMBER:
            return _("Only the club’s hosts can do that.")
        case Role.LEFT:
            return _("You have left this club. Its link or its code lets you join again.")
        case Role.REMOVED:
            return _("A host has removed you from this club, and can let you back in.")
    return _(
        "Only members can open a club, and this one may have been deleted. To join, ask its host "
        "for the link."
    )
