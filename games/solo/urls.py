from datetime import date

from django.urls import include, path, re_path, register_converter
from django.urls.converters import IntConverter
from django.views.generic import RedirectView, TemplateView

from games.solo.models.player_rounds import TOKEN
from games.solo.modes import Mode
from games.solo.offline import views as offline
from games.solo.views import coach, daily, drafts, editor, overviews, pages, play, player_rounds


class _Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


class _SmallNumber(IntConverter):
    """A number short enough not to overflow any database's integers."""

    regex = "[0-9]{1,5}"


register_converter(_Day, "day")
register_converter(_SmallNumber, "small")

_TOKEN = f"(?P<token>{TOKEN})"
_PLAYERS_ROUNDS = [
    path("new/", drafts.new, name="new_round"),
    path("yours/", player_rounds.own_rounds, name="own_rounds"),
    path("deleted/", player_rounds.gone, name="deleted_round"),
    path("read-board/", editor.read_board, name="read_board"),
    re_path(r"^proposals/(?P<proposal_id>[0-9]{1,18})/$", editor.proposal, name="proposal"),
    re_path(f"^drafts/{_TOKEN}/$", drafts.draft, name="draft"),
    re_path(f"^drafts/{_TOKEN}/try/$", drafts.try_draft, name="try_draft"),
    re_path(f"^drafts/{_TOKEN}/delete/$", drafts.delete_draft, name="delete_draft"),
    re_path(f"^{_TOKEN}/$", player_rounds.player_round, name="player_round"),
    re_path(f"^{_TOKEN}/play/$", player_rounds.play, name="play_player_round"),
    re_path(f"^{_TOKEN}/delete/$", player_rounds.delete, name="delete_player_round"),
]

app_name = "solo"
urlpatterns = [
    path("play/", play.play, name="play"),
    path("play/latest/", play.latest, name="latest"),
    path("play/waiting/", play.waiting, name="waiting"),
    path("play/coach/", coach.ask, name="coach"),
    path("play/upload/", offline.upload, name="upload"),
    path("offline/board/", offline.board, name="offline_board"),
    re_path(r"^play/resume/(?P<run_id>[0-9]{1,18})/$", play.resume, name="resume"),
    path("classic/", pages.game, {"mode": Mode.CLASSIC}, name="classic"),
    path("easy/", pages.game, {"mode": Mode.EASY}, name="easy"),
    path("3x3/", pages.game, {"mode": Mode.THREE}, name="3x3"),
    path("6x6/", pages.game, {"mode": Mode.SIX}, name="6x6"),
    path("from-here/", pages.game, {"mode": Mode.FROM_HERE}, name="from_here"),
    path("rounds/", overviews.round_map, name="map"),
    path("rounds/", include(_PLAYERS_ROUNDS)),
    path("rounds/<small:number>/", pages.game, {"mode": Mode.ROUND}, name="round"),
    path("rounds/<small:number>/try/", pages.game, {"mode": "round_trial"}, name="try_round"),
    # Release 1.1.0 showed the first moves of a solution here.
    path(
        "rounds/<small:number>/first-moves/",
        RedirectView.as_view(pattern_name="solo:round"),
        name="first_moves",
    ),
    path("daily/", pages.todays_board, name="daily"),
    path("daily/archive/", overviews.archive, name="archive"),
    re_path(r"^daily/best-known/(?P<run_id>[0-9]{1,18})/$", daily.best_known, name="best_known"),
    path("daily/<day:day>/", pages.board_of, name="day"),
    path("daily/<day:day>/practice/", pages.game, {"mode": Mode.PRACTICE}, name="practice"),
    path("daily/try/<small:number>/", pages.game, {"mode": "weekday_trial"}, name="try_weekday"),
    path("tutorial/", pages.game, {"mode": "tutorial", "number": 1}, name="tutorial"),
    path("tutorial/<small:number>/", pages.game, {"mode": "tutorial"}, name="lesson"),
    path("tutorial/skip/", pages.skip_tutorial, name="skip_tutorial"),
    path("how-to-play/", TemplateView.as_view(template_name="solo/help.html"), name="how_to_play"),
]
