from django.urls import path

from games.bots.ex import BOTS
from games.bots.ex.arena import ARENA
from games.matches.ex.guide import guide
from games.matches.ex.replay import ExReplay
from games.matches.ex.review import ExReviewer
from games.matches.ex.table import ExTable
from games.matches.game import Game
from games.rules.ex.rules import ExRules


class Ex(Game):
    key = "ex"
    name = "EX-2048"
    short_name = "EX"
    minutes = (5, 10, 15, 30)
    default_minutes = 10
    usual_turns = 36
    rules = ExRules()
    bots = BOTS
    arena = ARENA
    table = ExTable()
    replay = ExReplay()
    reviewer = ExReviewer()
    urls = (path("guide/", guide, name="guide"),)


EX = Ex()
