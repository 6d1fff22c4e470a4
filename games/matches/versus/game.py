from django.urls import path
from django.utils.translation import gettext_lazy
from django.views.generic import TemplateView

from games.bots.versus import BOTS
from games.bots.versus.arena import ARENA
from games.matches.game import Game
from games.matches.versus.replay import VersusReplay
from games.matches.versus.review import VersusReviewer
from games.matches.versus.table import VersusTable
from games.rules.board import slide
from games.rules.versus.rules import VersusRules

_EXAMPLE = (0, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 0, 4)

_guide = TemplateView.as_view(
    template_name="matches/versus/guide.html",
    extra_context={
        "before": _EXAMPLE,
        "greedy": slide(_EXAMPLE, "down").cells,
        "careful": slide(_EXAMPLE, "up").cells,
    },
)


class Versus(Game):
    key = "versus"
    name = short_name = gettext_lazy("Versus")
    minutes = (1, 3, 5, 10)
    default_minutes = 3
    usual_turns = 48
    rules = VersusRules()
    bots = BOTS
    arena = ARENA
    table = VersusTable()
    replay = VersusReplay()
    reviewer = VersusReviewer()
    urls = (path("guide/", _guide, name="guide"),)


VERSUS = Versus()
