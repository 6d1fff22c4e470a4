from django.urls import re_path

from games.records.replays import from_here, sharing, views

_RUN = r"^replays/runs/(?P<run_id>[0-9]{1,18})/"
_MATCH = r"^replays/matches/(?P<match_id>[a-z0-9]{1,12})/"
_LINK = r"^replays/(?P<token>[0-9a-f]{32})/"
_ROUND = r"^rounds/(?P<number>[0-9]{1,5})/"

urlpatterns = [
    re_path(rf"{_RUN}$", views.run_replay, name="run_replay"),
    re_path(rf"{_RUN}share/$", sharing.share_run, name="share_run"),
    re_path(rf"{_RUN}play/$", from_here.play_from_run, name="play_from_run"),
    re_path(rf"{_MATCH}$", views.match_replay, name="match_replay"),
    re_path(rf"{_MATCH}share/$", sharing.share_match, name="share_match"),
    re_path(
        r"^practise/(?P<match_id>[a-z2-9]{12})/$", from_here.practise_from, name="practise_from"
    ),
    re_path(rf"{_LINK}$", views.shared_replay, name="shared_replay"),
    re_path(rf"{_LINK}play/$", from_here.play_from_link, name="play_from_link"),
    re_path(rf"{_ROUND}solution/$", views.solution, name="solution"),
    re_path(rf"{_ROUND}solution/play/$", from_here.play_from_solution, name="play_from_solution"),
    re_path(rf"{_ROUND}first-moves/$", views.first_moves, name="first_moves"),
]
