from collections.abc import Callable
from typing import Any

from django.http.response import HttpResponseBase
from django.urls import URLPattern, path, re_path
from django.views.generic import RedirectView

from games.clubs import access, page
from games.clubs.events import views as events
from games.clubs.leagues import views as leagues
from games.clubs.members import club_settings, joining, roster
from games.clubs.seasons import grid, spreadsheet
from games.clubs.seasons import views as seasons
from games.races import codes

_ID = "[0-9]{1,18}"
_SEASON = f"seasons/(?P<season_id>{_ID})/"
_LEAGUE = f"leagues/(?P<league_id>{_ID})/"
_ANY_CASE = "[Cc][Ll][Uu][Bb][Ss]"


def _in_club(
    route: str, view: Callable[..., HttpResponseBase], name: str, **extra: Any
) -> URLPattern:
    """An address under /clubs/ID/. It must have a row in `access.WHO_MAY`."""
    return re_path(rf"^clubs/(?P<club_id>{_ID})/{route}$", access.guarded(view, name), extra, name)


app_name = "clubs"
urlpatterns = [
    # The club and its members
    _in_club("", page.club_page, "club"),
    _in_club("members/", roster.members, "members"),
    _in_club("members/newest/", roster.newest, "newest"),
    _in_club("members/hand-over/", roster.hand_over, "hand_over"),
    _in_club(f"members/(?P<member_id>{_ID})/", roster.member_page, "member"),
    _in_club("leave/", roster.leave, "leave"),
    _in_club("settings/", club_settings.settings_page, "settings"),
    _in_club("delete/", club_settings.delete, "delete"),
    # Events
    _in_club("events/", events.all_events, "events"),
    _in_club("events/new/(?P<kind>[a-z_]{1,12})/", events.new_event, "new_event"),
    _in_club("events/daily/", events.count_daily, "count_daily"),
    _in_club(f"events/(?P<event_id>{_ID})/", events.event_page, "event"),
    _in_club(f"events/(?P<event_id>{_ID})/enter/", events.enter, "enter"),
    _in_club(f"events/(?P<event_id>{_ID})/change/", events.change, "change_event"),
    re_path(r"^clubs/rounds/(?P<event_id>[0-9]{1,9})/$", events.round_board, name="round"),
    # Seasons
    _in_club(_SEASON, seasons.season_page, "season"),
    _in_club(f"{_SEASON}edit/", seasons.edit, "edit_season"),
    _in_club(f"{_SEASON}next/", seasons.start_next, "next_season"),
    _in_club(f"{_SEASON}delete/", seasons.delete, "delete_season"),
    _in_club(f"{_SEASON}grid/", grid.grid, "grid"),
    _in_club(f"{_SEASON}spreadsheet/", spreadsheet.download, "spreadsheet"),
    _in_club("projector/", seasons.projector, "projector"),
    # Leagues
    _in_club(f"{_LEAGUE}matches/", leagues.matches, "league_matches"),
    _in_club(f"{_LEAGUE}enter/", leagues.enter, "enter_league"),
    _in_club(f"{_LEAGUE}leave/", leagues.withdraw, "leave_league"),
    _in_club(f"{_LEAGUE}play/", leagues.play, "play_in_league"),
    _in_club(f"{_LEAGUE}not-now/", leagues.drop_request, "drop_league_request"),
    _in_club(f"{_LEAGUE}add/", leagues.add, "add_to_league"),
    _in_club(f"{_LEAGUE}take-out/", leagues.take_out, "take_out_of_league"),
    # The ways in, which are open to anyone
    re_path(rf"^clubs/join/(?P<key>[a-z0-9]{{{codes.KEY_LENGTH}}})/$", joining.join, name="join"),
    path("clubs/", joining.front, name="front"),
    path("clubs/join/", joining.by_code, name="by_code"),
    # An address copied from a screen or a message: in capitals, or with a full stop after it.
    re_path(
        rf"^{_ANY_CASE}/(?P<typed>(?![0-9]+$)(?:[Jj][Oo][Ii][Nn]/)?[^/]+/?[^\w/]*)$",
        joining.by_code,
        name="typed_address",
    ),
    re_path(
        rf"^{_ANY_CASE}/?$", RedirectView.as_view(pattern_name="clubs:front"), name="typed_front"
    ),
]
