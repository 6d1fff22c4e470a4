from django.urls import path, re_path

from games.solo.models.player_rounds import TOKEN
from games.solo.rounds.by_players import draft_views, views
from games.solo.rounds.editor import views as editor

_TOKEN = f"(?P<token>{TOKEN})"

urlpatterns = [
    path("new/", draft_views.new, name="new_round"),
    path("yours/", views.own_rounds, name="own_rounds"),
    path("deleted/", views.gone, name="deleted_round"),
    path("read-board/", editor.read_board, name="read_board"),
    re_path(r"^proposals/(?P<proposal_id>[0-9]{1,18})/$", editor.proposal, name="proposal"),
    re_path(f"^drafts/{_TOKEN}/$", draft_views.draft, name="draft"),
    re_path(f"^drafts/{_TOKEN}/try/$", draft_views.try_draft, name="try_draft"),
    re_path(f"^drafts/{_TOKEN}/delete/$", draft_views.delete_draft, name="delete_draft"),
    re_path(f"^{_TOKEN}/$", views.player_round, name="player_round"),
    re_path(f"^{_TOKEN}/play/$", views.play, name="play_player_round"),
    re_path(f"^{_TOKEN}/delete/$", views.delete, name="delete_player_round"),
]
