"""The games for two that this site offers. Only this module names them."""

from functools import cache
from typing import cast

from django.http import HttpRequest
from django.utils.module_loading import import_string

from games.matches.game import Game

# In the order that pages show them.
# Paths and not imports, because a game's table and pages are built on the rest of this app.
GAMES = {
    "versus": "games.matches.versus.game.VERSUS",
    "ex": "games.matches.ex.game.EX",
}
DEFAULT = "ex"


@cache
def get(key: str) -> Game:
    return cast(Game, import_string(GAMES[key]))


def games() -> list[Game]:
    return [get(key) for key in GAMES]


def game_at(request: HttpRequest) -> Game:
    """The game whose address a request came to: each has its key as its URL namespace."""
    namespace = request.resolver_match.namespace if request.resolver_match else ""
    return get(namespace if namespace in GAMES else DEFAULT)
