from collections.abc import Callable
from typing import Any

from django.http.response import HttpResponseBase
from django.urls import URLPattern, re_path

from games.clubs import access, page
from games.clubs.members import joining
from games.races import codes

_ID = "[0-9]{1,18}"


def _in_club(
    route: str, view: Callable[..., HttpResponseBase], name: str, **extra: Any
) -> URLPattern:
    """An address under /clubs/ID/. It must have a row in `access.WHO_MAY`."""
    return re_path(rf"^clubs/(?P<club_id>{_ID})/{route}$", access.guarded(view, name), extra, name)


app_name = "clubs"
urlpatterns = [
    # The club and its members
    _in_club("", page.club_page, "club"),
    # Events
    # Seasons
    # Leagues
    # The ways in, which are open to anyone
    re_path(rf"^clubs/join/(?P<key>[a-z0-9]{{{codes.KEY_LENGTH}}})/$", joining.join, name="join"),
]
