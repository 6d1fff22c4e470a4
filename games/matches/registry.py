"""The games for two that this site offers. Only this module names them."""

from functools import cache
from typing import cast

from django.utils.module_loading import import_string

from games.matches.game import Game

# In the order that pages show them. They are dotted paths because each game imports the rest
# of this app, so importing a game here would make a circle.
GAMES = {
    "versus": "games.matches.versus.game.VERSUS",
    "ex": "games.matches.ex.game.EX",
}
DEFAULT = "ex"
"""The game of an address or a command that names none."""


@cache
def get(key: str) -> Game:
    return cast(Game, import_string(GAMES[key]))


def games() -> list[Game]:
    return [get(key) for key in GAMES]
