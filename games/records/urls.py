from django.urls import path, re_path

from games.records.analysis.views import analysis
from games.records.export import export
from games.records.profile.views import profile
from games.records.puzzles.views import next_puzzle, play_on, puzzle_answer
from games.records.rankings.views import rankings
from games.records.replays import sharing, views
from games.records.replays.from_here import play_from_here, play_from_solution
from games.records.reviews.views import match_review, run_review

_RUN = r"(?P<run_id>[0-9]{1,18})"
_PUZZLE = r"(?P<puzzle_id>[0-9]{1,18})"
_MATCH = r"(?P<match_id>[a-z0-9]{1,12})"
_TOKEN = r"(?P<token>[0-9a-f]{32})"
_ROUND = r"(?P<number>[0-9]{1,5})"

app_name = "records"
urlpatterns = [
    path("rankings/", rankings, name="rankings"),
    path("profile/", profile, name="profile"),
    path("profile/export/", export, name="export"),
    path("analysis/", analysis, name="analysis"),
    # Reviews
    re_path(rf"^reviews/{_RUN}/$", run_review, name="run_review"),
    re_path(rf"^reviews/matches/{_MATCH}/$", match_review, name="match_review"),
    # Practise my mistakes
    path("mistakes/", next_puzzle, name="puzzles"),
    re_path(rf"^mistakes/{_PUZZLE}/$", puzzle_answer, name="puzzle_answer"),
    re_path(rf"^mistakes/{_PUZZLE}/play/$", play_on, name="play_from_puzzle"),
    # Replays
    re_path(rf"^replays/runs/{_RUN}/$", views.replay, name="run_replay"),
    re_path(rf"^replays/matches/{_MATCH}/$", views.replay, name="match_replay"),
    re_path(rf"^replays/{_TOKEN}/$", views.replay, name="shared_replay"),
    re_path(rf"^rounds/{_ROUND}/solution/$", views.solution, name="solution"),
    re_path(rf"^replays/runs/{_RUN}/coach/$", views.coach_replay, name="coach_replay"),
    re_path(rf"^replays/runs/{_RUN}/share/$", sharing.share, name="share_run"),
    re_path(rf"^replays/matches/{_MATCH}/share/$", sharing.share, name="share_match"),
    # Play from here
    re_path(rf"^replays/runs/{_RUN}/play/$", play_from_here, name="play_from_here"),
    re_path(rf"^replays/{_TOKEN}/play/$", play_from_here, name="play_from_here"),
    re_path(r"^practise/(?P<match_id>[a-z2-9]{12})/$", play_from_here, name="play_from_here"),
    re_path(rf"^rounds/{_ROUND}/solution/play/$", play_from_solution, name="play_from_solution"),
]
