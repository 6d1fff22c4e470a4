from django.urls import re_path

from games.records.replays import sharing, views

_RUN = r"^replays/runs/(?P<run_id>[0-9]{1,18})/"
_MATCH = r"^replays/matches/(?P<match_id>[a-z0-9]{1,12})/"

urlpatterns = [
    re_path(rf"{_RUN}$", views.run_replay, name="run_replay"),
    re_path(rf"{_RUN}share/$", sharing.share_run, name="share_run"),
    re_path(rf"{_MATCH}$", views.match_replay, name="match_replay"),
    re_path(rf"{_MATCH}share/$", sharing.share_match, name="share_match"),
    re_path(r"^replays/(?P<token>[0-9a-f]{32})/$", views.shared_replay, name="shared_replay"),
    re_path(r"^rounds/(?P<number>[0-9]{1,5})/solution/$", views.solution, name="solution"),
    re_path(r"^rounds/(?P<number>[0-9]{1,5})/first-moves/$", views.first_moves, name="first_moves"),
]
