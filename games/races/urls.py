from django.urls import path, re_path
from django.views.generic import RedirectView

from games.races import codes
from games.races.views import hosting, joining, open_races, pages

_SERIES = rf"^races/(?P<key>[a-z0-9]{{{codes.KEY_LENGTH}}})/"
_OPEN_RACE = rf"{_SERIES}(?P<number>[0-9]{{1,9}})/"
_ANY_CASE = "[Rr][Aa][Cc][Ee][Ss]"

app_name = "races"
urlpatterns = [
    path("races/", joining.front, name="front"),
    path("races/host/", hosting.host, name="host"),
    path("races/open/", open_races.host, name="host_open_race"),
    path("races/challenge/", open_races.challenge, name="challenge"),
    path("races/join/", joining.by_code, name="by_code"),
    re_path(r"^races/results/(?P<race_id>[0-9]{1,18})/$", pages.race, name="race"),
    re_path(rf"{_SERIES}$", pages.series_page, name="series"),
    re_path(rf"{_SERIES}join/$", joining.join, name="join"),
    re_path(rf"{_SERIES}leave/$", joining.leave, name="leave"),
    re_path(rf"{_SERIES}host/$", hosting.command, name="command"),
    re_path(rf"{_SERIES}results\.csv$", hosting.download, {"suffix": "csv"}, name="download"),
    re_path(rf"{_SERIES}results\.xlsx$", hosting.download, {"suffix": "xlsx"}, name="workbook"),
    re_path(rf"{_OPEN_RACE}$", pages.open_race_page, name="open_race"),
    re_path(rf"{_OPEN_RACE}join/$", joining.join, name="join"),
    re_path(rf"{_OPEN_RACE}finish/$", open_races.finish, name="finish"),
    re_path(rf"{_OPEN_RACE}challenge-back/$", open_races.challenge_back, name="challenge_back"),
    re_path(rf"{_OPEN_RACE}again/$", open_races.host_again, name="host_again"),
    re_path(rf"{_OPEN_RACE}close/$", open_races.close, name="close"),
    path("races/<str:typed>/", joining.by_code, name="by_code"),
    # An address copied from a screen or a message: in capitals, or with a full stop after it.
    re_path(rf"^{_ANY_CASE}/(?P<typed>[^/]+/?[^\w/]*)$", joining.by_code, name="typed_address"),
    re_path(
        rf"{_OPEN_RACE}?[^\w/]*$",
        RedirectView.as_view(pattern_name="races:open_race"),
        name="typed_open_race",
    ),
    re_path(
        rf"^{_ANY_CASE}/?$", RedirectView.as_view(pattern_name="races:front"), name="typed_front"
    ),
]
