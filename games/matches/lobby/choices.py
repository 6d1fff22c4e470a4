"""The clock and the "Rated" box as this browser last set them. The lobby's script stores them."""

from typing import NamedTuple

from django.http import HttpRequest

from games.matches.game import Game

COOKIE = "tiledeck_lobby"


class Choices(NamedTuple):
    minutes: int
    rated: bool


def remembered(request: HttpRequest, game: Game) -> Choices:
    minutes, _, rated = request.COOKIES.get(COOKIE, "").partition("-")
    clocks = {str(clock): clock for clock in game.minutes}
    return Choices(clocks.get(minutes, game.default_minutes), rated != "unrated")
