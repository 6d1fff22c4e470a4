from django.urls import path, re_path

from games.races import codes
from games.races.views import commands, entrance, pages

_SERIES = rf"^races/(?P<key>[a-z0-9]{{{codes.KEY_LENGTH}}})/"

app_name = "races"
urlpatterns = [
    path("races/", entrance.front, name="front"),
    path("races/host/", entrance.host, name="host"),
    path("races/join/", entrance.by_code, name="by_code"),
    re_path(r"^races/results/(?P<race_id>[0-9]{1,18})/$", pages.race, name="race"),
    re_path(rf"{_SERIES}$", pages.series_page, name="series"),
    re_path(rf"{_SERIES}join/$", entrance.join, name="join"),
    re_path(rf"{_SERIES}leave/$", commands.leave, name="leave"),
    re_path(rf"{_SERIES}host/$", commands.command, name="command"),
    re_path(rf"{_SERIES}results\.csv$", pages.download, name="download"),
    path("races/<str:typed>/", entrance.by_code, name="by_code"),
]
